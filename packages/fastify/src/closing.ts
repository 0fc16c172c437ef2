import {
  Adapter,
  type AdapterOptions,
  AppStop,
  type Shutdown,
  type WebSocketServer,
  webSockets,
} from '@shutdown/core'
import type { FastifyBaseLogger, FastifyInstance } from 'fastify'
import { contextsOf, takePreCloseHooks } from './internals.js'

/** Puts Fastify's own close in its place in a stop: `preClose` hooks, running handlers, then `onClose` hooks. */
export class Closing {
  readonly #app: FastifyInstance
  readonly #adapter: Adapter
  readonly #stop: AppStop
  readonly #closeFastify: () => Promise<undefined>
  readonly #removeLastHook: () => void
  #ready = false
  #closed: Promise<undefined> | undefined

  constructor(app: FastifyInstance, options: AdapterOptions) {
    this.#app = app
    this.#closeFastify = app.close.bind(app)
    this.#adapter = new Adapter(
      {
        name: 'fastify',
        isApp: (listener) => listener === app.routing,
        logger: loggerOf(app),
        dropsConnections: () => this.#stop.isByUser && app.initialConfig.forceCloseConnections === true,
        onQuiet: () => this.#runPreCloseHooks(),
        afterClose: (stop) => (this.#ready || stop.cause === 'stop') && this.#close(),
      },
      options,
    )
    this.#adapter.claim(app.server)
    this.#stop = new AppStop(this.shutdown, options.shutdown !== undefined)
    // Closing an app boots it, after which a start-up that goes on to add a route would crash. So that comes last.
    this.#removeLastHook = this.#stop.shutdown.onClose('fastify start-up', () => this.#close())
    this.#stop.shutdown.use(this.#adapter)
    app.addHook('onReady', async () => this.#onReady())
  }

  get shutdown(): Shutdown {
    return this.#adapter.shutdown
  }

  /** What `app.close()` does in place of Fastify's own: a stop, which ends in Fastify's own. */
  async close(): Promise<undefined> {
    await this.#stop.stop('app.close()')
    return this.#close()
  }

  #onReady(): void {
    this.#ready = true
    // @fastify/websocket would close its clients without a code, and under their work.
    const servers = contextsOf(this.#app).map((context) => Reflect.get(context, 'websocketServer'))
    for (const wss of new Set<WebSocketServer | undefined>(servers))
      if (wss?.clients) this.#stop.shutdown.use(webSockets(wss))
  }

  async #runPreCloseHooks(): Promise<void> {
    const errors: unknown[] = []
    for (const hook of this.#ready ? takePreCloseHooks(this.#app) : []) {
      await this.#stop.shutdown
        .track("Fastify's preClose hook", hook)
        .catch((error: unknown) => errors.push(error))
    }
    if (errors.length > 0)
      throw errors.length === 1 ? errors[0] : new AggregateError(errors, 'preClose hooks failed')
  }

  #close(): Promise<undefined> {
    this.#removeLastHook()
    this.#closed ??= this.#closeFastify()
    return this.#closed
  }
}

/** Without a logger, `app.log` drops everything, and so would hide a crash. */
function loggerOf(app: FastifyInstance): FastifyBaseLogger | false | undefined {
  if (app.log.level === undefined) return undefined
  return app.log.level !== 'silent' && app.log
}
