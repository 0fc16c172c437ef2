// Each client as a user would set it up. They load on demand, as a worker process needs only one.
import { createRequire } from 'node:module'
import { setTimeout as sleep } from 'node:timers/promises'
import { currentScope, type Participant, type Shutdown } from '@shutdown/core'
import type { Consumer, ConsumerConfig } from 'kafkajs'
import { CONFLUENT } from '../confluent.js'
import { connectSqs, sqsUrl } from '../elasticmq.js'

export type ClientName = 'bullmq' | 'bullmq5' | 'bull' | 'amqp' | 'rocketmq' | 'kafkajs' | 'confluent' | 'sqs'

export interface ConsumerSettings {
  port: number
  queue: string
  concurrency: number
  /** For Kafka, in place of a heartbeat every 500 ms. */
  group?: Partial<ConsumerConfig> & { fromBeginning?: boolean }
  /** For RabbitMQ, which requeues by itself at the close: the connection stays until this many are in the queue. */
  closeWhenQueued?: number
}

/** `attempt` counts from 1, as the broker does. */
type Handle = (message: { id: string; attempt: number; signal: AbortSignal | undefined }) => Promise<void>
type Consume = (shutdown: Shutdown, settings: ConsumerSettings, handle: Handle) => Promise<Participant>

export const silent = { info(): void {}, warn(): void {}, error(): void {} }

const sayError = (error: Error): void => console.log(`client error: ${error.message}`)

const bullmq =
  (module: string): Consume =>
  async (shutdown, { port, queue, concurrency }, handle) => {
    const { Worker }: typeof import('bullmq') = await import(module)
    const { bullmqWorker } = await import('@shutdown/queues/bullmq')
    const worker = new Worker(
      queue,
      (job, _token, signal) => handle({ id: job.data.id, attempt: job.attemptsMade + 1, signal }),
      { connection: { host: '127.0.0.1', port }, concurrency },
    )
    worker.on('error', sayError)
    const participant = bullmqWorker(worker)
    shutdown.use(participant)
    await worker.waitUntilReady()
    return participant
  }

/** A consumer that has connected and subscribed. Confluent's client passes for KafkaJS, whose API it copies. */
export async function connectKafka(
  client: 'kafkajs' | 'confluent',
  { port, queue, group = { heartbeatInterval: 500 } }: Omit<ConsumerSettings, 'concurrency'>,
): Promise<Consumer> {
  const require = createRequire(import.meta.url)
  const connection = { brokers: [`127.0.0.1:${port}`], logLevel: 0 }
  const { fromBeginning = true, ...config } = { groupId: queue, ...group }
  const consumer: Consumer =
    client === 'kafkajs'
      ? new (require('kafkajs').Kafka)(connection).consumer(config)
      : new (require(CONFLUENT).KafkaJS.Kafka)({ kafkaJS: connection }).consumer({
          kafkaJS: { ...config, fromBeginning },
        })
  await consumer.connect()
  await consumer.subscribe({ topics: [queue], ...(client === 'kafkajs' && { fromBeginning }) })
  return consumer
}

const kafka =
  (client: 'kafkajs' | 'confluent'): Consume =>
  async (shutdown, settings, handle) => {
    const { kafkaConsumer } = await import('@shutdown/queues/kafka')
    // Kafka counts no attempts, so each process counts its own.
    const attempts = new Map<string, number>()
    const participant = kafkaConsumer(
      await connectKafka(client, settings),
      ({ message }, signal) => {
        const id = String(message.value)
        const attempt = (attempts.get(id) ?? 0) + 1
        attempts.set(id, attempt)
        return handle({ id, attempt, signal })
      },
      { concurrency: settings.concurrency },
    )
    shutdown.use(participant)
    return participant
  }

export const consumers: Record<ClientName, Consume> = {
  bullmq: bullmq('bullmq'),
  bullmq5: bullmq('bullmq5'),
  kafkajs: kafka('kafkajs'),
  confluent: kafka('confluent'),

  async bull(shutdown, { port, queue: name, concurrency }, handle) {
    const { default: Queue } = await import('bull')
    const { bullQueue } = await import('@shutdown/queues/bull')
    const queue = new Queue(name, { redis: { host: '127.0.0.1', port } })
    queue.on('error', sayError)
    void queue.process(concurrency, (job) =>
      handle({ id: job.data.id, attempt: job.attemptsMade + 1, signal: currentScope()?.signal }),
    )
    const participant = bullQueue(queue)
    shutdown.use(participant)
    await queue.client.ping()
    return participant
  },

  async amqp(shutdown, { port, queue, concurrency, closeWhenQueued }, handle) {
    const { connect } = await import('amqplib')
    const { amqpConsumer } = await import('@shutdown/queues/amqp')
    const connection = await connect(`amqp://127.0.0.1:${port}`)
    connection.on('error', sayError)
    const channel = await connection.createChannel()
    channel.on('error', sayError)
    const removeHook = shutdown.onClose('connection', async () => {
      while (closeWhenQueued && (await channel.checkQueue(queue)).messageCount < closeWhenQueued)
        await sleep(5)
      await connection.close()
    })
    connection.on('close', removeHook)
    await channel.prefetch(concurrency)
    const participant = amqpConsumer(channel, queue, ({ content, fields }, signal) =>
      handle({ id: String(content), attempt: fields.redelivered ? 2 : 1, signal }),
    )
    shutdown.use(participant)
    // A round trip behind the subscription. If the queue is missing, it is for the consumer to say so.
    await channel.checkQueue(queue).catch(() => {})
    return participant
  },

  async rocketmq(shutdown, { port, queue, concurrency }, handle) {
    const { SimpleConsumer } = await import('rocketmq-client-nodejs')
    const { rocketmqConsumer } = await import('@shutdown/queues/rocketmq')
    const consumer = new SimpleConsumer({
      endpoints: `127.0.0.1:${port}`,
      namespace: '',
      consumerGroup: queue,
      subscriptions: new Map([[queue, '*']]),
      logger: silent,
    })
    const participant = rocketmqConsumer(
      consumer,
      ({ body, deliveryAttempt = 1 }, signal) =>
        handle({ id: String(body), attempt: deliveryAttempt, signal }),
      { concurrency, invisibleDuration: '10s' },
    )
    shutdown.use(participant)
    await consumer.startup()
    return participant
  },

  async sqs(shutdown, { port, queue, concurrency }, handle) {
    const { sqsConsumer } = await import('@shutdown/queues/sqs')
    const participant = sqsConsumer(
      await connectSqs(port),
      sqsUrl(port, queue),
      ({ Body, Attributes }, signal) =>
        handle({ id: String(Body), attempt: Number(Attributes?.ApproximateReceiveCount), signal }),
      { concurrency },
    )
    shutdown.use(participant)
    return participant
  },
}
