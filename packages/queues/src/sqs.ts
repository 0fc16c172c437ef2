import type { Message, SQSClient } from '@aws-sdk/client-sqs'
import {
  checkArgument,
  checkOptions,
  type Duration,
  type Participant,
  parseDuration,
  within,
} from '@shutdown/core'
import type { Handler } from './handler.js'
import { checkClient, checkConcurrency, checkHandler, refuse } from './input.js'
import { consumerParticipant } from './participant.js'
import { Poller } from './poller.js'
import { SqsQueue } from './sqs-queue.js'

export type SqsHandler = Handler<Message>

export interface SqsOptions {
  /** How many handlers run at a time. The messages of one FIFO group always run in order. Default: 1. */
  concurrency?: number
  /**
   * How long a message stays away after its handler has failed or its process has died. It is renewed while the
   * handler runs. Default: the queue's own.
   */
  visibilityTimeout?: Duration
}

const CALL = 'sqsConsumer()'
const CLIENT = 'an SQSClient'
/** SQS counts in whole seconds, up to 12 hours. A bare number that small was meant in seconds. */
const VISIBILITY = { minimum: 1000, maximum: 12 * 3_600_000, bareMinimum: 1000 }
const QUEUE_URL = /^https?:\/\/\S+\/([\w-]+(?:\.fifo)?)\/?$/

/** Receives from the moment it is passed to `use()`. The client stays open, for its owner to destroy. */
export function sqsConsumer(
  client: SQSClient,
  queueUrl: string,
  handler: SqsHandler,
  options: SqsOptions = {},
): Participant {
  checkClient(client, CALL, CLIENT, ['send', 'destroy'])
  const service = client.config?.serviceId
  if (service && service !== 'SQS') refuse(CALL, CLIENT, `a client of ${service}`)
  const [, queueName] = (typeof queueUrl === 'string' && QUEUE_URL.exec(queueUrl)) || []
  const example = 'its URL, such as https://sqs.eu-west-1.amazonaws.com/123456789012/orders'
  checkArgument(queueName, `The queue of ${CALL}`, example, queueUrl)
  checkHandler(handler, CALL)
  checkOptions(options, CALL, ['concurrency', 'visibilityTimeout'])
  const { concurrency = 1, visibilityTimeout: given } = options
  checkConcurrency(concurrency)
  const visibilityTimeout =
    given === undefined ? given : parseDuration(given, 'visibilityTimeout', VISIBILITY)

  const name = `sqs ${queueName}`
  return consumerParticipant(
    () => name,
    (inbox, giveUp) => {
      const queue = new SqsQueue({ name, client, url: queueUrl, visibilityTimeout }, inbox.shutdown.log)
      const poller = new Poller(queue, { handler, concurrency }, inbox, giveUp)
      return {
        start: () => queue.open().then(() => poller.start()),
        stopFetching() {
          queue.drain()
          return poller.ended()
        },
        // Under a short limit a poll may still be open, and may be bringing what was just handed back.
        async flush(stop) {
          await within(stop.timeLeft() / 2, poller.ended())
          if (poller.isPolling) stop.abandoned(`${name} poll`)
        },
        close: async () => queue.close(),
      }
    },
  )
}
