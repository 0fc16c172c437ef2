import { setTimeout as sleep } from 'node:timers/promises'
import {
  CreateQueueCommand,
  DeleteQueueCommand,
  ReceiveMessageCommand,
  SendMessageCommand,
} from '@aws-sdk/client-sqs'
import { eventually } from '@shutdown/testing'
import { connectSqs, hasElasticmq, sqsUrl } from '@shutdown/testing/brokers'
import { numbered, said, sqs } from '@shutdown/testing/brokers/queues'
import { describe, test } from 'vitest'
import { sqsConsumer } from '../src/sqs.js'
import { keepsTheContract } from './support/contract.js'
import { localShutdown, never } from './support/local.js'

function sqsAlone({ open, port }) {
  /** A consumer in this process. `around(name, input, send)` stands between its client and the server. */
  async function consume(queue, handler, { timeout = '20s', around = undefined, ...options } = {}) {
    const local = localShutdown(timeout)
    const client = await connectSqs(port())
    const calls = []
    client.middlewareStack.add((next, { commandName }) => (args) => {
      const name = commandName.replace('Command', '')
      const send = (input = args.input) => next({ ...args, input })
      calls.push({ name, ...args.input })
      return around ? around(name, args.input, send) : send()
    })
    const started = []
    const recording = (message, signal) => handler(message, signal, started.push(message.Body))
    local.shutdown.use(sqsConsumer(client, sqsUrl(port(), queue), recording, options))
    return { ...local, started, polls: () => calls.filter(({ name }) => name === 'ReceiveMessage'), calls }
  }

  test('when its queue is deleted, the process ends with 1', async ({ expect }) => {
    await using site = await open({ VisibilityTimeout: '3' })
    await site.publish(['m0'])
    // It is busy, since ElasticMQ leaves a poll of a deleted queue without an answer.
    const worker = await site.startWorker({ behaviour: 'returns-at-abort', concurrency: 1 })
    await worker.waitFor('start m0')
    await (await connectSqs(port())).send(new DeleteQueueCommand({ QueueUrl: sqsUrl(port(), site.name) }))
    expect((await worker.exited).code, worker.output).toBe(1)
    expect(worker.stderr).toMatch(/gets no more messages.*QueueDoesNotExist/)
  })

  test('a queue that is missing at the start ends the process with 1 at once', async ({ expect }) => {
    await using site = await open()
    const worker = site.spawnWorker({ queue: 'missing' })
    expect((await worker.exited).code, worker.output).toBe(1)
    expect(worker.stderr).toMatch(/sqs missing gets no more messages.*QueueDoesNotExist/)
    expect(worker.stderr).not.toContain('could not receive')
  })

  test("a handler that outlasts the queue's visibility timeout keeps its message, in the drain too", async ({
    expect,
  }) => {
    await using site = await open({ VisibilityTimeout: '5' })
    await site.publish(['m0'])
    const { shutdown, started } = await consume(site.name, () => sleep(12_000))
    await eventually(() => started.length)
    const report = shutdown.stop()
    const rival = await site.startWorker()
    expect(await report).toMatchObject({ ok: true, handedBack: [] })
    expect([said('start', rival), await site.leftOver()]).toEqual([[], []])
  })

  test('a handler whose message could not be renewed in time is aborted', async ({ expect }) => {
    await using site = await open()
    await site.publish(['m0'])
    const around = (name, _, send) => (name.startsWith('Change') ? Promise.reject(new Error('down')) : send())
    let reason: Error
    const handler = (_, signal, nth) => nth > 1 || eventually(() => (reason = signal.reason))
    const { shutdown, started } = await consume(site.name, handler, { around, visibilityTimeout: '3s' })
    await eventually(() => started.length === 2)
    expect(reason.message).toContain('could not be renewed in time')
    expect(await shutdown.stop()).toMatchObject({ ok: true })
  })

  test('an idle consumer aborts its long poll, and what SQS still gives to that poll soon comes back', async ({
    expect,
  }) => {
    await using site = await open({ VisibilityTimeout: '600' })
    const { shutdown, polls } = await consume(site.name, () => {})
    await eventually(() => polls().length)
    await sleep(1000)
    expect(polls()).toMatchObject([{ WaitTimeSeconds: 20 }])
    const report = await shutdown.stop()
    expect(report).toMatchObject({ ok: true, abandoned: [] })
    expect(report.duration).toBeLessThan(5000)
    await site.publish(['m0'])
    expect(await site.leftOver()).toEqual(['m0'])
  })

  test("a consumer's own poll does not swallow what it hands back", async ({ expect }) => {
    await using site = await open({ VisibilityTimeout: '600' })
    await site.publish(['m0'])
    const { shutdown, polls } = await consume(site.name, () => never, { concurrency: 5, timeout: '5s' })
    await eventually(() => polls().length > 2)
    expect((await shutdown.stop()).handedBack).toHaveLength(1)
    const receive = new ReceiveMessageCommand({
      QueueUrl: sqsUrl(port(), site.name),
      MessageSystemAttributeNames: ['All'],
    })
    const { Messages } = await (await connectSqs(port())).send(receive)
    expect(Messages).toMatchObject([{ Body: 'm0', Attributes: { ApproximateReceiveCount: '2' } }])
  })

  test('a message that arrives as the drain begins is handed back unstarted', async ({ expect }) => {
    await using site = await open({ VisibilityTimeout: '600' })
    await site.publish(['m0'])
    let report: Promise<unknown>
    const around = (name, _, send) =>
      send().finally(() => {
        if (name === 'ReceiveMessage') report ??= consumer.shutdown.stop()
      })
    const consumer = await consume(site.name, () => {}, { around })
    expect(await eventually(() => report)).toMatchObject({ ok: true, handedBack: [expect.any(String)] })
    expect([consumer.started, await site.leftOver()]).toEqual([[], ['m0']])
  })

  test('the groups of a FIFO queue run side by side, each in order, through a failure and a stop', async ({
    expect,
  }) => {
    const client = await connectSqs(port())
    const Attributes = { FifoQueue: 'true', ContentBasedDeduplication: 'true', VisibilityTimeout: '5' }
    const { QueueUrl } = await client.send(new CreateQueueCommand({ QueueName: 'ordered.fifo', Attributes }))
    const groups = ['a', 'b', 'c']
    for (const MessageGroupId of groups) {
      for (const MessageBody of numbered(6, MessageGroupId))
        await client.send(new SendMessageCommand({ QueueUrl, MessageBody, MessageGroupId }))
    }
    const done = []
    async function handler({ Body, Attributes }) {
      const isFirst = Attributes.ApproximateReceiveCount === '1'
      if (Body === 'a2' && isFirst) throw new Error('boom')
      await (Body === 'b3' && isFirst ? never : sleep(20))
      done.push(Body)
    }
    const first = await consume('ordered.fifo', handler, { concurrency: 10, timeout: '5s' })
    await eventually(() => done.includes('c5') && first.started.includes('b3'))
    await first.shutdown.stop()
    const second = await consume('ordered.fifo', handler, { concurrency: 10 })
    await eventually(() => done.length >= 18)
    await second.shutdown.stop()
    for (const group of groups) expect(done.filter((id) => id[0] === group)).toEqual(numbered(6, group))
  })

  /** Has the first entry of the first `times` deletes fail inside a reply that succeeds. */
  function failingDeletes(times, SenderFault) {
    return async (name, input, send) => {
      if (name !== 'DeleteMessageBatch' || times-- <= 0) return send()
      const [{ Id }, ...Entries] = input.Entries
      const reply = Entries.length > 0 ? await send({ ...input, Entries }) : { output: { $metadata: {} } }
      reply.output.Failed = [{ Id, SenderFault, Code: 'Refused', Message: 'not this one' }]
      return reply
    }
  }

  test.for([
    ["SQS's own fault is tried again", 2, false, 0],
    ["SQS's own fault, every time, fails the stop", Infinity, false, 1],
    ['our fault fails the stop', 1, true, 1],
  ])('a failure inside a batch reply: %s', async ([, times, senderFault, lost], { expect }) => {
    await using site = await open({ VisibilityTimeout: '5' })
    await site.publish(numbered(3))
    const around = failingDeletes(times, senderFault)
    const consumer = await consume(site.name, () => consumer.draining, { around, concurrency: 3 })
    await eventually(() => consumer.started.length === 3)
    expect((await consumer.shutdown.stop()).ok).toBe(lost === 0)
    expect(
      consumer.lines.filter((line) => /could not be acknowledged.*not this one/.test(line)),
    ).toHaveLength(lost)
    expect(await site.leftOver()).toHaveLength(lost)
  })

  test('it runs no more handlers than asked, and stays within the limits of a call', async ({ expect }) => {
    await using site = await open()
    await site.publish(numbered(100))
    let running = 0
    let most = 0
    async function handler(_message, _signal, nth) {
      most = Math.max(most, ++running)
      await (nth <= 25 ? eventually(() => most >= 25) : sleep(5))
      running--
    }
    const { shutdown, started, lines } = await consume(site.name, handler, { concurrency: 25 })
    await eventually(() => started.length === 100)
    expect(await shutdown.stop()).toMatchObject({ ok: true })
    expect([most, await site.leftOver(), lines.filter((line) => line.includes('could not'))]).toEqual([
      25,
      [],
      [],
    ])
  })

  test('with a visibility timeout of 12 hours, it asks for no more time than a message has left', async ({
    expect,
  }) => {
    await using site = await open({ VisibilityTimeout: '43200' })
    await site.publish(['m0'])
    const { shutdown, started, calls } = await consume(site.name, () => {})
    await eventually(() => started.length)
    expect(await shutdown.stop()).toMatchObject({ ok: true })
    // ElasticMQ lacks this rule of SQS.
    const [{ VisibilityTimeout }] = calls.find(({ name }) => name.startsWith('Change')).Entries
    expect(VisibilityTimeout).toBe(43_140)
  })

  test("without the right to read the queue's attributes, it says so and takes 30 s", async ({ expect }) => {
    await using site = await open()
    await site.publish(['m0'])
    const denial = Object.assign(new Error('no'), { name: 'AccessDenied' })
    const around = (name, _, send) => (name === 'GetQueueAttributes' ? Promise.reject(denial) : send())
    const { shutdown, started, lines, calls } = await consume(site.name, () => {}, { around })
    await eventually(() => started.length)
    expect(await shutdown.stop()).toMatchObject({ ok: true })
    expect(lines[0]).toContain('takes a visibility timeout of 30 s')
    expect(calls.find(({ name }) => name.startsWith('Change')).Entries).toMatchObject([
      { VisibilityTimeout: 30 },
    ])
  })
}

describe.runIf(hasElasticmq())('SQS', () => keepsTheContract(sqs, sqsAlone))
