import { checkArgument, describeValue, formatDuration, type Log } from '@shutdown/core'
import { checkKey } from './arguments.js'
import { pauseAfter } from './backoff.js'
import { MAX_SIZE, MAX_WRITES } from './batcher.js'
import { label, stepRepeated, stepTimedOut } from './errors.js'
import { decode, sizeOf, snapshot } from './json.js'
import type { Ledger } from './ledger.js'
import { type Policy, readPolicy } from './options.js'
import { advanced, now } from './rows.js'
import type { Change, Row, StepRecord } from './store.js'
import { encodeFailure, reviveFailure } from './thrown.js'
import { Try, type Work } from './try.js'
import type { StepOptions } from './types.js'

/** What steps need of the run that takes them. */
export interface StepRun {
  readonly row: Row
  readonly signal: AbortSignal
  /** Whether the calling code has to end at its next step. */
  readonly mustEnd: boolean
  /** Throws unless the calling code may begin a step. */
  checkMayBegin(): void
  /** Throws if what the try has returned may be half a result. */
  checkIsWhole(attempt: Try): void
  /** Rejects, once no step is running. */
  endHere(): Promise<never>
  /** Rejects early if the run should no longer wait. */
  pause(duration: number): Promise<void>
  record(progress: (row: Row) => Change | undefined): Promise<void>
  lose(): void
}

type Outcome = { failed: false; value: unknown } | { failed: true; error: unknown }

/** Of two records of one step the later counts, as when a replica that ignores failures has taken it again. */
export function latestByName(records: readonly StepRecord[]): Map<string, StepRecord> {
  const latest = new Map<string, StepRecord>()
  for (const record of records) {
    latest.delete(record.name)
    latest.set(record.name, record)
  }
  return latest
}

/** The steps of one run. A handler sees the outcome of a step only once that is recorded, so each run sees the same. */
export class Steps {
  readonly #run: StepRun
  readonly #ledger: Ledger
  readonly #log: Log
  readonly #names = new Set<string>()
  /** Each with the number of its try. */
  readonly #running = new Map<string, number>()
  /** Outcomes that wait for the run's next write. */
  readonly #unrecorded: StepRecord[] = []
  readonly #onIdle: (() => void)[] = []
  #earlier: Promise<Map<string, StepRecord>> | undefined

  constructor(run: StepRun, ledger: Ledger, log: Log) {
    this.#run = run
    this.#ledger = ledger
    this.#log = log
  }

  /** In words, for the log. */
  get running(): string[] {
    return Array.from(this.#running, ([name, tries]) => `the step ${describeValue(name)} (try ${tries})`)
  }

  /** Resolves once no step is running. */
  async idle(): Promise<void> {
    if (this.#running.size > 0) await new Promise<void>((resolve) => this.#onIdle.push(resolve))
  }

  async take(name: string, work: Work, options?: StepOptions): Promise<unknown> {
    checkKey(name, 'The name of a step')
    checkArgument(typeof work === 'function', 'The work of a step', 'a function, such as () => send()', work)
    const policy = readPolicy(options)
    if (this.#names.has(name)) throw stepRepeated(this.#run.row, name)
    this.#names.add(name)

    this.#running.set(name, 1)
    try {
      this.#run.checkMayBegin()
      const replayed = this.#run.row.claim > 1 && (await this.#replay(name))
      const outcome = replayed || (await this.#record(name, await this.#tryAll(name, work, policy)))
      if (outcome.failed) throw outcome.error
      return outcome.value
    } finally {
      this.#running.delete(name)
      if (this.#running.size === 0) for (const resolve of this.#onIdle.splice(0)) resolve()
      if (this.#run.mustEnd) await this.#run.endHere()
    }
  }

  async #replay(name: string): Promise<Outcome | undefined> {
    this.#earlier ??= this.#readEarlier()
    const earlier = await this.#earlier
    const record = earlier.get(name)
    earlier.delete(name)
    if (record?.failed) return { failed: true, error: reviveFailure(decode(record.result)) }
    if (record) return { failed: false, value: decode(record.result) }
    if (this.#run.mustEnd) this.#run.checkMayBegin()
    return undefined
  }

  async #readEarlier(): Promise<Map<string, StepRecord>> {
    const records = await this.#ledger.insist(() => this.#ledger.use((store) => store.steps(this.#run.row)))
    if (!records) this.#run.lose()
    return latestByName(records ?? [])
  }

  /** Rejects if the step has no outcome, because the run or an enclosing try has ended. */
  async #tryAll(name: string, work: Work, policy: Policy): Promise<Outcome> {
    const after = policy.timeout
    const timeout = after ? { after, error: () => stepTimedOut(this.#run.row, name, after) } : undefined
    for (let tries = 1; ; this.#running.set(name, ++tries)) {
      const attempt = new Try(this.#run)
      let outcome: Outcome
      try {
        outcome = { failed: false, value: await attempt.call(work, timeout) }
      } catch (error) {
        outcome = { failed: true, error }
      }
      Try.current(this.#run)?.limit?.throwIfAborted()
      this.#run.checkIsWhole(attempt)
      if (!outcome.failed) return outcome
      // The stop may be what broke it, so the next run tries it again.
      if (this.#run.mustEnd) throw outcome.error
      let pause: number | false
      try {
        pause = pauseAfter(outcome.error, tries, policy)
      } catch (error) {
        this.#warn(name, tries, false, outcome.error)
        return { failed: true, error }
      }
      this.#warn(name, tries, pause, outcome.error)
      if (pause === false) return outcome
      await this.#run.pause(pause)
    }
  }

  /** Nobody else may tell of it, as the handler need not await a step. */
  #warn(name: string, tries: number, pause: number | false, error: unknown): void {
    const next = pause === false ? 'its last' : `and is tried again in ${formatDuration(pause)}`
    const step = `The step ${describeValue(name)} of ${label(this.#run.row)}`
    this.#log.warn(`${step} failed at try ${tries}, ${next}`, error)
  }

  async #record(name: string, outcome: Outcome): Promise<Outcome> {
    const [result, stored] = encodeOutcome(name, outcome)
    this.#unrecorded.push({ name, failed: stored.failed, result, at: now() })
    await this.#run.record((row) => this.#nextWrite(row))
    return stored
  }

  /** Steps that end side by side share a write. Undefined when an earlier write has taken them all. */
  #nextWrite(row: Row): Change | undefined {
    let count = 0
    for (let size = 0; count < Math.min(this.#unrecorded.length, MAX_WRITES) && size < MAX_SIZE; count++) {
      size += sizeOf(this.#unrecorded[count]?.result ?? null)
    }
    return count > 0 ? advanced(row, this.#unrecorded.splice(0, count)) : undefined
  }
}

/** The text to store, and what the handler gets. A result that cannot be stored is the step's failure. */
function encodeOutcome(name: string, outcome: Outcome): [StepRecord['result'], Outcome] {
  if (outcome.failed) return [encodeFailure(outcome.error), outcome]
  try {
    const { json, copy } = snapshot(outcome.value, `step(${describeValue(name)})`)
    return [json, { failed: false, value: copy }]
  } catch (error) {
    return encodeOutcome(name, { failed: true, error })
  }
}
