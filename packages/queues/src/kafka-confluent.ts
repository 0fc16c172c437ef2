import { cancelled } from './errors.js'
import { refuse } from './input.js'
import { type ConfluentNative, confluentNative } from './internals.js'
import {
  CALL,
  type Client,
  type KafkaApi,
  MEMBERSHIP_CHECK,
  type Payload,
  type Reader,
} from './kafka-reader.js'

export interface ConfluentConsumer extends KafkaApi {
  run(config: {
    partitionsConsumedConcurrently: number
    eachMessage(payload: Payload): Promise<void>
  }): Promise<void>
  assignment(): unknown[]
  commitOffsets(offsets?: { topic: string; partition: number; offset: string }[]): Promise<void>
  committed(partitions: { topic: string; partition: number }[], timeout: number): Promise<unknown>
}

// Error codes of librdkafka, on which the client is built.
const NOTHING_TO_COMMIT = -168
const TIMED_OUT = -185

/**
 * Confluent's client hears of a rebalance, and shows that it is alive, only when it polls. With `eachMessage` it takes
 * what it can handle in 1.5 s between two polls. With `eachBatch` it takes 32 messages or more, however slow they are.
 */
export class ConfluentClient implements Client {
  readonly #consumer: ConfluentConsumer
  readonly #native: ConfluentNative
  readonly #commitsByItself: boolean
  readonly #disconnecting: PromiseWithResolvers<void> = Promise.withResolvers()
  #reader: Reader | undefined

  constructor(consumer: ConfluentConsumer) {
    this.#consumer = consumer
    this.#native =
      confluentNative(consumer) ?? refuse(CALL, 'a consumer that has connected', 'one that has not')
    this.#commitsByItself = String(this.#native.globalConfig['enable.auto.commit']) !== 'false'
  }

  run(reader: Reader, concurrency: number): Promise<void> {
    this.#reader = reader
    // A thread of the client's sends the heartbeats.
    const checks = setInterval(() => {
      if (!this.#native.isConnected()) clearInterval(checks)
      else if (this.#native.assignmentLost()) reader.onExpelled()
    }, MEMBERSHIP_CHECK).unref()
    return this.#consumer.run({
      partitionsConsumedConcurrently: concurrency,
      eachMessage: (payload) => this.#consume(reader, payload),
    })
  }

  /** It commits every 5 s. */
  async commitEarlier(): Promise<void> {
    if (!this.#commitsByItself || !this.#native.isConnected() || this.#consumer.assignment().length === 0)
      return
    await this.#whenBrokerAnswers()
    await this.#consumer.commitOffsets().catch((error: unknown) => {
      if (codeOf(error) !== NOTHING_TO_COMMIT) throw error
    })
  }

  async disconnect(): Promise<void> {
    await this.#whenBrokerAnswers()
    this.#disconnecting.resolve()
    await this.#consumer.disconnect()
  }

  async #consume(reader: Reader, payload: Payload): Promise<void> {
    const { inbox } = reader
    const end = inbox.stopping || this.#native.assignmentLost() ? 'unfinished' : await reader.read(payload)
    if (end === 'finished' && this.#commitsByItself && !inbox.stopping) return

    const { topic, partition, message } = payload
    // An unfinished message is committed as the next, or a group that has never committed would start after it.
    const offset = end === 'finished' ? String(BigInt(message.offset) + 1n) : message.offset
    if (!this.#native.assignmentLost()) {
      await reader.commit(`kafka ${topic} partition ${partition}`, async () => {
        await this.#whenBrokerAnswers()
        await this.#consumer.commitOffsets([{ topic, partition, offset }])
      })
    }
    // Until then, the client would come with the next message.
    if (inbox.stopping) await this.#disconnecting.promise
    if (end === 'failed') reader.backOff(payload)
    // The client stores the offset of any message whose callback returns.
    if (end !== 'finished')
      throw cancelled(`Offset ${offset} of ${topic} partition ${partition} is left for later`)
  }

  /**
   * A commit or a disconnect holds a thread of the pool until the broker answers, and a process cannot exit before its
   * threads. So in a stop they wait for the answer to a question that can be given a time limit.
   */
  async #whenBrokerAnswers(): Promise<void> {
    const shutdown = this.#reader?.inbox.shutdown
    while (shutdown && shutdown.state !== 'running' && this.#native.isConnected()) {
      const partitions = this.#native.subscription().map((topic) => ({ topic, partition: 0 }))
      const error = await this.#consumer
        .committed(partitions, shutdown.timeout / 10)
        .catch((error: unknown) => error)
      if (codeOf(error) !== TIMED_OUT) return
    }
  }
}

function codeOf(error: unknown): unknown {
  return (error as { code?: unknown }).code
}
