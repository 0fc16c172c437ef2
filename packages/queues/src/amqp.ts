import { randomUUID } from 'node:crypto'
import { setMaxListeners } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import {
  checkArgument,
  checkOptions,
  type Participant,
  type Shutdown,
  type StopContext,
} from '@shutdown/core'
import type { Channel, ConsumeMessage, Options } from 'amqplib'
import { ChannelGuard } from './amqp-channel.js'
import { cancelled } from './errors.js'
import { type Handler, handle, retryDelay } from './handler.js'
import type { Inbox } from './inbox.js'
import { checkClient, checkHandler, refuse } from './input.js'
import { consumerParticipant, type GiveUp, type Source } from './participant.js'

export type AmqpHandler = Handler<ConsumeMessage>

/** Those of `channel.consume` too, but for `noAck`. */
export interface AmqpOptions
  extends Pick<Options.Consume, 'arguments' | 'consumerTag' | 'exclusive' | 'priority'> {
  /** Whether the message of a handler that throws returns to the queue. If not, it is dead-lettered or dropped. Default: true. */
  requeue?: boolean
}

const CALL = 'amqpConsumer()'
const CHANNEL = "a channel of amqplib's promise API"
/** By default, a quorum queue drops a message that comes back after this many returns. */
const DELIVERY_LIMIT = 20
/** With this, those returns take 14 minutes, and no wait comes near the broker's consumer timeout of 30. */
const LONGEST_RETRY_DELAY = 60_000
/** How long a program has to replace a consumer whose channel the broker has closed. */
const TIME_TO_REPLACE = 10_000
/** With this many answers not yet on a quorum queue's disk, the broker keeps further ones in the channel. */
const QUORUM_WINDOW = 32
/** Time for that write, after which the channel passes them on. */
const QUORUM_WRITE = 500

/** The consumer that each `Shutdown` was given last. */
const newest = new WeakMap<Shutdown, Subscription>()

/** Consumes a queue from the moment it is passed to `use()`. The channel stays open, for its owner to close. */
export function amqpConsumer(
  channel: Channel,
  queue: string,
  handler: AmqpHandler,
  options: AmqpOptions = {},
): Participant {
  checkClient(channel, CALL, CHANNEL, ['consume', 'cancel', 'ack', 'rpc'])
  if (channel.consume.length > 3) refuse(CALL, CHANNEL, 'one of its callback API')
  checkArgument(typeof queue === 'string', `The queue of ${CALL}`, 'its name', queue)
  checkHandler(handler, CALL)
  checkOptions(options, CALL, ['requeue', 'arguments', 'consumerTag', 'exclusive', 'priority'])
  const { requeue = true } = options
  checkArgument(typeof requeue === 'boolean', 'requeue', 'true or false', requeue)

  const name = `amqp ${queue}`
  const terms = { name, channel, queue, handler, options: { ...options, requeue } }
  return consumerParticipant(
    () => name,
    (inbox, giveUp) => new Subscription(terms, inbox, giveUp),
  )
}

interface Terms {
  name: string
  channel: Channel
  queue: string
  handler: AmqpHandler
  options: AmqpOptions & { requeue: boolean }
}

class Subscription implements Source {
  readonly #terms: Terms
  readonly #inbox: Inbox
  readonly #giveUp: GiveUp
  readonly #tag: string
  readonly #guard: ChannelGuard
  /** Aborts at the drain, or when the channel closes. */
  readonly #ended = new AbortController()
  #subscribed: Promise<boolean> | undefined
  #cancelled: Promise<void> | undefined
  #answersDuringStop = 0
  #warnedOfLateAnswer = false

  constructor(terms: Terms, inbox: Inbox, giveUp: GiveUp) {
    this.#terms = terms
    this.#inbox = inbox
    this.#giveUp = giveUp
    this.#tag = terms.options.consumerTag ?? `shutdown-${randomUUID()}`
    this.#guard = ChannelGuard.of(terms.channel)
    setMaxListeners(0, this.#ended.signal)
  }

  start(): Promise<unknown> {
    const { channel, queue, options } = this.#terms
    newest.set(this.#inbox.shutdown, this)
    this.#guard.addConsumer(this.#tag, {
      onClose: (error) => this.#onChannelClose(error),
      onLateAnswer: () => this.#onLateAnswer(),
    })
    this.#subscribed = channel
      .consume(queue, (message) => this.#onMessage(message), { ...options, consumerTag: this.#tag })
      .then(() => true)
    return this.#subscribed
  }

  stopFetching(): Promise<void> {
    this.#answersDuringStop = this.#inbox.names().length
    this.#cancelled = this.#cancel()
    this.#ended.abort()
    return this.#cancelled
  }

  async flush(stop: StopContext): Promise<void> {
    // Acknowledgements get no reply, but a channel keeps its order, and a second cancel is answered and does nothing.
    await this.#cancel()
    // What the broker keeps in the channel is lost with it, and nothing in the protocol tells when that has moved on.
    if (this.#answersDuringStop >= QUORUM_WINDOW) await sleep(Math.min(QUORUM_WRITE, stop.timeLeft() / 2))
  }

  async #cancel(): Promise<void> {
    if (!(await this.#subscribed?.catch(() => false)) || this.#guard.closed) return
    try {
      await this.#terms.channel.cancel(this.#tag)
    } catch (error) {
      // The user's own close() is under way, which cancels and flushes as well.
      if ((error as Error).name !== 'IllegalOperationError') throw error
    }
  }

  #onMessage(message: ConsumeMessage | null): void {
    // A socket's bytes arrive in the scope that last wrote to it, such as a request that has published.
    if (message) this.#inbox.shutdown.detach(() => this.#receive(message))
    else this.#giveUp(cancelled('The broker cancelled it: its queue was deleted, or a handler took too long'))
  }

  #receive(message: ConsumeMessage): void {
    if (this.#inbox.stopping) this.#answersDuringStop++
    const { fields, properties } = message
    const name = (): string =>
      `${this.#terms.name} message ${properties.messageId ?? `#${fields.deliveryTag}`}`
    const delivery = this.#inbox.accept({
      name,
      handBack: async () => {
        if (countedReturns(message) === DELIVERY_LIMIT) this.#warnOfDrop(name())
        await this.#whenCancelled()
        this.#guard.requeue(message)
      },
    })
    this.#guard.expectAnswer(message, delivery)
    void handle(this.#inbox, delivery, (signal) => this.#terms.handler(message, signal), {
      acknowledge: () => void this.#guard.ack(message),
      retry: () => this.#retry(message, name()),
    })
  }

  /** The broker would deliver it again at once, so it waits here. */
  async #retry(message: ConsumeMessage, name: string): Promise<void> {
    const { log } = this.#inbox.shutdown
    const { requeue } = this.#terms.options
    const returns = countedReturns(message)
    if (!requeue) {
      log.warn(`${name} is dead-lettered, or dropped if its queue has no dead-letter exchange`)
    } else if (returns === DELIVERY_LIMIT) {
      this.#warnOfDrop(name)
    } else if (message.fields.redelivered) {
      // The limit may be lower than the default, and a consumer cannot ask.
      if (returns) log.warn(`${name} has used ${returns + 1} deliveries, and is dropped at its queue's limit`)
      const delay = retryDelay(returns || 1, LONGEST_RETRY_DELAY)
      await sleep(delay, undefined, { signal: this.#ended.signal }).catch(() => {})
    }
    await this.#whenCancelled()
    this.#guard.reject(message, requeue)
  }

  /** What is requeued before the cancel has been confirmed could come straight back to us. */
  async #whenCancelled(): Promise<void> {
    await this.#cancelled?.catch(() => {})
  }

  #warnOfDrop(name: string): void {
    this.#inbox.shutdown.log.error(
      `${name} is about to be dropped or dead-lettered: it has reached the default delivery limit of ${DELIVERY_LIMIT}`,
    )
  }

  #onChannelClose(error: Error | undefined): void {
    const { shutdown, stopping } = this.#inbox
    const finished = stopping && this.#inbox.names().length === 0
    if (!finished) shutdown.log.warn(`${this.#terms.name} lost its channel, and gets no more messages`)
    this.#inbox.withdrawAll(cancelled('The channel closed, and the broker has taken the message back'))
    this.#ended.abort()
    if (!error) return
    // The broker is there, so a program that opens a new channel can do that soon. After a lost connection it cannot.
    const last = newest.get(shutdown)
    setTimeout(() => {
      if (this.#inbox.stopping || newest.get(shutdown) !== last) return
      this.#giveUp(cancelled('The broker closed its channel, and no new consumer has replaced it', error))
    }, TIME_TO_REPLACE).unref()
  }

  #onLateAnswer(): void {
    if (this.#inbox.stopping || this.#warnedOfLateAnswer) return
    this.#warnedOfLateAnswer = true
    this.#inbox.shutdown.log.warn(
      `${this.#terms.name} answered a message that was settled already. A handler must return the promise of its work`,
    )
  }
}

/** How often it has gone back to a quorum queue. A classic queue does not count, and has no limit. */
function countedReturns({ fields, properties }: ConsumeMessage): number {
  // On a first delivery the header can only be a copy from another queue.
  const count: unknown = fields.redelivered ? properties.headers?.['x-delivery-count'] : 0
  return typeof count === 'number' && count > 0 ? count : 0
}
