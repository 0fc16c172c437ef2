// What a stop or a crash does to a handler and to those who wait for it. The store makes no difference to these.
import { join } from 'node:path'
import { startScript, tempFolder } from '@shutdown/testing'
import { describe, expect, test } from 'vitest'
import { openApp, openStore, said, startReplica } from './support.js'

/** Each request starts the task that its path names, and answers with the result or the error's code. */
const SERVICE = `
  import { createServer } from 'node:http'
  import { setTimeout as sleep } from 'node:timers/promises'
  import { createShutdown, httpServer } from '@shutdown/core'
  import { createTasks } from '@shutdown/tasks'
  import { sqliteStore } from '@shutdown/tasks/sqlite'
  const shutdown = createShutdown({ timeout: process.argv[1] })
  const stopping = new Promise((resolve) => shutdown.drainSignal.addEventListener('abort', resolve))
  const tasks = createTasks(shutdown, { store: sqliteStore(':memory:') })
  tasks.define('short', { run: () => stopping.then(() => sleep(1200, 'finished')) })
  tasks.define('deaf', { run: (_, { signal }) => sleep(600_000, undefined, { signal }) })
  tasks.define('stepped', { async run(_, { step }) { for (let n = 0; ; n++) await step('' + n, () => sleep(20)) } })
  const server = createServer(async ({ url }, response) => {
    const kind = tasks.client(url.slice(1))
    const { id } = await kind.start()
    console.log('waits for ' + kind.name)
    const signal = url === '/impatient' ? AbortSignal.timeout(50) : undefined
    response.end(await kind.result(id, { signal }).catch(({ name, code }) => (signal ? name : code)))
  })
  shutdown.use(httpServer(server))
  server.listen(0, '127.0.0.1', () => console.log('listening on ' + server.address().port))`

async function stopUnder(timeout, names) {
  await using service = startScript(SERVICE, { cwd: import.meta.dirname, args: [timeout] })
  const origin = `http://127.0.0.1:${await service.port()}`
  const answers = Promise.all(names.map(async (name) => (await fetch(`${origin}/${name}`)).text()))
  for (const name of names) await service.waitFor(`waits for ${name}`)
  const { code, took } = await service.stop()
  expect(code, service.output).toBe(0)
  return { answers: await answers, took }
}

const INTERRUPTED = 'ERR_SHUTDOWN_TASK_INTERRUPTED'

describe.concurrent('', () => {
  test('a request that awaits a result gets it in a stop, or soon hears that no process has the task', async () => {
    const { answers, took } = await stopUnder('60s', ['short', 'stepped', 'nowhere', 'impatient'])
    expect(answers).toEqual(['finished', INTERRUPTED, INTERRUPTED, 'TimeoutError'])
    expect(took).toBeLessThan(15_000)
  })

  test('a request whose task outlasts the drain is answered before the drain ends', async () => {
    expect((await stopUnder('4s', ['deaf'])).answers).toEqual([INTERRUPTED])
  })

  test.for(['SIGTERM', 'cancel'])(
    'work that was begun early and is never awaited is no crash at a %s',
    async (end) => {
      using folder = tempFolder()
      const address = join(folder.path, 'tasks.db')
      await using replica = startReplica(address, { starts: [['eager', 'a']], lease: '2s' })
      await replica.waitFor('step a 3')
      if (end === 'cancel') {
        await using app = await openApp(address)
        await app.tasks.client('eager').cancel('a')
      }
      expect((await replica.stop()).code, replica.output).toBe(0)
      await using store = await openStore(address)
      expect(await store.get('a')).toMatchObject({
        status: end === 'cancel' ? 'cancelled' : 'interrupted',
        deaths: 0,
      })
    },
  )

  test('a cancelled task that can never go on holds up no later stop', async () => {
    using folder = tempFolder()
    const address = join(folder.path, 'tasks.db')
    const starts = [
      ['hung', 'a'],
      ['steps', 'b', { steps: 0 }],
    ]
    await using replica = startReplica(address, { starts, concurrency: 1, lease: '2s', timeout: '30s' })
    await replica.waitFor('step a 0')
    await using app = await openApp(address)
    await app.tasks.client('hung').cancel('a')
    await replica.waitFor('done b')
    expect((await replica.stop()).code).toBe(0)
    expect(replica.stderr).toContain('stopped cleanly')
  })

  test('a task whose own code crashes its process every time is failed at the fourth, with that error', async () => {
    using folder = tempFolder()
    const address = join(folder.path, 'tasks.db')
    await using store = await openStore(address)
    for (const status of ['interrupted', 'interrupted', 'interrupted', 'failed']) {
      await using replica = startReplica(address, {
        timeout: '1500ms',
        starts: [['poison', 'a', { how: 'throw' }]],
      })
      expect([(await replica.exited).code, said('run a', replica).length]).toEqual([1, 1])
      expect((await store.get('a')).status).toBe(status)
    }
    expect(JSON.parse((await store.get('a')).error)).toMatchObject({
      code: 'ERR_SHUTDOWN_TASK_CRASHED',
      cause: { message: 'A bug in a callback' },
    })
  })
})
