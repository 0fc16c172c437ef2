// Real drivers, whose pools, queues and monitors a stop has to see through.
import {
  hasMosquitto,
  hasNats,
  hasRabbitmq,
  hasRedis,
  startMosquitto,
  startNats,
  startRabbitmq,
  startRedis,
} from '@shutdown/testing/brokers'
import { Load } from '@shutdown/testing/clients'
import { hasMongodb, hasPostgres, startMongodb, startPostgres } from '@shutdown/testing/databases'
import { beforeAll, describe, expect, test } from 'vitest'
import { afterAnswer, expectPromptExit, expectSaved } from './support.js'

/** Starts a server for the suite, and returns a function that gives it. */
function server(start) {
  let started: Awaited<ReturnType<typeof start>>
  beforeAll(async () => {
    started = await start()
    return () => started[Symbol.asyncDispose]()
  })
  return () => started
}

/** Two loops that never rest, on the connections that the requests use too. The close may fail their last call. */
const loops = (call: string) =>
  `for (const ms of [5, 50]) void (async () => { while (isOpen) await ${call}.catch(() => {}).then(() => sleep(ms)) })()`

/** Begins the work while the broker is frozen, and has that answer only during the stop. */
async function expectSavedAfterThaw(broker, work: string, setUp: string) {
  await using child = await afterAnswer(
    `await go; ${work}; await sleep(20); console.log('sent')`,
    `${setUp}
     const go = new Promise((resolve) => process.once('SIGWINCH', resolve))`,
  )
  setTimeout(broker.freeze()[Symbol.dispose], 800)
  child.signal('SIGWINCH')
  await child.waitFor('sent')
  await expectSaved(child)
}

describe.runIf(hasPostgres())('pg', () => {
  const postgres = server(startPostgres)
  const pool = async (max = 2) =>
    `const pool = new (await import('pg')).Pool({ connectionString: '${await postgres().createDatabase()}', max: ${max} })
     shutdown.onClose('pool', () => pool.end())`

  test.concurrent.for([
    [
      'queries that wait for the pool',
      `for (let i = 0; i < 6; i++) pool.query('SELECT pg_sleep(0.2)').then(save)`,
      6,
    ],
    [
      'a transaction',
      `const client = await pool.connect()
       for (const sql of ['BEGIN', 'SELECT pg_sleep(0.3)', 'SELECT pg_sleep(0.3)', 'COMMIT']) await client.query(sql)
       client.release(); save()`,
      1,
    ],
    [
      'a cursor',
      `const client = await pool.connect(), { default: Cursor } = await import('pg-cursor')
       const cursor = client.query(new Cursor('SELECT pg_sleep(0.1) FROM generate_series(1, 6)'))
       while ((await cursor.read(1)).length > 0);
       client.release(); save()`,
      1,
    ],
    ['a large result', `await pool.query('SELECT pg_sleep(0.3), repeat(chr(97), 30000000)'); save()`, 1],
    [
      'a query that sends a notice first',
      `await pool.query("DO $$ BEGIN RAISE NOTICE 'a'; PERFORM pg_sleep(0.6); END $$"); save()`,
      1,
    ],
    [
      'a prepared query whose first rows come early',
      `await pool.query('SELECT repeat($1, 20000), pg_sleep(n) FROM generate_series(0, 1) AS n', ['a']); save()`,
      1,
    ],
    ['a query longer than a short timer', `await pool.query('SELECT pg_sleep(5.5)'); save()`, 1],
  ])('finishes %s, beside poll loops', async ([_, work, saves]) => {
    await using child = await afterAnswer(work, `${await pool()}; ${loops(`pool.query('SELECT 1')`)}`)
    await expectSaved(child, saves)
  })

  test.concurrent('finishes callbacks', async () => {
    await using child = await afterAnswer(
      `pool.query('SELECT pg_sleep(0.3)', () => setTimeout(() => pool.query('SELECT 1', save), 200))`,
      await pool(),
    )
    await expectSaved(child)
  })

  test.concurrent('finishes a transaction of postgres.js', async () => {
    await using child = await afterAnswer(
      `await sql.begin(async (sql) => { for (const _ of [1, 2]) await sql.unsafe('SELECT pg_sleep(0.3)') }); save()`,
      `const sql = (await import('postgres')).default('${await postgres().createDatabase()}')
       shutdown.onClose('sql', () => sql.end({ timeout: 0 }))`,
    )
    await expectSaved(child)
  })

  test.concurrent("the pool's idle timer holds nothing up", async () => {
    await using child = await afterAnswer(`await pool.query('SELECT 1'); save()`, await pool())
    await child.waitFor('saved')
    await expectPromptExit(child)
  })

  test.concurrent("Sequelize's loop that closes idle connections holds nothing up for long", async () => {
    await using child = await afterAnswer(
      `await sequelize.query('SELECT 1'); save()`,
      `const sequelize = new (await import('sequelize')).Sequelize('${await postgres().createDatabase()}', { logging: false, pool: { evict: 200 } })`,
    )
    await child.waitFor('saved')
    await expectPromptExit(child)
  })

  test('the heap stays flat over requests with timers and queries', { timeout: 900_000 }, async () => {
    await using child = await afterAnswer(
      `await sleep(1); await pool.query('SELECT 1')`,
      `${await pool(10)}
       let readings = 0
       process.on('SIGWINCH', async () => {
         while (pool.waitingCount > 0) await sleep(10)
         // The ended scopes are swept within a second.
         await sleep(1200)
         // What waited for a while is known to a FinalizationRegistry, which lets go only after a collection.
         gc()
         await sleep(100)
         console.log('heap', ++readings, (gc(), process.memoryUsage().heapUsed))
       })`,
      { execArgv: ['--expose-gc'], env: { NO_COLOR: '1', FORCE_COLOR: '0' } },
    )
    const heapAfter = async (reading, requests) => {
      // A load ends by itself after 30 s.
      for (let sent = 0; sent < requests; sent += 20_000) {
        const load = new Load(await child.port(), '/').add(8)
        await load.reach(Math.min(20_000, requests))
        expect((await load.stop()).lost).toEqual([])
      }
      child.signal('SIGWINCH')
      return Number((await child.waitFor(new RegExp(`heap ${reading} (\\d+)\\s`)))[1])
    }
    const warm = await heapAfter(1, 8000)
    const growth = (await heapAfter(2, Number(process.env.MEMORY_REQUESTS ?? 20_000))) - warm
    expect(growth).toBeLessThan(500_000)
  })
})

describe.runIf(hasMongodb())('Mongoose', () => {
  const mongodb = server(startMongodb)
  const connected = async () =>
    `const { default: mongoose } = await import('mongoose')
     const url = '${await mongodb().createDatabase()}'
     await mongoose.connect(url, { maxPoolSize: 2 })
     const Audit = mongoose.model('Audit', new mongoose.Schema({ n: Number }))
     await Audit.create({ n: 0 })
     shutdown.onClose('mongodb', () => mongoose.disconnect())`

  test.concurrent('finishes operations that wait for the pool, beside poll loops', async () => {
    await using child = await afterAnswer(
      `for (let n = 1; n < 5; n++) Audit.findOne({ $where: 'sleep(200) || true' }).then(() => Audit.create({ n })).then(save)`,
      `${await connected()}; ${loops('Audit.countDocuments()')}`,
    )
    await expectSaved(child, 4)
  })

  test.concurrent.for([
    ['a connection that a request has opened', `await mongoose.createConnection(url).asPromise()`],
    [
      'a write with w: 0, under detach',
      `await shutdown.detach(() => Audit.collection.insertOne({}, { writeConcern: { w: 0 } }))`,
    ],
  ])('%s holds nothing up', async ([_, work]) => {
    await using child = await afterAnswer(`${work}; save()`, await connected())
    await child.waitFor('saved')
    await expectPromptExit(child)
  })

  test.concurrent('code that goes on after it has connected a client is still work', async () => {
    await using child = await afterAnswer(
      `await new mongoose.mongo.MongoClient(url).connect(); await sleep(600); save()`,
      await connected(),
    )
    await expectSaved(child)
  })

  test.concurrent("the driver's monitors hold nothing up", async () => {
    await using child = await afterAnswer('await Audit.create({ n: 1 }); save()', await connected())
    await child.waitFor('saved')
    await expectPromptExit(child)
  })
})

describe.runIf(hasRedis())('ioredis', () => {
  const redis = server(startRedis)
  const connected = () =>
    `const { Redis } = await import('ioredis')
     const [redis, blocked] = [1, 2].map(() => new Redis(${redis().port}, '127.0.0.1'))
     await redis.ping()
     blocked.blpop('no jobs', 0).catch(() => {})
     shutdown.onClose('redis', () => { redis.disconnect(); blocked.disconnect() })`

  test.concurrent('finishes a chain of commands, beside a blocked client and poll loops', async () => {
    await using child = await afterAnswer(
      `for (const _ of [1, 2]) await redis.blpop('empty', 0.3); await redis.set('a', 1); save()`,
      `${connected()}; ${loops('redis.ping()')}`,
    )
    await expectSaved(child)
  })

  test.concurrent('finishes slow commands of several scopes that stand in line on one socket', async () => {
    await using child = await afterAnswer(
      `for (const _ of [1, 2, 3]) shutdown.track('pop', () => void redis.blpop('empty', 0.4).then(save))`,
      connected(),
    )
    await expectSaved(child, 3)
  })

  test.concurrent('a subscription that a request has made holds nothing up', async () => {
    await using child = await afterAnswer(
      `await redis.duplicate().on('message', () => console.log('news')).subscribe('news')`,
      `${connected()}; setInterval(() => isOpen && redis.publish('news', 'a'), 100)`,
    )
    await child.waitFor('news\n')
    await expectPromptExit(child)
  })
})

describe.runIf(hasRabbitmq())('amqplib', () => {
  const rabbitmq = server(startRabbitmq)

  const connected = () =>
    `const connection = await (await import('amqplib')).connect('amqp://127.0.0.1:${rabbitmq().port}')
     const channel = await connection.createChannel()
     await channel.assertQueue('q')
     shutdown.onClose('amqp', () => connection.close())`

  test('finishes a call that has a reply', () =>
    expectSavedAfterThaw(rabbitmq(), `channel.assertQueue('q').then(save)`, connected()))
})

describe.runIf(hasNats())('NATS', () => {
  const nats = server(startNats)
  const connected = () =>
    `const { connect, headers } = await import('nats')
     const [client, other] = await Promise.all([1, 2].map(() => connect({ servers: '127.0.0.1:${nats().port}' })))
     other.subscribe('slow', { callback: (_, message) => setTimeout(() => message.respond('ok'), 500) })
     await other.flush()
     await client.request('slow', 'a', { timeout: 9000 })
     const traced = headers(); traced.set('trace', 'a b')
     shutdown.onClose('nats', () => Promise.all([client.drain(), other.drain()]))`

  test.concurrent.for(['{ timeout: 9000 }', '{ timeout: 9000, headers: traced }'])(
    'finishes a request that is sent along with a publish: %s',
    async (options) => {
      await using child = await afterAnswer(
        `client.publish('news', 'a'); await client.request('slow', 'a', ${options}); save()`,
        connected(),
      )
      await expectSaved(child)
    },
  )
})

describe.runIf(hasMosquitto())('MQTT', () => {
  const mosquitto = server(startMosquitto)
  const connected = () =>
    `const client = await (await import('mqtt')).connectAsync('mqtt://127.0.0.1:${mosquitto().port}')
     shutdown.onClose('mqtt', () => client.endAsync(true))`

  test('waits for an acknowledgement, also behind a publish that gets none', () =>
    expectSavedAfterThaw(
      mosquitto(),
      `client.publish('news', 'a'); client.publish('news', 'b', { qos: 1 }, save)`,
      connected(),
    ))
})
