import { checkOptions, type Duration, type Log, type Participant, parseDuration } from '@shutdown/core'
import type { MessageView, SimpleConsumer } from 'rocketmq-client-nodejs'
import { type Handler, retryDelay } from './handler.js'
import { checkClient, checkConcurrency, checkHandler } from './input.js'
import { shortenRocketmqPolls } from './internals.js'
import { consumerParticipant } from './participant.js'
import { type PolledQueue, Poller } from './poller.js'
import type { Receipt } from './receipt.js'

export type RocketmqHandler = Handler<MessageView>

export interface RocketmqOptions {
  /** How many handlers run at a time. Default: 1, which a FIFO topic needs. */
  concurrency?: number
  /** How long a message stays with a process that has died. It is renewed while its handler runs. Default: 15 s. */
  invisibleDuration?: Duration
}

const CALL = 'rocketmqConsumer()'
// The limits of RocketMQ's proxy.
const LARGEST_BATCH = 32
const SHORTEST_POLL = 5000
const INVISIBILITY = { minimum: 10_000, maximum: 12 * 3_600_000 }
const LONGEST_RETRY_DELAY = 600_000
const REFUSAL = /^(BadRequest|Unauthorized|Forbidden|NotFound)Exception$/

/** Receives from the moment it is passed to `use()`, starting the consumer if need be, and shuts it down. */
export function rocketmqConsumer(
  consumer: SimpleConsumer,
  handler: RocketmqHandler,
  options: RocketmqOptions = {},
): Participant {
  checkClient(consumer, CALL, 'a SimpleConsumer', ['receive', 'ack', 'changeInvisibleDuration', 'isRunning'])
  checkHandler(handler, CALL)
  checkOptions(options, CALL, ['concurrency', 'invisibleDuration'])
  const { concurrency = 1, invisibleDuration = 15_000 } = options
  checkConcurrency(concurrency)
  const invisibility = parseDuration(invisibleDuration, 'invisibleDuration', INVISIBILITY)
  shortenRocketmqPolls(consumer, SHORTEST_POLL)
  shareStartup(consumer)

  const name = `rocketmq ${consumer.getConsumerGroup()}`
  return consumerParticipant(
    () => name,
    (inbox, giveUp) => {
      const group = consumerGroup(name, consumer, invisibility, inbox.shutdown.log)
      const poller = new Poller(group, { handler, concurrency }, inbox, giveUp)
      let started: Promise<void> | undefined
      return {
        start: () => (started = consumer.startup().then(() => poller.start())),
        async stopFetching() {
          await started?.catch(() => {})
          await poller.ended()
        },
        // Every call has its reply, but a poll cannot be called off, and the broker will serve it though we are gone.
        async flush(stop) {
          if (poller.isPolling) stop.abandoned(`${name} long poll`)
        },
        async close() {
          if (consumer.isRunning()) await consumer.shutdown()
        },
      }
    },
  )
}

function consumerGroup(
  name: string,
  consumer: SimpleConsumer,
  hiddenFor: number,
  log: Log,
): PolledQueue<MessageView> {
  const receipts = new WeakMap<MessageView, Receipt<MessageView>>()
  const acknowledge = consumer.ack.bind(consumer)
  const hide = consumer.changeInvisibleDuration.bind(consumer)
  const nameOf = (message: MessageView): string => `${name} message ${message.messageId}`
  consumer.ack = (message) => receipts.get(message)?.answer() ?? acknowledge(message)
  return {
    name,
    nameOf,
    hiddenFor,
    hide,
    acknowledge,
    largestBatch: LARGEST_BATCH,
    isOpen: () => consumer.isRunning(),
    receive: (count) => consumer.receive(count, hiddenFor),
    isRefusal: (error) => REFUSAL.test((error as Error).name),
    onReceipt: (message, receipt) => receipts.set(message, receipt),
    retry(message) {
      const attempt = message.deliveryAttempt ?? 1
      log.warn(`${nameOf(message)} has used attempt ${attempt}, and is dead-lettered after its group's last`)
      return hide(message, retryDelay(attempt, LONGEST_RETRY_DELAY))
    },
  }
}

/** Of two startups that overlap, ours and the user's, the first would never resolve. */
function shareStartup(consumer: SimpleConsumer): void {
  const startup = consumer.startup.bind(consumer)
  let starting: Promise<void> | undefined
  consumer.startup = async () => {
    if (consumer.isRunning()) return
    starting ??= startup()
    await starting
  }
}
