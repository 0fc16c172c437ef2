import type { Delivery, Message } from './delivery.js'
import { acknowledgedEarly, cancelled } from './errors.js'
import type { Replies } from './handler.js'
import type { Inbox } from './inbox.js'

/** A broker that hides a received message from other consumers for a while, as RocketMQ and SQS do. */
export interface Hiding<Received> {
  /** How long a message is hidden when it arrives, and after each renewal, in milliseconds. */
  readonly hiddenFor: number
  nameOf(message: Received): string
  acknowledge(message: Received): Promise<void>
  /** For a message whose handler has failed. */
  retry(message: Received): Promise<void>
  hide(message: Received, ms: number): Promise<void>
}

/** A received message, kept hidden until it is settled. */
export class Receipt<Received> implements Message, Replies {
  readonly delivery: Delivery
  readonly #message: Received
  readonly #broker: Hiding<Received>
  readonly #inbox: Inbox
  readonly #renewals: NodeJS.Timeout
  #hiddenAt = performance.now()
  #expired = false
  #renewal: Promise<void> | undefined
  #ending: Promise<void> | undefined

  constructor(message: Received, broker: Hiding<Received>, inbox: Inbox) {
    this.#message = message
    this.#broker = broker
    this.#inbox = inbox
    // A third, so that one renewal may fail.
    this.#renewals = setInterval(() => this.#renew(), broker.hiddenFor / 3).unref()
    this.delivery = inbox.accept(this)
  }

  name(): string {
    return this.#broker.nameOf(this.#message)
  }

  acknowledge(): Promise<void> {
    return this.#end(() => this.#broker.acknowledge(this.#message))
  }

  /** For the handler's own acknowledgement. */
  async answer(): Promise<void> {
    if (this.#ending) return
    await this.acknowledge()
    this.delivery.answer(false)
  }

  retry(): Promise<void> {
    return this.#end(() => this.#broker.retry(this.#message))
  }

  async handBack(): Promise<boolean> {
    if (this.#expired) return false
    if (this.#ending) throw acknowledgedEarly()
    await this.#end(() => this.#broker.hide(this.#message, 0))
    return true
  }

  #end(send: () => Promise<void>): Promise<void> {
    clearInterval(this.#renewals)
    // A renewal that arrived later would undo a hand-back. In RocketMQ it also replaces the receipt.
    this.#ending ??= this.#renewal ? this.#renewal.then(send) : send()
    return this.#ending
  }

  #renew(): void {
    const { hiddenFor } = this.#broker
    const now = performance.now()
    // The third call after a renewal comes just as its time ends, or a moment before.
    if (now - this.#hiddenAt > hiddenFor * 0.98) {
      this.#expire()
      return
    }
    this.#renewal ??= this.#broker
      .hide(this.#message, hiddenFor)
      .then(
        () => {
          this.#hiddenAt = now
        },
        (error: unknown) => this.#inbox.shutdown.log.warn(`${this.name()} could not be renewed`, error),
      )
      .finally(() => {
        this.#renewal = undefined
      })
  }

  #expire(): void {
    this.#expired = true
    clearInterval(this.#renewals)
    this.delivery.withdraw(cancelled('It could not be renewed in time, and the broker has taken it back'))
  }
}
