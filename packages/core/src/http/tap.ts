import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Http2Session, IncomingHttpHeaders, ServerHttp2Stream } from 'node:http2'
import type { Socket } from 'node:net'
import { now } from '../clock.js'
import { openConnections, socketUnder } from '../internals.js'
import type { Method } from '../shadow.js'
import { scopes } from '../work/scope.js'
import { Exchange } from './exchange.js'
import { Http1Exchange } from './http1.js'
import { Http2Exchange } from './http2.js'
import type { HttpRequest, HttpResponse } from './types.js'
import type { WatchedServer } from './watched-server.js'

/**
 * Keeps a server's `Traffic`, and runs each request in its scope, by wrapping the server's `emit`. Listeners would
 * not do: they cannot hold a request back, a `checkContinue` listener bypasses `'request'`, and merely listening
 * for `'upgrade'` changes what Node does.
 */
export function tap(watched: WatchedServer): void {
  const { server, traffic, gate } = watched
  const emit = server.emit.bind(server) as Method

  function admit(exchange: Exchange, dispatch: () => unknown): unknown {
    scopes.switchTo(exchange.scope)
    if (gate.mode === 'open') return dispatch()
    if (!watched.probes?.kindOf(exchange.url)) watched.drain?.lag.noteRequest(exchange.headers)
    scopes.detach(() => gate.enqueue(exchange.connection.socket, exchange.holdBack(dispatch)))
    return true
  }

  function onRequest(event: string, request: HttpRequest, response: HttpResponse): unknown {
    const dispatch = (): unknown =>
      watched.probes?.answer(request, response) || emit(event, request, response)
    // It has passed already if it came as a stream, or if a checkContinue listener hands it on.
    if (request.httpVersionMajor !== 1 || Exchange.of(response))
      return adopt(watched, request, response) ?? dispatch()
    const connection = traffic.http1(request.socket)
    if (!connection.admitsRequest()) return true
    return admit(new Http1Exchange(watched, connection, response as ServerResponse), dispatch)
  }

  function onStream(stream: ServerHttp2Stream, headers: IncomingHttpHeaders, ...rest: unknown[]): unknown {
    const dispatch = (): unknown =>
      watched.probes?.answerStream(stream, headers) || emit('stream', stream, headers, ...rest)
    const exchange = Http2Exchange.open(watched, stream, headers)
    return exchange ? admit(exchange, dispatch) : dispatch()
  }

  function onUpgrade(event: string, request: IncomingMessage, ...rest: unknown[]): unknown {
    if (request.httpVersionMajor === 1) {
      traffic.upgrade(request.socket)
      watched.sockets.add(request)
    }
    return gate.mode === 'shut' ? request.socket.destroy() : emit(event, request, ...rest)
  }

  // The wrapper stays for good, since another may have been put around it.
  server.emit = (event: string, ...args: unknown[]): boolean => {
    const [first, second] = args as [never, never]
    switch (watched.isRetired || event) {
      case 'request':
      case 'checkContinue':
      case 'checkExpectation':
        return Boolean(onRequest(event, first, second))
      case 'stream':
        return Boolean(onStream(first, second, ...args.slice(2)))
      case 'upgrade':
      case 'connect':
        return Boolean(onUpgrade(event, first, ...args.slice(1)))
      case 'connection':
        traffic.accept(first, 'setSecureContext' in server)
        break
      case 'secureConnection':
        traffic.remove(socketUnder(first))
        traffic.http1(first as Socket)
        break
      case 'session':
        traffic.http2(first as Http2Session)
        break
      case 'close':
        if (!watched.admitsClose()) return false
    }
    return emit(event, ...args) as boolean
  }

  // These are older than the books, and may have been in use a moment ago.
  for (const { socket, response } of openConnections(server)) {
    const connection = traffic.http1(socket)
    traffic.lastUseAt = now()
    if (response) new Http1Exchange(watched, connection, response)
  }
}

/** Ties an HTTP/2 response to its exchange. That is new if it is older than the tap: Node lists only HTTP/1 connections. */
export function adopt(watched: WatchedServer, request: HttpRequest, response: HttpResponse): undefined {
  if (!('stream' in response)) return
  const exchange =
    Exchange.of(response.stream) ?? Http2Exchange.open(watched, response.stream, request.headers)
  ;(exchange as Http2Exchange | undefined)?.writeThrough(response)
}
