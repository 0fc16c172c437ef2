import { hasMethods, type Shutdown } from '@shutdown/core'
import { cancelled } from './errors.js'
import { refuse } from './input.js'
import { confluentNative, runKafkajsWithShortPolls } from './internals.js'
import type { GiveUp } from './participant.js'
import { Refusals } from './refusals.js'

// The part of the KafkaJS API that is used, and what its two clients do differently.

export interface Batch {
  batch: { topic: string; partition: number; messages: { offset: string }[] }
  resolveOffset(offset: string): void
  heartbeat(): Promise<void>
  pause(): () => void
  commitOffsetsIfNecessary(offsets?: object): Promise<void>
  isRunning(): boolean
  isStale(): boolean
}

export interface RunConfig {
  partitionsConsumedConcurrently: number
  eachBatchAutoResolve: false
  eachBatch(batch: Batch): Promise<void>
}

export interface KafkaApi {
  run(config: RunConfig): Promise<void>
  commitOffsets(offsets?: { topic: string; partition: number; offset: string }[]): Promise<void>
  paused(): { topic: string; partitions: number[] }[]
  resume(topics: []): void
  disconnect(): Promise<void>
  // Confluent's client only.
  assignment(): unknown[]
  committed(partitions: { topic: string; partition: number }[], timeout: number): Promise<unknown>
  // KafkaJS only.
  on(event: 'consumer.group_join', listener: () => void): unknown
  on(event: 'consumer.crash', listener: (event: { payload: Crash }) => void): unknown
}

interface Crash {
  error: Error
  restart: boolean
}

/** `leaving` means that the partition is about to be given to somebody, and `expelled` that it has been. */
export type Membership = 'member' | 'leaving' | 'expelled'

export interface Client {
  run(config: RunConfig, owner: { shutdown: Shutdown; giveUp: GiveUp }): Promise<void>
  /** Sends a heartbeat if one is due. It never rejects. */
  heartbeat(batch: Batch): Promise<Membership>
  /** Commits `offset` as the next that the group has to read in the batch's partition. */
  commit(batch: Batch, offset: string): Promise<void>
  /** Commits what earlier batches have left to the client. */
  commitEarlier(): Promise<void>
  /** Lets the running batches end, and then leaves the group. */
  disconnect(): Promise<void>
}

export const CALL = 'kafkaConsumer()'
/** The default of Kafka's own clients. */
const LONGEST_POLL = 500
const EXPULSIONS = ['UNKNOWN_MEMBER_ID', 'ILLEGAL_GENERATION']
// Error codes of librdkafka, on which Confluent's client is built.
const NOTHING_TO_COMMIT = -168
const TIMED_OUT = -185

export function clientOf(consumer: KafkaApi): Client {
  return hasMethods(consumer, 'assignment') ? confluent(consumer) : kafkajs(consumer)
}

function kafkajs(consumer: KafkaApi): Client {
  // A second run() would do nothing but log a warning.
  if (isRunning(consumer)) refuse(CALL, 'a consumer whose run() has not been called', 'one that is running')
  return {
    run(config, { giveUp }) {
      const refusals = new Refusals()
      consumer.on('consumer.group_join', () => refusals.clear())
      consumer.on('consumer.crash', ({ payload: { error, restart } }) => {
        // It would start again for ever, even with its topic deleted.
        if (!restart || (lacksTopic(error) && refusals.add()))
          giveUp(cancelled('KafkaJS cannot go on', error))
      })
      return runKafkajsWithShortPolls(() => consumer.run(config), LONGEST_POLL)
    },
    heartbeat: (batch) =>
      batch.heartbeat().then(
        () => 'member',
        (error: { type?: string }) => (EXPULSIONS.includes(error.type ?? '') ? 'expelled' : 'leaving'),
      ),
    // Once disconnect() has been called, consumer.commitOffsets() does nothing.
    commit: ({ batch: { topic, partition }, commitOffsetsIfNecessary }, offset) =>
      commitOffsetsIfNecessary({ topics: [{ topic, partitions: [{ partition, offset }] }] }),
    // It commits at the end of each batch.
    async commitEarlier() {},
    disconnect() {
      // A failure that is under way ends by setting a timer to start again, which another disconnect() clears.
      consumer.on('consumer.crash', () => Promise.resolve().then(() => consumer.disconnect()))
      return consumer.disconnect()
    },
  }
}

function confluent(consumer: KafkaApi): Client {
  const native =
    confluentNative(consumer) ?? refuse(CALL, 'a consumer that has connected', 'one that has not')
  let shutdown: Shutdown | undefined

  /**
   * A commit or a disconnect holds a thread of the pool until the broker answers, and a process cannot exit before its
   * threads. So in a stop they wait for the answer to a question that can be given a time limit.
   */
  async function whenBrokerAnswers(): Promise<void> {
    while (shutdown && shutdown.state !== 'running' && native.isConnected()) {
      const partitions = native.subscription().map((topic) => ({ topic, partition: 0 }))
      const error = await consumer
        .committed(partitions, shutdown.timeout / 10)
        .catch((error: unknown) => error)
      if (codeOf(error) !== TIMED_OUT) return
    }
  }

  return {
    run(config, owner) {
      shutdown = owner.shutdown
      return consumer.run(config)
    },
    // A thread of the client's sends the heartbeats.
    heartbeat: async () => (native.isConnected() && native.assignmentLost() ? 'expelled' : 'member'),
    async commit({ batch: { topic, partition } }, offset) {
      await whenBrokerAnswers()
      await consumer.commitOffsets([{ topic, partition, offset }])
    },
    // It commits every 5 s. So does disconnect(), but that does not say whether it could.
    async commitEarlier() {
      if (!native.isConnected() || consumer.assignment().length === 0) return
      await whenBrokerAnswers()
      await consumer.commitOffsets().catch((error: unknown) => {
        if (codeOf(error) !== NOTHING_TO_COMMIT) throw error
      })
    },
    async disconnect() {
      await whenBrokerAnswers()
      await consumer.disconnect()
    },
  }
}

function codeOf(error: unknown): unknown {
  return (error as { code?: unknown }).code
}

/** KafkaJS lets only a running consumer resume. */
function isRunning(consumer: KafkaApi): boolean {
  try {
    consumer.resume([])
    return true
  } catch {
    return false
  }
}

function lacksTopic(error: unknown): boolean {
  if (!(error instanceof Error)) return false
  return Reflect.get(error, 'type') === 'UNKNOWN_TOPIC_OR_PARTITION' || lacksTopic(error.cause)
}
