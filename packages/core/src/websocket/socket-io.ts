import type { EventEmitter } from 'node:events'
import { check, hasMethods } from '../input/check.js'
import { holdEvents } from '../internals.js'
import type { Participant } from '../types.js'
import { abandonUnsent, type Dismissed, waitUntilClosed } from './dismissed.js'
import { Messages, scopeMessages } from './messages.js'

/** A socket.io server, described here so that the types of socket.io are not required. */
export interface SocketIoServer {
  of(name: string): unknown
}

interface Server extends EventEmitter {
  /** It has none until it is attached. */
  readonly engine?: EventEmitter & { readonly clients: Record<string, Client> }
  of(name: string): Namespace
}

interface Namespace extends EventEmitter {
  readonly sockets: Map<string, Socket>
}

/** A client in one namespace. */
interface Socket extends EventEmitter {
  readonly conn: Client
}

/** A client's connection, as engine.io has it. */
interface Client extends EventEmitter {
  readonly readyState: string
  /** A WebSocket's transport has a `socket`, and polling has none. */
  readonly transport: EventEmitter & { readonly socket?: { readonly readyState: number } & Dismissed }
  close(discard?: boolean): void
}

const CLOSED = 3

/**
 * Runs each event of a socket.io server in a scope. Closes each client's transport once its own events' work has ended
 * and its buffer is sent, after which it reconnects. It would not after `disconnectSockets()`, `engine.close()` would
 * drop its buffer, and `io.close()` would close the HTTP server under running requests.
 */
export function socketIo(server: SocketIoServer): Participant {
  check(hasMethods(server, 'of', 'attach'), 'The server in socketIo(io)', 'a socket.io Server', server)
  const io = server as Server
  const messages = new Messages()
  /** Each client that is watched, with the way to send its buffer. */
  const flushers = new WeakMap<Client, () => void>()
  let stopping = false
  const dismissed: Departure[] = []
  const clients = (): Client[] => Object.values(io.engine?.clients ?? {})
  const leaving = (): Departure[] => dismissed.filter((departure) => !departure.isOver)

  function watchClient(client: Client): void {
    if (flushers.has(client)) return
    // A polling client cannot ask again once the port has closed, so all its last events go into one answer.
    flushers.set(
      client,
      holdEvents(client, () => stopping && !client.transport.socket && client.readyState === 'open'),
    )
    scopeMessages(client, 'data', messages, 'a socket.io')
  }

  function watchNamespace(namespace: Namespace): void {
    namespace.prependListener('connection', ({ conn }: Socket) => watchClient(conn))
    for (const { conn } of namespace.sockets.values()) watchClient(conn)
  }

  function dismiss(client: Client): void {
    dismissed.push(departureOf(client))
    client.close()
    flushers.get(client)?.()
  }

  watchNamespace(io.of('/'))
  io.on('new_namespace', watchNamespace)
  io.engine?.prependListener('connection', watchClient)
  for (const client of clients()) watchClient(client)

  return {
    name: 'socket.io',
    onUse: (shutdown) => Object.assign(messages, { shutdown }),
    async onDrain(stop) {
      stopping = true
      io.engine?.on('connection', dismiss)
      await messages.dismissAll(clients, dismiss, stop)
      await waitUntilClosed(leaving, stop)
    },
    onInterrupt(stop) {
      abandonUnsent(leaving(), stop)
      for (const client of clients()) client.close(true)
      return { cut: [] }
    },
  }
}

type Departure = Dismissed & { readonly isOver: boolean }

/** engine.io counts a client as closed while its WebSocket is still sending. */
function departureOf(client: Client): Departure {
  return {
    get isOver() {
      return client.readyState === 'closed' && (client.transport.socket?.readyState ?? CLOSED) === CLOSED
    },
    get bufferedAmount() {
      return client.transport.socket?.bufferedAmount ?? 0
    },
    terminate() {
      client.transport.socket?.terminate()
      // A polling transport would wait 30 s for a request that cannot come.
      client.transport.emit('close')
    },
  }
}
