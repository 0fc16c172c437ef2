import type { Http2Session } from 'node:http2'
import type { Socket } from 'node:net'
import { Changes } from '../changes.js'
import { now } from '../clock.js'
import { socketOfSession } from '../internals.js'
import { Connection } from './connection.js'
import type { Exchange } from './exchange.js'
import { Http1Connection } from './http1.js'
import { Http2Connection } from './http2.js'

/** The books of one server: what is open, and when something last happened. Every request passes here twice. */
export class Traffic {
  readonly changes: Changes = new Changes()
  readonly connections: Map<Socket, Connection> = new Map()
  /** Sockets that have left HTTP behind. They hold nothing up. */
  readonly upgraded: Set<Socket> = new Set()
  lastConnectionAt = -Infinity
  /** A request, or a response that leaves its connection open for a client that may be about to use it again. */
  lastUseAt = -Infinity
  /** When an answer in the drain last ended a connection, whose client may be about to open another. */
  lastDismissalAt = -Infinity
  readonly #sessions = new WeakMap<Http2Session, Http2Connection>()
  #busyConnections = 0
  #draining = false
  #dismissing = false

  /** How many connections have no exchange. */
  get idle(): number {
    return this.connections.size - this.#busyConnections
  }

  someExchange(test: (exchange: Exchange) => boolean): boolean {
    return this.connections.values().some(({ exchanges }) => exchanges.some(test))
  }

  /** A socket that TLS has yet to secure is no HTTP/1 connection. */
  accept(socket: Socket, inHandshake: boolean): void {
    const { openedAt } = inHandshake ? this.#add(new Connection(socket)) : this.http1(socket)
    this.lastUseAt = this.lastConnectionAt = openedAt
  }

  http1(socket: Socket): Http1Connection {
    const known = this.connections.get(socket)
    return known instanceof Http1Connection ? known : this.#add(new Http1Connection(socket))
  }

  http2(session: Http2Session): Http2Connection | undefined {
    const known = this.#sessions.get(session)
    const socket = known ? undefined : socketOfSession(session)
    if (!socket) return known
    const connection = this.#add(new Http2Connection(socket, session))
    this.#sessions.set(session, connection)
    if (this.#dismissing) void connection.dismiss()
    return connection
  }

  begin(exchange: Exchange): void {
    this.lastUseAt = exchange.scope.startedAt
    exchange.connection.served++
    if (exchange.connection.exchanges.push(exchange) === 1) this.#busyConnections++
  }

  end(exchange: Exchange): void {
    const { exchanges, socket } = exchange.connection
    // pop() is the usual case, and unlike splice() it makes no garbage.
    if (exchanges.at(-1) === exchange) exchanges.pop()
    else exchanges.splice(exchanges.indexOf(exchange), 1)
    if (exchanges.length === 0) {
      this.#busyConnections--
      if (!socket.destroyed) this.lastUseAt = now()
      if (this.#draining) this.lastDismissalAt = now()
    }
    this.changes.notify()
  }

  remove(socket: Socket): void {
    // Node closes only the response that is being sent, not those pipelined behind it.
    for (const exchange of [...(this.connections.get(socket)?.exchanges ?? [])]) exchange.close()
    this.connections.delete(socket)
    this.upgraded.delete(socket)
    this.changes.notify()
  }

  upgrade(socket: Socket): void {
    if (!this.connections.has(socket)) return
    this.remove(socket)
    this.upgraded.add(socket)
  }

  /** From now on, the last response on each HTTP/1 connection closes it. */
  startDraining(): void {
    this.#draining = true
    for (const connection of this.connections.values()) connection.startDraining()
  }

  /** Sends GOAWAY to every HTTP/2 session, and to any whose handshake ends later. */
  dismissSessions(): Promise<unknown> {
    this.#dismissing = true
    return Promise.all([...this.connections.values()].map((c) => c instanceof Http2Connection && c.dismiss()))
  }

  #add<T extends Connection>(connection: T): T {
    const { socket } = connection
    if (!this.connections.has(socket)) socket.on('close', () => this.remove(socket))
    this.connections.set(socket, connection)
    return connection
  }
}
