import type { Shutdown, StopContext } from '@shutdown/core'
import { Delivery, type Holder, type Message } from './delivery.js'

/** The messages that one consumer holds, from their arrival until the broker knows their fate. */
export class Inbox implements Holder {
  readonly shutdown: Shutdown
  readonly #lost: string[] = []
  readonly #held = new Set<Delivery>()
  readonly #waiters: (() => void)[] = []
  #stop: StopContext | undefined
  #hasCulprit = false

  constructor(shutdown: Shutdown) {
    this.shutdown = shutdown
  }

  /** The messages whose fate the broker was not told during the stop. */
  get lost(): readonly string[] {
    return this.#lost
  }

  get stopping(): boolean {
    return this.#stop !== undefined
  }

  /** The process has crashed, and no message has failed of that, so any of them may be the cause. */
  get allAreSuspects(): boolean {
    return this.#stop?.crashed === true && !this.#hasCulprit
  }

  /** From now on no handler starts. */
  beginStop(stop: StopContext): void {
    this.#stop = stop
  }

  names(): string[] {
    return Array.from(this.#held, ({ message }) => message.name())
  }

  accept(message: Message): Delivery {
    const delivery = new Delivery(message, this)
    this.#held.add(delivery)
    return delivery
  }

  withdrawAll(reason?: unknown): void {
    for (const delivery of this.#held) delivery.withdraw(reason)
  }

  handBackAll(): void {
    for (const delivery of this.#held) void delivery.handBack()
  }

  async emptied(): Promise<void> {
    while (this.#held.size > 0) await new Promise<void>((wake) => this.#waiters.push(wake))
  }

  noteCrash(): void {
    this.#hasCulprit = true
  }

  handedBack(name: string): void {
    this.#stop?.handedBack(name)
  }

  lose(name: string, what: string, error: unknown): void {
    if (this.stopping) this.#lost.push(name)
    this.shutdown.log.error(`${name} could not be ${what}`, error)
  }

  remove(delivery: Delivery): void {
    this.#held.delete(delivery)
    if (this.#held.size === 0) for (const wake of this.#waiters.splice(0)) wake()
  }
}
