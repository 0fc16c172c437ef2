import type { Server } from 'node:net'
import { hasMethods } from '../input/check.js'
import { openHandles } from '../internals.js'
import { shared } from '../shared.js'
import { TcpServer } from './tcp-server.js'
import type { HttpServer } from './types.js'
import { WatchedServer } from './watched-server.js'

type OnListen = (watched: WatchedServer) => void

/** Published at the start of every `listen()`, so before the first connection. */
const LISTEN = 'tracing:net.server.listen:asyncStart'

export function isHttpServer(value: unknown): value is HttpServer {
  return hasMethods(value, 'listen', 'closeIdleConnections') || hasMethods(value, 'listen', 'updateSettings')
}

/** Every server of the process. */
class Servers {
  /** The apps whose start-up ends with their first `listen()`. */
  readonly appsYetToListen: Set<object> = new Set()
  /** Those that have to outlast the drain. */
  readonly hidden: WeakSet<object> = new WeakSet()
  /** The limit for the servers that no app claims, in milliseconds. */
  exitLimit = Infinity
  readonly #watched = new WeakMap<HttpServer, WatchedServer>()
  readonly #open = new Set<WatchedServer>()
  readonly #tcp = new Map<Server, TcpServer>()
  readonly #listeners = new Set<OnListen>()
  #anyHasListened = false

  /** The HTTP servers that have not closed. Some test clients make one for each request, and those must not pile up. */
  get open(): WatchedServer[] {
    return [...this.#open]
  }

  get tcp(): TcpServer[] {
    return [...this.#tcp.values()]
  }

  /** A TCP server that has closed again may only have looked for a free port. */
  get anyHasListened(): boolean {
    return this.#anyHasListened || this.#tcp.size > 0
  }

  /** There is one for each server, however many apps share it. */
  watch(server: HttpServer): WatchedServer {
    const watched: WatchedServer =
      this.#watched.get(server) ??
      new WatchedServer(
        server,
        () => this.exitLimit,
        (isRetired) => this.#open.delete(watched) && isRetired && this.#watched.delete(server),
      )
    this.#watched.set(server, watched)
    this.#open.add(watched)
    return watched
  }

  /** Watches the servers that listen, now or later, and calls back for the later ones. Returns a function that ends that. */
  find(onListen: OnListen): () => void {
    const channel = process.getBuiltinModule('node:diagnostics_channel').channel(LISTEN)
    if (this.#listeners.size === 0) {
      channel.subscribe(this.#onListen)
      for (const handle of openHandles())
        if (hasMethods(handle, 'listen', 'getConnections')) this.#found(handle as Server)
    }
    this.#listeners.add(onListen)
    return () => {
      if (this.#listeners.delete(onListen) && this.#listeners.size === 0) channel.unsubscribe(this.#onListen)
    }
  }

  #found(server: Server): WatchedServer | undefined {
    if (this.hidden.has(server) || this.#tcp.has(server)) return undefined
    if (isHttpServer(server)) {
      this.#anyHasListened = true
      return this.watch(server)
    }
    this.#tcp.set(
      server.once('close', () => this.#tcp.delete(server)),
      new TcpServer(server),
    )
    return undefined
  }

  readonly #onListen = (message: unknown): void => {
    const watched = this.#found((message as { server: Server }).server)
    if (watched) for (const listener of this.#listeners) listener(watched)
  }
}

export const servers: Servers = shared('all-servers', () => new Servers())
