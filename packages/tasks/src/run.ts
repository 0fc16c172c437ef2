import { AsyncLocalStorage } from 'node:async_hooks'
import { setMaxListeners } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Scope, Shutdown } from '@shutdown/core'
import { abortable } from './abortable.js'
import type { Background } from './background.js'
import { Claim } from './claim.js'
import { claimLost, handedOver, isOutage, label, type Named } from './errors.js'
import { excuse } from './excuse.js'
import { decode, encode } from './json.js'
import { type Ledger, RETRY_INTERVAL } from './ledger.js'
import type { Handlers } from './options.js'
import type { Places } from './places.js'
import { advanced, checkpointed, completed, failed, released } from './rows.js'
import { type StepRun, Steps } from './steps.js'
import type { Change, Json, Row } from './store.js'
import { judgeCrash } from './suspects.js'
import { Try } from './try.js'
import type { TaskContext } from './types.js'
import { withSignal } from './with-signal.js'

/** How long a handler whose task is gone keeps its place, to clean up. */
const CLEAN_UP = 2000
const STALLED_MINUTES = 5

/** What a run needs of its process. */
export interface Services {
  readonly shutdown: Shutdown
  readonly ledger: Ledger
  readonly background: Background
  readonly places: Places
  /** The run's task is past the point at which its process died. */
  onCleared(row: Row): void
  /** The run's task was cancelled, or another process has it. */
  onLost(row: Row): void
}

const runs = new AsyncLocalStorage<Run>()

/** The run whose handler the calling code belongs to. */
export const currentRun = (): Run | undefined => runs.getStore()

/** A step that is awaited later, or never, must not turn its failure into a crash. */
function handled<T>(promise: Promise<T>): Promise<T> {
  promise.catch(() => {})
  return promise
}

/** One call of a task's handler, in a scope of its own. It decides when the handler must end, and what that means. */
export class Run implements StepRun {
  readonly #services: Services
  readonly #scope: Scope
  readonly #claim: Claim
  readonly #claimedAt: number
  #steps: Steps | undefined
  #signal: AbortSignal | undefined
  /** Why its signal aborted. */
  #reason: Error | undefined
  #tookSignal = false
  /** Whether a call of the handler's was rejected because the run must end. */
  #refused = false
  #settled = false
  /** The tasks that it waits for. */
  readonly #awaited: Named[] = []
  #waitsEnd: AbortController | undefined
  #leaveBehind: (() => void) | undefined
  #ending: Promise<void> | undefined
  /** Infinite once its stall has been logged. */
  #progressAt = performance.now()

  constructor(row: Row, services: Services) {
    this.#claim = new Claim(row, services.ledger, () => this.#onLost())
    this.#claimedAt = row.updatedAt
    this.#services = services
    this.#scope = services.shutdown.scope(() => label(row))
  }

  /** As last recorded. */
  get row(): Row {
    return this.#claim.row
  }

  get holdsTask(): boolean {
    return this.#claim.held
  }

  /** Resolves when its outcome is recorded or refused. Undefined while it has none. */
  get ending(): Promise<void> | undefined {
    return this.#ending
  }

  /** A stop lets a step that is running finish. */
  get mustEnd(): boolean {
    return this.#reason !== undefined || (this.#stopping && !Try.current(this))
  }

  get signal(): AbortSignal {
    // Each of many steps side by side may listen, which is no leak.
    if (!this.#signal) setMaxListeners(0, this.#scope.signal)
    this.#signal = this.#scope.signal
    return this.#signal
  }

  /** Resolves when the handler has settled or is left behind. Its outcome is then on its way, as `ending`. */
  async execute(handlers: Handlers, input: unknown): Promise<void> {
    try {
      if (this.#reason) throw this.#reason
      const value = await this.#scope.run(() => this.#callUntilLeft(handlers, input))
      if (this.#refused || this.#mayBeCutShort) return void this.release()
      const result = encode(value, 'result')
      void this.#end((row) => completed(row, result))
    } catch (error) {
      // The handler itself may never settle.
      this.#settle()
      if (this.#reason || this.#refused || this.#scope.crash) void this.release()
      else void this.#end((row) => failed(row, error), error)
    }
  }

  endWaits(): void {
    this.#waitsEnd?.abort()
  }

  abort(reason: Error): void {
    if (this.#reason) return
    this.#reason = excuse(reason)
    this.#scope.abort(reason)
    this.endWaits()
  }

  /** The task was cancelled, or another process took it for dead. */
  lose(): void {
    if (!this.#ending) this.#claim.lose()
  }

  /** Hands the task back, unless its outcome is already on its way. After a crash in its scope, that is a death. */
  release(): Promise<void> {
    const { crash } = this.#scope
    return crash ? this.#end((row) => judgeCrash(row, crash.error), crash.error) : this.#end(released)
  }

  checkMayBegin(): void {
    const caller = Try.current(this)
    caller?.limit?.throwIfAborted()
    if (this.mustEnd || (this.#settled && !caller)) this.#refuse()
  }

  checkIsWhole({ tookSignal, refused }: Try): void {
    if (refused || this.#mayBeCutShort || (tookSignal && this.#reason)) this.#refuse()
  }

  /** The handler hears of a stop only once its steps have ended, so that no clean-up of its own breaks one. */
  async endHere(): Promise<never> {
    if (!this.#reason) await this.#steps?.idle()
    this.abort(handedOver(this.row))
    this.#refuse()
  }

  async pause(duration: number): Promise<void> {
    const limit = Try.current(this)?.limit
    const signal = limit ? AbortSignal.any([limit, this.#endOfWaits]) : this.#endOfWaits
    await sleep(duration, undefined, { signal }).catch(() => limit?.throwIfAborted() ?? this.#refuse())
  }

  /** Records progress, or rejects if the task is no longer this run's. */
  async record(progress: (row: Row) => Change | undefined): Promise<void> {
    const { diedIn } = this.row
    if (!(await this.#claim.write(progress))) {
      this.abort(claimLost(this.row))
      this.#refuse()
    }
    this.#progressAt = performance.now()
    if (diedIn && !this.row.diedIn) this.#services.onCleared(this.row)
  }

  /** Calls the ledger for the handler, again and again while the store is down. */
  async outlastOutage<T>(call: () => Promise<T>): Promise<T> {
    for (;;) {
      try {
        return await call()
      } catch (error) {
        if (!isOutage(error) || this.#isLeftOver) throw error
        await this.pause(RETRY_INTERVAL)
      }
    }
  }

  /** Waits for the end of another task without a place, since that task may need it. */
  async waitFor(task: Named, end: Promise<Row>, signal: AbortSignal | undefined): Promise<Row> {
    const { places } = this.#services
    const waitsEnd = this.#endOfWaits
    const signals = [signal, Try.current(this)?.limit]
    const needsPlace = (): boolean => this.#awaited.length === 0 && !this.#settled
    if (this.#awaited.push(task) === 1) places.leave(this)
    try {
      const ended = await abortable(end, ...signals, waitsEnd).finally(() =>
        this.#awaited.splice(this.#awaited.indexOf(task), 1),
      )
      this.#progressAt = performance.now()
      // The end of a task that is older than this run is progress. One that each run starts anew shows none.
      if (this.row.diedIn && ended.createdAt < this.#claimedAt) await this.record(advanced)
      if (needsPlace()) await abortable(places.regain(this), ...signals, waitsEnd)
      return ended
    } catch (error) {
      if (needsPlace()) places.take(this)
      if (!waitsEnd.aborted) throw error
      if (this.#isLeftOver) return abortable(end, ...signals)
      return this.mustEnd ? this.endHere() : this.#refuse()
    }
  }

  /** Once for each stall. */
  sayIfStalled(): void {
    if (!this.holdsTask || performance.now() < this.#progressAt + STALLED_MINUTES * 60_000) return
    this.#progressAt = Infinity
    const [first, ...others] = [...(this.#steps?.running ?? []), ...this.#awaited.map(label)]
    const more = others.length > 0 ? ` and ${others.length} more` : ''
    const where = first ? `It waits for ${first}${more}` : 'It is in no step'
    this.#services.shutdown.log.warn(
      `The ${label(this.row)} has made no progress for ${STALLED_MINUTES} minutes. ${where}`,
    )
  }

  get #stopping(): boolean {
    return this.#services.shutdown.drainSignal.aborted
  }

  /** What code returns after it could have seen an abort may be half a result. */
  get #mayBeCutShort(): boolean {
    return this.#reason !== undefined && this.#tookSignal
  }

  /** Whether the calling code is something that the handler left behind, and so no longer the run's. */
  get #isLeftOver(): boolean {
    return this.#settled && !Try.current(this)
  }

  /** Aborts when the run should no longer wait, for another task or to try again. */
  get #endOfWaits(): AbortSignal {
    if (!this.#waitsEnd) {
      this.#waitsEnd = new AbortController()
      setMaxListeners(0, this.#waitsEnd.signal)
    }
    if (this.#reason || this.#settled || this.#stopping) this.endWaits()
    return this.#waitsEnd.signal
  }

  /** Rejects a call of the handler's. Whatever the handler makes of that, its outcome no longer counts. */
  #refuse(): never {
    Try.current(this)?.noteRefusal()
    // A handler that has settled has its outcome, and only left this call behind.
    if (this.#settled && !this.#stopping && !this.#reason) throw excuse(claimLost(this.row))
    this.#refused = true
    throw this.#reason ?? excuse(handedOver(this.row))
  }

  /** The scope's `run()` ends too when the handler is left behind, or every later stop would wait for it. */
  #callUntilLeft(handlers: Handlers, input: unknown): Promise<unknown> {
    const { promise, resolve, reject } = Promise.withResolvers()
    this.#leaveBehind = reject
    runs.run(this, () => this.#call(handlers, input)).then(resolve, reject)
    return promise
  }

  async #call(handlers: Handlers, input: unknown): Promise<unknown> {
    const takeSignal = (): AbortSignal => {
      this.#tookSignal = true
      return this.signal
    }
    const context: Omit<TaskContext<unknown>, 'signal'> = {
      id: this.row.id,
      state: decode(this.row.state),
      attempt: this.row.claim,
      checkpoint: (state) => this.#checkpoint(state),
      step: (name, work, options) => {
        this.#steps ??= new Steps(this, this.#services.ledger, this.#services.shutdown.log)
        return handled(this.#steps.take(name, work, options) as Promise<never>)
      },
    }
    try {
      return await handlers.run(input ?? decode(this.row.input), withSignal(context, takeSignal))
    } finally {
      this.#settle()
      // Steps that are still running have been paid for, so their results are kept.
      if (this.#steps) await this.#steps.idle()
    }
  }

  #settle(): void {
    this.#settled = true
    this.endWaits()
  }

  /** A state that is not JSON is a bug of the handler's, so that rejection is not marked as handled. */
  #checkpoint(state: unknown): Promise<void> {
    try {
      return handled(this.#save(encode(state, 'state')))
    } catch (error) {
      return Promise.reject(error)
    }
  }

  async #save(state: Json): Promise<void> {
    Try.current(this)?.limit?.throwIfAborted()
    await this.record((row) => checkpointed(row, state))
    if (this.mustEnd) await this.endHere()
  }

  /** `error` is logged if the outcome is a failure. */
  #end(outcome: (row: Row) => Change, error?: unknown): Promise<void> {
    this.#ending ??= this.#claim.write(outcome).then(() => {
      this.#scope.release()
      if (this.row.status === 'failed') this.#services.shutdown.log.error(`${label(this.row)} failed`, error)
    })
    return this.#ending
  }

  #onLost(): void {
    this.abort(claimLost(this.row))
    this.#services.onLost(this.row)
    this.#services.background(() => setTimeout(() => this.#leaveBehind?.(), CLEAN_UP).unref())
  }
}
