// Empties a queue with an empty handler, bare or wrapped, and prints the CPU time for each message.
import { createShutdown } from '@shutdown/core'
import { amqpConsumer } from '@shutdown/queues/amqp'
import { bullQueue } from '@shutdown/queues/bull'
import { bullmqWorker } from '@shutdown/queues/bullmq'
import { kafkaConsumer } from '@shutdown/queues/kafka'
import { rocketmqConsumer } from '@shutdown/queues/rocketmq'
import { sqsConsumer } from '@shutdown/queues/sqs'
import { connectSqs, sqsUrl } from '@shutdown/testing/brokers'
import { connectKafka, silent } from '@shutdown/testing/brokers/queues'

const { client, wrapped, port, queue, count } = JSON.parse(process.argv[2])
const CONCURRENCY = 20
const redis = { host: '127.0.0.1', port }
// A bare client runs with no Shutdown at all, so the difference includes what core's scopes cost.
const shutdown = wrapped ? createShutdown() : undefined

// The first fifth warms the code up.
const warmUp = count / 5
let handled = 0
let before
async function handler() {
  if (++handled === warmUp) before = process.cpuUsage()
  if (handled !== count) return
  const { user, system } = process.cpuUsage(before)
  console.log(`cpu ${(user + system) / (count - warmUp)}`)
}

async function bullmq() {
  const { Worker } = await import(client)
  const worker = new Worker(queue, handler, { connection: redis, concurrency: CONCURRENCY })
  shutdown?.use(bullmqWorker(worker))
}

async function kafka() {
  const consumer = await connectKafka(client, { port, queue })
  if (shutdown) shutdown.use(kafkaConsumer(consumer, handler))
  else await consumer.run({ eachMessage: handler })
}

const consumers = {
  bullmq,
  bullmq5: bullmq,
  kafkajs: kafka,
  confluent: kafka,

  async bull() {
    const { default: Queue } = await import('bull')
    const jobs = new Queue(queue, { redis })
    shutdown?.use(bullQueue(jobs))
    jobs.process(CONCURRENCY, handler)
  },

  async amqp() {
    const { connect } = await import('amqplib')
    const channel = await (await connect(`amqp://127.0.0.1:${port}`)).createChannel()
    await channel.prefetch(CONCURRENCY)
    if (shutdown) shutdown.use(amqpConsumer(channel, queue, handler))
    else await channel.consume(queue, (message) => handler().then(() => channel.ack(message)))
  },

  async rocketmq() {
    const { SimpleConsumer } = await import('rocketmq-client-nodejs')
    const consumer = new SimpleConsumer({
      endpoints: `127.0.0.1:${port}`,
      consumerGroup: queue,
      subscriptions: new Map([[queue, '*']]),
      logger: silent,
    })
    await consumer.startup()
    shutdown?.use(rocketmqConsumer(consumer, handler, { concurrency: CONCURRENCY }))
    while (!shutdown) {
      const messages = await consumer.receive(CONCURRENCY)
      await Promise.all(messages.map((message) => handler().then(() => consumer.ack(message))))
    }
  },

  async sqs() {
    const { DeleteMessageBatchCommand, ReceiveMessageCommand } = await import('@aws-sdk/client-sqs')
    const [sqs, QueueUrl] = [await connectSqs(port), sqsUrl(port, queue)]
    shutdown?.use(sqsConsumer(sqs, QueueUrl, handler, { concurrency: 10 }))
    const poll = {
      QueueUrl,
      MaxNumberOfMessages: 10,
      WaitTimeSeconds: 20,
      MessageSystemAttributeNames: ['All'],
    }
    while (!shutdown) {
      const { Messages = [] } = await sqs.send(new ReceiveMessageCommand(poll))
      await Promise.all(Messages.map(handler))
      const Entries = Messages.map(({ ReceiptHandle }, index) => ({ Id: `${index}`, ReceiptHandle }))
      if (Entries.length > 0) await sqs.send(new DeleteMessageBatchCommand({ QueueUrl, Entries }))
    }
  },
}

await consumers[client]()
