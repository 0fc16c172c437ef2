import type { IncomingMessage } from 'node:http'
import type { Socket } from 'node:net'
import { shadow } from '../shadow.js'
import { type Owner, scopes } from '../work/scope.js'
import { scopeMessages } from './messages.js'

/** The WebSockets of one server, as bare sockets. Whichever library reads one, what arrives on it may begin work. */
export class BareSockets implements Owner {
  readonly #server: Owner
  readonly #sockets = new Set<Socket>()
  #isPaused = false

  constructor(server: Owner) {
    this.#server = server
  }

  /** Clients that nobody dismisses go on sending, and among many there is never a moment with nothing running. */
  get isSpare(): boolean {
    return !this.#isPaused
  }

  isUnder(node: object): boolean {
    return this.#server.isUnder(node)
  }

  add({ headers, socket }: IncomingMessage): void {
    if (headers.upgrade?.toLowerCase() !== 'websocket') return
    const { emit } = socket
    this.#sockets.add(socket.once('close', () => this.#sockets.delete(socket)))
    scopeMessages(socket, 'data', this, 'a WebSocket', headers['sec-websocket-protocol'])
    // A proxy only passes on what arrives.
    shadow(socket, 'pipe', (pipe, args) => {
      if ('remoteAddress' in Object(args[0]) && this.#sockets.delete(socket)) socket.emit = emit
      return pipe(...args)
    })
    // Other work that writes to a paused socket, such as its close, gets its reply.
    shadow(socket, 'write', (write, args) => {
      if (this.#isPaused && scopes.current && scopes.current.owner !== this) socket.resume()
      return write(...args)
    })
  }

  /** Lets the messages that have begun run out, or takes that back. */
  pause(isPaused: boolean): void {
    if (isPaused === this.#isPaused) return
    this.#isPaused = isPaused
    for (const socket of this.#sockets) socket[isPaused ? 'pause' : 'resume']()
  }
}
