import type { Server, Socket } from 'node:net'
import { serverOf } from '../internals.js'
import { shadow } from '../shadow.js'
import type { Participant } from '../types.js'
import { NOBODY, type Standing, scopes, WorkScope } from '../work/scope.js'
import { closeListener, isFromWithin, takeOverClose } from './listener.js'
import type { HttpSettings } from './settings.js'

/** A server for any other protocol, such as SMTP or MQTT. What arrives on a connection runs in that one's scope. */
export class TcpServer {
  readonly #server: Server
  readonly #sessions = new Map<Socket, WorkScope>()
  #isDraining = false

  constructor(server: Server) {
    this.#server = server
    server.prependListener(
      'setSecureContext' in server ? 'secureConnection' : 'connection',
      (socket: Socket) => {
        const scope = new WorkScope(NOBODY, () => `a connection to ${nameOf(server)}`)
        this.#sessions.set(
          socket.once('close', () => this.#sessions.delete(socket)),
          scope,
        )
        shadow(socket, 'emit', (emit, args) => {
          if (args[0] !== 'data' || serverOf(socket) !== server) return emit(...args)
          scope.noteIo()
          return scopes.enter(scope, () => emit(...args))
        })
      },
    )
  }

  get isSpare(): boolean {
    return !this.#isDraining && (this.#server.listening || this.#sessions.size > 0)
  }

  get isServingOthers(): boolean {
    return this.#sessions.size > 0 && ![...this.#sessions.keys()].some(isFromWithin)
  }

  /** Stops accepting. Nothing tells whether a client that is silent is done, so its connection is in doubt. */
  drain(settings: HttpSettings): Participant {
    const server = this.#server
    const name = nameOf(server)
    this.#isDraining = true
    // One that has gone to a child process or to an HTTP server is theirs.
    const isOpen = (socket: Socket): boolean =>
      !socket.pending && !socket.destroyed && serverOf(socket) === server
    return {
      name,
      onDrain: async (stop) => {
        await settings.lag(stop).wait(stop)
        takeOverClose(server, () => (server.listening ? undefined : Promise.resolve()))
        closeListener(server)
        for (const [socket, scope] of this.#sessions) {
          const check = (): Standing => (isOpen(socket) ? 'doubt' : 'ended')
          if (!isFromWithin(socket)) scope.hold({ check, describe: () => 'its client' })
        }
      },
    }
  }
}

const names = new WeakMap<Server, string>()

/** Kept, since a server that has closed forgets its address. */
function nameOf(server: Server): string {
  const address = server.address()
  if (address) names.set(server, typeof address === 'string' ? address : `port ${address.port}`)
  return names.get(server) ?? 'a TCP server'
}
