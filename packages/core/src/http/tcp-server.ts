import type { Server, Socket } from 'node:net'
import { serverOf } from '../internals.js'
import { shadow } from '../shadow.js'
import type { Participant } from '../types.js'
import { NOBODY, scopes, WorkScope } from '../work/scope.js'
import { closeListener, isFromWithin, takeOverClose } from './listener.js'
import type { HttpSettings } from './settings.js'

/** A server for any other protocol, such as SMTP or MQTT. What arrives on a connection runs in that one's scope. */
export class TcpServer {
  isSpare = true
  readonly #server: Server
  readonly #sessions = new Map<Socket, WorkScope>()

  constructor(server: Server) {
    this.#server = server
    server.prependListener('setSecureContext' in server ? 'secureConnection' : 'connection', this.#onSession)
  }

  readonly #onSession = (socket: Socket): void => {
    const name = (): string => `a connection to ${socket.localPort ? `port ${socket.localPort}` : 'a socket'}`
    const scope = new WorkScope(NOBODY, name)
    this.#sessions.set(socket, scope)
    shadow(socket, 'emit', (emit, args) => {
      if (args[0] === 'close') this.#sessions.delete(socket)
      if (args[0] !== 'data' || serverOf(socket) !== this.#server) return emit(...args)
      scope.noteIo()
      return scopes.enter(scope, () => emit(...args))
    })
  }

  get isServingOthers(): boolean {
    return this.#sessions.size > 0 && ![...this.#sessions.keys()].some(isFromWithin)
  }

  /** Stops accepting. Nothing tells whether a client that is silent is done, so its connection is in doubt. */
  drain(settings: HttpSettings): Participant {
    const server = this.#server
    this.isSpare = false
    // One that has gone to a child process or to an HTTP server is theirs.
    const isOpen = (socket: Socket): boolean => !socket.pending && serverOf(socket) === server
    return {
      name: 'a TCP server',
      onDrain: async (stop) => {
        if (server.listening) await settings.lag(stop).wait(stop)
        takeOverClose(server, () => (server.listening ? undefined : Promise.resolve()))
        closeListener(server)
        for (const [socket, scope] of this.#sessions)
          if (!isFromWithin(socket))
            scope.hold({ what: 'its client', check: () => (isOpen(socket) ? 'doubt' : 'ended') })
      },
    }
  }
}
