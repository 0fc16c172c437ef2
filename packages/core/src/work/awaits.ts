// Suspended code. V8 makes a promise with a parent for each `await` and each `then`, and settles it when that goes on.
// A promise with no parent says nothing: pg leaves one pending for the life of each connection.
import { now } from '../clock.js'
import { type Method, replace } from '../shadow.js'
import { shared } from '../shared.js'

/** What a promise that is counted refers to: its scope's ticket, or if it has a stack, an object with both. */
export interface Wait {
  readonly awaits: Awaits
  readonly ticket?: Wait
  readonly trace?: Trace
}

type Trace = { stack?: unknown }

/**
 * Counts one scope's awaits. Each of them refers to one ticket, to which this refers only weakly once it is loosened.
 * So when nothing can reach any of them, and none will ever go on, the ticket is collected and the count is void.
 */
export class Awaits {
  static readonly #collected = new FinalizationRegistry<Awaits>((awaits) => awaits.#onCollected())
  count = 0
  /** How many have gone on. */
  resumed = 0
  readonly #scope: { update(): void }
  #strong: Wait | undefined = { awaits: this }
  #weak: WeakRef<Wait> | undefined
  #traces: Set<Trace> | undefined

  constructor(scope: { update(): void }) {
    this.#scope = scope
  }

  /** The file and line of one that is pending, in the service's own code if there is one. */
  get place(): string | undefined {
    const frames = Array.from(this.#traces ?? [], framesOf).flat()
    return frames.find((frame) => !frame.includes('node_modules')) ?? frames[0]
  }

  add(isStopping: boolean): Wait {
    let ticket = this.#strong ?? this.#weak?.deref()
    if (!ticket) this.count = 0
    ticket ??= this.#strong = { awaits: this }
    this.count++
    if (!(isStopping || this.#weak) || !canAffordTrace()) return ticket
    const trace = {}
    Error.captureStackTrace(trace, onInit)
    this.#traces = (this.#traces ?? new Set()).add(trace)
    return { awaits: this, ticket, trace }
  }

  resume(wait: Wait): void {
    if (wait.trace) this.#traces?.delete(wait.trace)
    this.resumed++
    if (--this.count === 0) this.#scope.update()
  }

  /** A weak reference is costly, and most scopes have ended before they are swept. */
  loosen(): void {
    // Until it is read, a stack refers to its functions, and through those to the very promises.
    for (const trace of this.#traces ?? []) void trace.stack
    if (!this.#strong) return
    this.#weak = new WeakRef(this.#strong)
    Awaits.#collected.register(this.#strong, this)
    this.#strong = undefined
  }

  #onCollected(): void {
    if (this.#strong ?? this.#weak?.deref()) return
    this.count = 0
    this.#traces = undefined
    this.#scope.update()
  }
}

/** A stack takes a hundred times as long as a promise. So there are this many at once, and then one a millisecond. */
const MOST_TRACES = 200
let tracesPaidAt = -Infinity

function canAffordTrace(): boolean {
  const time = now()
  if (tracesPaidAt > time) return false
  tracesPaidAt = Math.max(tracesPaidAt, time - MOST_TRACES) + 1
  return true
}

/** The frames under an `async` one are not where this await is, but who waits for it. */
function framesOf({ stack }: Trace): string[] {
  const places = String(stack).matchAll(/^ +at (?!async )(?:.*? \()?(?:file:\/\/)?(.+:\d+):\d+\)?$/gm)
  return Array.from(places, ([, place = '']) => place).filter((place) => !place.startsWith('node:'))
}

const WAIT: unique symbol = Symbol('shutdown')
type Marked = Promise<unknown> & { [WAIT]?: Wait | undefined }

const counting = shared('counting', () => ({ isPaused: false }))
let suspend: () => Wait | undefined

/** Calls `fn`, whose own `then`s are no work. */
export function uncounted<T>(fn: () => T): T {
  const { isPaused } = counting
  counting.isPaused = true
  try {
    return fn()
  } finally {
    counting.isPaused = isPaused
  }
}

function onInit(promise: Marked, parent: unknown): void {
  if (parent !== undefined && !counting.isPaused) promise[WAIT] = suspend()
}

function onSettled(promise: Marked): void {
  const wait = promise[WAIT]
  if (wait === undefined) return
  try {
    promise[WAIT] = undefined
  } catch {
    // It is frozen, and counts until it is collected. An error here would end the process.
    return
  }
  wait.awaits.resume(wait)
}

export function seeAwaits(onSuspend: () => Wait | undefined): (() => unknown)[] {
  suspend = onSuspend
  const unhook = process
    .getBuiltinModule('node:v8')
    .promiseHooks.createHook({ init: onInit, settled: onSettled })
  return [() => unhook(), replace(Promise, 'race', ignoringLosers), replace(Promise, 'any', ignoringLosers)]
}

/** Nobody waits for the loser of a race, which is mostly a timeout. Where it is work, its own awaits count. */
function ignoringLosers(race: Method): Method {
  return function (this: unknown, runners) {
    // A generator's own code may begin work.
    const all = function* (): Iterable<unknown> {
      counting.isPaused = false
      const started = [...(runners as Iterable<unknown>)]
      counting.isPaused = true
      yield* started
    }
    return uncounted(() => race.call(this, Array.isArray(runners) ? runners : all()))
  }
}
