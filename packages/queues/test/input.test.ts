import { createRequire } from 'node:module'
import { SQSClient } from '@aws-sdk/client-sqs'
import Bull from 'bull'
import { Queue, Worker } from 'bullmq'
import { Kafka } from 'kafkajs'
import { PushConsumer, SimpleConsumer } from 'rocketmq-client-nodejs'
import { expect, test } from 'vitest'
import { amqpConsumer } from '../src/amqp.js'
import { bullQueue } from '../src/bull.js'
import { bullmqWorker } from '../src/bullmq.js'
import { kafkaConsumer } from '../src/kafka.js'
import { rocketmqConsumer } from '../src/rocketmq.js'
import { sqsConsumer } from '../src/sqs.js'

const inAmqplib = createRequire(createRequire(import.meta.url).resolve('amqplib'))
const { Channel, ChannelModel } = inAmqplib('./lib/channel_model.js')
const { Channel: CallbackChannel } = inAmqplib('./lib/callback_model.js')

/** An object of the client's real class that has not connected: a refusal comes before any call. */
const a = (type) => Object.create(type.prototype)
const handler = () => {}
const kafka = new Kafka({ brokers: [] })
const URL = 'http://127.0.0.1:1/000000000000/orders'
const member = () => kafka.consumer({ groupId: 'g' })

test.for(
  [
    [() => bullmqWorker(a(Queue)), 'but got a BullMQ Queue: wrap its Worker'],
    [() => bullmqWorker(a(Bull)), 'a Bull queue, which goes to bullQueue()'],
    [() => bullmqWorker(undefined), 'takes a BullMQ Worker, but got undefined'],
    [() => bullmqWorker(Object.assign(a(Worker), { cancelJob: undefined })), 'BullMQ 5.64 or newer'],
    [() => bullQueue(a(Worker)), 'a BullMQ Worker, which goes to bullmqWorker()'],
    [() => bullQueue('emails'), 'takes a Bull queue, but got "emails"'],
    [() => amqpConsumer(a(ChannelModel), 'q', handler), 'but got a connection'],
    [() => amqpConsumer(Promise.resolve(), 'q', handler), 'a promise: await it'],
    [() => amqpConsumer(a(CallbackChannel), 'q', handler), 'one of its callback API'],
    [() => amqpConsumer(a(Channel), { queue: 'q' }, handler), 'must be its name, but is an object'],
    [() => amqpConsumer(a(Channel), 'q'), 'must be a function, but is undefined'],
    [() => amqpConsumer(a(Channel), 'q', handler, { noAck: true }), 'has no option "noAck"'],
    [() => amqpConsumer(a(Channel), 'q', handler, { requeue: 'no' }), 'requeue must be true or false'],
    [() => kafkaConsumer(kafka, handler), 'a Kafka client: pass `kafka.consumer({ groupId })`'],
    [() => kafkaConsumer(member(), { eachMessage: handler }), 'must be a function, but is an object'],
    [() => kafkaConsumer(member(), handler, { autoCommit: false }), 'has no option "autoCommit"'],
    [() => kafkaConsumer(member(), handler, { concurrency: 1.5 }), 'concurrency must be a whole number'],
    [() => bullmqWorker(member()), 'a Kafka consumer, which goes to kafkaConsumer()'],
    [() => rocketmqConsumer(a(PushConsumer), handler), 'use a SimpleConsumer'],
    [() => rocketmqConsumer(a(SimpleConsumer), handler, null), 'must be an object, but is null'],
    [
      () => rocketmqConsumer(a(SimpleConsumer), handler, { concurrency: 0 }),
      'concurrency must be a whole number',
    ],
    [
      () => rocketmqConsumer(a(SimpleConsumer), handler, { invisibleDuration: 30 }),
      'invisibleDuration is 30',
    ],
    [() => sqsConsumer(URL, handler), 'takes an SQSClient, but got "http'],
    [
      () => sqsConsumer(Object.assign(a(SQSClient), { config: { serviceId: 'SNS' } }), URL, handler),
      'but got a client of SNS',
    ],
    [() => sqsConsumer(a(SQSClient), 'orders', handler), 'must be its URL, such as'],
    [() => sqsConsumer(a(SQSClient), 'arn:aws:sqs:eu-west-1:123456789012:orders', handler), 'but is "arn'],
    [() => sqsConsumer(a(SQSClient), URL, handler, { batchSize: 10 }), 'has no option "batchSize"'],
    [() => sqsConsumer(a(SQSClient), URL, handler, { visibilityTimeout: 30 }), 'write "30s" for seconds'],
    [() => sqsConsumer(a(SQSClient), URL, handler, { visibilityTimeout: '13h' }), 'give 1000 to 43200000 ms'],
    [() => kafkaConsumer(a(SQSClient), handler), 'goes to sqsConsumer()'],
  ].map(([call, words]) => ({ call, words })),
)('a wrong argument is refused at the call: $words', ({ call, words }) => {
  expect(call).toThrow(
    expect.objectContaining({
      code: 'ERR_SHUTDOWN_INVALID_ARGUMENT',
      message: expect.stringContaining(words),
    }),
  )
})
