import { checkOptions, type Participant, type StopContext, within } from '@shutdown/core'
import { type Handler, retryDelay } from './handler.js'
import type { Inbox } from './inbox.js'
import { checkClient, checkConcurrency, checkHandler } from './input.js'
import { BatchReader, isPaused } from './kafka-batch.js'
import { type Batch, CALL, type Client, clientOf, type KafkaApi } from './kafka-clients.js'
import { consumerParticipant, type GiveUp, type Source } from './participant.js'

/** A consumer of `kafkajs`, or of the KafkaJS API in `@confluentinc/kafka-javascript`. */
export interface KafkaConsumer<Payload> {
  run(config?: { eachMessage?: (payload: Payload) => Promise<void> }): Promise<void>
  disconnect(): Promise<void>
}

/** It gets what the client's `eachMessage` would get. */
export type KafkaHandler<Payload> = Handler<Payload>

export interface KafkaOptions {
  /** How many partitions are handled at a time. The messages of one partition always run in order. Default: 1. */
  concurrency?: number
}

const LONGEST_RETRY_DELAY = 60_000

/** Runs a consumer that has connected and subscribed, from the moment it is passed to `use()`, and disconnects it. */
export function kafkaConsumer<Payload>(
  consumer: KafkaConsumer<Payload>,
  handler: KafkaHandler<Payload>,
  options: KafkaOptions = {},
): Participant {
  checkClient(consumer, CALL, 'a Kafka consumer', [
    'run',
    'subscribe',
    'commitOffsets',
    'paused',
    'disconnect',
  ])
  checkHandler(handler, CALL)
  checkOptions(options, CALL, ['concurrency'])
  const { concurrency = 1 } = options
  checkConcurrency(concurrency)

  // Neither client tells its group or its subscription, so the name is made of the topics that have had messages.
  const topics = new Set<string>()
  const name = (): string => `kafka ${[...topics].join(' ') || 'consumer'}`
  const terms = { name, topics, concurrency, consumer, handler } as unknown as Terms
  const client = clientOf(terms.consumer)
  return consumerParticipant(name, (inbox, giveUp) => new GroupMember(terms, client, inbox, giveUp))
}

interface Terms {
  name(): string
  topics: Set<string>
  concurrency: number
  consumer: KafkaApi
  handler: Handler<object>
}

/** Commits how far each batch has come, and at the stop leaves the group, which gives its partitions to the others. */
class GroupMember implements Source {
  readonly #terms: Terms
  readonly #client: Client
  readonly #inbox: Inbox
  readonly #giveUp: GiveUp
  /** Batches and commits that are under way. */
  readonly #uncommitted = new Set<Promise<void>>()
  /** By partition: the message that has failed last, and how often. */
  readonly #failures = new Map<string, { offset: string; count: number }>()
  #joined: Promise<void> | undefined
  #left: Promise<true> | undefined

  constructor(terms: Terms, client: Client, inbox: Inbox, giveUp: GiveUp) {
    this.#terms = terms
    this.#client = client
    this.#inbox = inbox
    this.#giveUp = giveUp
  }

  start(): Promise<void> {
    const config = {
      partitionsConsumedConcurrently: this.#terms.concurrency,
      eachBatchAutoResolve: false as const,
      eachBatch: (batch: Batch) => this.#untilCommitted(this.#consume(batch)),
    }
    this.#joined = this.#client.run(config, { shutdown: this.#inbox.shutdown, giveUp: this.#giveUp })
    return this.#joined
  }

  stopFetching(): Promise<unknown> {
    this.#left = this.#leave()
    return this.#left
  }

  /** A member cannot leave while it waits for a rebalance. That delays the others until its session ends, but loses nothing. */
  async flush(stop: StopContext): Promise<void> {
    await Promise.all(this.#uncommitted)
    const left = await within(stop.timeLeft() * 0.9, Promise.resolve(this.#left))
    if (!left) stop.abandoned(`${this.#terms.name()} membership of its group`)
  }

  async #leave(): Promise<true> {
    // KafkaJS would go on joining after a disconnect(), and then consume.
    await this.#joined?.catch(() => {})
    await this.#untilCommitted(this.#commit(this.#terms.name(), () => this.#client.commitEarlier()))
    await this.#client.disconnect()
    return true
  }

  async #consume(batch: Batch): Promise<void> {
    const { topic, partition } = batch.batch
    this.#terms.topics.add(topic)
    const reader = new BatchReader(batch, this.#terms, this.#client, this.#inbox)
    const { next, end } = await reader.read()
    if (end === 'expelled') return

    // An unfinished message is committed as the next, or a group that has never committed would start after it.
    // A batch is stale after a seek, whose offset has to stand.
    const leftToClient = batch.isStale() || (end === 'finished' && !this.#inbox.stopping)
    await this.#commit(`kafka ${topic} partition ${partition}`, () =>
      leftToClient ? batch.commitOffsetsIfNecessary() : this.#client.commit(batch, next),
    )
    if (end === 'failed') this.#backOff(batch, next)
  }

  async #commit(name: string, send: () => Promise<void>): Promise<void> {
    try {
      await send()
    } catch (error) {
      this.#inbox.lose(name, 'committed', error)
    }
  }

  #untilCommitted(work: Promise<void>): Promise<void> {
    this.#uncommitted.add(work)
    return work.finally(() => this.#uncommitted.delete(work))
  }

  /** Only this partition waits. To wait inside the batch would hold up the others, and every rebalance. */
  #backOff(batch: Batch, offset: string): void {
    // A handler that has paused its partition resumes it too.
    if (this.#inbox.stopping || isPaused(this.#terms.consumer, batch)) return
    const key = `${batch.batch.topic} ${batch.batch.partition}`
    const last = this.#failures.get(key)
    const count = last?.offset === offset ? last.count + 1 : 1
    this.#failures.set(key, { offset, count })
    const resume = batch.pause()
    setTimeout(
      () => {
        try {
          resume()
        } catch {
          // The consumer has disconnected or is starting again, which ends its pauses.
        }
      },
      retryDelay(count, LONGEST_RETRY_DELAY),
    ).unref()
  }
}
