import type { Changes } from '../changes.js'
import { isExit } from '../errors.js'
import { formatDuration } from '../text.js'
import type { Cause, Log, Phase, Report, StepReport, StopContext } from '../types.js'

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
  settled?: Promise<void>
  result?: { outcome: StepReport['outcome']; at: number; value?: unknown; error?: unknown }
}

/** Runs the steps of one stop, and keeps the record that becomes its report. */
export class Journal {
  /** Asked only for the report, since interrupted work may yet end, or be handed back, in time. */
  readonly losses: (() => readonly string[])[] = []
  readonly abandoned: string[] = []
  /** What the steps share of their `StopContext`. */
  readonly #stop = { cause: 'stop' as Cause, reason: '', crashed: false }
  readonly #steps: Step[] = []
  readonly #late: Step[] = []
  readonly #changes: Changes
  readonly #log: Log

  constructor(changes: Changes, log: Log) {
    this.#changes = changes
    this.#log = log
  }

  /** Whatever comes to end the process takes the place of a `stop()`. */
  note({ cause, reason }: Trigger): void {
    this.#stop.reason ||= reason
    this.#stop.crashed ||= cause === 'crash'
    if (this.#stop.cause === 'stop') this.#stop.cause = cause
  }

  start(name: string, phase: Phase, deadline: number, action: Action): Step {
    const { now } = this.#changes
    // A step that the close has to go on under has failed, even if it still ends.
    if (phase === 'close')
      for (const late of this.#late.splice(0))
        this.end(late, late.phase === 'drain' ? 'interrupted' : 'timed-out')
    const step: Step = { name, phase, startedAt: now(), controller: new AbortController(), handedBack: [] }
    const [stop, { signal }] = [this.#stop, step.controller]
    const context: StopContext = {
      get cause() {
        return stop.cause
      },
      get crashed() {
        return stop.crashed
      },
      reason: stop.reason,
      signal,
      timeLeft: () => (signal.aborted ? 0 : Math.max(0, deadline - now())),
      handedBack: (work) => void step.handedBack.push(work),
      abandoned: (work) => void this.abandoned.push(work),
    }
    this.#steps.push(step)
    return Object.assign(step, { settled: this.#perform(step, () => action(context)) })
  }

  /** Stops waiting for a step. If it still ends before the next close step or the report, that counts. */
  moveOn(step: Step): void {
    if (step.result) return
    step.controller.abort()
    if (step.phase !== 'interrupt') this.#late.push(step)
    const took = formatDuration(this.#changes.now() - step.startedAt)
    if (step.phase !== 'drain') this.#log.warn(`${step.name} (${step.phase}) has taken ${took}: moving on`)
  }

  /** Settles the outcome of a step that may still be running. */
  end(step: Step, outcome: StepReport['outcome'], more?: object): void {
    step.result ??= { outcome, at: this.#changes.now(), ...more }
  }

  /** `parts` are the reports of stops that had begun inside this one's subtree. */
  report(duration: number, parts: readonly Report[]): Report {
    const own = this.#steps.map(({ name, phase, startedAt, result }): StepReport => {
      const { outcome = phase === 'drain' ? 'interrupted' : 'timed-out', at = this.#changes.now() } =
        result ?? {}
      return {
        name,
        phase,
        outcome,
        duration: at - startedAt,
        ...(outcome === 'failed' && { error: result?.error }),
      }
    })
    const steps = [...parts.flatMap((part) => part.steps), ...own]
    const cut = [...parts.flatMap((part) => part.cut), ...this.losses.flatMap((cut) => cut())]
    const handedBack = [...parts, ...this.#steps].flatMap((part) => part.handedBack)
    const abandoned = [...parts, this].flatMap((part) => part.abandoned)
    const failed = steps.some(({ outcome }) => outcome === 'failed' || outcome === 'timed-out')
    const ok = !this.#stop.crashed && !failed && cut.length === 0
    return { reason: this.#stop.reason, ok, duration, steps, cut, handedBack, abandoned }
  }

  async #perform(step: Step, call: () => unknown): Promise<void> {
    try {
      this.end(step, 'done', { value: await call() })
    } catch (error) {
      this.end(step, isExit(error) ? 'done' : 'failed', { error })
      if (step.result?.outcome === 'failed') this.#log.error(`${step.name} failed to ${step.phase}`, error)
    }
    this.#changes.notify()
  }
}
