import {
  Adapter,
  type AdapterOptions,
  AppStop,
  checkArgument,
  hasMethods,
  ShutdownError,
} from '@shutdown/core'
import { closeAfterWork } from './closing.js'
import { drainGateways } from './gateways.js'
import { isListenerOf, nameRoutes } from './http.js'
import { type App, eachTransport, findProviders, forcesConnectionsClosed, unwrap } from './internals.js'
import { Microservice } from './microservices.js'
import { Shutdown } from './module.js'
import { drainQueues } from './queues.js'
import { scopeScheduledJobs } from './schedule.js'
import { terminusChecks, terminusDelay } from './terminus.js'

export * from '@shutdown/core'
export { Shutdown, ShutdownModule } from './module.js'

/** What `NestFactory` makes, described here so that any copy of Nest's types fits. */
export interface NestApp {
  init(): Promise<unknown>
  close(): Promise<void>
}

/** Gives a Nest app a graceful shutdown, and finds its work by itself. Await it before `listen()`. */
export async function gracefulShutdown(nest: NestApp, options: AdapterOptions = {}): Promise<Shutdown> {
  const isApp = hasMethods(nest, 'init', 'close', 'enableShutdownHooks')
  checkArgument(isApp, 'The app in gracefulShutdown(app)', 'what `await NestFactory.create()` gives', nest)
  const app = unwrap(nest)
  const http = app.getHttpAdapter?.()

  const adapter: Adapter = new Adapter(
    {
      isApp: (listener) => http !== undefined && isListenerOf(http.getInstance(), listener),
      dropsConnections: () => stop.isByUser && forcesConnectionsClosed(app),
    },
    withDelay(app, withInjected(app, options)),
  )
  const { shutdown } = adapter
  const stop = new AppStop(shutdown, options.shutdown !== undefined)
  closeAfterWork(app, stop)

  const { use } = stop.shutdown
  const checks = terminusChecks(app)
  if (checks) use(checks)
  if (http) {
    adapter.claim(http.getHttpServer())
    use(adapter)
    nameRoutes(http.getInstance())
  }
  drainGateways(app, use)
  eachTransport(app, (transport) => use(new Microservice(transport, shutdown)))
  drainQueues(app, use)
  scopeScheduledJobs(app, shutdown)
  return shutdown
}

/** Providers are made before `gracefulShutdown` is called, so the `Shutdown` that they were given is the one to use. */
function withInjected(app: App, options: AdapterOptions): AdapterOptions {
  const [shutdown] = findProviders<Shutdown>(app, Shutdown)
  if (!shutdown) return options
  const { delay, probes, server, ...own } = options
  const [name] = Object.entries(own).find(([, value]) => value !== undefined) ?? []
  if (!name) return { delay, probes, server, shutdown }
  const message = `Beside ShutdownModule, gracefulShutdown() takes only delay, probes and server, and not ${name}: give the other options to ShutdownModule.forRoot()`
  throw new ShutdownError('ERR_SHUTDOWN_INVALID_ARGUMENT', message)
}

function withDelay(app: App, options: AdapterOptions): AdapterOptions {
  const delay = terminusDelay(app)
  const isGiven = options?.delay !== undefined || process.env.SHUTDOWN_DELAY?.trim()
  return delay === undefined || isGiven ? options : { ...options, delay }
}
