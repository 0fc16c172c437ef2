import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises'
import { eventually, startScript } from '@shutdown/testing'
import { type Broker, hasRocketmq } from '@shutdown/testing/brokers'
import { numbered, openSite, rocketmq, said, silent, stockRocketmq } from '@shutdown/testing/brokers/queues'
import { SimpleConsumer } from 'rocketmq-client-nodejs'
import { afterAll, beforeAll, describe, test, vi } from 'vitest'
import { rocketmqConsumer } from '../src/rocketmq.js'
import { keepsTheContract } from './support/contract.js'
import { localShutdown } from './support/local.js'

// The two brokers' tests run side by side.
vi.setConfig({ maxConcurrency: 8 })

describe.runIf(hasRocketmq())('RocketMQ', () => {
  describe.concurrent('with prompt redelivery', () => {
    describe('the contract', { concurrent: false }, () => keepsTheContract(rocketmq))
  })

  describe.concurrent("with the broker's default settings", () => {
    let broker: Broker
    beforeAll(async () => {
      broker = await stockRocketmq.start()
    })
    afterAll(() => broker?.[Symbol.asyncDispose]())
    const open = () => openSite(stockRocketmq, broker)

    function consume(site, handler, options = {}, timeout = '20s') {
      const local = localShutdown(timeout)
      const consumer = new SimpleConsumer({
        endpoints: `127.0.0.1:${broker.port}`,
        namespace: '',
        consumerGroup: site.name,
        subscriptions: new Map([[site.name, '*']]),
        logger: silent,
      })
      const started = []
      const recording = (message) => handler(message, consumer, started.push(String(message.body)))
      const use = () =>
        local.shutdown.use(rocketmqConsumer(consumer, recording, { invisibleDuration: '10s', ...options }))
      return { ...local, consumer, started, use }
    }

    test.for([
      ['a receive that the broker keeps refusing', 'queue0', /BadRequestException/],
      ['a topic that does not exist', 'missing', /Startup the rocketmq client failed/],
    ])('%s ends the process with 1', async ([, topic, cause], { expect }) => {
      const source = `
        import { createShutdown } from '@shutdown/core'
        import { rocketmqConsumer } from '@shutdown/queues/rocketmq'
        import { SimpleConsumer } from 'rocketmq-client-nodejs'
        class Refused extends SimpleConsumer {
          // The broker allows no invisibility this short.
          receive(count) { return super.receive(count, 1) }
        }
        const subscriptions = new Map([['${topic}', '*']])
        const options = { endpoints: '127.0.0.1:${broker.port}', consumerGroup: 'queue0', subscriptions, logger: console }
        createShutdown().use(rocketmqConsumer(new Refused(options), () => {}))`
      await using worker = startScript(source, { cwd: import.meta.dirname })
      expect((await worker.exited).code).toBe(1)
      expect(worker.stderr.match(/gets no more messages.*/)?.[0]).toMatch(cause)
    })

    test('a handler that outlasts its invisibility keeps its message, and its acknowledgement counts', async ({
      expect,
    }) => {
      await using site = await open()
      const { shutdown, started, use } = consume(site, () => sleep(21_000), {}, '60s')
      use()
      await Promise.all([site.publish(['m0']), eventually(() => started.length)])
      const report = shutdown.stop()
      const rival = await site.startWorker()
      expect(await report).toMatchObject({ ok: true, handedBack: [] })
      await sleep(17_000)
      expect(said('start', rival)).toEqual([])
    }, 90_000)

    test('a message that is handed back reaches a second worker long before its invisibility ends', async ({
      expect,
    }) => {
      await using site = await open()
      const { shutdown, started, use } = consume(
        site,
        () => new Promise(() => {}),
        { invisibleDuration: '10m' },
        '3s',
      )
      use()
      await Promise.all([site.publish(['m0']), eventually(() => started.length)])
      const second = await site.startWorker()
      expect(await shutdown.stop()).toMatchObject({
        ok: true,
        handedBack: [expect.stringContaining(site.name)],
      })
      await second.waitFor('start m0 attempt 2')
    })

    test("a handler's own acknowledgement stands, even if it throws afterwards", async ({ expect }) => {
      await using site = await open()
      const { shutdown, started, use } = consume(site, async (message, consumer) => {
        await consumer.ack(message)
        throw new Error('boom')
      })
      use()
      await Promise.all([site.publish(['m0']), eventually(() => started.length)])
      await sleep(17_000)
      expect(await shutdown.stop()).toMatchObject({ ok: true })
      expect(started).toEqual(['m0'])
    })

    test('it starts a consumer that was not started, and runs no more handlers than asked', async ({
      expect,
    }) => {
      await using site = await open()
      await site.publish(numbered(12))
      let running = 0
      let most = 0
      const handler = async () => {
        most = Math.max(most, ++running)
        await sleep(300)
        running--
      }
      const { shutdown, consumer, started, use } = consume(site, handler, { concurrency: 3 })
      use()
      await eventually(() => started.length === 12)
      expect(await shutdown.stop()).toMatchObject({ ok: true })
      expect([most, consumer.isRunning()]).toEqual([3, false])
    })

    test('a handler whose message could not be renewed in time is aborted', async ({ expect }) => {
      await using site = await open()
      await site.publish(['m0'])
      const worker = await site.startWorker({ behaviour: 'returns-at-abort', concurrency: 1 })
      await worker.waitFor('start m0')
      worker.signal('SIGSTOP')
      await sleep(10_500)
      worker.signal('SIGCONT')
      await worker.waitFor('aborted m0', 3000)
      await worker.waitFor('start m0 attempt 2')
      expect(worker.running).toBe(true)
    })

    test('a poll that outlasts a short limit is reported, and fails nothing', async ({ expect }) => {
      await using site = await open()
      const { shutdown, consumer, use } = consume(site, () => {}, {}, '2s')
      await consumer.startup()
      use()
      await nextTurn()
      expect(await shutdown.stop()).toMatchObject({
        ok: true,
        abandoned: [`rocketmq ${site.name} long poll`],
      })
    })

    test('a consumer that the user has shut down, or that is added mid-stop, takes nothing more', async ({
      expect,
    }) => {
      await using site = await open()
      await site.publish(numbered(2))
      const closed = consume(site, (_message, consumer) => consumer.shutdown())
      closed.use()
      await eventually(() => closed.started.length)
      await sleep(500)
      const late = consume(site, () => {})
      const reports = [closed.shutdown.stop(), late.shutdown.stop()]
      late.use()
      expect(await Promise.all(reports)).toMatchObject([{ ok: true }, { ok: true }])
      expect([closed.started.length, late.started.length]).toEqual([1, 0])
    })
  })
})
