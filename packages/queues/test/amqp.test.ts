import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { eventually, startScript } from '@shutdown/testing'
import { hasRabbitmq } from '@shutdown/testing/brokers'
import { amqp, numbered, said } from '@shutdown/testing/brokers/queues'
import { connect } from 'amqplib'
import { describe, test } from 'vitest'
import { amqpConsumer } from '../src/amqp.js'
import { keepsTheContract } from './support/contract.js'
import { localShutdown, never } from './support/local.js'

const CLASSIC = { 'x-queue-type': 'classic' }

describe.runIf(hasRabbitmq())('amqplib', () =>
  keepsTheContract(amqp, ({ open, port }) => {
    /** A channel with no prefetch, on a connection that closes in a hook. */
    async function openChannel(timeout = '20s') {
      const local = localShutdown(timeout)
      const connection = await connect(`amqp://127.0.0.1:${port()}`)
      const channel = await connection.createChannel()
      const errors = []
      channel.on('error', (error) => errors.push(error))
      local.shutdown.onClose('connection', () => connection.close())
      const started = []
      const consume = (site, handler, options = {}) =>
        local.shutdown.use(
          amqpConsumer(
            channel,
            site.name,
            (message, signal) => {
              started.push(String(message.content))
              return handler(message, signal)
            },
            options,
          ),
        )
      const hasStarted = (count) => eventually(() => started.length >= count)
      return { ...local, channel, errors, started, consume, hasStarted }
    }

    /** Has the broker count that many returns of the queue's first message. */
    async function useDeliveries(channel, site, count) {
      for (let used = 0; used < count; used++) {
        channel.reject(await eventually(() => channel.get(site.name)), true)
      }
    }

    test('a channel that the broker has closed ends the process with 1, if no consumer replaces it', async ({
      expect,
    }) => {
      await using site = await open(CLASSIC)
      await site.publish(['m0'])
      const program = (replace) => `
        import { createShutdown } from '@shutdown/core'
        import { amqpConsumer } from '@shutdown/queues/amqp'
        import { connect } from 'amqplib'
        const shutdown = createShutdown()
        const connection = await connect('amqp://127.0.0.1:${port()}')
        async function consume() {
          const channel = await connection.createChannel()
          shutdown.use(amqpConsumer(channel.on('error', () => {}), '${site.name}', () => {}))
          return channel
        }
        await (await consume()).checkQueue('missing').catch(() => console.log('closed'))
        if (${replace}) await consume()`
      await using replacing = startScript(program(true), { cwd: import.meta.dirname })
      await replacing.waitFor('closed')
      await using idle = startScript(program(false), { cwd: import.meta.dirname })
      expect((await idle.exited).code, idle.output).toBe(1)
      expect(idle.stderr).toContain('no new consumer has replaced it')
      expect((await replacing.stop()).code, replacing.output).toBe(0)
    })

    test('a message is no work of the code that last wrote to its connection', async ({ expect }) => {
      await using site = await open(CLASSIC)
      const { shutdown, channel, consume, hasStarted } = await openChannel('3s')
      consume(site, () => never)
      await channel.checkQueue(site.name)
      await shutdown.track('publish', () => channel.sendToQueue(site.name, Buffer.from('m0')))
      await hasStarted(1)
      expect(await shutdown.stop()).toMatchObject({ ok: true, cut: [], handedBack: [expect.any(String)] })
    })

    test('on a quorum queue, each retry waits twice as long as the last', async ({ expect }) => {
      await using site = await open()
      const { shutdown, consume, hasStarted } = await openChannel()
      const times = []
      consume(site, () => times.push(performance.now()) < 5 && Promise.reject(new Error('boom')))
      await Promise.all([site.publish(['m0']), hasStarted(5)])
      expect(await shutdown.stop()).toMatchObject({ ok: true })
      for (const [index, least] of [0, 1000, 2000, 4000].entries()) {
        expect(times[index + 1] - times[index]).toBeGreaterThan(least - 10)
      }
      expect(await site.leftOver()).toEqual([])
    })

    test('a message that waits for its retry holds no stop up, and is kept', async ({ expect }) => {
      await using site = await open()
      const { shutdown, channel, consume, lines } = await openChannel()
      await site.publish(['m0'])
      await useDeliveries(channel, site, 10)
      consume(site, () => Promise.reject(new Error('boom')))
      await eventually(() => lines.some((line) => line.includes('has used 11 deliveries')))
      expect((await shutdown.stop()).steps.map(({ outcome }) => outcome)).not.toContain('interrupted')
      expect(await site.leftOver()).toEqual(['m0'])
    })

    test.for([
      ['fails', () => Promise.reject(new Error('boom'))],
      ['is handed back', () => never],
    ])(
      'a message that %s on its last delivery is logged as it is dropped',
      async ([, handler], { expect }) => {
        await using site = await open()
        const { shutdown, channel, consume, hasStarted, lines } = await openChannel('3s')
        channel.sendToQueue(site.name, Buffer.from('m0'), { messageId: 'order-7' })
        await useDeliveries(channel, site, 20)
        consume(site, handler)
        await hasStarted(1)
        await shutdown.stop()
        expect(lines.join('\n')).toContain(`amqp ${site.name} message order-7 is about to be dropped`)
        expect(await site.leftOver()).toEqual([])
      },
    )

    test.for(['classic', 'quorum'])(
      'with no prefetch, 3,000 acknowledgements at the last moment all reach a %s queue',
      async (type, { expect }) => {
        await using site = await open({ 'x-queue-type': type })
        await site.publish(numbered(3000))
        const worker = await site.startWorker({
          behaviour: 'slow',
          concurrency: type === 'quorum' ? 2000 : 0,
        })
        await worker.waitFor(type === 'quorum' ? 'start m1999 ' : 'start m2999 ')
        expect((await worker.stop()).code, worker.stderr).toBe(0)
        expect([...said('done', worker), ...(await site.leftOver())].sort()).toEqual(numbered(3000).sort())
      },
    )

    test('consumers on one channel end apart, and the channel serves later hooks', async ({ expect }) => {
      await using quick = await open(CLASSIC)
      await using stuck = await open(CLASSIC)
      const { shutdown, channel, consume, hasStarted, draining } = await openChannel('3s')
      shutdown.onClose('channel', () => channel.close())
      shutdown.onClose('farewell', () => channel.sendToQueue(quick.name, Buffer.from('last')))
      consume(quick, () => draining)
      consume(stuck, () => never)
      await Promise.all([quick.publish(['a']), stuck.publish(['b']), hasStarted(2)])
      const report = await shutdown.stop()
      expect(report).toMatchObject({
        ok: true,
        handedBack: [expect.stringContaining(`amqp ${stuck.name} message`)],
      })
      expect([await quick.leftOver(), await stuck.leftOver()]).toEqual([['last'], ['b']])
    })

    test.for([
      ['ack', (channel, message) => channel.ack(message)],
      ['ack, twice', (channel, message) => [channel.ack(message), channel.ack(message)]],
      ['ack of all up to it', (channel, message) => channel.ack(message, true)],
      ['ackAll', (channel) => channel.ackAll()],
      ['nack', (channel, message) => channel.nack(message, false, false)],
      ['nackAll', (channel) => channel.nackAll(false)],
      ['reject', (channel, message) => channel.reject(message, false)],
      ['ack, then throws', (channel, message) => Promise.reject(new Error(`boom ${channel.ack(message)}`))],
    ])("a handler's own answer stands and kills no channel: %s", async ([, answer], { expect }) => {
      await using site = await open(CLASSIC)
      const { shutdown, channel, errors, consume, hasStarted, draining } = await openChannel()
      consume(site, (message) =>
        draining.then(() => (String(message.content) === 'm1' ? answer(channel, message) : sleep(50))),
      )
      await Promise.all([site.publish(numbered(2)), hasStarted(2)])
      expect(await shutdown.stop()).toMatchObject({ ok: true, handedBack: [] })
      expect(errors).toEqual([])
      expect(await site.leftOver()).toEqual([])
    })

    test.for([
      ['never ends', () => never],
      ['returns at the abort', (signal) => once(signal, 'abort')],
    ])('a message whose handler acknowledges it and %s is reported as cut', async ([, rest], { expect }) => {
      await using site = await open(CLASSIC)
      const { shutdown, channel, consume, hasStarted } = await openChannel('3s')
      consume(site, (message, signal) => {
        channel.ack(message)
        return rest(signal)
      })
      await Promise.all([site.publish(['m0']), hasStarted(1)])
      expect(await shutdown.stop()).toMatchObject({
        ok: false,
        handedBack: [],
        cut: [`amqp ${site.name} message #1`],
      })
    })

    test('a handler that answers after it has returned is told so', async ({ expect }) => {
      await using site = await open(CLASSIC)
      const { shutdown, channel, consume, lines, errors } = await openChannel()
      consume(site, (message) => void setImmediate(() => channel.ack(message)))
      await site.publish(['m0'])
      await eventually(() => lines.some((line) => line.includes('must return the promise')))
      expect(await shutdown.stop()).toMatchObject({ ok: true })
      expect(errors).toEqual([])
    })

    test('a message that always fails does not spin, and is kept', async ({ expect }) => {
      await using site = await open(CLASSIC)
      const { shutdown, consume, hasStarted, started } = await openChannel()
      consume(site, () => Promise.reject(new Error('boom')))
      await Promise.all([site.publish(['poison']), hasStarted(3)])
      expect(await shutdown.stop()).toMatchObject({ ok: true })
      expect(started.length).toBeLessThan(6)
      expect(await site.leftOver()).toEqual(['poison'])
    })

    test('with requeue off, a failed message goes to the dead-letter queue', async ({ expect }) => {
      await using dead = await open(CLASSIC)
      const { shutdown, channel, consume, hasStarted } = await openChannel()
      const { queue } = await channel.assertQueue(`${dead.name}-source`, {
        deadLetterExchange: '',
        deadLetterRoutingKey: dead.name,
      })
      consume({ name: queue }, () => Promise.reject(new Error('boom')), { requeue: false })
      channel.sendToQueue(queue, Buffer.from('poison'))
      await hasStarted(1)
      await eventually(async () => (await channel.checkQueue(dead.name)).messageCount === 1)
      expect(await shutdown.stop()).toMatchObject({ ok: true })
    })

    test('when the broker closes the channel, handlers are aborted, the log says so, and the stop is clean', async ({
      expect,
    }) => {
      await using site = await open(CLASSIC)
      const { shutdown, channel, consume, hasStarted, lines } = await openChannel()
      const aborted = []
      consume(site, (_message, signal) =>
        once(signal, 'abort').then(() => aborted.push(signal.reason.message)),
      )
      await Promise.all([site.publish(['m0']), hasStarted(1)])
      await expect(channel.checkQueue('missing')).rejects.toThrow('404')
      expect(await shutdown.stop()).toMatchObject({ ok: true })
      expect(aborted).toEqual([expect.stringContaining('channel closed')])
      expect(lines.join('\n')).toContain(`amqp ${site.name} lost its channel`)
      expect(await site.leftOver()).toEqual(['m0'])
    })

    test.for(['classic', 'quorum'])(
      'when its %s queue is deleted, handlers are aborted, and the process ends with 1',
      async (type, { expect }) => {
        await using site = await open({ 'x-queue-type': type })
        await site.publish(['m0'])
        const worker = await site.startWorker({ behaviour: 'returns-at-abort' })
        await worker.waitFor('start m0')
        const { shutdown, channel } = await openChannel()
        await channel.deleteQueue(site.name)
        await shutdown.stop()
        expect((await worker.exited).code, worker.output).toBe(1)
        expect(said('aborted', worker)).toEqual(['m0'])
        expect(worker.stderr).toMatch(/gets no more messages.*The broker cancelled it/)
        expect(worker.stderr).not.toMatch(/interrupting|stopped cleanly/)
      },
    )

    test('a queue that does not exist ends the process with 1', async ({ expect }) => {
      await using site = await open()
      const worker = site.spawnWorker({ queue: 'missing' })
      expect((await worker.exited).code).toBe(1)
      expect(worker.stderr).toContain("no queue 'missing'")
    })

    test('a consumer that is added mid-stop takes nothing', async ({ expect }) => {
      await using site = await open(CLASSIC)
      await site.publish(['m0'])
      const { shutdown, consume, started } = await openChannel()
      const report = shutdown.stop()
      consume(site, () => {})
      expect(await report).toMatchObject({ ok: true, handedBack: [] })
      expect(started).toEqual([])
    })
  }),
)
