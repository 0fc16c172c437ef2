// Hello world as each framework's own guide writes it. Its arguments are the framework, the mode, and perhaps one of
// `handlers.ts` with its source. The mode is `bare` or `graceful`, and for Express also `unfollowed`.
import { once } from 'node:events'
import { createServer, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { createHandler, type Handler } from './handlers.js'

const [framework = '', mode, handler, source = ''] = process.argv.slice(2)
const graceful = mode !== 'bare'
const address = { host: '127.0.0.1', port: 0 }

const { query, respond } = handler ? await createHandler(handler, source) : ({} as Handler)

const apps: Record<string, () => Promise<Server>> = {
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
  async express() {
    const app = (await import('express')).default()
    if (graceful) {
      // The variable names the adapter of another build.
      const adapter: typeof import('@shutdown/express') = await import(
        process.env.ADAPTER ?? '@shutdown/express'
      )
      adapter.gracefulShutdown(app, mode === 'unfollowed' ? { follow: false } : {})
    }
    if (respond) app.get('/', respond)
    else if (query) app.get('/', async (_, response) => void response.send(await query()))
    else app.get('/', (_, response) => void response.send('hello'))
    return app.listen(address)
  },
  async koa() {
    const app = new (await import('koa')).default()
    if (graceful) (await import('@shutdown/koa')).gracefulShutdown(app)
    app.use(async (ctx) => {
      ctx.body = query ? await query() : 'hello'
    })
    return app.listen(address)
  },
  async fastify() {
    const app = (await import('fastify')).default()
    if (graceful) await app.register((await import('@shutdown/fastify')).gracefulShutdown)
    await app.get('/', query ?? (async () => 'hello')).listen(address)
    return app.server
  },
}

const server = await apps[framework]?.()
if (!server) throw new Error(`There is no framework named ${framework}`)
// The turns of the other servers can take longer than Node's 5 s.
server.keepAliveTimeout = 600_000
if (!server.listening) await once(server, 'listening')
console.log(`listening on ${(server.address() as AddressInfo).port}`)

let readings = 0
process.on('SIGWINCH', () => {
  const { user, system } = process.cpuUsage()
  console.log(`reading ${++readings}: ${user + system} µs`)
})
