import { eventually } from '@shutdown/testing'
import { expect, test } from 'vitest'
import { gate, openApp, range } from '../support.js'

/** Calls `work` with a transaction of the app's own client, which it then commits or rolls back. */
async function inTransaction(client, commit, work) {
  if (client.startSession) {
    await using session = client.startSession()
    session.startTransaction()
    await work(session)
    return await (commit ? session.commitTransaction() : session.abortTransaction())
  }
  const connection = await client.connect()
  try {
    await connection.query('BEGIN')
    await work(connection)
    await connection.query(commit ? 'COMMIT' : 'ROLLBACK')
  } finally {
    connection.release(true)
  }
}

export function clients({ kind, newDatabase }) {
  test("a client runs nothing, and a task that has not begun takes the state of today's definition", async () => {
    const address = await newDatabase()
    await using script = await openApp(address)
    await using old = await openApp(address)
    await old.shutdown.stop()
    const client = script.tasks.client('report')
    await client.start(undefined, { id: 'by client' })
    await old.tasks.define('report', { state: { page: 0 }, run() {} }).start(undefined, { id: 'by old' })
    const witness = script.tasks.define('witness', { run() {} })
    await old.tasks.client('witness').start(undefined, { id: 'later' })
    await witness.result('later')
    expect(await client.list()).toMatchObject(Array(2).fill({ status: 'pending', attempt: 0 }))

    await using worker = await openApp(address)
    const run = (_, { state, checkpoint, attempt }) =>
      checkpoint({ chapter: 9 }).then(() =>
        attempt === 1 ? Promise.reject(new Error(JSON.stringify(state))) : state,
      )
    worker.tasks.define('report', { state: { chapter: 1 }, run })
    for (const id of ['by client', 'by old']) {
      await expect(client.result(id)).rejects.toThrow('{"chapter":1}')
      await client.retry(id, { fromStart: true })
      expect(await client.result(id)).toEqual({ chapter: 1 })
    }
  })

  test('list() reads any number of tasks, with or without their values', async () => {
    await using app = await openApp(await newDatabase(), { concurrency: 100 })
    const job = app.tasks.define('job', {
      state: 'large',
      run: (n) => n || Promise.reject(new Error('zero')),
    })
    await Promise.all(range(70).map((n) => job.start(n)))
    const whole = await eventually(() =>
      job.list({ status: ['done', 'failed'] }).then((all) => all.length === 70 && all),
    )
    expect(whole.map(({ input }) => input)).toEqual(range(70).reverse())
    expect(await job.list({ limit: 64 })).toEqual(whole.slice(0, 64))
    expect(await job.list({ values: false })).toStrictEqual(
      whole.map(({ input, state, result, ...rest }) => rest),
    )
  })

  test('count() gives the tasks of its name in each status, and the age of the oldest unfinished one', async () => {
    await using app = await openApp(await newDatabase(), { concurrency: 1 })
    const finish = gate()
    const ends = {
      done() {},
      failed: () => Promise.reject(new Error('no paper')),
      running: () => finish.opened,
    }
    const job = app.tasks.define('job', { run: (how) => ends[how]() })
    const none = { pending: 0, running: 0, interrupted: 0, done: 0, failed: 0, cancelled: 0 }
    await app.tasks.client('other').start()
    expect(await job.count()).toStrictEqual({ ...none, oldest: undefined })
    for (const id of Object.keys(ends)) await job.start(id, { id }).then(() => app.until(id, id))
    for (const id of ['a', 'b', 'c']) await job.start('done', { id })
    await job.cancel('a')
    const oldest = (await job.get('running')).createdAt
    expect(await job.count()).toEqual({
      ...none,
      pending: 2,
      running: 1,
      done: 1,
      failed: 1,
      cancelled: 1,
      oldest,
    })
    finish.open()
  })

  test('what is no transaction is refused, and nothing is recorded', async () => {
    await using app = await openApp(await newDatabase())
    const job = app.tasks.client('job')
    for (const transaction of [app.client ?? {}, null, true, () => {}, () => []]) {
      await expect(job.start(1, { transaction })).rejects.toMatchObject({
        code: 'ERR_SHUTDOWN_INVALID_ARGUMENT',
      })
    }
    expect(await job.list()).toEqual([])
  })

  // SQLite's store takes none, and a standalone MongoDB has none.
  if (kind === 'sqlite' || kind === 'mongodb') return

  test('a task started in a transaction exists if and when that commits', async () => {
    await using app = await openApp(await newDatabase())
    const ran = []
    const job = app.tasks.define('job', { run: (input) => ran.push(input) })
    await inTransaction(app.client, false, (transaction) => job.start('undone', { id: 'a', transaction }))
    await inTransaction(app.client, true, async (transaction) => {
      expect(await job.start('$kept', { id: 'b', transaction })).toEqual({ id: 'b', created: true })
      expect(await job.start('$kept', { id: 'b', transaction })).toEqual({ id: 'b', created: false })
      await expect(job.start('other', { id: 'b', transaction })).rejects.toMatchObject({
        code: 'ERR_SHUTDOWN_TASK_CONFLICT',
      })
      expect(await job.get('b')).toBeUndefined()
    })
    await job.result('b')
    expect([ran, await job.get('a')]).toEqual([['$kept'], undefined])
  })

  if (kind === 'replica set') return

  test('a function that runs SQL will do for the transaction', async () => {
    await using app = await openApp(await newDatabase())
    const job = app.tasks.define('job', { run: (input) => input })
    const start = (client, id, input) =>
      job.start(input, { id, transaction: async (sql, values) => (await client.query(sql, values)).rows })
    await inTransaction(app.client, false, (client) => start(client, 'a'))
    await inTransaction(app.client, true, async (client) => {
      const starts = [await start(client, "b'$1", '?'), await start(client, "b'$1", '?')]
      expect(starts.map(({ created }) => created)).toEqual([true, false])
      await expect(start(client, "b'$1", '!')).rejects.toMatchObject({ code: 'ERR_SHUTDOWN_TASK_CONFLICT' })
    })
    expect([await job.result("b'$1"), await job.get('a')]).toEqual(['?', undefined])
  })
}
