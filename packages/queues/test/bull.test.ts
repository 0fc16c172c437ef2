import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { currentScope } from '@shutdown/core'
import { eventually } from '@shutdown/testing'
import { hasRedis } from '@shutdown/testing/brokers'
import { bull, said } from '@shutdown/testing/brokers/queues'
import Bull from 'bull'
import { describe, test } from 'vitest'
import { bullQueue } from '../src/bull.js'
import { keepsTheContract } from './support/contract.js'
import { isAlive, localShutdown, never } from './support/local.js'
import { CRASHES, crashTwiceUnder } from './support/suspects.js'

const ENDLESS = fileURLToPath(new URL('fixtures/endless.cjs', import.meta.url))

describe.runIf(hasRedis())('Bull', () =>
  keepsTheContract(bull, ({ open, port }) => {
    const queueOn = (site, settings = {}) =>
      new Bull(site.name, { redis: { host: '127.0.0.1', port: port() }, settings })

    function wrappedQueue(site, timeout = '20s', settings = {}) {
      const local = localShutdown(timeout)
      const queue = queueOn(site, settings)
      local.shutdown.use(bullQueue(queue))
      return { ...local, queue }
    }

    test("a job that was active before the wrapper is handed back ahead of the backlog, and another worker's is not", async ({
      expect,
    }) => {
      await using site = await open()
      await site.publish(['theirs'])
      await (await site.startWorker({ behaviour: 'stuck', concurrency: 1 })).waitFor('start theirs')
      const { shutdown } = localShutdown('3s')
      const queue = queueOn(site)
      queue.process(() => never)
      await Promise.all([once(queue, 'active'), site.publish(['m0', 'backlog'])])
      shutdown.use(bullQueue(queue))
      const job = [`bull ${site.name} job 2`]
      expect(await shutdown.stop()).toMatchObject({ ok: true, handedBack: job, abandoned: job })
      const next = await site.startWorker({ concurrency: 1 })
      expect((await next.waitFor(/start \S+ attempt \d/))[0]).toBe('start m0 attempt 1')
    })

    test.for([1, 2, 3, 0])(
      'a job of priority %i is handed back to the head of that priority',
      async (priority, { expect }) => {
        await using site = await open()
        const { shutdown, queue } = wrappedQueue(site, '3s')
        queue.process(() => never)
        await Promise.all([queue.add({ id: 'ours' }, { priority }), once(queue, 'active')])
        for (const other of [0, 3, 2, 1]) await queue.add({ id: `other${other}` }, { priority: other })
        expect(await shutdown.stop()).toMatchObject({ ok: true })
        const next = await site.startWorker({ concurrency: 1 })
        await eventually(() => said('done', next).length === 5)
        const order = ['other1', 'other2', 'other3', 'other0']
        order.splice(order.indexOf(`other${priority}`), 0, 'ours')
        expect(next.stdout.match(/(?<=^start )\w+/gm)).toEqual(order)
      },
    )

    test('a job that is handed back to a paused queue waits for the resume', async ({ expect }) => {
      await using site = await open()
      const { shutdown, queue } = wrappedQueue(site, '3s')
      queue.process(() => never)
      await Promise.all([once(queue, 'active'), site.publish(['m0'])])
      await queue.pause()
      expect(await shutdown.stop()).toMatchObject({ ok: true, handedBack: [`bull ${site.name} job 1`] })
      const after = queueOn(site)
      expect(await after.getJobCounts()).toMatchObject({ paused: 1, waiting: 0, active: 0 })
      await after.close()
    })

    test("a job's own timeout still fails it, and cancels its promise", async ({ expect }) => {
      await using site = await open()
      const { shutdown, queue } = wrappedQueue(site)
      let cancel: () => void
      const cancellable = new Promise((resolve) => {
        cancel = () => setTimeout(resolve, 100)
      })
      queue.process(() => Object.assign(cancellable, { cancel }))
      const [[, error]] = await Promise.all([once(queue, 'failed'), queue.add({}, { timeout: 100 })])
      expect(error.name).toBe('TimeoutError')
      await cancellable
      expect(await shutdown.stop()).toMatchObject({ ok: true, handedBack: [] })
    })

    test('named and callback processors finish or are handed back, each on its own', async ({ expect }) => {
      await using site = await open()
      const { shutdown, queue, draining } = wrappedQueue(site, '3s')
      const started = []
      queue.on('active', (job) => started.push(job.name))
      queue.process('quick', (_job, done) => void draining.then(() => done()))
      queue.process('endless', () => never)
      await queue.add('quick', { id: 'quick' })
      await queue.add('endless', { id: 'endless' }, { backoff: 60_000 })
      await eventually(() => started.length === 2)
      expect(await shutdown.stop()).toMatchObject({ ok: true, handedBack: [`bull ${site.name} job 2`] })
      const after = queueOn(site)
      expect(await after.getWaiting()).toMatchObject([{ name: 'endless', attemptsMade: 0, stacktrace: [] }])
      expect(await after.getCompletedCount()).toBe(1)
      await after.close()
    })

    test('a job that comes with the acknowledgement of the last is not kept behind the pause', async ({
      expect,
    }) => {
      await using site = await open()
      const { shutdown, queue } = wrappedQueue(site)
      await site.publish(['m0', 'm1'])
      queue.process(async () => {})
      await new Promise((stopped) => queue.once('completed', () => stopped(shutdown.stop())))
      expect(await shutdown.stop()).toMatchObject({ ok: true, handedBack: [`bull ${site.name} job 2`] })
      await (await site.startWorker()).waitFor('start m1 attempt 1', 10_000)
    })

    test.for(CRASHES)(
      'a job that may have caused a crash (%s) is handed back once, and then left for Bull to count its stalls',
      async (behaviour, { expect }) => {
        await using site = await open()
        await crashTwiceUnder(`bull ${site.name} job 1`, behaviour, site, expect)
        const queue = queueOn(site)
        expect(await queue.getActiveCount()).toBe(1)
        await queue.close()
      },
    )

    test('a job that has lost its lock is aborted, and holds no stop up', async ({ expect }) => {
      await using site = await open()
      const { shutdown, queue } = wrappedQueue(site)
      queue.on('error', () => {})
      const aborted = new Promise((resolve) =>
        queue.process(async (job) => {
          const { signal } = currentScope()
          await Promise.all([once(signal, 'abort'), queue.client.del(job.lockKey())])
          resolve(signal.reason)
        }),
      )
      await site.publish(['m0'])
      expect(await aborted).toMatchObject({ message: expect.stringContaining('lost its lock') })
      const { ok, steps } = await shutdown.stop()
      expect([ok, ...steps.map(({ outcome }) => outcome)]).toEqual([true, 'done', 'done'])
    })

    test('locks are renewed through a drain that outlasts them', async ({ expect }) => {
      await using site = await open()
      const { shutdown, queue, draining } = wrappedQueue(site, '20s', { lockDuration: 2000 })
      queue.process(() => draining.then(() => sleep(3000)))
      await Promise.all([once(queue, 'active'), site.publish(['m0'])])
      expect(await shutdown.stop()).toMatchObject({ ok: true, handedBack: [] })
      expect(await site.leftOver()).toEqual([])
    })

    test('a sandboxed job is handed back and its process ended', async ({ expect }) => {
      await using site = await open()
      const { shutdown, queue } = wrappedQueue(site, '3s')
      queue.process(ENDLESS)
      const [[, pid]] = await Promise.all([once(queue, 'progress'), site.publish(['m0'])])
      expect(await shutdown.stop()).toMatchObject({ ok: true, handedBack: [`bull ${site.name} job 1`] })
      expect(isAlive(pid)).toBe(false)
      await (await site.startWorker()).waitFor('start m0 attempt 1')
    })

    test.for([
      ['paused', (queue) => queue.pause(true, true)],
      ['is pausing', (queue) => void queue.pause(true)],
    ])('a queue that the user %s still has its job handed back', async ([, act], { expect }) => {
      await using site = await open()
      const { shutdown, queue } = wrappedQueue(site, '3s')
      queue.process(2, () => never)
      await Promise.all([once(queue, 'active'), site.publish(['m0'])])
      await act(queue)
      expect(await shutdown.stop()).toMatchObject({ ok: true, handedBack: [`bull ${site.name} job 1`] })
    })

    test('a queue that the user is closing still has its job handed back, and closes', async ({ expect }) => {
      await using site = await open()
      const { shutdown, queue } = wrappedQueue(site, '3s')
      queue.process(() => never)
      await Promise.all([once(queue, 'active'), site.publish(['m0'])])
      void queue.close()
      expect(await shutdown.stop()).toMatchObject({ ok: true, handedBack: [`bull ${site.name} job 1`] })
      await eventually(() => queue.client.status === 'end', { timeout: 5000 })
    })

    test.for([
      ['was closed', (queue) => queue.client.ping().then(() => queue.close())],
      ['only produces', (queue) => queue.add({})],
      ['has only just begun to process', (queue) => void queue.process(async () => {})],
    ])('a queue that %s stops without an interrupt', async ([, act], { expect }) => {
      await using site = await open()
      const { shutdown, queue } = wrappedQueue(site)
      await act(queue)
      expect((await shutdown.stop()).steps.map(({ outcome }) => outcome)).toEqual(['done', 'done'])
    })

    test('a queue that is added mid-stop, and only then given a processor, starts nothing', async ({
      expect,
    }) => {
      await using site = await open()
      await site.publish(['m0'])
      const { shutdown } = localShutdown()
      const report = shutdown.stop()
      const queue = queueOn(site)
      const started = []
      shutdown.use(bullQueue(queue))
      queue.process(async (job) => void started.push(job.id))
      expect(await report).toMatchObject({ ok: true, handedBack: [] })
      expect(started).toEqual([])
      expect(queue.clients.map(({ status }) => status)).toEqual(['end', 'end', 'end'])
    })

    test('during the drain it takes new jobs as a producer, and starts none even when resumed', async ({
      expect,
    }) => {
      await using site = await open()
      const { shutdown, queue } = wrappedQueue(site)
      const started = []
      queue.process(async (job) => void started.push(job.id))
      void shutdown.track('request', async () => {
        await once(queue, 'paused')
        await queue.resume(true)
        await queue.add({ id: 'last' })
        await sleep(200)
      })
      expect(await shutdown.stop()).toMatchObject({ ok: true, handedBack: [] })
      expect(started).toEqual([])
      expect(await site.leftOver()).toEqual(['last'])
    })
  }),
)
