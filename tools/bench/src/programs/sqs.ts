// A worker on SQS. It reports its rate over `count` messages.
import { setTimeout as sleep } from 'node:timers/promises'
import type { Message } from '@aws-sdk/client-sqs'
import { connectSqs, sqsUrl } from '@shutdown/testing/brokers'
import { input, report } from './io.js'

export interface SqsWorker {
  name: string
  port: number
  queue: string
  concurrency: number
  /** The time of the slowest handler in ten, in milliseconds. */
  longest: number
  count: number
}

const { name, port, queue, concurrency, longest, count } = input<SqsWorker>()
const sqs = await connectSqs(port)
const queueUrl = sqsUrl(port, queue)

const warmUp = count / 5
let [begun, ended, from] = [0, 0, 0]
async function handle(message: Message): Promise<Message> {
  if (longest) await sleep((((begun++ % 10) + 1) * longest) / 10)
  if (++ended === warmUp) from = performance.now()
  if (ended === count) report(((count - warmUp) * 1000) / (performance.now() - from))
  return message
}

if (name === '@shutdown/queues') {
  const { createShutdown } = await import('@shutdown/core')
  const { sqsConsumer } = await import('@shutdown/queues/sqs')
  createShutdown().use(sqsConsumer(sqs, queueUrl, handle, { concurrency }))
} else {
  const { Consumer } = await import('sqs-consumer')
  const handleMessageBatch = (messages: Message[]): Promise<Message[]> => Promise.all(messages.map(handle))
  const handler = name.endsWith('Batch') ? { handleMessageBatch } : { handleMessage: handle }
  Consumer.create({ sqs, queueUrl, batchSize: concurrency, waitTimeSeconds: 1, ...handler }).start()
}
