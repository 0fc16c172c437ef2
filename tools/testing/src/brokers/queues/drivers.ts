import { setTimeout as sleep } from 'node:timers/promises'
import {
  CreateQueueCommand,
  GetQueueAttributesCommand,
  ReceiveMessageCommand,
  SendMessageBatchCommand,
} from '@aws-sdk/client-sqs'
import { connect } from 'amqplib'
import Bull from 'bull'
import kafkajs from 'kafkajs'
import { Producer, SimpleConsumer } from 'rocketmq-client-nodejs'
import { eventually } from '../../support.js'
import type { Broker } from '../broker.js'
import { connectSqs, sqsUrl, startElasticmq } from '../elasticmq.js'
import { startKafka } from '../kafka.js'
import { startRabbitmq } from '../rabbitmq.js'
import { startRedis } from '../redis.js'
import { startRocketmq } from '../rocketmq.js'
import { type ClientName, silent } from './consumers.js'

/** A queue from outside: it can be filled, and asked what it still holds. Each message is an id. */
export interface TestQueue {
  publish(ids: readonly string[]): Promise<unknown>
  leftOver(): Promise<string[]>
  /** Kafka only: resolves once this many workers have their partitions. */
  joinedBy?(workers: number): Promise<unknown>
  close(): Promise<unknown>
}

/** One client with its broker. */
export interface Driver {
  client: ClientName
  /** The first word of its consumer's name. */
  label: string
  /** How many messages a new worker with a concurrency of 2 starts at once. */
  slots: 1 | 2
  /** The attempt that the next worker sees after the first has been handed back, or has failed. */
  attemptAfter: { handBack: number; failure: number }
  /** How long a stop may have to wait for a poll, in milliseconds. */
  poll: number
  start(): Promise<Broker>
  open(port: number, name: string, queueArguments?: object): Promise<TestQueue>
}

interface RedisQueue {
  on(event: 'error', listener: () => void): unknown
  addBulk(jobs: { name: string; data: { id: string }; opts: { attempts: number } }[]): Promise<unknown>
  getJobs(states: ('waiting' | 'active' | 'delayed' | 'failed')[]): Promise<{ data: { id: string } }[]>
  close(): Promise<void>
}

const onRedis = { slots: 2, attemptAfter: { handBack: 1, failure: 2 }, poll: 0, start: startRedis } as const

function redisQueue(queue: RedisQueue): TestQueue {
  queue.on('error', () => {})
  return {
    publish: (ids) =>
      queue.addBulk(ids.map((id) => ({ name: '__default__', data: { id }, opts: { attempts: 3 } }))),
    async leftOver() {
      const jobs = await queue.getJobs(['waiting', 'active', 'delayed', 'failed'])
      return jobs.map((job) => job.data.id).sort()
    },
    close: () => queue.close(),
  }
}

const bullmqDriver = (client: 'bullmq' | 'bullmq5'): Driver => ({
  ...onRedis,
  client,
  label: 'bullmq',
  async open(port, name) {
    const { Queue }: typeof import('bullmq') = await import(client)
    const queue = new Queue(name, { connection: { host: '127.0.0.1', port } })
    await queue.waitUntilReady()
    return redisQueue(queue)
  },
})

export const bullmq6: Driver = bullmqDriver('bullmq')
export const bullmq5: Driver = bullmqDriver('bullmq5')

export const bull: Driver = {
  ...onRedis,
  client: 'bull',
  label: 'bull',
  open: async (port, name) => redisQueue(new Bull(name, { redis: { host: '127.0.0.1', port } })),
}

export const amqp: Driver = {
  client: 'amqp',
  label: 'amqp',
  slots: 2,
  attemptAfter: { handBack: 2, failure: 2 },
  poll: 0,
  start: startRabbitmq,
  async open(port, name, queueArguments) {
    const connection = await connect(`amqp://127.0.0.1:${port}`)
    const channel = await connection.createConfirmChannel()
    await channel.assertQueue(name, { arguments: { 'x-queue-type': 'quorum', ...queueArguments } })
    return {
      async publish(ids) {
        for (const id of ids) channel.sendToQueue(name, Buffer.from(id))
        await channel.waitForConfirms()
      },
      async leftOver() {
        const ids: string[] = []
        for (let message = await channel.get(name); message; message = await channel.get(name)) {
          ids.push(String(message.content))
        }
        return ids.sort()
      },
      close: () => connection.close(),
    }
  },
}

/** A topic of two partitions, which take the messages in turn, and a group of the same name. */
async function openTopic(port: number, topic: string): Promise<TestQueue> {
  const kafka = new kafkajs.Kafka({ brokers: [`127.0.0.1:${port}`], logLevel: kafkajs.logLevel.NOTHING })
  const admin = kafka.admin()
  const producer = kafka.producer({ createPartitioner: kafkajs.Partitioners.DefaultPartitioner })
  await Promise.all([admin.connect(), producer.connect()])
  await admin.createTopics({ topics: [{ topic, numPartitions: 2 }], waitForLeaders: false })
  await eventually(() => admin.fetchTopicOffsets(topic))
  const published: string[] = []
  return {
    publish(ids) {
      const messages = ids.map((value) => ({ value, partition: (published.push(value) - 1) % 2 }))
      return producer.send({ topic, messages })
    },
    async leftOver() {
      const [committed] = await admin.fetchOffsets({ groupId: topic, topics: [topic] })
      const next = (wanted: number): number =>
        Number(committed?.partitions.find(({ partition }) => partition === wanted)?.offset)
      return published.filter((_, index) => !(index >> 1 < next(index % 2))).sort()
    },
    joinedBy: (workers) =>
      eventually(
        async () => {
          const [group] = (await admin.describeGroups([topic])).groups
          return group?.state === 'Stable' && group.members.length === workers
        },
        { interval: 50 },
      ),
    close: () => Promise.all([admin.disconnect(), producer.disconnect()]),
  }
}

export const kafka: Driver = {
  client: 'kafkajs',
  label: 'kafka',
  slots: 2,
  attemptAfter: { handBack: 1, failure: 1 },
  poll: 500,
  start: startKafka,
  open: openTopic,
}

// Its first fetch is of one message, and it fetches no more until that one has ended.
export const confluent: Driver = { ...kafka, client: 'confluent', slots: 1 }

type TelemetryStream = ReturnType<Producer['createTelemetryStream']>

/** `shutdown()` takes every listener off a stream that is still open, which would throw here when the broker is killed. */
class SturdyProducer extends Producer {
  override createTelemetryStream(...args: Parameters<Producer['createTelemetryStream']>): TelemetryStream {
    const stream = super.createTelemetryStream(...args)
    const removeAll = stream.removeAllListeners.bind(stream)
    return Object.assign(stream, { removeAllListeners: () => removeAll().on('error', () => {}) })
  }
}

const TOPICS = Array.from({ length: 100 }, (_, index) => `queue${index}`)

/** With these settings a returned message wakes a poll at once. By default it waits for the next poll. */
const PROMPT_REDELIVERY = {
  enableRetryTopicV2: true,
  popConsumerKVServiceInit: true,
  popConsumerKVServiceEnable: true,
}

export const rocketmq: Driver = {
  client: 'rocketmq',
  label: 'rocketmq',
  slots: 2,
  attemptAfter: { handBack: 2, failure: 2 },
  poll: 5000,
  start: () => startRocketmq({ topics: TOPICS, settings: PROMPT_REDELIVERY }),
  async open(port, name) {
    const options = { endpoints: `127.0.0.1:${port}`, namespace: '', logger: silent, requestTimeout: 20_000 }
    const producer = new SturdyProducer({ ...options, topic: name, maxAttempts: 1 })
    await producer.startup()
    return {
      async publish(ids) {
        for (let from = 0; from < ids.length; from += 20) {
          const batch = ids.slice(from, from + 20)
          await Promise.all(batch.map((id) => producer.send({ topic: name, body: Buffer.from(id) })))
        }
      },
      // The broker cannot be asked what is unacknowledged: it shows once the workers' 10 s of invisibility are over.
      async leftOver() {
        const subscriptions = new Map([[name, '*']])
        const consumer = new SimpleConsumer({
          ...options,
          consumerGroup: name,
          subscriptions,
          awaitDuration: 5000,
        })
        await Promise.all([consumer.startup(), sleep(7000)])
        const ids: string[] = []
        for (const until = Date.now() + 4500; Date.now() < until;) {
          for (const { body } of await consumer.receive(32, 60_000)) ids.push(String(body))
        }
        await consumer.shutdown()
        return ids.sort()
      },
      close: () => producer.shutdown(),
    }
  },
}

export const stockRocketmq: Driver = { ...rocketmq, start: () => startRocketmq({ topics: TOPICS }) }

export const sqs: Driver = {
  client: 'sqs',
  label: 'sqs',
  slots: 2,
  attemptAfter: { handBack: 2, failure: 2 },
  poll: 1000,
  start: startElasticmq,
  async open(port, name, attributes) {
    const client = await connectSqs(port)
    const QueueUrl = sqsUrl(port, name)
    await client.send(
      new CreateQueueCommand({ QueueName: name, Attributes: { VisibilityTimeout: '10', ...attributes } }),
    )
    return {
      async publish(ids) {
        for (let from = 0; from < ids.length; from += 10) {
          const Entries = ids
            .slice(from, from + 10)
            .map((MessageBody, index) => ({ Id: `${index}`, MessageBody }))
          await client.send(new SendMessageBatchCommand({ QueueUrl, Entries }))
        }
      },
      // The counts, which ElasticMQ has exactly, include the hidden messages. Those show once their time is over.
      async leftOver() {
        const AttributeNames = [
          'ApproximateNumberOfMessages',
          'ApproximateNumberOfMessagesNotVisible',
        ] as const
        const { Attributes = {} } = await client.send(
          new GetQueueAttributesCommand({ QueueUrl, AttributeNames: [...AttributeNames] }),
        )
        const count = Object.values(Attributes).reduce((sum, each) => sum + Number(each), 0)
        const ids: string[] = []
        await eventually(async () => {
          const { Messages = [] } = await client.send(
            new ReceiveMessageCommand({ QueueUrl, MaxNumberOfMessages: 10, VisibilityTimeout: 60 }),
          )
          return ids.push(...Messages.map(({ Body }) => String(Body))) >= count
        })
        return ids.sort()
      },
      close: async () => client.destroy(),
    }
  },
}
