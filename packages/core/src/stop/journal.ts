import type { Clock } from '../clock.js'
import { isExit } from '../errors.js'
import type { Cause, Phase, Report, StepReport, StopContext } from '../types.js'
import type { Emit } from './narrator.js'

export interface Trigger {
  cause: Cause
  reason: string
}

export type Action = (stop: StopContext) => unknown

/** One call into the user's code. */
export interface Step {
  readonly name: string
  readonly phase: Phase
  readonly startedAt: number
  readonly controller: AbortController
  readonly handedBack: string[]
  /** Resolves when the call has settled, either way. */
  settled: Promise<void>
  result?: { outcome: StepReport['outcome']; at: number; value?: unknown; error?: unknown }
}

/** Runs the steps of one stop, and keeps the record that becomes its report. */
export class Journal {
  #cause: Cause = 'stop'
  #reason = ''
  #crashed = false
  readonly #handedBack: string[] = []
  readonly #abandoned: string[] = []
  readonly #steps: Step[] = []
  /** Asked only for the report, since interrupted work may yet end, or be handed back, in time. */
  readonly #losses: (() => readonly string[])[] = []
  readonly #clock: Clock
  readonly #emit: Emit
  readonly #onSettle: () => void

  constructor(clock: Clock, emit: Emit, onSettle: () => void) {
    this.#clock = clock
    this.#emit = emit
    this.#onSettle = onSettle
  }

  /** Whatever comes to end the process takes the place of a `stop()`. */
  note({ cause, reason }: Trigger): void {
    this.#reason ||= reason
    if (this.#cause === 'stop') this.#cause = cause
    if (cause === 'crash') this.#crashed = true
  }

  start(name: string, phase: Phase, deadline: number, action: Action): Step {
    const [startedAt, controller] = [this.#clock.now(), new AbortController()]
    const step: Step = { name, phase, startedAt, controller, handedBack: [], settled: Promise.resolve() }
    this.#steps.push(step)
    step.settled = this.#perform(step, () => action(this.#context(step, deadline)))
    return step
  }

  /** Stops waiting for a step. If it still ends before the report is made, that counts. */
  moveOn(step: Step): void {
    if (step.result) return
    step.controller.abort()
    if (step.phase !== 'drain') this.#emit({ type: 'step-late', step: this.#describe(step) })
  }

  /** Ends a drain step for good: from here on, the participant's interrupt answers for its work. */
  interrupt(step: Step): void {
    step.result ??= { outcome: 'interrupted', at: this.#clock.now() }
    step.controller.abort()
  }

  /** A later step has had to start under it, so it has failed even if it still ends. */
  overtake(step: Step): void {
    step.result ??= { outcome: 'timed-out', at: this.#clock.now() }
  }

  mayLose(cut: () => readonly string[]): void {
    this.#losses.push(cut)
  }

  abandon(work: string): void {
    this.#abandoned.push(work)
  }

  /** `parts` are the reports of stops that had begun inside this one's subtree. */
  report(duration: number, parts: readonly Report[]): Report {
    const steps = [...parts.flatMap((part) => part.steps), ...this.#steps.map((step) => this.#describe(step))]
    const cut = [...parts.flatMap((part) => part.cut), ...this.#losses.flatMap((cut) => cut())]
    const failed = steps.some(({ outcome }) => outcome === 'failed' || outcome === 'timed-out')
    return {
      reason: this.#reason,
      ok: !this.#crashed && !failed && cut.length === 0,
      duration,
      steps,
      cut,
      handedBack: [...parts.flatMap((part) => part.handedBack), ...this.#handedBack],
      abandoned: [...parts.flatMap((part) => part.abandoned), ...this.#abandoned],
    }
  }

  async #perform(step: Step, call: () => unknown): Promise<void> {
    try {
      const value = await call()
      step.result ??= { outcome: 'done', at: this.#clock.now(), value }
    } catch (error) {
      step.result ??= { outcome: isExit(error) ? 'done' : 'failed', at: this.#clock.now(), error }
      if (step.result.outcome === 'failed') this.#emit({ type: 'step-failed', step: this.#describe(step) })
    }
    this.#onSettle()
  }

  #describe({ name, phase, startedAt, result }: Step): StepReport {
    const outcome = result?.outcome ?? (phase === 'drain' ? 'interrupted' : 'timed-out')
    const duration = (result?.at ?? this.#clock.now()) - startedAt
    return { name, phase, outcome, duration, ...(outcome === 'failed' && { error: result?.error }) }
  }

  #context(step: Step, deadline: number): StopContext {
    const { signal } = step.controller
    const journal = this
    return {
      get cause() {
        return journal.#cause
      },
      get crashed() {
        return journal.#crashed
      },
      reason: this.#reason,
      signal,
      timeLeft: () => (signal.aborted ? 0 : Math.max(0, deadline - this.#clock.now())),
      handedBack: (work) => {
        step.handedBack.push(work)
        this.#handedBack.push(work)
      },
      abandoned: (work) => this.abandon(work),
    }
  }
}
