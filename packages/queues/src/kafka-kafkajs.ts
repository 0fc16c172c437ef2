import { cancelled } from './errors.js'
import { refuse } from './input.js'
import { type GroupTimeouts, runKafkajsWithShortPolls } from './internals.js'
import { CALL, type Client, type End, type KafkaApi, MEMBERSHIP_CHECK, type Reader } from './kafka-reader.js'
import type { GiveUp } from './participant.js'
import { Refusals } from './refusals.js'

export interface KafkajsConsumer extends KafkaApi {
  run(config: {
    partitionsConsumedConcurrently: number
    eachBatchAutoResolve: false
    eachBatch(batch: Batch): Promise<void>
  }): Promise<void>
  resume(topics: []): void
  on(event: 'consumer.group_join', listener: () => void): unknown
  on(
    event: 'consumer.crash',
    listener: (event: { payload: { error: Error; restart: boolean } }) => void,
  ): unknown
}

interface Batch {
  batch: { topic: string; partition: number; messages: { offset: string }[] }
  resolveOffset(offset: string): void
  heartbeat(): Promise<void>
  pause(): () => void
  commitOffsetsIfNecessary(offsets?: object): Promise<void>
  isRunning(): boolean
  isStale(): boolean
}

/** The default of Kafka's own clients. */
const LONGEST_POLL = 500
const EXPULSIONS = ['UNKNOWN_MEMBER_ID', 'ILLEGAL_GENERATION']

/** KafkaJS takes whole batches, since only there can a message be left unfinished without failing the consumer. */
export class KafkajsClient implements Client {
  readonly #consumer: KafkajsConsumer
  #timeouts: GroupTimeouts = { sessionTimeout: 0, rebalanceTimeout: 0 }
  /** When the group was first heard to be rebalancing. The partitions may then go to somebody else. */
  #rebalancingSince: number | undefined
  #expelled = false
  #nextHeartbeat = 0

  constructor(consumer: KafkajsConsumer) {
    // A second run() would do nothing but log a warning.
    if (isRunning(consumer)) refuse(CALL, 'a consumer whose run() has not been called', 'one that is running')
    this.#consumer = consumer
  }

  run(reader: Reader, concurrency: number, giveUp: GiveUp): Promise<void> {
    const refusals = new Refusals()
    this.#consumer.on('consumer.group_join', () => {
      refusals.clear()
      this.#onMembership()
      this.#nextHeartbeat = 0
    })
    this.#consumer.on('consumer.crash', ({ payload: { error, restart } }) => {
      // It would start again for ever, even with its topic deleted.
      if (!restart || (lacksTopic(error) && refusals.add())) giveUp(cancelled('KafkaJS cannot go on', error))
    })
    return runKafkajsWithShortPolls(
      () =>
        this.#consumer.run({
          partitionsConsumedConcurrently: concurrency,
          eachBatchAutoResolve: false,
          eachBatch: (batch) => this.#consume(reader, batch),
        }),
      LONGEST_POLL,
      (timeouts) => {
        this.#timeouts = timeouts
      },
    )
  }

  disconnect(): Promise<void> {
    // A failure that is under way ends by setting a timer to start again, which another disconnect() clears.
    this.#consumer.on('consumer.crash', () => Promise.resolve().then(() => this.#consumer.disconnect()))
    return this.#consumer.disconnect()
  }

  /** Kafka keeps one offset for each partition. So messages run in order, and the first unfinished one ends the batch. */
  async #consume(reader: Reader, batch: Batch): Promise<void> {
    const { heartbeat, pause } = batch
    const { topic, partition, messages } = batch.batch
    const commit = (offset: string | undefined): Promise<void> =>
      reader.commit(`kafka ${topic} partition ${partition}`, async () => {
        if (this.#expelled) return
        // A batch is stale after a seek, whose offset has to stand.
        const own = offset && !batch.isStale() && { topics: [{ topic, partitions: [{ partition, offset }] }] }
        // Once disconnect() has been called, consumer.commitOffsets() does nothing.
        await batch.commitOffsetsIfNecessary(own || undefined)
      })

    const heartbeats = setInterval(() => this.#heartbeat(reader, batch), MEMBERSHIP_CHECK).unref()
    try {
      for (const message of messages) {
        const payload = { topic, partition, message, heartbeat, pause }
        // Handlers that wait for nothing never let the timer fire.
        if (performance.now() >= this.#nextHeartbeat) await this.#heartbeat(reader, batch)
        const end: End = this.#mayGoOn(reader, batch) ? await reader.read(payload) : 'unfinished'
        if (end !== 'finished') {
          // It is committed as the next, or a group that has never committed would start after it.
          await commit(message.offset)
          if (end === 'failed') reader.backOff(payload)
          return
        }
        batch.resolveOffset(message.offset)
      }
      const last = messages.at(-1)
      await commit(last && reader.inbox.stopping ? String(BigInt(last.offset) + 1n) : undefined)
    } finally {
      clearInterval(heartbeats)
    }
  }

  #mayGoOn(reader: Reader, batch: Batch): boolean {
    if (this.#expelled || this.#rebalancingSince !== undefined || reader.inbox.stopping) return false
    return batch.isRunning() && !batch.isStale() && !reader.isPaused(batch.batch)
  }

  /** KafkaJS sends one when it is due. But after one that has failed the next is always due, and it logs each failure. */
  async #heartbeat(reader: Reader, batch: Batch): Promise<void> {
    if (performance.now() < this.#nextHeartbeat) return
    // Less than the timer's interval, or its next call could come a moment too early.
    this.#nextHeartbeat = performance.now() + MEMBERSHIP_CHECK / 2
    try {
      await batch.heartbeat()
      this.#onMembership()
    } catch (error) {
      this.#nextHeartbeat = performance.now() + this.#pauseAfter(typeOf(error))
      if (this.#expelled) reader.onExpelled()
    }
  }

  #onMembership(): void {
    this.#rebalancingSince = undefined
    this.#expelled = false
  }

  #pauseAfter(failure: unknown): number {
    const { sessionTimeout, rebalanceTimeout } = this.#timeouts
    this.#expelled ||= EXPULSIONS.includes(String(failure))
    if (this.#expelled) return sessionTimeout
    if (failure !== 'REBALANCE_IN_PROGRESS') return sessionTimeout / 10
    // That answer has renewed the session. The next heartbeat has to renew it again, or to hear of the expulsion.
    this.#rebalancingSince ??= performance.now()
    const untilExpelled = this.#rebalancingSince + rebalanceTimeout - performance.now()
    return Math.min(sessionTimeout * 0.6, untilExpelled > 0 ? untilExpelled : sessionTimeout / 10)
  }
}

/** KafkaJS lets only a running consumer resume. */
function isRunning(consumer: KafkajsConsumer): boolean {
  try {
    consumer.resume([])
    return true
  } catch {
    return false
  }
}

function typeOf(error: unknown): unknown {
  return (error as { type?: unknown }).type
}

function lacksTopic(error: unknown): boolean {
  return error instanceof Error && (typeOf(error) === 'UNKNOWN_TOPIC_OR_PARTITION' || lacksTopic(error.cause))
}
