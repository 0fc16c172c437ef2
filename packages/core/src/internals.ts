// All that core needs from Node and from socket.io, and has no public way to get.
import type { ChildProcess } from 'node:child_process'
import type { EventEmitter } from 'node:events'
import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Http2Session } from 'node:http2'
import type { Server, Socket } from 'node:net'
import { timers } from './clock.js'
import { unsupportedVersion } from './errors.js'
import { replace, shadow } from './shadow.js'

/** Refuses a runtime that lacks what is read here, now and not in the middle of a stop. */
export function checkRuntime(): void {
  // They have Node's async hooks by name, and never call them.
  const other = ['Bun', 'Deno'].find((name) => name.toLowerCase() in process.versions)
  if (other) throw unsupportedVersion(other, 'working async hooks')
  const timer = timers.setTimeout(() => {}, 1).unref()
  timers.clearTimeout(timer)
  expectMembers(timer, 'Timeout', ['_idleTimeout', '_idleStart', '_repeat', '_onTimeout', '_destroyed'])
  expectMembers(process, 'process', ['_getActiveHandles'])
}

/** The same for HTTP, whose modules a process without a server need not load. */
export function checkHttpRuntime(): void {
  const { OutgoingMessage } = process.getBuiltinModule('node:http')
  expectMembers(new OutgoingMessage(), 'ServerResponse', ['_header', '_headerSent'])
  expectMembers(new (process.getBuiltinModule('node:net').Socket)(), 'Socket', ['_parent', 'server'])
}

function expectMembers(object: object, kind: string, names: string[]): void {
  const missing = names.find((name) => !(name in object))
  if (missing) throw unsupportedVersion('Node', `${kind}.${missing}`)
}

function bySymbol<T>(object: object, description: string): T | undefined {
  const key = Object.getOwnPropertySymbols(object).find((symbol) => symbol.description === description)
  return key && Reflect.get(object, key)
}

// Timers, jobs and child processes

interface Timer {
  _idleTimeout: number
  _idleStart: number
  _repeat: number | null
  _onTimeout: unknown
  _destroyed: boolean
}

export function readTimer(timer: NodeJS.Timeout): {
  delay: number
  repeats: boolean
  callback: unknown
  setAt: number
} {
  const { _idleTimeout, _repeat, _onTimeout, _idleStart } = timer as unknown as Timer
  return { delay: _idleTimeout, repeats: _repeat !== null, callback: _onTimeout, setAt: _idleStart }
}

export function hasFiredOrCleared(timer: NodeJS.Timeout | NodeJS.Immediate): boolean {
  return (timer as unknown as Timer)._destroyed
}

/** The synchronous form of a crypto call makes a job too, but gives it no callback. */
export function hasCallback(cryptoJob: object): boolean {
  return 'ondone' in cryptoJob
}

export function isCompressing(zlibHandle: object): boolean {
  return Boolean(Reflect.get(zlibHandle, 'buffer'))
}

/** False once it has exited or failed to start, and after `unref()`. */
export function holdsProcessOpen(child: ChildProcess): boolean {
  return Boolean(Reflect.get(child, '_handle')?.hasRef())
}

/** The servers, sockets and child processes that hold the process open. */
export function openHandles(): object[] {
  return Reflect.get(process, '_getActiveHandles')()
}

// Servers

/** The head as it was sent. After `writeHead(200, headers)`, `getHeader()` knows none of them. */
export function sentHead(response: ServerResponse): string {
  return Reflect.get(response, '_header') ?? ''
}

/** Unlike `headersSent`, false after a bare `writeHead()`. */
export function hasSentBytes(response: ServerResponse): boolean {
  return Reflect.get(response, '_headerSent')
}

/** The server that accepted it. A client socket has none. */
export function serverOf(socket: object | undefined): Server | undefined {
  return (socket as { server?: Server } | undefined)?.server ?? undefined
}

/** The TCP socket under a TLS socket. Any other is its own. */
export function socketUnder(socket: Socket): Socket {
  return Reflect.get(socket, '_parent') ?? socket
}

/** `session.socket` is a proxy that throws once the session has ended, while its last bytes may still be unsent. */
export function socketOfSession(session: Http2Session): Socket | undefined {
  return bySymbol(session, 'socket')
}

interface Parser {
  socket: (Socket & { _httpMessage: ServerResponse<IncomingMessage> | null }) | null
}

/** The HTTP/1 connections that a server has, each with the response that it is sending. */
export function openConnections(server: Server): { socket: Socket; response: ServerResponse | null }[] {
  const parsers = bySymbol<{ all(): Parser[] }>(server, 'http.server.connections')?.all() ?? []
  return parsers.flatMap(({ socket }) => (socket ? [{ socket, response: socket._httpMessage }] : []))
}

// node:cluster's own messages between a worker and its primary

interface Message {
  act?: string
  key?: string
  seq?: number
}

/**
 * Runs `close`, and goes on accepting what the primary handed over before it heard of that. Node would give such a
 * connection back, and with no other worker to take it, the primary holds it unanswered for as long as it lives.
 * Returns a function that ends the accepting.
 */
export function acceptLateHandovers(server: Server, close: () => void): () => void {
  const listener: { onconnection(status: 0, handle: unknown): void } = Reflect.get(server, '_handle')
  const key = keyNamedBy(close)
  const onMessage = (message: Message, handle: unknown): void => {
    if (message.act !== 'newconn' || message.key !== key) return
    // Node's listener comes next, and would refuse it.
    message.act = undefined
    process.send?.({ cmd: 'NODE_CLUSTER', ack: message.seq, accepted: true })
    listener.onconnection(0, handle)
  }
  const channel: EventEmitter = process
  channel.prependListener('internalMessage', onMessage)
  return () => channel.off('internalMessage', onMessage)
}

/** The primary's name for a listener shows only in the message that closes it. */
function keyNamedBy(close: () => void): string | undefined {
  let key: string | undefined
  const undo = replace(process, 'send', (send) => (...args) => {
    key ??= (args[0] as Message).key
    return send.apply(process, args)
  })
  close()
  undo()
  return key
}

// socket.io

/** Puts a valve on an engine.io client's events. While `isHeld()` they stay in its buffer, until the result is called. */
export function holdEvents(client: object, isHeld: () => boolean): () => void {
  if (!('flush' in client)) throw unsupportedVersion('engine.io', 'Socket.flush')
  const own = client as { flush(): void }
  shadow(own, 'flush', (flush) => isHeld() || flush())
  return () => own.flush()
}
