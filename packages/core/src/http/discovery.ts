import type { Server } from 'node:net'
import { hasMethods } from '../input/check.js'
import { openHandles } from '../internals.js'
import { shared } from '../shared.js'
import { TcpServer } from './tcp-server.js'
import type { HttpServer } from './types.js'
import { WatchedServer } from './watched-server.js'

/** Published at the start of every `listen()`, so before the first connection. */
const LISTEN = 'tracing:net.server.listen:asyncStart'

export function isHttpServer(value: unknown): value is HttpServer {
  return hasMethods(value, 'listen', 'closeIdleConnections') || hasMethods(value, 'listen', 'updateSettings')
}

/** Every server of the process. */
export class Servers {
  /** Those that have not closed. Some test clients make one for each request, and those must not pile up. */
  readonly open: Set<WatchedServer> = new Set()
  readonly tcp: Map<Server, TcpServer> = new Map()
  /** The apps whose start-up ends with their first `listen()`. */
  readonly appsYetToListen: Set<object> = new Set()
  /** Those that have to outlast the drain. */
  readonly hidden: WeakSet<object> = new WeakSet()
  httpHasListened = false
  /** Of the exit: its limit in milliseconds, and whether it has left the stop to the service. */
  exitLimit = Infinity
  isOwnStop = false
  readonly #watched = new WeakMap<HttpServer, WatchedServer>()

  /** There is one for each server, however many apps share it. */
  watch(server: HttpServer): WatchedServer {
    const known = this.#watched.get(server)
    const watched = known && !known.isRetired ? known : new WatchedServer(server, this)
    this.#watched.set(server, watched)
    this.open.add(watched)
    return watched
  }

  /** Watches the servers that listen, now or later, and calls back for the later ones. Returns a function that ends that. */
  find(onListen: (watched: WatchedServer) => void): () => void {
    const channel = process.getBuiltinModule('node:diagnostics_channel').channel(LISTEN)
    const onMessage = (message: unknown): void =>
      this.#found((message as { server: Server }).server, onListen)
    channel.subscribe(onMessage)
    for (const handle of openHandles())
      if (hasMethods(handle, 'getConnections')) this.#found(handle as Server, () => {})
    return () => channel.unsubscribe(onMessage)
  }

  #found(server: Server, onListen: (watched: WatchedServer) => void): void {
    if (this.hidden.has(server) || this.tcp.has(server)) return
    if (isHttpServer(server)) {
      this.httpHasListened = true
      onListen(this.watch(server))
    } else {
      this.tcp.set(server, new TcpServer(server))
      server.once('close', () => this.tcp.delete(server))
    }
  }
}

export const servers: Servers = shared('all-servers', () => new Servers())

export function anyServer(test: (watched: WatchedServer) => unknown): boolean {
  return servers.open.values().some(test)
}
