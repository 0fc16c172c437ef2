import { type Interruption, type Participant, type StopContext, within } from '@shutdown/core'
import { cancelled, unsettled } from './errors.js'
import { Inbox } from './inbox.js'

/** What one client does in its own way. */
export interface Source {
  /** Begins to consume, where the client does not by itself. A rejection means that it never will. */
  start?(): Promise<unknown>
  /** Resolves once nothing more can arrive. */
  stopFetching(): Promise<unknown>
  /** Resolves once the broker has all that was sent to it. */
  flush(stop: StopContext, interrupted: boolean): Promise<unknown>
  /** After an interrupt, handlers may still be running. */
  close?(interrupted: boolean): Promise<unknown>
}

/** For a consumer that will get no more messages: aborts its handlers, and stops the process with exit code 1. */
export type GiveUp = (error: unknown) => void

/** How long an aborted handler has to clean up before another worker may start on its message. */
const MOMENT = 250

/**
 * The contract that every client keeps. `open` is called by `use()`.
 * A broker that does not answer leaves a step hanging, which core names.
 */
export function consumerParticipant(
  name: () => string,
  open: (inbox: Inbox, giveUp: GiveUp) => Source,
): Participant {
  let consumer: Consumer | undefined
  return {
    get name() {
      return name()
    },
    onUse(shutdown) {
      if (consumer) return
      consumer = new Consumer(name, new Inbox(shutdown), open)
      if (shutdown.state === 'running') shutdown.detach(() => consumer?.start())
    },
    onDrain: (stop) => consumer?.drain(stop),
    onInterrupt: (stop) => consumer?.interrupt(stop),
    onClose: () => consumer?.close(),
    pending: () => consumer?.inbox.names(),
  }
}

class Consumer {
  readonly inbox: Inbox
  readonly #name: () => string
  readonly #source: Source
  #gaveUp = false
  #interrupted = false
  #flushing: Promise<unknown> | undefined

  constructor(name: () => string, inbox: Inbox, open: (inbox: Inbox, giveUp: GiveUp) => Source) {
    this.inbox = inbox
    this.#name = name
    this.#source = open(inbox, (error) => this.#giveUp(error))
  }

  start(): void {
    this.#source.start?.().catch((error: unknown) => this.#giveUp(error))
  }

  async drain(stop: StopContext): Promise<void> {
    this.inbox.beginStop(stop)
    try {
      await this.#source.stopFetching()
    } finally {
      await this.inbox.emptied()
    }
    await this.#finish(stop)
    if (this.inbox.lost.length > 0) throw unsettled(this.#name(), this.inbox.lost.length)
  }

  async interrupt(stop: StopContext): Promise<Interruption> {
    this.#interrupted = true
    this.inbox.withdrawAll()
    await within(Math.min(MOMENT, stop.timeLeft() / 3), this.inbox.emptied())
    this.inbox.handBackAll()
    await this.#finish(stop)
    return { cut: this.inbox.lost }
  }

  async close(): Promise<void> {
    await this.#source.close?.(this.#interrupted)
  }

  async #finish(stop: StopContext): Promise<void> {
    await this.inbox.emptied()
    this.#flushing ??= this.#source.flush(stop, this.#interrupted)
    await this.#flushing
    // A fetch that was under way may have brought one more.
    await this.inbox.emptied()
    if (this.#gaveUp) throw cancelled(`${this.#name()} had ended before the stop`)
  }

  /** A worker that consumes nothing must not look well. One that is stopping anyway has lost nothing by it. */
  #giveUp(error: unknown): void {
    const { shutdown, stopping } = this.inbox
    shutdown.log.error(`${this.#name()} gets no more messages`, error)
    this.inbox.withdrawAll(error)
    if (stopping) return
    this.#gaveUp = true
    shutdown.exit(1)
  }
}
