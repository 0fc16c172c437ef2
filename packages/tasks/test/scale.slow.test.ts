import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { eventually, startScript, tempFolder } from '@shutdown/testing'
import { expect, test } from 'vitest'
import { newRow } from '../src/rows.js'
import { directly, onEachStore, openApp, openStore, range } from './support.js'

const MANY = 10_000

const rowsOf = (count, fields) =>
  range(count).map((n) => ({
    ...newRow({ id: `${fields.status}${n}`, name: 'job', input: null, state: null }, null),
    ...fields,
  }))

/** What each database has read so far, as it counts: bytes of its file, rows, or keys and documents. */
const READS = {
  async sqlite(address) {
    // Or the keeper would do this at some later time, and read all that was written.
    await directly(address, 'PRAGMA wal_checkpoint(TRUNCATE)')
    const keeper = Number(readFileSync('/proc/thread-self/children', 'utf8'))
    return Number(/rchar: (\d+)/.exec(readFileSync(`/proc/${keeper}/io`, 'utf8'))[1]) / 100
  },
  async postgres(address) {
    // A connection reports its counts when it ends.
    const others =
      'SELECT FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()'
    await eventually(async () => (await directly(address, others)).length === 0)
    const sql = `SELECT seq_tup_read + (SELECT sum(idx_tup_read) FROM pg_stat_user_indexes WHERE relid = t.relid) AS n
      FROM pg_stat_user_tables t WHERE relname = 'shutdown_tasks'`
    return Number((await directly(address, sql))[0].n)
  },
  async mongodb(address) {
    const { metrics } = await directly(address, '', (db) => db.command({ serverStatus: 1 }))
    return metrics.queryExecutor.scanned + metrics.queryExecutor.scannedObjects
  },
}

// One at a time, since the counts are those of the whole process or server.
onEachStore(
  ({ kind, newDatabase }) => {
    test.skipIf(kind === 'sqlite' && process.platform !== 'linux')(
      'claiming, renewing and upkeep read no finished rows',
      async () => {
        const address = await newDatabase()
        {
          await using store = await openStore(address)
          await store.insert([...rowsOf(2 * MANY, { status: 'done' }), ...rowsOf(1, { status: 'pending' })])
        }
        const before = await READS[kind](address)
        {
          await using app = await openApp(address)
          app.tasks.define('job', { run: (_, { checkpoint }) => checkpoint(1) })
          await app.until('pending0', 'done')
          await app.store.renew('someone', 1000)
          await app.store.owned('someone')
          await app.store.orphans(10)
          await app.store.unfinished(['pending0', 'done1'])
          await app.store.waitingNames()
          await app.store.purge(['job'], 1e15, 10)
        }
        const read = (await READS[kind](address)) - before
        expect(read).toBeGreaterThan(0)
        expect(read).toBeLessThan(MANY / 4)
      },
    )

    test.for(['started', 'resumed'])(
      '10,000 tasks %s at once stay within concurrency, and each runs once',
      async (how) => {
        await using app = await openApp(await newDatabase(), { concurrency: 100 })
        const count = { now: 0, most: 0, runs: 0, done: 0 }
        if (how === 'resumed') {
          await app.store.open()
          await app.store.insert(rowsOf(MANY, { status: 'interrupted', claim: 1 }))
        }
        const job = app.tasks.define('job', {
          async run() {
            count.runs++
            count.most = Math.max(count.most, ++count.now)
            await nextTurn()
            count.now--
          },
          onStatus: ({ status }) => status === 'done' && count.done++,
        })
        if (how === 'started') await Promise.all(range(MANY).map(() => job.start()))
        await eventually(() => count.done === MANY, { timeout: 50_000 })
        expect(count).toEqual({ now: 0, most: 100, runs: MANY, done: MANY })
      },
    )
  },
  { concurrent: false },
)

test('many steps side by side may all listen to the signal, without a warning', async () => {
  const script = `
    import { setTimeout as sleep } from 'node:timers/promises'
    import { createShutdown } from '@shutdown/core'
    import { createTasks } from '@shutdown/tasks'
    import { sqliteStore } from '@shutdown/tasks/sqlite'
    const job = createTasks(createShutdown(), { store: sqliteStore(':memory:') }).define('job', {
      run: (_, { step, signal }) => Promise.all([...'abcdefghijklmnop'].map((name) => step(name, () => sleep(1, name, { signal })))),
    })
    console.log((await job.result((await job.start()).id)).length)`
  await using child = startScript(script, { cwd: import.meta.dirname })
  expect([(await child.exited).code, child.output]).toEqual([0, '16\n'])
})

test('a list that would fill the heap is refused by name, and the same list without values is read', async () => {
  using folder = tempFolder()
  const address = join(folder.path, 'tasks.db')
  await using store = await openStore(address)
  await store.insert(rowsOf(200, { status: 'done', result: JSON.stringify('x'.repeat(600_000)) }))
  const script = `
    import { createShutdown } from '@shutdown/core'
    import { createTasks } from '@shutdown/tasks'
    import { sqliteStore } from '@shutdown/tasks/sqlite'
    const job = createTasks(createShutdown(), { store: sqliteStore(process.argv[1]) }).client('job')
    console.log(await job.list({ limit: 1000 }).catch((error) => error.message))
    console.log((await job.list({ limit: 1000, values: false })).length)`
  const options = { args: [address], cwd: import.meta.dirname, execArgv: ['--max-old-space-size=96'] }
  await using child = startScript(script, options)
  expect((await child.exited).code).toBe(0)
  expect(child.stdout).toMatch(/Pass values: false, or a smaller limit\n200\n/)
})
