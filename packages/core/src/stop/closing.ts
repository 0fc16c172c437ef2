import type { Changes } from '../changes.js'
import type { Clock } from '../clock.js'
import type { Action, Journal, Step } from './journal.js'

export interface Hook {
  name: string
  close: Action
  timeout?: number | undefined
}

/** How much longer than its own `timeout` a hook may hold up the end of the stop. */
const OVERTIME = 1000

/** The close steps that have begun and have not ended. */
export class Closing {
  /** Each with the time until which the end of the stop waits for it. */
  readonly #steps = new Map<Step, number>()
  readonly #journal: Journal
  readonly #changes: Changes
  readonly #clock: Clock

  constructor(journal: Journal, changes: Changes, clock: Clock) {
    this.#journal = journal
    this.#changes = changes
    this.#clock = clock
  }

  get names(): string[] {
    return Array.from(this.#steps.keys(), (step) => step.name)
  }

  get patience(): number {
    return Math.max(...this.#steps.values())
  }

  /** Runs hooks side by side. They are asked to end by `askedBy`, and are waited for until `deadline`. */
  async run(hooks: readonly Hook[], askedBy: number, deadline: number): Promise<void> {
    for (const earlier of this.#steps.keys()) this.#journal.overtake(earlier)
    const steps = hooks.map(({ name, close, timeout = Infinity }) => {
      const step = this.#journal.start(name, 'close', askedBy, close)
      this.#steps.set(step, this.#clock.now() + timeout + OVERTIME)
      void step.settled.then(() => this.#steps.delete(step) && this.#changes.notify())
      return step
    })
    await this.#changes.until(() => steps.every((step) => !this.#steps.has(step)), deadline)
    for (const step of steps) this.#journal.moveOn(step)
  }
}
