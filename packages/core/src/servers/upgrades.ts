import type { IncomingMessage } from 'node:http'
import type { Socket } from 'node:net'
import { scopeEvents } from '../scopes/events.js'
import { registry } from '../scopes/registry.js'
import { type Owner, WorkScope } from '../scopes/scope.js'
import { shadow } from '../shadow.js'

class ArrivalScope extends WorkScope {
  override get isArrival(): boolean {
    return true
  }
}

/** The WebSockets of one server, as bare sockets. Whichever library reads one, what arrives on it may begin work. */
export class Upgrades {
  readonly #owner: Owner
  /** Without those of a proxy, which only passes on what arrives. */
  readonly #sockets = new Set<Socket>()

  constructor(owner: Owner) {
    this.#owner = owner
  }

  get isEmpty(): boolean {
    return this.#sockets.size === 0
  }

  add({ headers, socket }: IncomingMessage): void {
    if (headers.upgrade?.toLowerCase() !== 'websocket') return
    let isProxied = false
    this.#sockets.add(socket.once('close', () => this.#sockets.delete(socket)))
    shadow(socket, 'pipe', (pipe, args) => {
      isProxied = true
      this.#sockets.delete(socket)
      return pipe(...args)
    })
    scopeEvents(socket, ['data', 'close'], () => {
      const scope = new ArrivalScope(this.#owner, 'a WebSocket message')
      if (isProxied) scope.forget()
      return scope
    })
  }

  /** Lets the messages that have begun run out. Other work that writes to a socket, such as its close, gets its reply. */
  stopReading(): void {
    for (const socket of this.#sockets) {
      shadow(socket.pause(), 'write', (write, args) => {
        if (registry.current?.isArrival === false) socket.resume()
        return write(...args)
      })
    }
  }
}
