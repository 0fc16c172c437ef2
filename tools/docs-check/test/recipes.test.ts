import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { freePort, tempFolder } from '@shutdown/testing'
import { hasRedis, startRedis } from '@shutdown/testing/brokers'
import { call } from '@shutdown/testing/clients'
import { hasMongodb, hasPostgres, startMongodb, startPostgres } from '@shutdown/testing/databases'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { answering, expectCleanStop, recipes, start } from './support.js'

const BASE = recipes.get('Recipes')

/** Logs an expression once every hook of the recipe has run. */
const atExit = (expression: string) => `\nprocess.on('exit', () => console.log('at exit:', ${expression}))\n`

/** A server that keeps the bodies of its requests. */
async function collector() {
  let received = ''
  const server = createServer(async (request, response) => {
    received += await text(request)
    response.end('{}')
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    received: () => received,
    [Symbol.asyncDispose]: () => server[Symbol.asyncDispose](),
  }
}

test('the pages have no recipe that is not run, here or in pollers.slow.test.ts', () => {
  expect([...recipes.keys()].join(', ')).toBe(
    'Recipes, pg, Mongoose, ioredis, pino, A metric for each stop, OpenTelemetry, Hono, Playwright, ' +
      'pg-boss, graphile-worker, Agenda, sqs-consumer, NATS JetStream, A bot with long polling, In tests, A hand-written handler, ' +
      '@godaddy/terminus, http-graceful-shutdown, close-with-grace and http-terminator, lightship',
  )
})

test.runIf(hasMongodb())('Mongoose stays connected for the last request, then disconnects', async () => {
  await using mongodb = await startMongodb()
  const write = answering(`(await mongoose.model('Order', { item: String }).create({ item: 'tea' })).item`)
  const source = BASE + recipes.get('Mongoose') + atExit('mongoose.connection.readyState') + write
  await using service = await start(source, { MONGODB_URL: await mongodb.createDatabase() })
  await expectCleanStop(service, 'tea')
  expect(service.child.stdout).toContain('at exit: 0')
})

describe.runIf(hasRedis())('ioredis', () => {
  test('sends the last command, even one that nobody awaits', async () => {
    await using redis = await startRedis()
    const unawaited = `redis.blpop('nothing', 0.5).then(() => console.log('replied'))`
    const source = BASE + recipes.get('ioredis') + answering(`[await redis.ping(), ${unawaited}][0]`)
    await using service = await start(source, { REDIS_URL: `redis://127.0.0.1:${redis.port}` })
    await expectCleanStop(service, 'PONG')
    expect(service.child.stdout).toContain('replied')
  })

  test('its hook does not wait for a Redis that is down', async () => {
    // In the request's scope, the queued command would be work, and be cut.
    const queued = `(shutdown.detach(() => redis.ping().catch(() => {})), 'queued')`
    const source = BASE + recipes.get('ioredis') + answering(queued)
    const env = { REDIS_URL: `redis://127.0.0.1:${await freePort()}`, SHUTDOWN_TIMEOUT: '4s' }
    await using service = await start(source, env)
    await expectCleanStop(service, 'queued')
  })
})

test("pino's transport gets the last request's line and the stop's last line", async () => {
  using folder = tempFolder()
  const log = join(folder.path, 'service.log')
  const source =
    recipes.get('pino').replace('service.log', log) + answering(`(logger.info('served'), 'logged')`)
  await using service = await start(source)
  await expectCleanStop(service, 'logged')
  expect(readFileSync(log, 'utf8')).toMatch(/SIGTERM.*\n.*"served".*\n.*\[shutdown\] stopped/)
})

test('OpenTelemetry exports the spans of the last request and of a later hook', async () => {
  await using traces = await collector()
  const spans = `
    import { trace } from '@opentelemetry/api'
    const span = (name) => trace.getTracer('shop').startSpan(name).end()
    shutdown.onClose('later', () => span('in a hook'))`
  const source = BASE + recipes.get('OpenTelemetry') + spans + answering(`(span('in a request'), 'traced')`)
  const env = { OTEL_EXPORTER_OTLP_ENDPOINT: traces.url }
  await using service = await start(source, env)
  await expectCleanStop(service, 'traced')
  expect(traces.received()).toMatch(/in a request.*in a hook/)
})

test('Hono answers the last request', async () => {
  await using service = await start(`${recipes.get('Hono')}
    app.post('/', (c) => midStop().then(() => c.text(shutdown.state)))
    server.on('listening', () => console.log('ready'))`)
  await expectCleanStop(service, 'draining')
})

test('the metric reaches its gateway before the exit', async () => {
  await using gateway = await collector()
  await using service = await start(BASE + recipes.get('A metric for each stop') + answering(`'done'`), {
    PUSHGATEWAY_URL: gateway.url,
  })
  await expectCleanStop(service, 'done')
  expect(gateway.received()).toMatch(/^shutdown_clean 1\nshutdown_cut 0\nshutdown_seconds 0?[\d.]+\n$/)
})

test('the example test passes, and leaves nothing to keep its process alive', async () => {
  await using service = await start(recipes.get('In tests'))
  expect((await service.child.exited).code).toBe(0)
  expect(service.child.stdout).toMatch(/\bpass 1\b/)
})

describe.runIf(hasPostgres())('the pool serves the last request, then ends', () => {
  const QUERY = `(await pool.query("SELECT 'tea' AS item")).rows[0].item`
  let postgres: Awaited<ReturnType<typeof startPostgres>>
  let DATABASE_URL: string

  beforeAll(async () => {
    postgres = await startPostgres()
    DATABASE_URL = await postgres.createDatabase()
  })
  afterAll(() => postgres[Symbol.asyncDispose]())

  async function expectPoolToEnd(service, meanwhile?) {
    await expectCleanStop(service, 'tea', meanwhile)
    expect(service.child.stdout).toContain('at exit: true')
  }

  /** The service that is moving has its own `server` and `pool`. */
  const moving = (recipe: string, env = {}) =>
    start(
      `import { createServer } from 'node:http'
      import pg from 'pg'
      const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL })
      const server = createServer((_, response) => midStop().then(async () => response.end(${QUERY})))
      const deregister = async () => console.log('deregistered')
      ${recipes.get(recipe)} ${atExit('pool.ended')}
      server.listen(process.env.PORT, '127.0.0.1', () => console.log('ready'))`,
      { DATABASE_URL, ...env },
    )

  async function expectReadinessToFail(service, port: number, path: string) {
    await service.child.waitFor(/^ready$/m)
    expect((await call(port, path)).status).toBe(200)
    await expectPoolToEnd(service, async () => {
      await service.child.waitFor('SIGTERM')
      expect((await call(port, path)).status).toBe(503)
    })
  }

  test('with pg', async () => {
    const source = BASE + recipes.get('pg') + atExit('pool.ended') + answering(QUERY)
    await using service = await start(source, { DATABASE_URL })
    await expectPoolToEnd(service)
  })

  test.for(['A hand-written handler', 'close-with-grace and http-terminator'])('after %s', async (recipe) => {
    await using service = await moving(recipe)
    await expectPoolToEnd(service)
  })

  test('after http-graceful-shutdown, with the service deregistered', async () => {
    await using service = await moving('http-graceful-shutdown')
    await expectPoolToEnd(service, () => service.child.waitFor('deregistered'))
  })

  test('after terminus, with the health check failing first', async () => {
    await using service = await moving('@godaddy/terminus')
    await expectReadinessToFail(service, service.port, '/healthcheck')
  })

  test('after lightship, with the probe on its own port failing first', async () => {
    const port = await freePort()
    await using service = await moving('lightship', { PROBE_PORT: String(port) })
    await expectReadinessToFail(service, port, '/ready')
  })
})
