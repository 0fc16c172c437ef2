import { type AdapterOptions, checkArgument, nameRoute, type Shutdown } from '@shutdown/core'
import type { FastifyInstance, FastifyPluginAsync } from 'fastify'
import fastifyPlugin from 'fastify-plugin'
import { Closing } from './closing.js'
import { checkInternals, rootOf } from './internals.js'

export * from '@shutdown/core'

declare module 'fastify' {
  interface FastifyInstance {
    /** Set by `await app.register(gracefulShutdown)`. */
    shutdown: Shutdown
  }
}

/** Gives a Fastify app a graceful shutdown, as `app.shutdown`. */
export const gracefulShutdown: FastifyPluginAsync<AdapterOptions> = fastifyPlugin(
  // Not async, so that a direct call with the wrong kind of app throws there and then.
  (instance: FastifyInstance, options: AdapterOptions): Promise<void> => {
    const expected = 'a Fastify instance, as in app.register(gracefulShutdown)'
    checkArgument(typeof instance?.addHook === 'function', 'The app of gracefulShutdown', expected, instance)
    return install(rootOf(instance), options)
  },
  { name: '@shutdown/fastify', fastify: '5.x' },
)

async function install(app: FastifyInstance, options: AdapterOptions = {}): Promise<void> {
  checkInternals(app)
  const closing = new Closing(app, options)
  app.decorate('shutdown', closing.shutdown)

  app.close = ((callback?: (error?: unknown) => void) => {
    const closed = closing.close()
    if (!callback) return closed
    closed.then(() => callback(), callback)
    return app
  }) as FastifyInstance['close']

  app.addHook('onRequest', (request, reply, done) => {
    nameRoute(reply.raw, () => request.routeOptions.url)
    done()
  })
}
