import type { Delivery } from './delivery.js'
import { cancelled } from './errors.js'
import { type Handler, handle } from './handler.js'
import type { Inbox } from './inbox.js'
import type { Batch, Client, KafkaApi } from './kafka-clients.js'

/** Why a batch has ended. One that was `broken off` has messages left that have not failed. */
type End = 'finished' | 'failed' | 'broken off' | 'expelled'

/** How often the client is asked for a heartbeat under a long handler. It sends one only when that is due. */
const HEARTBEAT_CHECK = 250

/** Kafka keeps one offset for each partition. So messages run in order, and the first unfinished one ends the batch. */
export class BatchReader {
  readonly #batch: Batch
  readonly #terms: { consumer: KafkaApi; handler: Handler<object> }
  readonly #client: Client
  readonly #inbox: Inbox
  #current: Delivery | undefined
  #end: End | undefined

  constructor(
    batch: Batch,
    terms: { consumer: KafkaApi; handler: Handler<object> },
    client: Client,
    inbox: Inbox,
  ) {
    this.#batch = batch
    this.#terms = terms
    this.#client = client
    this.#inbox = inbox
  }

  /** `next` is the offset at which the partition has to go on. */
  async read(): Promise<{ next: string; end: End }> {
    const { messages } = this.#batch.batch
    const heartbeats = setInterval(() => this.#heartbeat(), HEARTBEAT_CHECK).unref()
    try {
      for (const message of messages) {
        const finished = this.#mayGoOn() && (await this.#handle(message))
        if (!finished) return { next: message.offset, end: this.#end ?? 'broken off' }
        // Handlers that wait for nothing never let the timer fire.
        await this.#heartbeat()
      }
      const next = String(BigInt(messages.at(-1)?.offset ?? -1) + 1n)
      return { next, end: this.#end === 'expelled' ? 'expelled' : 'finished' }
    } finally {
      clearInterval(heartbeats)
    }
  }

  #mayGoOn(): boolean {
    const batch = this.#batch
    if (this.#end || this.#inbox.stopping) return false
    return batch.isRunning() && !batch.isStale() && !isPaused(this.#terms.consumer, batch)
  }

  async #handle(message: { offset: string }): Promise<boolean> {
    const { batch, resolveOffset, heartbeat, pause } = this.#batch
    const { topic, partition } = batch
    const payload = { topic, partition, message, heartbeat, pause }
    let finished = false
    this.#current = this.#inbox.accept({
      name: () => `kafka ${topic} partition ${partition} offset ${message.offset}`,
      // Nothing is sent: its offset stays uncommitted, and the consumer leaves its group.
      handBack: async () => {},
    })
    await handle(this.#inbox, this.#current, (signal) => this.#terms.handler(payload, signal), {
      acknowledge: () => {
        resolveOffset(message.offset)
        finished = true
      },
      retry: () => {
        this.#end = 'failed'
      },
    })
    return finished
  }

  async #heartbeat(): Promise<void> {
    const membership = await this.#client.heartbeat(this.#batch)
    if (membership === 'leaving') this.#end ??= 'broken off'
    if (membership !== 'expelled') return
    this.#end = 'expelled'
    this.#current?.withdraw(cancelled('The group has given its partition to another consumer'))
  }
}

export function isPaused(consumer: KafkaApi, { batch }: Batch): boolean {
  return consumer
    .paused()
    .some(({ topic, partitions }) => topic === batch.topic && partitions.includes(batch.partition))
}
