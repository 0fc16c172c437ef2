// What the PostgreSQL store has to cope with.
import { postgresStore } from '@shutdown/tasks/postgres'
import { eventually } from '@shutdown/testing'
import pg from 'pg'
import { expect, test } from 'vitest'
import { directly, onEachStore, openApp, openStore, range, runOne, said, startReplica } from './support.js'

async function schemasOf(address) {
  const sql = "SELECT DISTINCT schemaname FROM pg_tables WHERE tablename LIKE 'shutdown_task%'"
  return (await directly(address, sql)).map(({ schemaname }) => schemaname)
}

/** Two replicas, each in the middle of a task. After each blow, both must go on with that same run. */
async function outlive(address, blows) {
  const working = (id) =>
    startReplica(address, { starts: [['checkpoints', id, { steps: 100_000, each: 100 }]] })
  await using one = working('a')
  await using two = working('b')
  const steps = () => Math.min(...[one, two].map((replica) => said('step .*', replica).length))
  for (const blow of [() => {}, ...blows]) {
    await blow()
    const before = steps()
    await eventually(() => steps() > before + 12)
  }
  expect(said('run (.) .*', one, two).flat()).toEqual(['a', 'b'])
}

onEachStore(
  ({ newDatabase }) => {
    test("a handler that holds the pool's only client keeps its lease and can checkpoint", async () => {
      const address = await newDatabase()
      await using app = await openApp(address)
      const expiry = async () =>
        (await directly(address, 'SELECT max(expires_at) FROM shutdown_task_leases'))[0].max
      const kind = app.tasks.define('greedy', {
        async run(_, { checkpoint }) {
          const client = await app.client.connect()
          const before = await expiry()
          await eventually(async () => (await expiry()) > before)
          await checkpoint('renewed')
          client.release()
        },
      })
      expect(await app.until((await kind.start()).id, 'done')).toMatchObject({ state: 'renewed', attempt: 1 })
    })

    test("the pool's password, search_path, type parsers and isolation level are all coped with", async () => {
      const address = await newDatabase()
      await directly(address, 'CREATE SCHEMA app')
      const { port, pathname } = new URL(address)
      const pool = new pg.Pool({
        host: '127.0.0.1',
        port: Number(port),
        database: pathname.slice(1),
        user: 'postgres',
        password: 'hidden',
        options: '-c default_transaction_isolation=serializable',
        types: { getTypeParser: () => () => 'mangled' },
      })
      const passwords = new Set()
      pool.on('connect', (client) => {
        passwords.add(client.password)
        client.query('SET search_path = app')
      })
      expect(await runOne(postgresStore(pool))).toBe('hello')
      expect([...passwords]).toEqual(['hidden'])
      expect(await directly(address, 'SELECT status FROM app.shutdown_tasks')).toEqual([{ status: 'done' }])
    })

    test('binary results are read as well as text, in a transaction too', async () => {
      const address = await newDatabase()
      const pool = new pg.Pool({ connectionString: address, binary: true })
      expect(await runOne(postgresStore(pool))).toBe('hello')
      await using app = await openApp(address)
      const transaction = await pool.connect()
      const start = () => app.tasks.client('job').start('é', { id: 'a', transaction })
      expect([await start(), await start()]).toMatchObject([{ created: true }, { created: false }])
      transaction.release(true)
    })

    test.for(['repeatable\\ read', 'serializable'])(
      'under %s, simultaneous first opens all succeed',
      async (level) => {
        const config = {
          connectionString: await newDatabase(),
          options: `-c default_transaction_isolation=${level}`,
        }
        const stores = range(6).map(() => postgresStore(new pg.Pool(config), { schema: 'new' }))
        expect(await Promise.all(stores.map((store) => store.open().finally(() => store.close())))).toEqual(
          Array(6).fill(1),
        )
      },
    )

    test('the option schema takes any name as it is, whatever the search_path', async () => {
      const connectionString = await newDatabase()
      const schema = `My "tasks"; $$ --'`
      expect(await runOne(postgresStore(new pg.Pool({ connectionString }), { schema }))).toBe('hello')
      expect(await schemasOf(connectionString)).toEqual([schema])
    })

    test('a role that may not create tables can use those that are there', async () => {
      const address = await newDatabase()
      await runOne(postgresStore(new pg.Pool({ connectionString: address })))
      await directly(
        address,
        'CREATE ROLE app LOGIN; GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA public TO app',
      )
      const connectionString = address.replace('postgres@', 'app@')
      expect(await runOne(postgresStore(new pg.Pool({ connectionString })))).toBe('hello')
      await directly(address, 'DROP TABLE shutdown_task_steps')
      await expect(runOne(postgresStore(new pg.Pool({ connectionString })))).rejects.toThrow(
        'may not create or alter "public".shutdown_task_steps',
      )
    })

    test('a database that cannot hold every character is refused', async () => {
      const address = await newDatabase()
      await directly(address, "CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0")
      const connectionString = address.replace(/\w+$/, 'latin')
      await expect(runOne(postgresStore(new pg.Pool({ connectionString })))).rejects.toThrow(
        /UTF8, but is "LATIN1"/,
      )
    })
  },
  { kinds: ['postgres'] },
)

onEachStore(
  ({ newDatabase, server }) => {
    test('a broken connection is no death, though every other process is well', async () => {
      const address = await newDatabase()
      const holder =
        "SELECT pid FROM pg_locks WHERE locktype = 'advisory' AND mode = 'ShareLock' ORDER BY pid LIMIT 1"
      const cut = async () =>
        expect(
          await directly(address, `SELECT pg_terminate_backend(pid) FROM (${holder}) AS one`),
        ).toHaveLength(1)
      await outlive(address, [cut])
    })

    test('a restart or a crash of the database is no death, even to a process that begins after it', async () => {
      const address = await newDatabase()
      await using frozen = startReplica(address, {
        lease: '10m',
        starts: [['deaf', 'a', { takes: 600_000 }]],
      })
      await frozen.waitFor('run a')
      // It cannot take its lock again, as if it were the last to notice that the database is back.
      frozen.signal('SIGSTOP')
      for (const blow of [
        () => server().restart(),
        () =>
          server()
            .crash()
            .then(() => server().start()),
      ]) {
        await blow()
        await using store = await openStore(address)
        const end = performance.now() + 800
        while (performance.now() < end) expect(await store.endDeadLeases()).toBe(false)
      }
    })
  },
  { kinds: ['postgres'], concurrent: false },
)

onEachStore(
  ({ newDatabase, server }) => {
    test('a live owner is not taken for dead when the pooler renews its connections or restarts', async () => {
      const address = await newDatabase()
      await outlive(address, [
        () =>
          server()
            .crash()
            .then(() => server().start()),
      ])
      expect(await directly(address, 'SELECT server_start FROM shutdown_task_locks')).toEqual(
        Array(2).fill({ server_start: null }),
      )
    })

    test('a search_path that is set on connect gives one ledger, and a pool without it gets no second', async () => {
      const connectionString = await newDatabase()
      await directly(connectionString, 'CREATE SCHEMA app')
      const pools = range(6).map(() =>
        new pg.Pool({ connectionString }).on('connect', (client) => client.query('SET search_path = app')),
      )
      expect(await Promise.all(pools.map((pool) => runOne(postgresStore(pool))))).toEqual(
        Array(6).fill('hello'),
      )
      // Until then, a server connection may still have the path that another client left on it.
      await server()
        .crash()
        .then(() => server().start())
      await expect(runOne(postgresStore(new pg.Pool({ connectionString })))).rejects.toThrow(
        /"app".*Pass { schema }/,
      )
      expect(await schemasOf(connectionString)).toEqual(['app'])
    })
  },
  { kinds: ['pgbouncer'], concurrent: false },
)
