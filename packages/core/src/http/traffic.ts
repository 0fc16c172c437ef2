import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Http2Session, IncomingHttpHeaders, ServerHttp2Stream } from 'node:http2'
import type { Socket } from 'node:net'
import { Changes } from '../changes.js'
import { now, systemClock } from '../clock.js'
import { socketOfSession } from '../internals.js'
import { Connection } from './connection.js'
import type { Exchange } from './exchange.js'
import { Http1Connection, Http1Exchange } from './http1.js'
import { Http2Connection, Http2Exchange } from './http2.js'
import { type RequestOwner, RequestScope } from './request-scope.js'

/** The books of one server: what is open, and when something last happened. Every request passes here twice. */
export class Traffic {
  readonly changes: Changes = new Changes(systemClock)
  readonly #owner: RequestOwner
  readonly #connections = new Map<Socket, Connection>()
  readonly #sessions = new WeakMap<Http2Session, Http2Connection>()
  readonly #upgraded = new Set<Socket>()
  /** Requests, and responses that leave their connection open for a client that may be about to use it again. */
  #lastActivityAt = -Infinity
  #busyConnections = 0
  #lastConnectionAt = -Infinity
  #lastDismissalAt = -Infinity
  #draining = false
  #dismissing = false

  constructor(owner: RequestOwner) {
    this.#owner = owner
  }

  get connections(): ReadonlyMap<Socket, Connection> {
    return this.#connections
  }

  /** Sockets that have left HTTP behind. They hold nothing up. */
  get upgraded(): ReadonlySet<Socket> {
    return this.#upgraded
  }

  /** How many connections have no exchange. */
  get idle(): number {
    return this.#connections.size - this.#busyConnections
  }

  get lastConnectionAt(): number {
    return this.#lastConnectionAt
  }

  get lastUseAt(): number {
    return Math.max(this.#lastConnectionAt, this.#lastActivityAt)
  }

  /** When an answer in the drain last ended a connection, whose client may be about to open another. */
  get lastDismissalAt(): number {
    return this.#lastDismissalAt
  }

  someExchange(test: (exchange: Exchange, socket: Socket) => boolean): boolean {
    if (this.#busyConnections === 0) return false
    for (const { exchanges, socket } of this.#connections.values()) {
      if (exchanges.some((exchange) => test(exchange, socket))) return true
    }
    return false
  }

  /** A socket that TLS has yet to secure is no HTTP/1 connection. */
  accept(socket: Socket, inHandshake: boolean): void {
    this.#lastConnectionAt = (inHandshake ? this.#add(new Connection(socket)) : this.http1(socket)).openedAt
  }

  /** For a connection that is older than these books, and may have been in use a moment ago. */
  adopt(socket: Socket, response: ServerResponse | null): void {
    this.http1(socket)
    this.#lastActivityAt = now()
    if (response) this.openRequest(response.req, response)
  }

  http1(socket: Socket): Http1Connection {
    const known = this.#connections.get(socket)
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

  /** Returns nothing for a request that could get no answer. */
  openRequest(request: IncomingMessage, response: ServerResponse): Exchange | undefined {
    const connection = this.http1(request.socket)
    if (!connection.admitsRequest()) return undefined
    const scope = this.#scope(request.method, request.url)
    const exchange = new Http1Exchange(request, response, scope, (ended) => this.#end(connection, ended))
    if (this.#draining) connection.drain(exchange)
    return this.#begin(connection, exchange)
  }

  openStream(stream: ServerHttp2Stream, headers: IncomingHttpHeaders): Exchange | undefined {
    const connection = stream.session && this.http2(stream.session)
    if (!connection) return undefined
    const scope = this.#scope(headers[':method'], headers[':path'])
    return this.#begin(
      connection,
      new Http2Exchange(stream, headers, scope, (ended) => this.#end(connection, ended)),
    )
  }

  remove(socket: Socket): void {
    // Node closes only the response that is being sent, not those pipelined behind it.
    for (const exchange of [...(this.#connections.get(socket)?.exchanges ?? [])]) exchange.close()
    this.#connections.delete(socket)
    this.changes.notify()
  }

  upgrade(socket: Socket): void {
    if (this.#connections.has(socket)) this.#upgraded.add(socket)
    this.remove(socket)
  }

  /** From now on, the last response on each HTTP/1 connection closes it. */
  startDraining(): void {
    this.#draining = true
    for (const connection of this.#connections.values()) {
      connection.heardAt()
      if (!(connection instanceof Http1Connection)) continue
      for (const exchange of connection.exchanges) connection.drain(exchange as Http1Exchange)
    }
  }

  /** Sends GOAWAY to every HTTP/2 session, and to any whose handshake ends later. */
  async dismissSessions(): Promise<void> {
    this.#dismissing = true
    const sessions = [...this.#connections.values()].filter((c) => c instanceof Http2Connection)
    await Promise.all(sessions.map((session) => session.dismiss()))
  }

  #scope(method = '', url = ''): RequestScope {
    this.#lastActivityAt = now()
    return new RequestScope(this.#owner, method, url, this.#lastActivityAt)
  }

  #begin(connection: Connection, exchange: Exchange): Exchange {
    connection.add(exchange)
    if (connection.exchanges.length === 1) this.#busyConnections++
    return exchange
  }

  #end(connection: Connection, exchange: Exchange): void {
    connection.remove(exchange)
    if (connection.exchanges.length === 0) {
      this.#busyConnections--
      if (!connection.socket.destroyed) this.#lastActivityAt = now()
      if (this.#draining) this.#lastDismissalAt = now()
    }
    this.changes.notify()
  }

  #add<T extends Connection>(connection: T): T {
    const { socket } = connection
    if (!this.#connections.has(socket)) socket.on('close', () => this.#forget(socket))
    this.#connections.set(socket, connection)
    return connection
  }

  #forget(socket: Socket): void {
    this.#upgraded.delete(socket)
    this.remove(socket)
  }
}
