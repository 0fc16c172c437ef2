import { type Clock, sleep, systemClock } from './clock.js'

/** Lets code wait for a condition without polling: whoever changes what it depends on calls `notify`. */
export class Changes {
  readonly clock: Clock
  readonly #sleepers = new Set<() => void>()

  constructor(clock: Clock = systemClock) {
    this.clock = clock
  }

  readonly now = (): number => this.clock.now()

  readonly notify = (): void => {
    if (this.#sleepers.size > 0) for (const wake of this.#sleepers) wake()
  }

  /** Resolves after the next change, or at the deadline. Timers run before the poll, so it lets the loop turn too. */
  async next(deadline: number): Promise<void> {
    const { promise, resolve } = Promise.withResolvers<void>()
    const cancel = this.clock.after(deadline - this.now(), resolve)
    this.#sleepers.add(resolve)
    await promise
    this.#sleepers.delete(resolve)
    cancel()
    await sleep(0, this.clock)
  }

  /** Looks only after a turn of the loop, since nothing is busy between `await track(a)` and `track(b)`. */
  async until(condition: () => boolean, deadline: number): Promise<void> {
    await sleep(0, this.clock)
    while (this.now() < deadline && !condition()) await this.next(deadline)
  }
}
