// All that the adapter needs from Nest and its packages, and has no public way to get.
import { type HttpServer, hasMethods, shadow, unsupportedVersion } from '@shutdown/core'
import type { bullQueue } from '@shutdown/queues/bull'
import type { BullmqWorker } from '@shutdown/queues/bullmq'
import type { HttpInstance } from './http.js'

export type Callback = (...args: unknown[]) => unknown

/** An application, or a context that has no server. */
export interface App {
  init(): Promise<unknown>
  close(signal?: string): Promise<void>
  getHttpAdapter?(): {
    getInstance(): HttpInstance
    getHttpServer(): HttpServer
  }
}

export interface GatewayAdapter {
  create: Callback
  bindMessageHandlers: Callback
}

/** The server of a microservice. */
export interface Transport {
  getHandlerByPattern: Callback
  close(): unknown
  unwrap(): unknown
}

export interface CronJob {
  start(): void
}

export type BullQueue = Parameters<typeof bullQueue>[0] & { onApplicationShutdown(): unknown }

interface BullExplorer {
  handleProcessor: Callback
  workers: BullmqWorker[]
}

/** What Nest keeps of one provider, controller, enhancer or middleware. */
interface Wrapper {
  instance: unknown
  getStaticTransientInstances(): ({ instance: unknown } | undefined)[]
}

type Module = { name: string } & Record<
  'providers' | 'controllers' | 'injectables' | 'middlewares',
  Map<unknown, Wrapper>
>

interface Internals extends App {
  container: { getModules(): Map<string, Module> }
  appOptions?: { forceCloseConnections?: boolean }
  config?: { getIoAdapter(): GatewayAdapter | null; setIoAdapter(adapter: GatewayAdapter): void }
  socketModule?: { socketsContainer: { getAll(): Map<string, { server: object }> } } | null
  serverInstance?: Transport
  getMicroservices?(): Internals[]
  connectMicroservice?(): Internals
  listenToShutdownSignals(signals: string[]): void
  unsubscribeFromProcessSignals(): void
  /** The signals of `enableShutdownHooks()`, in Nest 12 and in Nest 11. */
  shutdownCleanupRefs?: Map<string, unknown>
  activeShutdownSignals?: string[]
}

function need(present: unknown, library: string, member: string): asserts present {
  if (!present) throw unsupportedVersion(library, member)
}

/** The app behind Nest's proxies. They look a method up at each call, so none can be replaced through them. */
export function unwrap(proxy: object): App {
  const self = Symbol('self')
  Object.defineProperty(proxy, self, {
    configurable: true,
    get(this: Internals) {
      return this
    },
  })
  const app: Internals = Reflect.get(proxy, self)
  Reflect.deleteProperty(app, self)
  need(hasMethods(app.container, 'getModules'), 'Nest', 'container.getModules')
  for (const method of ['listenToShutdownSignals', 'unsubscribeFromProcessSignals'])
    need(hasMethods(app, method), 'Nest', method)
  need(app.shutdownCleanupRefs ?? app.activeShutdownSignals, 'Nest', 'list of its shutdown signals')
  need(
    !app.getHttpAdapter || hasMethods(app.config, 'getIoAdapter', 'setIoAdapter'),
    'Nest',
    'config.getIoAdapter',
  )
  need(
    !app.socketModule || hasMethods(app.socketModule.socketsContainer, 'getAll'),
    'Nest',
    'socketsContainer',
  )
  return app
}

function modulesOf(app: App): Module[] {
  return [...(app as Internals).container.getModules().values()]
}

function providersOf(app: App, moduleName?: string): { token: unknown; instance: unknown }[] {
  return modulesOf(app)
    .filter(({ name }) => !moduleName || name === moduleName)
    .flatMap(({ providers }) => Array.from(providers, ([token, { instance }]) => ({ token, instance })))
}

/** By token, or by the name of their class: Nest's optional packages are not imported, and do not export all of them. */
export function findProviders<T>(app: App, wanted: object | string, moduleName?: string): T[] {
  const isWanted = (token: unknown): boolean =>
    token === wanted || (typeof token === 'function' && token.name === wanted)
  return providersOf(app, moduleName).flatMap(({ token, instance }) =>
    isWanted(token) ? [instance as T] : [],
  )
}

/** All that Nest looks at for lifecycle hooks. */
export function instancesOf(app: App): Set<unknown> {
  const wrappers = modulesOf(app).flatMap(({ providers, controllers, injectables, middlewares }) =>
    [providers, controllers, injectables, middlewares].flatMap((each) => [...each.values()]),
  )
  const hosts = wrappers.flatMap((wrapper) => [wrapper, ...wrapper.getStaticTransientInstances()])
  return new Set(hosts.map((host) => host?.instance))
}

/** Those of @nestjs/bull. The queues of @nestjs/bullmq have the same tokens, but run no jobs. */
export function bullQueues(app: App): Set<BullQueue> {
  const queues = providersOf(app).filter(
    ({ token, instance }) =>
      typeof token === 'string' &&
      token.startsWith('BullQueue_') &&
      hasMethods(instance, 'process', 'onApplicationShutdown'),
  )
  return new Set(queues.map(({ instance }) => instance as BullQueue))
}

export function forcesConnectionsClosed(app: App): boolean {
  return (app as Internals).appOptions?.forceCloseConnections === true
}

/** Gives the signals of `enableShutdownHooks()`, whenever that is called, to `listener` in place of Nest's own. */
export function takeOverSignals(app: App, listener: (signal: string) => void): void {
  const nest = app as Internals
  const signals = new Set<string>()
  function listen(more: Iterable<string>): void {
    for (const signal of more) {
      if (!signals.has(signal)) process.on(signal, listener)
      signals.add(signal)
    }
  }

  listen(nest.shutdownCleanupRefs?.keys() ?? nest.activeShutdownSignals ?? [])
  nest.unsubscribeFromProcessSignals()
  shadow(nest, 'listenToShutdownSignals', (_, [more]) => listen(more as string[]))
  shadow(nest, 'unsubscribeFromProcessSignals', () => {
    for (const signal of signals) process.off(signal, listener)
  })
}

/** Calls back with the WebSocket adapter that the app has, and with any that it gets later, its default too. */
export function eachGatewayAdapter(app: App, found: (adapter: GatewayAdapter) => void): void {
  const { config } = app as Internals
  if (!config) return
  const present = config.getIoAdapter()
  if (present) found(present)
  shadow(config, 'setIoAdapter', (set, [adapter]) => {
    found(adapter as GatewayAdapter)
    set(adapter)
  })
}

/** Those that `init()` has made. */
export function gatewayServers(app: App): object[] {
  const hosts = (app as Internals).socketModule?.socketsContainer.getAll().values() ?? []
  return Array.from(hosts, ({ server }) => server)
}

/** The `ws` servers that the drivers of @nestjs/graphql have made in `init()`. */
export function subscriptionServers(app: App): object[] {
  type Service = { wss?: object; subWss?: object } | undefined
  const drivers = findProviders<Record<string, Service>>(app, 'AbstractGraphQLDriver')
  const services = drivers.map((driver) => driver._subscriptionService ?? driver.subscriptionService)
  return services.flatMap((service) => [service?.wss ?? [], service?.subWss ?? []].flat())
}

export function natsSubscriptions(transport: Transport): { drain(): Promise<void> }[] {
  return Reflect.get(transport, 'subscriptions') ?? []
}

/** Calls back with the transport of an app that is a microservice, or with each that it connects, now or later. */
export function eachTransport(app: App, found: (transport: Transport) => void): void {
  const nest = app as Internals
  function add(microservice: Internals): Internals {
    const transport = microservice.serverInstance
    need(transport?.getHandlerByPattern, '@nestjs/microservices', 'serverInstance.getHandlerByPattern')
    found(transport)
    return microservice
  }

  if (nest.serverInstance) add(nest)
  for (const microservice of nest.getMicroservices?.() ?? []) add(microservice)
  if (nest.connectMicroservice)
    shadow(nest, 'connectMicroservice', (connect, args) => add(connect(...args) as Internals))
}

/** Calls back with each worker of @nestjs/bullmq: now for those that exist, and for a later one before its first job. */
export function eachWorker(app: App, found: (worker: BullmqWorker) => void): void {
  // By way of the registrar, since the older @nestjs/bull has a BullExplorer too.
  const [registrar] = findProviders<{ bullExplorer?: BullExplorer }>(app, 'BullRegistrar')
  if (!registrar) return
  const explorer = registrar.bullExplorer
  need(
    explorer?.handleProcessor && explorer.workers,
    '@nestjs/bullmq',
    'BullExplorer.handleProcessor or .workers',
  )
  for (const worker of explorer.workers) found(worker)
  shadow(explorer, 'handleProcessor', (handle, args) => {
    handle(...args)
    found((args[0] as { worker: BullmqWorker }).worker)
  })
}

/** `Class.method` for each callback that @nestjs/schedule makes of a decorated method. Its own default name is a UUID. */
export function methodNames(app: App): WeakMap<Callback, string> {
  const names = new WeakMap<Callback, string>()
  const [explorer] = findProviders<{ wrapFunctionInTryCatchBlocks: Callback }>(app, 'ScheduleExplorer')
  need(
    explorer?.wrapFunctionInTryCatchBlocks,
    '@nestjs/schedule',
    'ScheduleExplorer.wrapFunctionInTryCatchBlocks',
  )
  shadow(explorer, 'wrapFunctionInTryCatchBlocks', (wrap, args) => {
    const [method, instance] = args as [Callback, object]
    const callback = wrap(...args) as Callback
    names.set(callback, `${instance.constructor.name}.${method.name}`)
    return callback
  })
  return names
}

export function wrapCronJob(job: CronJob, wrap: (tick: Callback) => Callback): void {
  const { _callbacks: ticks } = job as { _callbacks?: Callback[] }
  need(Array.isArray(ticks), 'cron', 'CronJob._callbacks')
  ticks.splice(0, ticks.length, ...ticks.map(wrap))
}

/** Leaves alone what is no timer of Node's, such as a test's fake one, and one that has been cleared. */
export function wrapTimer(timer: unknown, wrap: (tick: Callback) => Callback): void {
  const timeout = timer as { _onTimeout: Callback }
  if (hasMethods(timer, '_onTimeout')) timeout._onTimeout = wrap(timeout._onTimeout)
}
