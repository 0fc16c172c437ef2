// Empties a queue with an empty handler, bare or wrapped, and reports the microseconds of CPU for each message.
import { createShutdown } from '@shutdown/core'
import { amqpConsumer } from '@shutdown/queues/amqp'
import { bullmqWorker } from '@shutdown/queues/bullmq'
import { kafkaConsumer } from '@shutdown/queues/kafka'
import { rocketmqConsumer } from '@shutdown/queues/rocketmq'
import { connectKafka, silent } from '@shutdown/testing/brokers/queues'
import { entry, input, report } from './io.js'

export interface Consume {
  client: string
  wrapped: boolean
  port: number
  queue: string
  count: number
}

const { client, wrapped, port, queue, count } = input<Consume>()
const concurrency = 20
// A bare client runs with no Shutdown at all, so the difference includes what core's scopes cost.
const shutdown = wrapped ? createShutdown() : undefined

const warmUp = count / 5
let handled = 0
let before: NodeJS.CpuUsage | undefined
async function handler(): Promise<void> {
  if (++handled === warmUp) before = process.cpuUsage()
  if (handled !== count) return
  const { user, system } = process.cpuUsage(before)
  report((user + system) / (count - warmUp))
}

const consumers: Record<string, () => Promise<void>> = {
  async bullmq() {
    const { Worker } = await import('bullmq')
    const worker = new Worker(queue, handler, { connection: { host: '127.0.0.1', port }, concurrency })
    shutdown?.use(bullmqWorker(worker))
  },
  async amqp() {
    const { connect } = await import('amqplib')
    const channel = await (await connect(`amqp://127.0.0.1:${port}`)).createChannel()
    await channel.prefetch(concurrency)
    if (shutdown) shutdown.use(amqpConsumer(channel, queue, handler))
    else await channel.consume(queue, (message) => message && handler().then(() => channel.ack(message)))
  },
  async kafkajs() {
    const consumer = await connectKafka('kafkajs', { port, queue })
    if (shutdown) shutdown.use(kafkaConsumer(consumer, handler))
    else await consumer.run({ eachMessage: handler })
  },
  async rocketmq() {
    const { SimpleConsumer } = await import('rocketmq-client-nodejs')
    const access = { endpoints: `127.0.0.1:${port}`, namespace: '', logger: silent }
    const subscriptions = new Map([[queue, '*']])
    const consumer = new SimpleConsumer({ ...access, consumerGroup: queue, subscriptions })
    await consumer.startup()
    shutdown?.use(rocketmqConsumer(consumer, handler, { concurrency }))
    while (!shutdown) {
      const messages = await consumer.receive(concurrency)
      await Promise.all(messages.map((message) => handler().then(() => consumer.ack(message))))
    }
  },
}
await entry(consumers, client)()
