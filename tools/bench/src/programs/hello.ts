// Hello world as each framework's own guide writes it, or one of `handlers.ts` in its place.
import { once } from 'node:events'
import { createServer, type Server } from 'node:http'
import { HANDLERS } from './handlers.js'
import { announce, input } from './io.js'

export interface Hello {
  framework: 'core' | 'Express' | 'Koa' | 'Fastify'
  handler: keyof typeof HANDLERS
  source?: string
  /** Whether it has its framework's entry point. */
  graceful?: boolean
  /** These two are for Express only. `adapter` is the URL of another build's. */
  options?: { follow: false }
  adapter?: string
}

const { framework, handler, source = '', graceful, options, adapter = '@shutdown/express' } = input<Hello>()
const address = { host: '127.0.0.1', port: 0 }
const { query, respond } = await HANDLERS[handler](source)

const apps: Record<Hello['framework'], () => Promise<Server>> = {
  async core() {
    const server = createServer(
      query ? async (_, response) => response.end(await query()) : (_, response) => response.end('hello'),
    )
    if (graceful) {
      const { createShutdown, httpServer } = await import('@shutdown/core')
      createShutdown().use(httpServer(server))
    }
    return server.listen(address)
  },
  async Express() {
    const app = (await import('express')).default()
    if (graceful) {
      const { gracefulShutdown }: typeof import('@shutdown/express') = await import(adapter)
      gracefulShutdown(app, options)
    }
    if (respond) app.get('/', respond)
    else if (query) app.get('/', async (_, response) => void response.send(await query()))
    else app.get('/', (_, response) => void response.send('hello'))
    return app.listen(address)
  },
  async Koa() {
    const app = new (await import('koa')).default()
    if (graceful) (await import('@shutdown/koa')).gracefulShutdown(app)
    app.use(async (ctx) => {
      ctx.body = query ? await query() : 'hello'
    })
    return app.listen(address)
  },
  async Fastify() {
    const app = (await import('fastify')).default()
    if (graceful) await app.register((await import('@shutdown/fastify')).gracefulShutdown)
    await app.get('/', query ?? (async () => 'hello')).listen(address)
    return app.server
  },
}

const server = await apps[framework]()
// The turns of the other servers can take longer than Node's 5 s.
server.keepAliveTimeout = 600_000
if (!server.listening) await once(server, 'listening')
announce(server)

let readings = 0
process.on('SIGWINCH', () => {
  const { user, system } = process.cpuUsage()
  console.log(`reading ${++readings}: ${user + system} µs`)
})
