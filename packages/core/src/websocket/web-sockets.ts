import { check, hasMethods } from '../input/check.js'
import { type Method, shadow } from '../shadow.js'
import { plural } from '../text.js'
import type { Participant, StopContext } from '../types.js'
import { scopes, WorkScope } from '../work/scope.js'
import { abandonUnsent, type Dismissed, waitUntilClosed } from './dismissed.js'
import { Messages, scopeMessages } from './messages.js'

interface WebSocket extends Dismissed {
  readonly protocol: string
  close(code: number, reason: string): void
}

/** The part of a `ws` server that is used here. */
export interface WebSocketServer {
  readonly clients: ReadonlySet<WebSocket>
  on(event: 'connection', listener: (client: WebSocket) => void): unknown
  close(): void
}

const GOING_AWAY = 1001

/**
 * Runs each message of a `ws` server in a scope. Closes each connection once its own messages' work has ended and its
 * buffer is sent, with 1001, which tells its client to reconnect elsewhere.
 */
export function webSockets(wss: WebSocketServer): Participant {
  const isServer = hasMethods(wss, 'handleUpgrade') && wss.clients
  check(isServer, 'The server in webSockets(wss)', 'a WebSocketServer from ws, with clientTracking on', wss)
  const messages = new Messages()
  const dismiss = (client: WebSocket): void => client.close(GOING_AWAY, 'server is stopping')
  const watch = (client: WebSocket): void =>
    scopeMessages(client, 'message', messages, 'a WebSocket', client.protocol)
  let stopping = false

  // Every client comes through here. With `noServer`, it may come without a 'connection' event.
  shadow(wss as WebSocketServer & { handleUpgrade: Method }, 'handleUpgrade', (handleUpgrade, args) => {
    const onClient = args.pop() as Method
    return handleUpgrade(...args, (client: WebSocket, ...rest: unknown[]) => {
      watch(client)
      // No message's scope: a loop that feeds the client ends only at its close, and must not delay that.
      scopes.enter(new WorkScope(messages, 'the start of a WebSocket'), () => onClient(client, ...rest))
      if (stopping) dismiss(client)
    })
  })
  for (const client of wss.clients) watch(client)

  async function dismissAll(stop: StopContext): Promise<void> {
    stopping = true
    await messages.dismissAll(() => wss.clients, dismiss, stop)
    await waitUntilClosed(() => wss.clients, stop)
  }

  return {
    name: 'websockets',
    onUse: (shutdown) => Object.assign(messages, { shutdown }),
    onDrain: dismissAll,
    onInterrupt(stop) {
      abandonUnsent(wss.clients, stop)
      for (const client of wss.clients) dismiss(client)
      return { cut: [] }
    },
    async onClose(stop) {
      if (wss.clients.size > 0) await dismissAll(stop)
      wss.close()
    },
    pending: () => (wss.clients.size > 0 ? plural(wss.clients.size, 'WebSocket') : undefined),
  }
}
