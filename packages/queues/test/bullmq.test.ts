import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { hasRedis } from '@shutdown/testing/brokers'
import { bullmq5, bullmq6 } from '@shutdown/testing/brokers/queues'
import { Redis } from 'ioredis'
import { describe, test } from 'vitest'
import { bullmqWorker } from '../src/bullmq.js'
import { keepsTheContract } from './support/contract.js'
import { isAlive, localShutdown, never } from './support/local.js'
import { CRASHES, crashTwiceUnder } from './support/suspects.js'

const ENDLESS = fileURLToPath(new URL('fixtures/endless.cjs', import.meta.url))

describe.runIf(hasRedis()).each([
  ['BullMQ 6', bullmq6],
  ['BullMQ 5', bullmq5],
])('%s', async (_title, driver) => {
  const { Worker, Queue, DelayedError } = await import(driver.client)

  keepsTheContract(driver, ({ open, port }) => {
    const connection = () => ({ host: '127.0.0.1', port: port() })
    const workerOn = (site, processor, options = {}) =>
      new Worker(site.name, processor, { connection: connection(), ...options })

    /** Resolves once its processor has begun on the job with id 1. */
    async function activeWorker(site, shutdown, processor, options = {}) {
      await site.publish(['m0'])
      const worker = workerOn(site, processor, options)
      shutdown?.use(bullmqWorker(worker))
      await once(worker, 'active')
      await sleep(20)
      return worker
    }

    test.for([
      ['never ends', () => never, true],
      ['returns at the abort', (_job, _token, signal) => once(signal, 'abort'), false],
      ['throws at the abort', (_job, _token, signal) => sleep(60_000, null, { signal }), false],
    ])(
      'a job that was active before the wrapper and %s is handed back, ahead of the backlog',
      async ([, processor, runsOn], { expect }) => {
        await using site = await open()
        const { shutdown } = localShutdown('3s')
        const worker = await activeWorker(site, undefined, processor)
        await site.publish(['backlog'])
        shutdown.use(bullmqWorker(worker))
        const job = [`bullmq ${site.name} job 1`]
        expect(await shutdown.stop()).toMatchObject({
          ok: true,
          handedBack: job,
          abandoned: runsOn ? job : [],
        })
        const next = await site.startWorker({ concurrency: 1 })
        expect((await next.waitFor(/start \S+ attempt \d/))[0]).toBe('start m0 attempt 1')
      },
    )

    test('a job that was active before the wrapper finishes in the drain', async ({ expect }) => {
      await using site = await open()
      const { shutdown, draining } = localShutdown()
      shutdown.use(bullmqWorker(await activeWorker(site, undefined, () => draining.then(() => sleep(300)))))
      expect(await shutdown.stop()).toMatchObject({ ok: true, handedBack: [] })
      expect(await site.leftOver()).toEqual([])
    })

    test('a job with a priority is handed back to the head of that priority', async ({ expect }) => {
      await using site = await open()
      const { shutdown } = localShutdown('3s')
      const queue = new Queue(site.name, { connection: connection() })
      const worker = workerOn(site, () => never)
      shutdown.use(bullmqWorker(worker))
      await Promise.all([queue.add('ours', {}, { priority: 2 }), once(worker, 'active')])
      for (const priority of [1, 2, 3]) await queue.add(`other${priority}`, {}, { priority })
      expect(await shutdown.stop()).toMatchObject({ ok: true })
      const waiting = await queue.getJobs('prioritized', 0, -1, true)
      await queue.close()
      expect(waiting.map(({ name }) => name)).toEqual(['other1', 'ours', 'other2', 'other3'])
    })

    test('a processor has a signal however many parameters it declares', async ({ expect }) => {
      await using site = await open()
      const { shutdown } = localShutdown('3s')
      const aborted = []
      await activeWorker(site, shutdown, (...args) =>
        once(args[2], 'abort').then(() => aborted.push(args[0].id)),
      )
      expect(await shutdown.stop()).toMatchObject({ handedBack: [`bullmq ${site.name} job 1`] })
      expect(aborted).toEqual(['1'])
    })

    test("the user's own cancelJob() aborts the signal, and the job's outcome counts", async ({ expect }) => {
      await using site = await open()
      const { shutdown } = localShutdown()
      const worker = await activeWorker(site, shutdown, (_job, _token, signal) => once(signal, 'abort'))
      worker.cancelJob('1')
      await once(worker, 'completed')
      expect(await shutdown.stop()).toMatchObject({ ok: true, handedBack: [] })
    })

    test('a job that has lost its lock is aborted, and the worker goes on', async ({ expect }) => {
      await using site = await open()
      const { shutdown } = localShutdown()
      const reasons = []
      const processor = (job, _token, signal) =>
        job.id === '1' && once(signal, 'abort').then(() => reasons.push(signal.reason.message))
      const worker = await activeWorker(site, shutdown, processor, { lockDuration: 2000 })
      worker.on('error', () => {})
      const completed = new Promise((resolve) => worker.once('completed', resolve))
      const redis = new Redis(connection())
      await redis.del(`bull:${site.name}:1:lock`).finally(() => redis.quit())
      await site.publish(['m1'])
      expect(await completed).toMatchObject({ id: '2' })
      expect(reasons).toEqual([expect.stringContaining('lost its lock')])
      expect(await shutdown.stop()).toMatchObject({ ok: true, handedBack: [] })
    })

    test('a job that cannot go on after its crash is failed with that error', async ({ expect }) => {
      await using site = await open()
      const queue = new Queue(site.name, { connection: connection() })
      await queue.add('job', { id: 'm0' }, { attempts: 1 })
      expect((await site.spawnWorker({ behaviour: 'm0-crashes', concurrency: 1 }).exited).code).toBe(1)
      expect(await queue.getFailed()).toMatchObject([{ failedReason: 'boom', attemptsMade: 1 }])
      await queue.close()
    })

    test.for(CRASHES)(
      'a job that may have caused a crash (%s) is handed back once, and then left for BullMQ to count its stalls',
      async (behaviour, { expect }) => {
        await using site = await open()
        await crashTwiceUnder(`bullmq ${site.name} job 1`, behaviour, site, expect)
        const queue = new Queue(site.name, { connection: connection() })
        expect(await queue.getActiveCount()).toBe(1)
        await queue.close()
      },
    )

    test('locks are renewed through a drain that outlasts them', async ({ expect }) => {
      await using site = await open()
      const { shutdown, draining } = localShutdown()
      await activeWorker(site, shutdown, () => draining.then(() => sleep(3000)), { lockDuration: 2000 })
      expect(await shutdown.stop()).toMatchObject({ ok: true, handedBack: [] })
      expect(await site.leftOver()).toEqual([])
    })

    test('an outcome that is dropped at the close fails the stop', async ({ expect }) => {
      await using site = await open()
      const { shutdown, draining, lines } = localShutdown('3s')
      const worker = await activeWorker(site, shutdown, (job) => {
        // As with a Redis that is down: the command waits until the close takes its connection away.
        job.moveToCompleted = async () => {
          await once(worker, 'closing')
          throw new Error('Connection is closed.')
        }
        return draining
      })
      // Gives the main loop time to end, so that no step is left hanging.
      shutdown.onClose('database', () => sleep(100))
      expect(await shutdown.stop()).toMatchObject({ ok: false })
      expect(lines.at(-1)).toContain(`failed: bullmq ${site.name} (close)`)
    })

    test('a processor that puts its job off by itself at the abort fails nothing', async ({ expect }) => {
      await using site = await open()
      const { shutdown } = localShutdown('3s')
      await activeWorker(site, shutdown, async (job, token, signal) => {
        await once(signal, 'abort')
        await job.moveToDelayed(Date.now() + 60_000, token)
        throw new DelayedError()
      })
      expect(await shutdown.stop()).toMatchObject({ ok: true })
      expect(await site.leftOver()).toEqual(['m0'])
    })

    test.for([false, true])(
      'a sandboxed job is handed back and its sandbox ended (threads: %s)',
      async (useWorkerThreads, { expect }) => {
        await using site = await open()
        const { shutdown } = localShutdown('3s')
        await site.publish(['m0'])
        const worker = workerOn(site, ENDLESS, {
          useWorkerThreads,
          workerForkOptions: { execArgv: [] },
          workerThreadsOptions: { execArgv: [] },
        })
        shutdown.use(bullmqWorker(worker))
        const [, pid] = await once(worker, 'progress')
        expect(await shutdown.stop()).toMatchObject({ ok: true, handedBack: [`bullmq ${site.name} job 1`] })
        expect(isAlive(pid)).toBe(useWorkerThreads)
        await (await site.startWorker()).waitFor('start m0 attempt 1')
      },
    )

    test.for([
      ['paused', (worker) => worker.pause(true)],
      ['is pausing', (worker) => void worker.pause()],
      ['is closing', (worker) => void worker.close()],
    ])('a worker that the user %s still has its job handed back', async ([, act], { expect }) => {
      await using site = await open()
      const { shutdown } = localShutdown('3s')
      const worker = await activeWorker(site, shutdown, () => never, { concurrency: 2 })
      await act(worker)
      expect(await shutdown.stop()).toMatchObject({ ok: true, handedBack: [`bullmq ${site.name} job 1`] })
    })

    test.for([
      ['was closed', {}, (worker) => worker.waitUntilReady().then(() => worker.close())],
      ['never ran', { autorun: false }, () => {}],
      ['is still connecting', {}, () => {}],
    ])('a worker that %s stops without an interrupt', async ([, options, act], { expect }) => {
      await using site = await open()
      const { shutdown } = localShutdown()
      const worker = workerOn(site, async () => {}, options)
      shutdown.use(bullmqWorker(worker))
      await act(worker)
      expect((await shutdown.stop()).steps.map(({ outcome }) => outcome)).toEqual(['done', 'done'])
    })

    test('a worker that waits out its rate limit stops without an interrupt', async ({ expect }) => {
      await using site = await open()
      const { shutdown } = localShutdown()
      await site.publish(['m0', 'm1'])
      const worker = workerOn(site, async () => {}, { limiter: { max: 1, duration: 60_000 } })
      shutdown.use(bullmqWorker(worker))
      await once(worker, 'completed')
      await sleep(100)
      expect((await shutdown.stop()).steps.map(({ outcome }) => outcome)).toEqual(['done', 'done'])
      expect(await site.leftOver()).toEqual(['m1'])
    })

    test('a worker that is added mid-stop, or resumed, starts nothing', async ({ expect }) => {
      await using site = await open()
      const { shutdown } = localShutdown()
      await site.publish(['m0'])
      void shutdown.track('start-up', () => sleep(500))
      const report = shutdown.stop()
      const started = []
      const worker = workerOn(site, async (job) => void started.push(job.id))
      shutdown.use(bullmqWorker(worker))
      await worker.resume()
      expect(await report).toMatchObject({ ok: true, handedBack: [] })
      expect(started).toEqual([])
      expect(await site.leftOver()).toEqual(['m0'])
    })

    test('a producer on the same connection works in a later hook', async ({ expect }) => {
      await using site = await open()
      const { shutdown } = localShutdown()
      const shared = new Redis({ ...connection(), maxRetriesPerRequest: null })
      const queue = new Queue(site.name, { connection: shared })
      const worker = workerOn(site, async () => {}, { connection: shared })
      shutdown.onClose('redis', () => shared.quit())
      shutdown.onClose('farewell', () => queue.add('farewell', { id: 'last' }))
      shutdown.use(bullmqWorker(worker))
      await once(worker, 'drained')
      expect(await shutdown.stop()).toMatchObject({ ok: true })
      expect(await site.leftOver()).toEqual(['last'])
    })
  })
})
