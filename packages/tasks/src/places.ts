import { YoungMap } from './young-map.js'

/** The `concurrency` of a process. A run holds one place, except while it waits for another task. */
export class Places {
  readonly #count: number
  readonly #onFree: () => void
  readonly #holders = new YoungMap<object, true>()
  /** Runs whose wait has ended. They go before any task that has yet to be claimed. */
  readonly #returning = new Map<object, (() => void)[]>()

  constructor(count: number, onFree: () => void) {
    this.#count = count
    this.#onFree = onFree
  }

  get free(): number {
    return this.#count - this.#holders.size
  }

  /** Takes a place even if none is free. */
  take(run: object): void {
    this.#holders.set(run, true)
    this.#endWait(run)
  }

  /** Resolves when the run has a place again, or has left. Waits that end together each call it. */
  async regain(run: object): Promise<void> {
    if (this.free > 0 || this.#holders.get(run)) return this.take(run)
    const callers = this.#returning.get(run) ?? []
    this.#returning.set(run, callers)
    await new Promise<void>((resolve) => callers.push(resolve))
  }

  leave(run: object): void {
    this.#holders.delete(run)
    this.#endWait(run)
    if (this.free <= 0) return
    const [next] = this.#returning.keys()
    if (next) this.take(next)
    else this.#onFree()
  }

  #endWait(run: object): void {
    for (const resolve of this.#returning.get(run) ?? []) resolve()
    this.#returning.delete(run)
  }
}
