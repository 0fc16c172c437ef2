import { checkArgument, describeValue, hasMethods, ShutdownError } from '@shutdown/core'

/** What people mix up, each known by its methods. The first match counts. */
const KINDS: [methods: string[], kind: string][] = [
  [['run', 'pause', 'isRunning'], 'a BullMQ Worker, which goes to bullmqWorker()'],
  [['process', 'add'], 'a Bull queue, which goes to bullQueue()'],
  [['drain', 'add'], 'a BullMQ Queue: wrap its Worker, and close the Queue in an onClose hook'],
  [['createChannel'], 'a connection: pass `await connection.createChannel()`'],
  [['receive', 'ack'], 'a RocketMQ SimpleConsumer, which goes to rocketmqConsumer()'],
  [['getConsumerGroup'], 'a PushConsumer, which cannot hand a message back: use a SimpleConsumer'],
  [['run', 'subscribe'], 'a Kafka consumer, which goes to kafkaConsumer()'],
  [['consumer', 'producer'], 'a Kafka client: pass `kafka.consumer({ groupId })`'],
  [['send', 'destroy'], 'a client of the AWS SDK, which goes to sqsConsumer()'],
  [['receiveMessage', 'makeRequest'], 'a client of version 2 of the AWS SDK: use @aws-sdk/client-sqs'],
  [['then'], 'a promise: await it first'],
]

export function refuse(call: string, expected: string, given: string): never {
  throw new ShutdownError('ERR_SHUTDOWN_INVALID_ARGUMENT', `${call} takes ${expected}, but got ${given}`)
}

export function checkClient(
  client: unknown,
  call: string,
  expected: string,
  methods: readonly string[],
): void {
  if (hasMethods(client, ...methods)) return
  refuse(call, expected, KINDS.find(([signs]) => hasMethods(client, ...signs))?.[1] ?? describeValue(client))
}

export function checkHandler(handler: unknown, call: string): void {
  checkArgument(typeof handler === 'function', `The handler of ${call}`, 'a function', handler)
}

export function checkConcurrency(concurrency: number): void {
  const isCount = Number.isSafeInteger(concurrency) && concurrency >= 1
  checkArgument(isCount, 'concurrency', 'a whole number from 1', concurrency)
}
