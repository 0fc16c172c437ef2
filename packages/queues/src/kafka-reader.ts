import { cancelled } from './errors.js'
import { type Handler, handle, retryDelay } from './handler.js'
import type { Inbox } from './inbox.js'
import type { GiveUp } from './participant.js'

/** The part of the KafkaJS API that is used with both of its clients. */
export interface KafkaApi {
  paused(): { topic: string; partitions: number[] }[]
  disconnect(): Promise<void>
}

/** What `eachMessage` gets. */
export interface Payload {
  topic: string
  partition: number
  message: { offset: string }
  pause(): () => void
}

/** What each client does in its own way. */
export interface Client {
  run(reader: Reader, concurrency: number, giveUp: GiveUp): Promise<void>
  /** Commits what has been left to the client, if `disconnect()` would not say whether it could. */
  commitEarlier?(): Promise<void>
  /** Lets the running messages end, and then leaves the group. */
  disconnect(): Promise<void>
}

/** An `unfinished` message has not failed: it was never started, or was taken away. */
export type End = 'finished' | 'failed' | 'unfinished'

export const CALL = 'kafkaConsumer()'
/** How often a client is asked, under a long handler, whether it is still in its group. */
export const MEMBERSHIP_CHECK = 250
const LONGEST_RETRY_DELAY = 60_000

/** Runs the messages of one consumer, and keeps track of the commits that the broker has yet to confirm. */
export class Reader {
  readonly inbox: Inbox
  readonly #consumer: KafkaApi
  readonly #handler: Handler<Payload>
  readonly #topics: Set<string>
  readonly #commits = new Set<Promise<void>>()
  /** By partition: the message that has failed last, and how often. */
  readonly #failures = new Map<string, { offset: string; count: number }>()

  /** It adds to `topics` each that has had a message. */
  constructor(consumer: KafkaApi, handler: Handler<Payload>, topics: Set<string>, inbox: Inbox) {
    this.#consumer = consumer
    this.#handler = handler
    this.#topics = topics
    this.inbox = inbox
  }

  async read(payload: Payload): Promise<End> {
    const { topic, partition, message } = payload
    let end: End = 'unfinished'
    this.#topics.add(topic)
    const delivery = this.inbox.accept({
      name: () => `kafka ${topic} partition ${partition} offset ${message.offset}`,
      // Nothing is sent: its offset stays uncommitted, and the consumer leaves its group.
      handBack: async () => {},
    })
    await handle(this.inbox, delivery, (signal) => this.#handler(payload, signal), {
      acknowledge(): undefined {
        end = 'finished'
      },
      retry(): undefined {
        end = 'failed'
      },
    })
    return end
  }

  /** It never rejects. */
  commit(name: string, send: () => Promise<void>): Promise<void> {
    const commit: Promise<void> = send()
      .catch((error: unknown) => this.inbox.lose(name, 'committed', error))
      .finally(() => this.#commits.delete(commit))
    this.#commits.add(commit)
    return commit
  }

  async committed(): Promise<void> {
    await Promise.all(this.#commits)
  }

  onExpelled(): void {
    this.inbox.withdrawAll(cancelled('The group has given its partition to another consumer'))
  }

  isPaused({ topic, partition }: Pick<Payload, 'topic' | 'partition'>): boolean {
    return this.#consumer.paused().some((each) => each.topic === topic && each.partitions.includes(partition))
  }

  /** Only the message's partition waits. To wait in the client's callback would hold up the others, and every rebalance. */
  backOff(payload: Payload): void {
    // A handler that has paused its partition resumes it too.
    if (this.inbox.stopping || this.isPaused(payload)) return
    const { offset } = payload.message
    const key = `${payload.topic} ${payload.partition}`
    const last = this.#failures.get(key)
    const count = last?.offset === offset ? last.count + 1 : 1
    this.#failures.set(key, { offset, count })
    const resume = payload.pause()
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
