import { setTimeout as sleep } from 'node:timers/promises'
import { eventually } from '@shutdown/testing'
import { hasConfluent, hasKafka } from '@shutdown/testing/brokers'
import {
  confluent,
  connectKafka,
  holderAndStandby,
  kafka,
  numbered,
  said,
  timeOf,
} from '@shutdown/testing/brokers/queues'
import { Kafka, logLevel } from 'kafkajs'
import { describe, test } from 'vitest'
import { kafkaConsumer } from '../src/kafka.js'
import { keepsTheContract } from './support/contract.js'
import { localShutdown, never } from './support/local.js'

const SHORT_SESSION = { heartbeatInterval: 500, sessionTimeout: 4000 }

function kafkajsAlone({ open, port }) {
  test('when its topic is deleted, the process ends with 1', async ({ expect }) => {
    await using site = await open()
    const worker = await site.startWorker()
    await site.joinedBy(1)
    const admin = new Kafka({ brokers: [`127.0.0.1:${port()}`] }).admin()
    await admin.deleteTopics({ topics: [site.name] })
    await admin.disconnect()
    expect((await worker.exited).code, worker.output).toBe(1)
    expect(worker.stderr).toContain('gets no more messages')
  })

  test('a rebalance under a long handler brings a few error lines, and the handler outlasts the session', async ({
    expect,
  }) => {
    await using site = await open()
    await site.publish(['m0'])
    const errors = []
    const logCreator =
      () =>
      ({ log }) =>
        void errors.push(`${log.message} ${log.error}`)
    const consumer = new Kafka({
      brokers: [`127.0.0.1:${port()}`],
      logLevel: logLevel.ERROR,
      logCreator,
    }).consumer({
      groupId: site.name,
      heartbeatInterval: 500,
      sessionTimeout: 8000,
    })
    await consumer.connect()
    await consumer.subscribe({ topics: [site.name], fromBeginning: true })
    const { shutdown } = localShutdown()
    let finish: () => void
    shutdown.use(
      kafkaConsumer(
        consumer,
        () =>
          new Promise((resolve) => {
            finish = resolve
          }),
      ),
    )
    await eventually(() => finish)
    const rival = await site.startWorker()
    const rebalancing = () => errors.filter((line) => line.includes('rebalancing'))
    await eventually(() => rebalancing().length)
    await sleep(9000)
    finish()
    await site.joinedBy(2)
    expect(await shutdown.stop()).toMatchObject({ ok: true })
    expect(rebalancing().length).toBeLessThanOrEqual(4)
    expect([said('start', rival), await site.leftOver()]).toEqual([[], []])
  })

  test('a consumer that is running already is refused', async ({ expect }) => {
    await using site = await open()
    const consumer = await connectKafka('kafkajs', {
      port: port(),
      queue: site.name,
      group: { maxWaitTimeInMs: 100 },
    })
    // On a new broker the first join can fail, and run() then resolves before the next try.
    const joined = new Promise((resolve) => consumer.on(consumer.events.GROUP_JOIN, resolve))
    await Promise.all([consumer.run({ eachMessage: async () => {} }), joined])
    expect(() => kafkaConsumer(consumer, () => {})).toThrow('but got one that is running')
    await consumer.disconnect()
  })
}

function kafkaSuite(driver, more?) {
  keepsTheContract(driver, ({ open, port }) => {
    /** A consumer in this process. */
    async function consume(site, handler, { timeout = '20s', group = undefined, concurrency = 1 } = {}) {
      const local = localShutdown(timeout)
      const consumer = await connectKafka(driver.client, { port: port(), queue: site.name, group })
      const started = []
      const recording = (payload, signal) => {
        const id = String(payload.message.value)
        started.push(id)
        return handler(id, { ...payload, signal, consumer })
      }
      local.shutdown.use(kafkaConsumer(consumer, recording, { concurrency }))
      return { ...local, consumer, started }
    }

    more?.({ open, port })

    test("with the client's defaults, an idle worker has an unfinished message within a heartbeat interval and 1 s", async ({
      expect,
    }) => {
      await using site = await open()
      const [holder, standby] = await holderAndStandby(site, { behaviour: 'stuck', timeout: '5s', group: {} })
      expect((await holder.stop()).code, holder.output).toBe(0)
      const delay = (await timeOf(standby, 'start m0')) - (await timeOf(holder, 'database closed'))
      expect(delay).toBeLessThan(3000 + 1000)
    })

    test('with a backlog and slow handlers, it stays in its group, and a new member soon has a partition', async ({
      expect,
    }) => {
      await using site = await open()
      await site.publish(numbered(200))
      // Confluent's client has to poll within twice the rebalance timeout. 32 of these messages take longer.
      const group = { ...SHORT_SESSION, rebalanceTimeout: 6000 }
      const aborted = []
      const handler = (id, { signal }) => sleep(500).then(() => signal.aborted && aborted.push(id))
      const { shutdown, started } = await consume(site, handler, { group })
      await eventually(() => started.length >= 5)
      const rival = await site.startWorker({ group })
      await rival.waitFor(/^start /m)
      const before = started.length
      await eventually(() => started.length >= before + 2 || said('done', rival).length > 150)
      expect(await shutdown.stop()).toMatchObject({ ok: true })
      await eventually(() => said('done', rival).length + started.length >= 200)
      await rival.stop()
      expect(aborted).toEqual([])
      // A member that is expelled cannot commit, so its messages would run twice.
      expect([...started, ...said('done', rival)].sort()).toEqual(numbered(200).sort())
    })

    test('offsets are committed up to an unfinished message, and not past it', async ({ expect }) => {
      await using site = await open()
      // The first partition has m0, m2, m4 and m6.
      await site.publish(numbered(8))
      const { shutdown, started } = await consume(site, (id) => id === 'm4' && never, { timeout: '5s' })
      await eventually(() => started.includes('m4'))
      expect(await shutdown.stop()).toMatchObject({
        ok: true,
        handedBack: [`kafka ${site.name} partition 0 offset 2`],
      })
      const finished = started.filter((id) => id !== 'm4')
      expect(finished).toEqual(expect.arrayContaining(['m0', 'm2']))
      expect(started).not.toContain('m6')
      expect(await site.leftOver()).toEqual(numbered(8).filter((id) => !finished.includes(id)))
    })

    test('a new group that reads from the end does not skip its first message if that is handed back', async ({
      expect,
    }) => {
      await using site = await open()
      const group = { heartbeatInterval: 500, fromBeginning: false }
      const { shutdown, started } = await consume(site, () => never, { timeout: '5s', group })
      let count = 0
      await eventually(() => started.length > 0 || site.publish([`m${count++}`]).then(() => false), {
        interval: 300,
      })
      expect(await shutdown.stop()).toMatchObject({ ok: true })
      await (await site.startWorker({ group })).waitFor(`start ${started[0]} `)
    })

    test('heartbeats go on under a handler that outlasts the session, in the drain too', async ({
      expect,
    }) => {
      await using site = await open()
      await site.publish(['m0'])
      const { shutdown, started } = await consume(site, () => sleep(10_000), { group: SHORT_SESSION })
      await eventually(() => started.length)
      await sleep(5000)
      const report = shutdown.stop()
      const rival = await site.startWorker()
      expect(await report).toMatchObject({ ok: true, handedBack: [] })
      expect(await site.leftOver()).toEqual([])
      expect(said('start', rival)).toEqual([])
    })

    test('a worker that its group has expelled aborts its handler, and commits nothing', async ({
      expect,
    }) => {
      await using site = await open()
      const [holder, standby] = await holderAndStandby(site, {
        behaviour: 'returns-at-abort',
        timeout: '5s',
        group: SHORT_SESSION,
      })
      holder.signal('SIGSTOP')
      await standby.waitFor('start m0')
      holder.signal('SIGCONT')
      await holder.waitFor('aborted m0', 10_000)
      expect((await holder.stop()).code, holder.output).toBe(0)
      expect(await site.leftOver()).toEqual(['m0'])
    })

    test('a message that keeps failing waits longer each time, and holds up only its own partition', async ({
      expect,
    }) => {
      await using site = await open()
      await site.publish(numbered(4))
      const failedAt = []
      const { shutdown, started } = await consume(site, (id) => {
        if (id === 'm0' && failedAt.push(performance.now()) <= 3) throw new Error('boom')
      })
      await eventually(() => started.includes('m2'))
      expect(await shutdown.stop()).toMatchObject({ ok: true })
      expect(started.filter((id) => id !== 'm0')).toEqual(['m1', 'm3', 'm2'])
      for (const [index, least] of [1000, 2000, 4000].entries()) {
        expect(failedAt[index + 1] - failedAt[index]).toBeGreaterThan(least - 10)
      }
      expect(await site.leftOver()).toEqual([])
    })

    test("a handler's own pause and seek stand", async ({ expect }) => {
      await using site = await open()
      await site.publish(numbered(7))
      let resume: () => void
      const { shutdown, started } = await consume(site, (id, { consumer, topic, partition, pause }) => {
        if (id === 'm0') consumer.seek({ topic, partition, offset: '2' })
        if (id === 'm1') resume = pause()
      })
      await eventually(() => started.includes('m6') && resume)
      expect(started.toSorted()).toEqual(['m0', 'm1', 'm4', 'm6'])
      resume()
      await eventually(() => started.includes('m5'))
      expect(await shutdown.stop()).toMatchObject({ ok: true })
      expect(started.toSorted()).toEqual(['m0', 'm1', 'm3', 'm4', 'm5', 'm6'])
    })

    test("a worker that waits for another's rebalance exits with 0", async ({ expect }) => {
      await using site = await open()
      await site.publish(['m0'])
      await (await site.startWorker({ behaviour: 'stuck' })).waitFor('start m0')
      const joining = await site.startWorker({ timeout: '3s' })
      await sleep(1000)
      const { code, took } = await joining.stop()
      expect(code, joining.output).toBe(0)
      expect(took).toBeLessThan(4000)
    })

    test('a consumer that the user has disconnected, or that is added mid-stop, takes nothing', async ({
      expect,
    }) => {
      await using site = await open()
      const closed = await consume(site, () => {})
      await site.joinedBy(1)
      await closed.consumer.disconnect()
      await site.publish(['m0'])
      expect(await closed.shutdown.stop()).toMatchObject({ ok: true })

      const consumer = await connectKafka(driver.client, { port: port(), queue: site.name })
      const { shutdown } = localShutdown()
      const report = shutdown.stop()
      shutdown.use(kafkaConsumer(consumer, () => {}))
      expect(await report).toMatchObject({ ok: true })
      expect(await site.leftOver()).toEqual(['m0'])
    })
  })
}

function confluentAlone({ open }) {
  test('with autoCommit off, finished messages are still committed as they end', async ({ expect }) => {
    await using site = await open()
    await site.publish(numbered(4))
    const worker = await site.startWorker({ group: { heartbeatInterval: 500, autoCommit: false } })
    await eventually(async () => (await site.leftOver()).length === 0)
    expect(said('done', worker)).toEqual(numbered(4))
  })
}

describe.runIf(hasKafka())('Kafka', () => {
  describe('KafkaJS', () => kafkaSuite(kafka, kafkajsAlone))
  describe.runIf(hasConfluent())("Confluent's client", () => kafkaSuite(confluent, confluentAlone))
})
