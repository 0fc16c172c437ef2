import { EventEmitter } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { type Log, ShutdownError, within } from '@shutdown/core'
import type { Background } from './background.js'
import { Batcher } from './batcher.js'
import { newerFormat, storeFailed } from './errors.js'
import { sizeOf } from './json.js'
import { type Change, FORMAT, type InsertInTransaction, type Row, type Store } from './store.js'

const CALL_TIMEOUT = 10_000
export const RETRY_INTERVAL = 200
/** How long the close waits for calls that are under way. One to a store that is down takes far longer. */
const LAST_CALLS = 100
const COMPLAINT_INTERVAL = 30_000

type Insert = { row: Row; isFresh: boolean }

/** MongoDB's driver waits for ever on a frozen server. What is given up on may still land, but it is fenced. */
function inTime<T>(answer: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(new Error(`no answer within ${CALL_TIMEOUT / 1000} s`))
    // After a blocked event loop, the answer may be waiting to be read.
    const timer = setTimeout(() => setImmediate(giveUp), CALL_TIMEOUT).unref()
    answer.then(resolve, reject).finally(() => clearTimeout(timer))
  })
}

/**
 * The one way to the store: it opens it, batches its writes, and turns its failures into words.
 * It emits `status` with each row whose status it has written.
 */
export class Ledger extends EventEmitter<{ status: [Row] }> {
  readonly #store: Store
  readonly #log: Log
  readonly #background: Background
  readonly #inserts: Batcher<Insert>
  readonly #updates: Batcher<Change>
  #opening: Promise<void> | undefined
  #calls = 0
  #closed = false
  #onStoreClosed: (() => void) | undefined
  #failing = false
  #nextComplaint = 0

  constructor(store: Store, log: Log, background: Background) {
    super()
    this.#store = store
    this.#log = log
    this.#background = background
    const insert = (inserts: Insert[]): Promise<string[]> =>
      store.insert(
        inserts.map(({ row }) => row),
        inserts.every(({ isFresh }) => isFresh),
      )
    this.#inserts = new Batcher(
      (inserts) => this.#call(() => insert(inserts)),
      ({ row }) => this.emit('status', row),
      background,
    )
    this.#updates = new Batcher(
      (changes) => this.#call(() => store.update(changes)),
      ({ row, from }) => row.status !== from.status && this.emit('status', row),
      background,
    )
  }

  /** Rejects only with a `ShutdownError`, and has logged the trouble by then. */
  use<T>(call: (store: Store) => Promise<T>): Promise<T> {
    return this.#background(() => this.#call(call))
  }

  /** Tries through an outage, for as long as it lasts. Undefined if the close came first. */
  insist<T>(attempt: () => Promise<T>, again: () => Promise<T> = attempt): Promise<T | undefined> {
    return attempt().catch(async () => {
      while (!this.#closed) {
        await sleep(RETRY_INTERVAL)
        try {
          return await again()
        } catch {
          // It has been logged.
        }
      }
      return undefined
    })
  }

  insert(row: Row, isFresh = false): Promise<boolean> {
    return this.#inserts.add({ row, isFresh }, sizeOf(row.input, row.state))
  }

  /** The driver's errors pass as they are, since the app tells by them whether to run its transaction again. */
  async insertIn(transaction: unknown, row: Row): ReturnType<InsertInTransaction> {
    const insert = this.#store.join(transaction)
    await this.use(async () => {})
    return insert(row)
  }

  update(change: Change): Promise<boolean> {
    const { row, writesState, steps = [] } = change
    const size = sizeOf(writesState ? row.state : row.result, row.error, ...steps.map(({ result }) => result))
    return this.#updates.add(change, size)
  }

  /** Updates through an outage. */
  persist(change: Change): Promise<boolean | undefined> {
    return this.insist(
      () => this.update(change),
      async () => (await this.update(change)) || this.#wasApplied(change),
    )
  }

  /** Calls still work afterwards, for a close hook or a test that reads a task, but leave nothing open. */
  async close(): Promise<void> {
    this.#closed = true
    if (this.#calls === 0) return this.#store.close()
    const { promise, resolve } = Promise.withResolvers<void>()
    this.#onStoreClosed = resolve
    await within(LAST_CALLS, promise)
  }

  async #call<T>(call: (store: Store) => Promise<T>): Promise<T> {
    this.#calls++
    try {
      this.#opening ??= this.#open()
      const answer = await inTime(this.#opening.then(() => call(this.#store)))
      if (this.#failing) this.#log.info('The task store answers again')
      this.#failing = false
      return answer
    } catch (cause) {
      // What comes back may be a restored or an empty database.
      this.#opening = undefined
      const error = cause instanceof ShutdownError ? cause : storeFailed(cause)
      this.#complain(error)
      throw error
    } finally {
      if (--this.#calls === 0 && this.#closed) await this.#store.close().finally(this.#onStoreClosed)
    }
  }

  async #open(): Promise<void> {
    const format = await this.#store.open()
    if (format > FORMAT) throw newerFormat(format)
  }

  /** A change of status that is sent again is refused if only the reply to the first was lost. */
  async #wasApplied({ row }: Change): Promise<boolean> {
    const stored = await this.use((store) => store.get(row.id))
    const applied = stored?.updatedAt === row.updatedAt && stored.status === row.status
    if (applied) this.emit('status', row)
    return applied
  }

  #complain(error: ShutdownError): void {
    if (this.#closed || performance.now() < this.#nextComplaint) return
    this.#nextComplaint = performance.now() + COMPLAINT_INTERVAL
    this.#failing = true
    this.#log.error(error.message)
  }
}
