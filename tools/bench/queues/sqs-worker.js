// A worker for sqs.js. With `count`, it prints its rate over that many messages. Without, it prints each message.
import { setTimeout as sleep } from 'node:timers/promises'
import { connectSqs, sqsUrl } from '@shutdown/testing/brokers'

const { contender, port, queue, concurrency, longest, count } = JSON.parse(process.argv[2])
const sqs = await connectSqs(port)
const queueUrl = sqsUrl(port, queue)

// The first fifth warms the code up.
const warmUp = count / 5
let begun = 0
let ended = 0
let from
async function handle(message) {
  if (!count) console.log(`start ${message.Body}`)
  if (longest) await sleep((((begun++ % 10) + 1) * longest) / 10)
  if (!count) console.log(`done ${message.Body}`)
  if (++ended === warmUp) from = performance.now()
  if (ended === count) console.log(`rate ${((count - warmUp) * 1000) / (performance.now() - from)}`)
  return message
}

if (contender === 'sqsConsumer') {
  const { createShutdown } = await import('@shutdown/core')
  const { sqsConsumer } = await import('@shutdown/queues/sqs')
  createShutdown().use(sqsConsumer(sqs, queueUrl, handle, { concurrency }))
} else {
  const { Consumer } = await import('sqs-consumer')
  const consumer = Consumer.create({
    sqs,
    queueUrl,
    batchSize: concurrency,
    waitTimeSeconds: 1,
    pollingCompleteWaitTimeMs: 20_000,
    [contender]: contender === 'handleMessage' ? handle : (messages) => Promise.all(messages.map(handle)),
  })
  process.once('SIGTERM', () => consumer.once('stopped', () => process.exit(0)).stop())
  consumer.start()
}
console.log('ready')
