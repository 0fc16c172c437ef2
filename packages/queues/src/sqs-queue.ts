import {
  ChangeMessageVisibilityBatchCommand,
  DeleteMessageBatchCommand,
  GetQueueAttributesCommand,
  type Message,
  ReceiveMessageCommand,
  type SQSClient,
} from '@aws-sdk/client-sqs'
import type { Log } from '@shutdown/core'
import type { PolledQueue } from './poller.js'
import { Batches, LARGEST_BATCH } from './sqs-batches.js'

export interface SqsTerms {
  name: string
  client: SQSClient
  url: string
  /** In milliseconds. Without it, the queue is asked for its own. */
  visibilityTimeout: number | undefined
}

/** In seconds, as SQS takes them. */
const LONG_POLL = 20
const SHORT_POLL = 1
const HIDDEN_BY_LONG_POLL = 3
const DEFAULT_VISIBILITY = 30
/** SQS refuses to hide a message past 12 hours from its receipt, and some of that time has gone when we ask. */
const LONGEST_VISIBILITY = 12 * 3600 - 60
/** The SDK sets no limit of its own, and a call on a connection that has died would hold its places for good. */
const REPLY_TIME = 15_000
const BUSY = /Throttl|OverLimit/

/**
 * SQS goes on serving a poll that was aborted, and hides what it gives to it. So there are two kinds of poll. While
 * messages come or are held it is short, and the drain waits it out: it would swallow a hand-back. An idle consumer's
 * is long, and the drain aborts it. That one hides its messages only for a moment, until we ask for more time.
 */
export class SqsQueue implements PolledQueue<Message> {
  readonly name: string
  readonly largestBatch: number
  readonly #terms: SqsTerms
  readonly #log: Log
  readonly #deletes: Batches<{ ReceiptHandle: string | undefined }>
  readonly #changes: Batches<{ ReceiptHandle: string | undefined; VisibilityTimeout: number }>
  /** Those under way, each with whether the drain aborts it. */
  readonly #calls = new Map<AbortController, boolean>()
  #visibility = DEFAULT_VISIBILITY
  #draining = false

  constructor(terms: SqsTerms, log: Log) {
    const { name, client, url: QueueUrl } = terms
    this.name = name
    // SQS gives out nothing of a group while one of its messages is hidden. So with one at a time, the order keeps
    // itself, and no message uses up its receives while it waits behind one that fails.
    this.largestBatch = name.endsWith('.fifo') ? 1 : LARGEST_BATCH
    this.#terms = terms
    this.#log = log
    this.#deletes = new Batches((Entries) =>
      this.#call((options) => client.send(new DeleteMessageBatchCommand({ QueueUrl, Entries }), options)),
    )
    this.#changes = new Batches((Entries) =>
      this.#call((options) =>
        client.send(new ChangeMessageVisibilityBatchCommand({ QueueUrl, Entries }), options),
      ),
    )
  }

  get hiddenFor(): number {
    return this.#visibility * 1000
  }

  /** Rejects if the queue is not there. */
  async open(): Promise<void> {
    const { client, url, visibilityTimeout } = this.#terms
    const command = new GetQueueAttributesCommand({ QueueUrl: url, AttributeNames: ['VisibilityTimeout'] })
    let seconds = DEFAULT_VISIBILITY
    try {
      const { Attributes } = await this.#call((options) => client.send(command, options), { idle: true })
      seconds = Number(Attributes?.VisibilityTimeout ?? seconds)
    } catch (error) {
      if (this.#draining) return
      if (!(error as Error).name.startsWith('AccessDenied')) throw error
      if (!visibilityTimeout)
        this.#log.warn(
          `${this.name} takes a visibility timeout of ${seconds} s: it may not read the queue's own`,
          error,
        )
    }
    const wanted = visibilityTimeout ? Math.ceil(visibilityTimeout / 1000) : Math.max(seconds, 1)
    this.#visibility = Math.min(wanted, LONGEST_VISIBILITY)
  }

  isOpen(): boolean {
    return !this.#draining
  }

  async receive(count: number, idle: boolean): Promise<Message[]> {
    const wait = idle ? LONG_POLL : SHORT_POLL
    const hidden = idle ? Math.min(HIDDEN_BY_LONG_POLL, this.#visibility) : this.#visibility
    const command = new ReceiveMessageCommand({
      QueueUrl: this.#terms.url,
      MaxNumberOfMessages: count,
      WaitTimeSeconds: wait,
      VisibilityTimeout: hidden,
      MessageAttributeNames: ['All'],
      MessageSystemAttributeNames: ['All'],
    })
    try {
      const { Messages = [] } = await this.#call((options) => this.#terms.client.send(command, options), {
        idle,
        wait,
      })
      return hidden < this.#visibility ? await this.#keep(Messages) : Messages
    } catch (error) {
      if (this.#draining && (error as Error).name === 'AbortError') return []
      throw error
    }
  }

  isRefusal(error: unknown): boolean {
    const { name, $fault } = error as { name: string; $fault?: string }
    return name === 'CredentialsProviderError' || ($fault === 'client' && !BUSY.test(name))
  }

  nameOf({ MessageId }: Message): string {
    return `${this.name} message ${MessageId}`
  }

  acknowledge({ ReceiptHandle }: Message): Promise<void> {
    return this.#deletes.add({ ReceiptHandle })
  }

  /** It comes back when it is no longer hidden. Sooner would use up the few receives that a redrive policy allows. */
  async retry(): Promise<void> {}

  hide({ ReceiptHandle }: Message, ms: number): Promise<void> {
    return this.#changes.add({ ReceiptHandle, VisibilityTimeout: ms / 1000 })
  }

  drain(): void {
    this.#draining = true
    for (const [call, idle] of this.#calls) if (idle) call.abort()
  }

  /** The client stays open, as it may also be sending. */
  close(): void {
    for (const call of this.#calls.keys()) call.abort()
  }

  /** Hides them for the full time. One that cannot be is about to go to another worker. */
  async #keep(messages: Message[]): Promise<Message[]> {
    const kept = messages.map((message) =>
      this.hide(message, this.hiddenFor).then(
        () => [message],
        (error: unknown) => {
          this.#log.warn(`${this.nameOf(message)} could not be kept, and returns to its queue`, error)
          return []
        },
      ),
    )
    return (await Promise.all(kept)).flat()
  }

  async #call<Reply>(
    send: (options: { abortSignal: AbortSignal }) => Promise<Reply>,
    { idle = false, wait = 0 } = {},
  ): Promise<Reply> {
    const call = new AbortController()
    const limit = setTimeout(
      () => call.abort(new Error('SQS did not answer')),
      wait * 1000 + REPLY_TIME,
    ).unref()
    this.#calls.set(call, idle)
    try {
      return await send({ abortSignal: call.signal })
    } finally {
      clearTimeout(limit)
      this.#calls.delete(call)
    }
  }
}
