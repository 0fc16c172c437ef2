// What only one of the stores has to cope with.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { createShutdown } from '@shutdown/core'
import { createTasks } from '@shutdown/tasks'
import { mongodbStore } from '@shutdown/tasks/mongodb'
import { postgresStore } from '@shutdown/tasks/postgres'
import { sqliteStore } from '@shutdown/tasks/sqlite'
import { eventually, startScript, tempFolder } from '@shutdown/testing'
import { buildSync } from 'esbuild'
import { MongoClient } from 'mongodb'
import mongoose from 'mongoose'
import pg from 'pg'
import { expect, test } from 'vitest'
import { directly, onEachStore, openApp, openStore, ready, runOne, startReplica } from './support.js'

test('SQLite takes a path in a new folder, a file URL or :memory:', async () => {
  using folder = tempFolder()
  for (const file of [
    join(folder.path, 'a/b/tasks.db'),
    pathToFileURL(join(folder.path, 'c.db')),
    ':memory:',
  ]) {
    expect(await runOne(sqliteStore(file))).toBe('hello')
  }
})

test('SQLite says so when the file is no database', async () => {
  using folder = tempFolder()
  writeFileSync(join(folder.path, 'notes.txt'), 'These are my notes.\n'.repeat(100))
  await expect(runOne(sqliteStore(join(folder.path, 'notes.txt')))).rejects.toThrow(/not a database/)
})

test('SQLite leaves no lock file behind, and makes one again that was deleted', async () => {
  using folder = tempFolder()
  const address = join(folder.path, 'tasks.db')
  const locks = () => readdirSync(folder.path).filter((file) => file.endsWith('.lock'))
  await using doomed = await ready(startReplica(address, { lease: '10m' }))
  const dead = await eventually(() => locks()[0])
  await doomed.stop('SIGKILL')
  const leaseless = `tasks.db-${crypto.randomUUID()}.lock`
  writeFileSync(join(folder.path, leaseless), '')
  {
    await using app = await openApp(address, { lease: '1s' })
    app.tasks.define('any', { run() {} })
    const own = await eventually(() => !locks().includes(dead) && !locks().includes(leaseless) && locks()[0])
    rmSync(join(folder.path, own))
    await eventually(() => locks().includes(own))
  }
  await eventually(() => locks().length === 0)
})

/** A process whose first task hangs. `meddle` runs in it once that has begun, and it then starts a second. */
function startMeddler(address, meddle) {
  const script = `
    import fs from 'node:fs'
    import { createShutdown } from '@shutdown/core'
    import { createTasks } from '@shutdown/tasks'
    import { sqliteStore } from '@shutdown/tasks/sqlite'
    const [, file] = process.argv
    const job = createTasks(createShutdown(), { store: sqliteStore(file), lease: '10m' }).define('job', {
      run: (_, { signal }) => new Promise((resolve) => signal.addEventListener('abort', resolve)),
    })
    await job.start(1, { id: 'before' })
    ${meddle}
    await job.start(2, { id: 'after' })
    console.log('started')`
  return startScript(script, { cwd: import.meta.dirname, args: [address] })
}

const WAYS = {
  'opens and closes the file': `sql('PRAGMA journal_mode = WAL; CREATE TABLE users (name)')
    databaseClose.call(own)`,
  'has a transaction open while a task starts': `sql('BEGIN IMMEDIATE; CREATE TABLE users (name)')
    setTimeout(() => sql('COMMIT'), 100)
    await Promise.all([job.start(3, { id: 'during' }), new Promise((resolve) => setTimeout(resolve, 100))])`,
}

test.for(Object.keys(WAYS))(
  'SQLite loses no task when a second SQLite library in the app %s',
  async (way) => {
    using folder = tempFolder()
    const address = join(folder.path, 'tasks.db')
    // A copy of the addon has its own idea of which files the process has open, as any other library has.
    const addon = Object.keys(createRequire(import.meta.url).cache).find((path) =>
      /libsql.*\.node$/.test(path),
    )
    const meddle = `
    const library = { exports: {} }
    fs.copyFileSync(${JSON.stringify(addon)}, file + '.node')
    process.dlopen(library, file + '.node')
    const { databaseOpen, databaseExecSync, databaseClose } = library.exports
    const own = databaseOpen(file, '', 'aes256cbc', '', 5000, '')
    const sql = (text) => databaseExecSync.call(own, text)
    ${WAYS[way]}`
    await using app = startMeddler(address, meddle)
    await app.waitFor('started')
    await app.stop('SIGKILL')
    await using store = await openStore(address)
    expect(await store.unfinished(['before', 'during', 'after'])).toHaveLength(way.includes('task') ? 3 : 2)
    await directly(address, 'SELECT name FROM users')
  },
)

test('SQLite takes no process for dead that has copied its data folder, until it dies', async () => {
  using folder = tempFolder()
  const address = join(folder.path, 'data/tasks.db')
  const [data, backup] = ['data', 'backup'].map((name) => JSON.stringify(join(folder.path, name)))
  await using app = startMeddler(address, `fs.cpSync(${data}, ${backup}, { recursive: true })`)
  await app.waitFor('started')
  await using store = await openStore(address)
  expect(await store.endDeadLeases()).toBe(false)
  await app.stop('SIGKILL')
  await eventually(() => store.endDeadLeases())
})

test.skipIf(process.platform !== 'linux')(
  'the keeper of the files outlasts a signal to the group, is replaced when it is killed, and ends with the app',
  async () => {
    using folder = tempFolder()
    const address = join(folder.path, 'tasks.db')
    await using app = startMeddler(address, '')
    await app.waitFor('started')
    const keeper = () => Number(readFileSync(`/proc/${app.pid}/task/${app.pid}/children`, 'utf8'))
    const locked = (pid) => readFileSync('/proc/locks', 'utf8').match(new RegExp(`WRITE ${pid} `))
    const first = keeper()
    process.kill(first, 'SIGKILL')
    const second = await eventually(() => keeper() !== first && locked(keeper()) && keeper())
    app.signal('SIGTERM', -app.pid)
    await app.waitFor('SIGTERM')
    expect([keeper(), Boolean(locked(second))]).toEqual([second, true])
    await app.stop('SIGKILL')
    await eventually(() => !locked(second))
  },
)

const LOCKER = `
  import { sqliteStore } from '@shutdown/tasks/sqlite'
  const store = sqliteStore(process.argv[1])
  await store.open()
  await store.lock(crypto.randomUUID(), () => {})
  console.log(await store.count('job'))`

/** Runs a script that ends with no stop, and so leaves its lock file. */
async function lockWith(script) {
  using folder = tempFolder()
  await using app = startScript(script, { cwd: import.meta.dirname, args: [join(folder.path, 'tasks.db')] })
  expect([(await app.exited).code, app.stdout]).toEqual([0, '[]\n'])
  return {
    stderr: app.stderr,
    locks: readdirSync(folder.path).filter((file) => file.endsWith('.lock')).length,
  }
}

test('where the keeper cannot run, SQLite says so and works by the lease alone', async () => {
  expect(await lockWith(`process.execPath = '/no/such/node'; ${LOCKER}`)).toEqual({
    stderr: expect.stringContaining('could not start the process that keeps its files'),
    locks: 0,
  })
})

test('the keeper runs from a minified bundle', async () => {
  const { outputFiles } = buildSync({
    stdin: { contents: LOCKER, resolveDir: import.meta.dirname },
    external: ['libsql', '@shutdown/core'],
    bundle: true,
    minify: true,
    keepNames: true,
    format: 'esm',
    platform: 'node',
    write: false,
  })
  expect(await lockWith(outputFiles[0].text)).toEqual({ stderr: '', locks: 1 })
})

test('a wrong argument is refused at the call, and no password is shown', async () => {
  for (const open of [sqliteStore, postgresStore, mongodbStore]) {
    expect(() => open('postgres://me:secret@db/app')).toThrow(/must be .*, but is "postgres:\/\/…"$/)
    expect(() => open(undefined)).toThrow(/must be/)
  }
  expect(() => postgresStore(new pg.Client())).toThrow(/a Pool .* instance of Client/)
  expect(() => postgresStore(new pg.Pool(), { schema: 'é'.repeat(32) })).toThrow(/schema must be/)
  expect(() => mongodbStore(mongoose)).toThrow(/mongoose\.connection/)

  await using shutdown = createShutdown({ signals: [], crashes: false, logger: false })
  const store = sqliteStore(':memory:')
  expect(() => createTasks({ store })).toThrow(/first argument/)
  expect(() => createTasks(shutdown, { store: 'tasks.db' })).toThrow(/store must be/)
  expect(() => createTasks(shutdown, { store, concurrency: 0 })).toThrow(/concurrency/)
  expect(() => createTasks(shutdown, { store, concurency: 2 })).toThrow(/"concurency"/)
  expect(() => createTasks(shutdown, { store, lease: 10 })).toThrow(/"10s"/)
  expect(() => createTasks(shutdown, { store, retention: 30 })).toThrow(/retention/)
  const tasks = createTasks(shutdown, { store, retention: '90 days' })
  tasks.define('a', { run() {} })
  expect(() => tasks.define('a', { run() {} })).toThrow(/not yet defined/)
  expect(() => tasks.define('b', {})).toThrow(/run must be a function/)
  expect(() => tasks.define('b', { state: new Map(), run() {} })).toThrow(/state is not JSON/)
})

onEachStore(
  ({ newDatabase }) => {
    test('a Mongoose connection may be opened after the first start', async () => {
      const connection = mongoose.createConnection()
      const running = runOne(mongodbStore(connection))
      await connection.openUri(await newDatabase())
      expect(await running).toBe('hello')
      await connection.close()
    })

    test("the client's way of reading numbers is not the store's", async () => {
      await using client = new MongoClient(await newDatabase(), { promoteValues: false })
      expect(await runOne(mongodbStore(client.db()))).toBe('hello')
    })
  },
  { kinds: ['mongodb'] },
)

onEachStore(
  ({ newDatabase }) => {
    test("a task starts with a document in Mongoose's own transaction, as the first use of the store", async () => {
      const connection = await mongoose.createConnection(await newDatabase()).asPromise()
      const Order = connection.model('Order', new mongoose.Schema({ at: Date }))
      await Order.init()
      await using shutdown = createShutdown({ signals: [], crashes: false, logger: false })
      shutdown.onClose('database', () => connection.close())
      const job = createTasks(shutdown, { store: mongodbStore(connection) }).define('job', {
        run: (order) => order,
      })
      const order = await connection.transaction(async (session) => {
        const saved = await new Order({ at: new Date(0) }).save({ session })
        await job.start(saved, { id: saved.id, transaction: session })
        return saved
      })
      expect(await job.result(order.id)).toEqual({ _id: order.id, at: '1970-01-01T00:00:00.000Z', __v: 0 })
    })
  },
  { kinds: ['replica set'] },
)
