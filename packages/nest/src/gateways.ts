import {
  hasMethods,
  type Participant,
  type SocketIoServer,
  shadow,
  socketIo,
  type WebSocketServer,
  webSockets,
} from '@shutdown/core'
import { finalize, type Observable } from 'rxjs'
import { watchPluginServers } from './http.js'
import { type App, eachGatewayAdapter, gatewayServers, subscriptionServers } from './internals.js'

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
  const pluginServers = watchPluginServers(http?.getInstance())
  function addPresent(): void {
    for (const server of [...gatewayServers(app), ...subscriptionServers(app), ...pluginServers()])
      add(server)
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

/** A socket.io namespace has none, as its server answers for it. */
function participantOf(server: object): Participant | undefined {
  if (hasMethods(server, 'of', 'attach')) return socketIo(server as SocketIoServer)
  if (!hasMethods(server, 'handleUpgrade') || !(server as WebSocketServer).clients) return undefined
  // Nest closes the server itself. In Nest 11 that fails if it is closed already, and the last hooks are skipped.
  return { ...webSockets(server as WebSocketServer), onClose: undefined }
}

/** Core sees a handler's awaits, but no `Observable`. So a promise that lasts as long as the replies stands for them. */
function following(transform: Transform): Transform {
  return (result) => {
    const { promise: replied, resolve: end } = Promise.withResolvers<void>()
    void replied.then()
    return transform(result).pipe(finalize(end))
  }
}
