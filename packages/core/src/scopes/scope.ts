import type { EventEmitter } from 'node:events'
import { now } from '../clock.js'
import { capturesRejections } from '../internals.js'
import { type Method, shadowListeners } from '../shadow.js'
import type { Scope, Shutdown } from '../types.js'
import type { Hold } from './hold.js'
import { PromiseHold, type Rejection, rejectionOf } from './promises.js'
import { registry } from './registry.js'

/** What a scope still does this long after its known part has ended is a loop, and no longer that work. */
const MEMORY = 10 * 60_000
/** How long the timers of a scope count after its crash. The service is down for as long as they do. */
const AFTER_CRASH = 1000

/** Says which stops wait for a scope. One that no `Shutdown` has claimed is waited for when the process exits. */
export interface Owner {
  isOf(shutdown: Shutdown): boolean
  readonly claimed: boolean
  /** Its scopes come from `track`, `every` or `guard`. */
  readonly tracked?: boolean
}

/** One unit of work: an async context that is busy while any of its holds is open. */
export class WorkScope implements Scope {
  readonly owner: Owner
  readonly #name: string | (() => string)
  #controller: AbortController | undefined
  #abort: { reason: unknown } | undefined
  #crash: { error: unknown } | undefined
  #crashedAt: number | undefined
  #released = false
  #forgotten = false
  #awaitsStop = false
  #knownAt: number | undefined
  /** The ways to fail the calls of `run` that are under way. */
  #runs: Set<(error: unknown) => void> | undefined

  constructor(owner: Owner, name: string | (() => string)) {
    this.owner = owner
    this.#name = name
  }

  get name(): string {
    return typeof this.#name === 'string' ? this.#name : this.#name()
  }

  /** Its name as known work. A request adds its age. */
  get title(): string {
    return this.name
  }

  /** What it is counted as in a list of many. Those that have no noun are listed one by one. */
  get noun(): string | undefined {
    return undefined
  }

  /** It would stay open for ever, so it is work only while I/O of its own is open. */
  get isSubscription(): boolean {
    return false
  }

  /** It runs a listener that expects to be the one that ends the process. */
  get isTurn(): boolean {
    return false
  }

  /** It runs what has arrived on a WebSocket, for as long as no participant gives that message a scope of its own. */
  get isArrival(): boolean {
    return false
  }

  /** Told of each timer that is too long to count as work by itself. */
  noteLongTimer?(delay: number): void

  get signal(): AbortSignal {
    // Each scope has its own: listeners that are never removed would pile up on a shared one.
    this.#controller ??= new AbortController()
    if (this.#abort) this.#controller.abort(this.#abort.reason)
    return this.#controller.signal
  }

  get aborted(): boolean {
    return this.#abort !== undefined
  }

  get crash(): { error: unknown } | undefined {
    return this.#crash
  }

  get released(): boolean {
    return this.#released
  }

  get forgotten(): boolean {
    return this.#forgotten
  }

  get awaitsStop(): boolean {
    return this.#awaitsStop
  }

  run<T>(work: () => T | PromiseLike<T>): Promise<T> {
    this.#runs ??= new Set()
    const runs = this.#runs
    return new Promise((resolve, reject) => {
      const ending =
        <V>(settle: (value: V) => void) =>
        (value: V): void => {
          runs.delete(fail)
          settle(value)
          registry.notify()
        }
      const fail: (error: unknown) => void = ending(reject)
      runs.add(fail)
      this.hold({ kind: 'known', isOpen: () => runs.has(fail) })
      new Promise<T>((start) => start(registry.storage.run(this, work))).then(ending(resolve), fail)
    })
  }

  hold(hold: Hold): void {
    registry.add(this, hold)
  }

  /** Makes it known work until a handler's promise settles. Any other result says nothing. */
  follow(result: unknown, rejection: Rejection): PromiseHold | undefined {
    if (!(result instanceof Promise)) return undefined
    const hold = new PromiseHold(result, rejection)
    this.hold(hold)
    return hold
  }

  abort(reason?: unknown): void {
    this.#abort ??= { reason }
    this.#controller?.abort(reason)
  }

  release(): void {
    this.#released = true
  }

  /** Its code has crashed. That ends its known part, while the I/O that it began is still waited for. */
  fail(error: unknown): void {
    this.#crash ??= { error }
    this.#crashedAt ??= now()
    for (const fail of this.#runs ?? []) fail(error)
    this.abort(error)
  }

  /** Its code may be waiting for the end of a stop, which therefore must not wait for that code. */
  awaitStop(): void {
    this.#awaitsStop = true
  }

  /** Whether a drain waits for this hold. One that awaits the stop still has its response and its I/O finished. */
  holdsUpStop(hold: Hold): boolean {
    return !(this.#awaitsStop && hold.kind === 'known' && !Object.is(hold, this))
  }

  /** From now on it holds nothing up, whatever it does. */
  forget(): void {
    this.#forgotten = true
  }

  /** Whether one of its holds still counts. It is asked at each sweep. */
  counts({ kind }: Hold, time: number): boolean {
    if (kind === 'known' || this.#knownAt === undefined) this.#knownAt = time
    if (time - this.#knownAt > MEMORY) this.forget()
    if (this.#crashedAt === undefined) return !this.#forgotten
    return !this.#forgotten && kind !== 'known' && (kind !== 'timer' || time - this.#crashedAt < AFTER_CRASH)
  }
}

/** Has the promises of an event's listeners count for the scope in which it is emitted. `emit` drops them. */
export function followListeners(emitter: EventEmitter, event: string): void {
  shadowListeners(emitter, event, following)
}

function following(listener: Method, emitter: EventEmitter): Method {
  const rejection = capturesRejections(emitter) ? 'handled' : rejectionOf(listener)
  return function (this: unknown, ...args: unknown[]): unknown {
    const result = listener.apply(this, args)
    if (result) registry.current?.follow(result, rejection)
    return result
  }
}

/** The scope of the code that calls it: a request, message, tick, job or task. */
export function currentScope(): Scope | undefined {
  return registry.current
}
