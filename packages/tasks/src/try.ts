import { AsyncLocalStorage } from 'node:async_hooks'
import { setMaxListeners } from 'node:events'
import { abortable } from './abortable.js'
import type { StepContext } from './types.js'
import { withSignal } from './with-signal.js'

export type Work = (context: StepContext) => unknown

export interface Timeout {
  after: number
  error(): Error
}

const tries = new AsyncLocalStorage<Try>()

/** One call of a step's function. */
export class Try {
  /** Whether its function could have seen the run's signal. */
  tookSignal = false
  /** Whether a call of its function's was rejected because the run must end. */
  refused = false
  /** Aborts when it, or a try that encloses it, is left behind. Undefined if neither has a timeout. */
  limit: AbortSignal | undefined
  readonly #run: { readonly signal: AbortSignal }
  readonly #outer: Try | undefined

  /** The try of this run's that the calling code is part of. */
  static current(run: object): Try | undefined {
    const current = tries.getStore()
    return current && current.#run === run ? current : undefined
  }

  constructor(run: { readonly signal: AbortSignal }) {
    this.#run = run
    this.#outer = Try.current(run)
    this.limit = this.#outer?.limit
  }

  /** Whatever it and those that enclose it make of the rejection, they may be half a result. */
  noteRefusal(): void {
    this.refused = true
    this.#outer?.noteRefusal()
  }

  call(work: Work, timeout: Timeout | undefined): unknown {
    return timeout || this.limit ? this.#callWithin(work, timeout) : this.#call(work, () => this.#run.signal)
  }

  #call(work: Work, signal: () => AbortSignal): unknown {
    const takeSignal = (): AbortSignal => {
      this.tookSignal = true
      return signal()
    }
    return tries.run(this, work, withSignal({}, takeSignal))
  }

  async #callWithin(work: Work, timeout: Timeout | undefined): Promise<unknown> {
    const limit = follow(this.limit)
    const either = follow(limit.controller.signal, this.#run.signal)
    this.limit = limit.controller.signal
    const timer = timeout && setTimeout(() => limit.controller.abort(timeout.error()), timeout.after)
    try {
      return await abortable(Promise.resolve(this.#call(work, () => either.controller.signal)), this.limit)
    } finally {
      clearTimeout(timer)
      limit.end()
      either.end()
    }
  }
}

/** What `AbortSignal.any` gives is never collected while a client has left a listener on it. */
function follow(...signals: (AbortSignal | undefined)[]): { controller: AbortController; end(): void } {
  const controller = new AbortController()
  setMaxListeners(0, controller.signal)
  const check = (): void => {
    const aborted = signals.find((signal) => signal?.aborted)
    if (aborted) controller.abort(aborted.reason)
  }
  for (const signal of signals) signal?.addEventListener('abort', check)
  check()
  return {
    controller,
    end() {
      for (const signal of signals) signal?.removeEventListener('abort', check)
    },
  }
}
