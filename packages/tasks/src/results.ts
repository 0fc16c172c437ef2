import { setTimeout as sleep } from 'node:timers/promises'
import { checkArgument, type ShutdownError } from '@shutdown/core'
import { abortable } from './abortable.js'
import type { Background } from './background.js'
import { isOutage, type Named, notFound, stoppedWaiting, taskCancelled, taskFailed } from './errors.js'
import { decode } from './json.js'
import type { Ledger } from './ledger.js'
import { currentRun, type Run } from './run.js'
import { FINISHED, type Row } from './store.js'

const POLL_INTERVAL = 100
/** How much of the drain a wait may use. The rest is for its caller to answer. */
const SHARE_OF_DRAIN = 0.75
/** In a stop, how long a task may wait for a process before nobody is expected to take it up. */
const TAKE_UP = 1000

interface Waiter {
  task: Named
  /** The run that waits, if it is one. */
  run: Run | undefined
  /** When a stop first saw the task with no process. */
  unattendedSince?: number | undefined
  resolve(row: Row): void
  reject(error: unknown): void
}

/** Waits for tasks to end. It hears at once of those that end here, and asks for all the others in one query. */
export class Results {
  readonly #ledger: Ledger
  readonly #background: Background
  readonly #waiters = new Map<string, Set<Waiter>>()
  #polling = false
  /** In a stop, when the waits end. */
  #deadline: number | undefined
  #closed = false

  constructor(ledger: Ledger, background: Background) {
    this.#ledger = ledger
    this.#background = background
    ledger.on('status', (row) => this.#tell(row.id, row))
  }

  async of(task: Named, signal: AbortSignal | undefined): Promise<unknown> {
    const run = currentRun()
    const isItself = run?.holdsTask && run.row.id === task.id
    checkArgument(!isItself, 'The id in result()', 'that of another task', task.id)

    const { promise: end, resolve, reject } = Promise.withResolvers<Row>()
    const waiter: Waiter = { task, run, resolve, reject }
    this.#waiters.set(task.id, (this.#waiters.get(task.id) ?? new Set()).add(waiter))
    try {
      const ended = await abortable(Promise.race([end, this.#background(() => this.#look(task.id))]), signal)
      if (ended) return outcome(ended)
      if (!this.#polling) void this.#background(() => this.#poll())
      return outcome(await (run ? run.waitFor(task, end, signal) : abortable(end, signal)))
    } finally {
      this.#remove(waiter)
      // While it is pending, the caller's scope counts as busy.
      waiter.reject(undefined)
    }
  }

  /** A wait goes on for as long as its task may yet end in time. */
  drain(timeLeft: number): void {
    const wait = timeLeft * SHARE_OF_DRAIN
    this.#deadline = performance.now() + wait
    // The polling may be held up by a store that is down.
    this.#background(() => setTimeout(() => this.#giveUpOnAll(), wait).unref())
  }

  close(): void {
    this.#closed = true
    this.#rejectAll(({ task }) => stoppedWaiting(task))
  }

  /** Its timer holds the process open, as a script may have nothing else to wait for. */
  async #poll(): Promise<void> {
    this.#polling = true
    while (this.#waiters.size > 0) {
      if (this.#closed) this.close()
      else await sleep(POLL_INTERVAL).then(() => this.#lookAtAll())
    }
    this.#polling = false
  }

  async #lookAtAll(): Promise<void> {
    if (performance.now() >= (this.#deadline ?? Infinity)) this.#giveUpOnAll()
    const ids = [...this.#waiters.keys()]
    // In a stop, it also matters whether a process has the task.
    const changed = this.#deadline === undefined && ids.length > 0 ? await this.#ended(ids) : ids
    await Promise.all(changed.map((id) => this.#look(id)))
  }

  async #ended(ids: string[]): Promise<string[]> {
    const answer = await this.#ledger.use((store) => store.unfinished(ids)).catch(this.#outlast)
    const unfinished = new Set(answer ?? ids)
    return ids.filter((id) => !unfinished.has(id))
  }

  #look(id: string): Promise<undefined> {
    return this.#ledger.use((store) => store.get(id)).then((row) => void this.#tell(id, row), this.#outlast)
  }

  /** A wait goes on through an outage, and ends at any other trouble. */
  readonly #outlast = (error: ShutdownError): undefined => {
    if (!isOutage(error)) this.#rejectAll(() => error)
  }

  #tell(id: string, row: Row | undefined): void {
    for (const waiter of this.#waiters.get(id) ?? []) {
      if (row?.name !== waiter.task.name) waiter.reject(notFound(waiter.task))
      else if (FINISHED.includes(row.status)) waiter.resolve(row)
      else {
        if (this.#deadline !== undefined) this.#giveUpIfUnattended(waiter, row)
        continue
      }
      this.#remove(waiter)
    }
  }

  #giveUpIfUnattended(waiter: Waiter, { status }: Row): void {
    const now = performance.now()
    waiter.unattendedSince = status === 'running' ? undefined : (waiter.unattendedSince ?? now)
    if (now - (waiter.unattendedSince ?? now) >= TAKE_UP) this.#giveUp(waiter)
  }

  #giveUpOnAll(): void {
    for (const waiters of this.#waiters.values()) for (const waiter of waiters) this.#giveUp(waiter)
  }

  /** A run ends its own waits, as only then does it know the error for a hand-over. */
  #giveUp(waiter: Waiter): void {
    if (waiter.run?.holdsTask) return
    waiter.reject(stoppedWaiting(waiter.task))
    this.#remove(waiter)
  }

  #rejectAll(reason: (waiter: Waiter) => Error): void {
    for (const waiters of this.#waiters.values()) for (const waiter of waiters) waiter.reject(reason(waiter))
    this.#waiters.clear()
  }

  #remove(waiter: Waiter): void {
    const waiters = this.#waiters.get(waiter.task.id)
    if (waiters?.delete(waiter) && waiters.size === 0) this.#waiters.delete(waiter.task.id)
  }
}

function outcome(row: Row): unknown {
  if (row.status === 'failed') throw taskFailed(row, decode(row.error))
  if (row.status === 'cancelled') throw taskCancelled(row)
  return decode(row.result)
}
