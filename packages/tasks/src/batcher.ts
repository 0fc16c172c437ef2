import { setImmediate } from 'node:timers/promises'
import type { Background } from './background.js'
import type { Row } from './store.js'

export const MAX_WRITES = 500
/** Small enough that the database works on one batch while this process works on the next. */
export const MAX_SIZE = 512 * 1024

interface Queued<Write> {
  write: Write
  size: number
  resolve(applied: boolean): void
  reject(error: unknown): void
}

/**
 * Group commit. A write that is alone leaves in the same turn of the event loop;
 * those that come while a batch is under way share the next one.
 */
export class Batcher<Write extends { row: Row }> {
  readonly #send: (writes: Write[]) => Promise<string[]>
  readonly #onApplied: (write: Write) => void
  readonly #background: Background
  readonly #queue: Queued<Write>[] = []
  #sending = false

  /** `send` resolves to the ids of the writes that applied. `onApplied` hears of each before its writer does. */
  constructor(
    send: (writes: Write[]) => Promise<string[]>,
    onApplied: (write: Write) => void,
    background: Background,
  ) {
    this.#send = send
    this.#onApplied = onApplied
    this.#background = background
  }

  /** Resolves to whether the write applied. */
  add(write: Write, size: number): Promise<boolean> {
    const { promise, resolve, reject } = Promise.withResolvers<boolean>()
    this.#queue.push({ write, size, resolve, reject })
    if (!this.#sending) void this.#background(() => this.#sendAll())
    return promise
  }

  async #sendAll(): Promise<void> {
    this.#sending = true
    while (this.#queue.length > 0) {
      // This also lets signals and timers in between the writes of a store that never leaves the thread.
      await setImmediate()
      const batch = this.#take()
      try {
        const applied = new Set(await this.#send(batch.map(({ write }) => write)))
        for (const { write, resolve } of batch) {
          const isApplied = applied.has(write.row.id)
          resolve(isApplied)
          if (isApplied) this.#onApplied(write)
        }
      } catch (error) {
        // Those behind it fail too, rather than wait out one timeout for each batch.
        for (const { reject } of batch.concat(this.#queue.splice(0))) reject(error)
      }
    }
    this.#sending = false
  }

  #take(): Queued<Write>[] {
    const ids = new Set<string>()
    let total = 0
    for (const { write, size } of this.#queue) {
      const { id } = write.row
      if (ids.has(id) || ids.size === MAX_WRITES || total >= MAX_SIZE) break
      ids.add(id)
      total += size
    }
    return this.#queue.splice(0, ids.size)
  }
}
