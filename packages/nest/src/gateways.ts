import {
  currentScope,
  hasMethods,
  type Participant,
  type SocketIoServer,
  shadow,
  socketIo,
  type WebSocketServer,
  webSockets,
} from '@shutdown/core'
import { finalize, type Observable } from 'rxjs'
import {
  type App,
  eachGatewayAdapter,
  gatewayServers,
  type HttpInstance,
  subscriptionServers,
} from './internals.js'

/** Turns what a gateway's handler has returned into the stream of its replies. */
type Transform = (result: unknown) => Observable<unknown>

/** Makes a participant of each `ws` and socket.io server of the app's gateways and GraphQL subscriptions, present and future. */
export function drainGateways(app: App, use: (participant: Participant) => void): void {
  const known = new WeakSet<object>()
  function add(server: object): object {
    const participant = known.has(server) ? undefined : participantOf(server)
    known.add(server)
    if (participant) use(participant)
    return server
  }

  const http = app.getHttpAdapter?.()
  const plugins = http ? withPlugins(http.getInstance()) : []
  function addPresent(): void {
    const ofFastify = plugins.flatMap(({ websocketServer }) => websocketServer ?? [])
    for (const server of [...gatewayServers(app), ...subscriptionServers(app), ...ofFastify]) add(server)
  }

  addPresent()
  http?.getHttpServer().once('listening', addPresent)
  eachGatewayAdapter(app, (adapter) => {
    shadow(adapter, 'create', (create, args) => add(create(...args) as object))
    shadow(adapter, 'bindMessageHandlers', (bind, [client, handlers, transform]) =>
      bind(client, handlers, following(transform as Transform)),
    )
  })
}

/** The list grows as plugins are registered. Mercurius has its `ws` server in one of them, unseen from the root. */
function withPlugins(root: HttpInstance): HttpInstance[] {
  const instances = [root]
  try {
    root.addHook?.('onRegister', (plugin) => void instances.push(plugin))
  } catch {
    // Fastify has started, and takes neither hooks nor plugins any more.
  }
  return instances
}

/** A socket.io namespace has none, as its server answers for it. */
function participantOf(server: object): Participant | undefined {
  if (hasMethods(server, 'of', 'attach')) return socketIo(server as SocketIoServer)
  if (!hasMethods(server, 'handleUpgrade') || !(server as WebSocketServer).clients) return undefined
  // Nest closes the server itself. In Nest 11 that fails if it is closed already, and the last hooks are skipped.
  return { ...webSockets(server as WebSocketServer), onClose: undefined }
}

/**
 * A message is work until its handler's promise has settled and its replies have ended. Neither implies the other:
 * behind an interceptor the handler runs inside the stream, and a client that leaves ends only the stream.
 */
function following(transform: Transform): Transform {
  return (result) => {
    let end = (): void => {}
    const replied = new Promise<void>((resolve) => {
      end = resolve
    })
    const work = currentScope()?.run(() => Promise.allSettled([result, replied]))
    // It rejects only at a crash, which core has reported.
    work?.catch(() => {})
    return transform(result).pipe(finalize(end))
  }
}
