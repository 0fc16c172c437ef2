import { AsyncResource } from 'node:async_hooks'
import type { Scope, Shutdown } from '@shutdown/core'
import { acknowledgedEarly } from './errors.js'

/** A message, as its client describes it. */
export interface Message {
  name(): string
  /** Returns it to the queue for another worker. Resolves to `false` if it had left this worker already. */
  handBack(): Promise<unknown>
}

export type Outcome = { failed: false; value: unknown } | { failed: true; error: unknown; crashed: boolean }

/** What a delivery tells the inbox that holds it. */
export interface Holder {
  readonly shutdown: Shutdown
  readonly stopping: boolean
  readonly allAreSuspects: boolean
  noteCrash(): void
  handedBack(name: string): void
  lose(name: string, what: string, error: unknown): void
  remove(delivery: Delivery): void
}

/**
 * One message on its way through this process. It leaves in one way only:
 *
 *     running → settling                  the broker is told what the handler decided
 *     running → withdrawn → handed back   another worker gets it
 *
 * A handler whose signal has aborted may give up halfway and still return, so its outcome no longer counts.
 * A crash in its code changes none of this. Core fails the handler only once nothing in it can go on.
 */
export class Delivery {
  readonly message: Message
  readonly #holder: Holder
  #stage: 'running' | 'settling' | 'withdrawn' | 'handed back' = 'running'
  #answer: 'requeued' | 'before the abort' | 'after the abort' | undefined
  #scope: Scope | undefined
  #handingBack: Promise<void> | undefined
  #resolve: ((outcome: Outcome | undefined) => void) | undefined

  constructor(message: Message, holder: Holder) {
    this.message = message
    this.#holder = holder
  }

  get withdrawn(): boolean {
    return this.#stage === 'withdrawn' || this.#stage === 'handed back'
  }

  /** It may have crashed the process. Where a hand-back uses no attempt, it would then crash every next worker too. */
  get isSuspect(): boolean {
    return this.#scope !== undefined && (this.#scope.crash !== undefined || this.#holder.allAreSuspects)
  }

  /** Whether the handler has answered the broker by itself. */
  get answered(): boolean {
    return this.#answer !== undefined
  }

  /**
   * Runs the handler in a scope of its own. After an outcome, the caller has to `settle()`. With none, the message
   * has been handed back, and the handler has ended, is still running, or was never called.
   */
  attempt(handler: (scope: Scope) => unknown): Promise<Outcome | undefined> {
    // No async function: with the hooks on, each promise of a message has a price.
    return new Promise((resolve) => {
      this.#resolve = resolve
      if (this.#holder.stopping) void this.handBack()
      else this.#run(handler)
    })
  }

  /** The message is held until `send` has told the broker. */
  settle<T>(send: () => T): T {
    this.#stage = 'settling'
    let sent: T | undefined
    try {
      sent = send()
      return sent instanceof Promise ? (sent.finally(() => this.#leave()) as T) : sent
    } finally {
      if (!(sent instanceof Promise)) this.#leave()
    }
  }

  /** Notes an `ack` or a `nack` of the handler's own. */
  answer(requeued: boolean): void {
    if (requeued) this.#answer = 'requeued'
    else this.#answer = this.withdrawn ? 'after the abort' : 'before the abort'
  }

  withdraw(reason?: unknown): void {
    if (this.#stage !== 'running') return
    this.#stage = 'withdrawn'
    this.#scope?.abort(reason)
  }

  /** Waits for no handler, and never rejects. */
  async handBack(): Promise<void> {
    this.withdraw()
    if (this.#stage === 'withdrawn') {
      this.#stage = 'handed back'
      this.#handingBack = this.#sendBack()
    }
    await this.#handingBack
  }

  #run(handler: (scope: Scope) => unknown): void {
    const scope = this.#holder.shutdown.scope(() => this.message.name())
    this.#scope = scope
    // The handler keeps the client's context, such as a tracing span, but cannot change it for the next one.
    new AsyncResource('QueueMessage')
      .runInAsyncScope(() => scope.run(() => handler(scope)))
      .then(
        (value) => this.#end(scope, { failed: false, value }),
        (error: unknown) => {
          const crashed = scope.crash !== undefined && scope.crash.error === error
          this.#end(scope, { failed: true, error, crashed })
        },
      )
  }

  #end(scope: Scope, outcome: Outcome): void {
    if (outcome.failed && outcome.crashed) this.#holder.noteCrash()
    // The interrupt also aborts the handlers of a consumer that was taken out of its Shutdown.
    else if (scope.aborted && this.#holder.shutdown.state !== 'running') this.withdraw()
    if (this.withdrawn) return void this.handBack()
    this.#stage = 'settling'
    this.#resolve?.(outcome)
  }

  async #sendBack(): Promise<void> {
    try {
      if (this.#answer === 'before the abort') throw acknowledgedEarly()
      // To acknowledge after the abort is the handler's word that it has finished.
      const returned = this.#answer !== 'after the abort' && (await this.message.handBack()) !== false
      if (returned) this.#holder.handedBack(this.message.name())
    } catch (error) {
      this.#holder.lose(this.message.name(), 'handed back', error)
    }
    this.#leave()
    this.#resolve?.(undefined)
  }

  #leave(): void {
    this.#scope?.release()
    this.#holder.remove(this)
  }
}
