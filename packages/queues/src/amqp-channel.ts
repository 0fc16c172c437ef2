import { errorMonitor } from 'node:events'
import type { Channel, Message } from 'amqplib'
import type { Delivery } from './delivery.js'

/** What a consumer hears of its channel. */
export interface ChannelListener {
  /** The user's code has answered a message that was settled already. */
  onLateAnswer(): void
  /** There is an error if the broker closed this channel alone, and none if it closed with its connection. */
  onClose(error: Error | undefined): void
}

const guards = new WeakMap<Channel, ChannelGuard>()

/**
 * RabbitMQ closes a channel on which a message is settled twice, which would cut every other handler on
 * it. So this watches the user's own `ack`, `nack` and `reject`, and lets only the first answer through.
 * The consumers of one channel share it, as `ack(message, true)` covers the messages of them all.
 */
export class ChannelGuard {
  /** By delivery tag: the messages that the broker has not heard about yet. */
  readonly #unanswered = new Map<number, Delivery>()
  /** By consumer tag. */
  readonly #consumers = new Map<string, ChannelListener>()
  readonly #ack: Channel['ack']
  readonly #nack: Channel['nack']
  readonly #reject: Channel['reject']
  #closed = false

  static of(channel: Channel): ChannelGuard {
    const guard = guards.get(channel) ?? new ChannelGuard(channel)
    guards.set(channel, guard)
    return guard
  }

  private constructor(channel: Channel) {
    this.#ack = channel.ack.bind(channel)
    this.#nack = channel.nack.bind(channel)
    this.#reject = channel.reject.bind(channel)
    const ackAll = channel.ackAll.bind(channel)
    const nackAll = channel.nackAll.bind(channel)

    let failure: Error | undefined
    // Unlike a listener for 'error', this leaves an error that nobody handles a crash.
    channel.once(errorMonitor, (error: Error) => {
      failure = error
    })
    channel.once('close', () => {
      this.#closed = true
      for (const consumer of this.#consumers.values()) consumer.onClose(failure)
    })

    channel.ack = (message, upTo) => {
      if (this.#admit(message, false, upTo)) this.#ack(message, upTo)
    }
    channel.nack = (message, upTo, requeue) => {
      if (this.#admit(message, requeue !== false, upTo)) this.#nack(message, upTo, requeue)
    }
    channel.reject = (message, requeue) => {
      if (this.#admit(message, requeue !== false)) this.#reject(message, requeue)
    }
    channel.ackAll = () => {
      this.#answerUpTo(Infinity, false)
      ackAll()
    }
    channel.nackAll = (requeue) => {
      this.#answerUpTo(Infinity, requeue !== false)
      nackAll(requeue)
    }
  }

  get closed(): boolean {
    return this.#closed
  }

  addConsumer(tag: string, consumer: ChannelListener): void {
    this.#consumers.set(tag, consumer)
  }

  expectAnswer(message: Message, delivery: Delivery): void {
    this.#unanswered.set(message.fields.deliveryTag, delivery)
  }

  ack(message: Message): void {
    if (this.#unanswered.delete(message.fields.deliveryTag)) this.#ack(message)
  }

  /** From RabbitMQ 4.3 on, this counts towards a queue's delivery limit and a `nack` does not. */
  reject(message: Message, requeue: boolean): void {
    if (this.#unanswered.delete(message.fields.deliveryTag) && !this.#closed) this.#reject(message, requeue)
  }

  /** A closed channel has requeued it already. */
  requeue(message: Message): void {
    if (this.#unanswered.delete(message.fields.deliveryTag) && !this.#closed) this.#nack(message, false, true)
  }

  /** Whether an answer of the user's may go to the broker. */
  #admit({ fields }: Message, requeued: boolean, upTo?: boolean): boolean {
    const consumer = this.#consumers.get(fields.consumerTag ?? '')
    if (consumer && this.#closed) return false
    if (consumer && !this.#unanswered.has(fields.deliveryTag)) {
      consumer.onLateAnswer()
      return false
    }
    if (upTo) this.#answerUpTo(fields.deliveryTag, requeued)
    else this.#answer(fields.deliveryTag, requeued)
    return true
  }

  #answerUpTo(last: number, requeued: boolean): void {
    // Tags rise, and the map keeps their order.
    for (const tag of this.#unanswered.keys()) {
      if (tag > last) return
      this.#answer(tag, requeued)
    }
  }

  #answer(tag: number, requeued: boolean): void {
    this.#unanswered.get(tag)?.answer(requeued)
    this.#unanswered.delete(tag)
  }
}
