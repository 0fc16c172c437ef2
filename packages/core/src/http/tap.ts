import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Http2ServerResponse, Http2Session, IncomingHttpHeaders, ServerHttp2Stream } from 'node:http2'
import type { Socket } from 'node:net'
import { openConnections, socketUnder } from '../internals.js'
import { scopes } from '../work/scope.js'
import { Exchange } from './exchange.js'
import type { Gate } from './gate.js'
import { Http2Exchange } from './http2.js'
import type { Probes } from './probes.js'
import type { Traffic } from './traffic.js'
import type { HttpRequest, HttpResponse, HttpServer } from './types.js'

type Emit = (event: string | symbol, ...args: unknown[]) => boolean

/** What the tap asks of its owner, and tells it. */
export interface TapOwner {
  probes(): Probes | undefined
  /** A request has come during the stop. */
  onLateRequest(exchange: Exchange): void
  onUpgrade(request: IncomingMessage): void
  /** Returns whether the server's `'close'` event may be emitted. */
  onClose(): boolean
}

/**
 * Keeps a server's `Traffic`, and runs each request in its scope, by wrapping the server's `emit`. Listeners would
 * not do: they cannot hold a request back, a `checkContinue` listener bypasses `'request'`, and merely listening
 * for `'upgrade'` changes what Node does.
 */
export class Tap {
  readonly #server: HttpServer
  readonly #traffic: Traffic
  readonly #gate: Gate
  readonly #owner: TapOwner
  readonly #emit: Emit
  #removed = false

  constructor(server: HttpServer, traffic: Traffic, gate: Gate, owner: TapOwner) {
    const target = server as { emit: Emit }
    this.#server = server
    this.#traffic = traffic
    this.#gate = gate
    this.#owner = owner
    this.#emit = target.emit.bind(server)
    target.emit = (event, ...args) =>
      this.#removed ? this.#emit(event, ...args) : this.#intercept(event, args)
    for (const { socket, response } of openConnections(server)) traffic.adopt(socket, response)
  }

  /** Takes on an HTTP/2 request that began before the tap was in place. Node lists only HTTP/1 connections. */
  adopt(request: HttpRequest, response: HttpResponse): void {
    if (!('stream' in response) || Exchange.of(response)) return
    this.#traffic.openStream(response.stream, request.headers)
    link(response)
  }

  /** The wrapper stays and passes all on, since another may have been put around it. */
  remove(): void {
    this.#removed = true
  }

  #intercept(event: string | symbol, args: unknown[]): boolean {
    switch (event) {
      case 'request':
      case 'checkContinue':
      case 'checkExpectation':
        return this.#onRequest(event, args[0] as HttpRequest, args[1] as HttpResponse)
      case 'stream':
        return this.#onStream(args)
      case 'connection':
        this.#traffic.accept(args[0] as Socket, 'setSecureContext' in this.#server)
        break
      case 'secureConnection':
        this.#traffic.remove(socketUnder(args[0] as Socket))
        this.#traffic.http1(args[0] as Socket)
        break
      case 'session':
        this.#traffic.http2(args[0] as Http2Session)
        break
      case 'upgrade':
      case 'connect':
        if (!this.#admitsUpgrade(args[0] as IncomingMessage)) return true
        break
      case 'close':
        if (!this.#owner.onClose()) return false
    }
    return this.#emit(event, ...args)
  }

  #onRequest(event: string, request: HttpRequest, response: HttpResponse): boolean {
    const dispatch = (): boolean =>
      this.#owner.probes()?.answer(request, response) || this.#emit(event, request, response)
    // It has passed already if it came as a stream, or if a checkContinue listener hands it on.
    if (request.httpVersionMajor !== 1 || Exchange.of(response)) {
      link(response)
      return dispatch()
    }
    const exchange = this.#traffic.openRequest(request as IncomingMessage, response as ServerResponse)
    return !exchange || this.#admit(exchange, request.socket, dispatch)
  }

  #onStream(args: unknown[]): boolean {
    const [stream, headers] = args as [ServerHttp2Stream, IncomingHttpHeaders]
    const exchange = this.#traffic.openStream(stream, headers)
    const socket = stream.session && this.#traffic.http2(stream.session)?.socket
    const dispatch = (): boolean =>
      this.#owner.probes()?.answerStream(stream, headers) || this.#emit('stream', ...args)
    return exchange && socket ? this.#admit(exchange, socket, dispatch) : dispatch()
  }

  #admit(exchange: Exchange, socket: Socket, dispatch: () => boolean): boolean {
    if (this.#gate.isOpen) return scopes.enter(exchange.scope, dispatch)
    this.#owner.onLateRequest(exchange)
    this.#gate.enqueue(
      socket,
      exchange.holdBack(() => scopes.enter(exchange.scope, dispatch)),
    )
    return true
  }

  #admitsUpgrade(request: IncomingMessage): boolean {
    if (request.httpVersionMajor === 1) {
      this.#traffic.upgrade(request.socket)
      this.#owner.onUpgrade(request)
    }
    if (this.#gate.isShut) request.socket.destroy()
    return !this.#gate.isShut
  }
}

function link(response: HttpResponse): void {
  const exchange = 'stream' in response && Exchange.of(response.stream)
  if (exchange instanceof Http2Exchange) exchange.writeThrough(response as Http2ServerResponse)
}
