import { setTimeout as sleep } from 'node:timers/promises'
import { type Handler, handle } from './handler.js'
import type { Inbox } from './inbox.js'
import type { GiveUp } from './participant.js'
import { type Hiding, Receipt } from './receipt.js'
import { Refusals } from './refusals.js'

/** A queue that has to be asked for its messages. */
export interface PolledQueue<Received> extends Hiding<Received> {
  readonly name: string
  readonly largestBatch: number
  /** False once no poll can succeed any more, as when the user has shut the client down. */
  isOpen(): boolean
  /** With `idle`, the last poll brought nothing, no other is open, and no message is held. */
  receive(count: number, idle: boolean): Promise<readonly Received[]>
  /** Whether the broker is there and says no, as when the queue is gone or the right to read was taken away. */
  isRefusal(error: unknown): boolean
  onReceipt?(message: Received, receipt: Receipt<Received>): void
}

export interface PollerTerms<Received> {
  handler: Handler<Received>
  concurrency: number
}

const PAUSE_AFTER_ERROR = 1000
/** Each takes a connection or a stream, which the handlers may need too. */
const MOST_POLLS = 10

/** Asks for no more messages than it can start, so that none waits here unseen by other workers. */
export class Poller<Received> {
  readonly #queue: PolledQueue<Received>
  readonly #terms: PollerTerms<Received>
  readonly #inbox: Inbox
  readonly #giveUp: GiveUp
  readonly #refusals = new Refusals()
  readonly #polls = new Set<Promise<void>>()
  /** How many polls may be open. It grows while they come back full. */
  #width = 1
  /** The places for a handler that are neither in use nor promised to a poll. */
  #free: number
  /** The messages whose handler has ended, and whose answer the broker has yet to confirm. */
  #answering = 0
  #wasEmpty = true
  #gaveUp = false
  #filling: NodeJS.Immediate | undefined

  constructor(queue: PolledQueue<Received>, terms: PollerTerms<Received>, inbox: Inbox, giveUp: GiveUp) {
    this.#queue = queue
    this.#terms = terms
    this.#inbox = inbox
    this.#giveUp = giveUp
    this.#free = terms.concurrency
  }

  get isPolling(): boolean {
    return this.#polls.size > 0
  }

  start(): void {
    this.#fill()
  }

  /** In a stop, resolves once nothing more can arrive. */
  async ended(): Promise<void> {
    await Promise.all(this.#polls)
  }

  /** The handlers that end in one turn of the loop share a poll. */
  #fillSoon(): void {
    this.#filling ??= setImmediate(() => {
      this.#filling = undefined
      this.#fill()
    })
  }

  #fill(): void {
    const { concurrency } = this.#terms
    if (this.#inbox.stopping || this.#gaveUp || !this.#queue.isOpen()) return
    // A poll may overlap one round of answers. An ordered queue, read one by one, gives nothing before it has the answer.
    if (this.#answering > (concurrency > 1 ? concurrency : 0)) return
    while (this.#free > 0 && this.#polls.size < this.#width) {
      const poll: Promise<void> = this.#poll().then(() => {
        this.#polls.delete(poll)
        this.#fillSoon()
      })
      this.#polls.add(poll)
    }
  }

  async #poll(): Promise<void> {
    const { largestBatch } = this.#queue
    const idle = this.#wasEmpty && this.#free === this.#terms.concurrency && this.#answering === 0
    const count = Math.min(this.#free, largestBatch)
    this.#free -= count
    try {
      const messages = await this.#queue.receive(count, idle)
      this.#refusals.clear()
      this.#wasEmpty = messages.length === 0
      if (messages.length === largestBatch) this.#width = Math.min(this.#width + 1, MOST_POLLS)
      else if (messages.length < count) this.#width = Math.max(this.#width - 1, 1)
      for (const message of messages) void this.#handle(message)
    } catch (error) {
      await this.#onPollError(error)
    }
    this.#free += count
  }

  async #onPollError(error: unknown): Promise<void> {
    const { log, drainSignal } = this.#inbox.shutdown
    this.#width = 1
    if (!this.#queue.isRefusal(error)) this.#refusals.clear()
    else if (this.#refusals.add()) {
      this.#gaveUp = true
      return this.#giveUp(error)
    }
    log.warn(`${this.#queue.name} could not receive`, error)
    await sleep(PAUSE_AFTER_ERROR, undefined, { signal: drainSignal }).catch(() => {})
  }

  async #handle(message: Received): Promise<void> {
    const receipt = new Receipt(message, this.#queue, this.#inbox)
    this.#queue.onReceipt?.(message, receipt)
    let acknowledged = false
    this.#free--
    await handle(this.#inbox, receipt.delivery, (signal) => this.#terms.handler(message, signal), {
      acknowledge: () => {
        acknowledged = true
        this.#free++
        this.#answering++
        this.#fillSoon()
        return receipt.acknowledge()
      },
      retry: () => receipt.retry(),
    })
    if (acknowledged) this.#answering--
    else this.#free++
    this.#fillSoon()
  }
}
