// Suspended code. V8 makes a promise with a parent for each `await` and each `then`, and settles it when that goes on.
// A promise with no parent says nothing: pg leaves one pending for the life of each connection.
import { now } from '../clock.js'
import { shared } from '../shared.js'

export interface Wait {
  end(): void
}

/**
 * Counts one scope's awaits. Each of them refers to the ticket, to which this refers only weakly once it is loosened.
 * So when nothing can reach any of them, and none will ever go on, the ticket is collected and the count is void.
 */
export class Awaits {
  static readonly #collected = new FinalizationRegistry<Awaits>((awaits) => awaits.#onCollected())
  count = 0
  /** How many have gone on. */
  resumed = 0
  readonly #scope: { update(): void }
  #strong: Ticket | undefined = new Ticket(this)
  #weak: WeakRef<Ticket> | undefined

  constructor(scope: { update(): void }) {
    this.#scope = scope
  }

  /** The file and line of one that is pending, in the service's own code if there is one. */
  get place(): string | undefined {
    const frames = Array.from((this.#strong ?? this.#weak?.deref())?.traces ?? [], framesOf).flat()
    return frames.find((frame) => !frame.includes('node_modules')) ?? frames[0]
  }

  add(isStopping: boolean): Wait {
    const ticket = this.#strong ?? this.#weak?.deref() ?? this.#renew()
    this.count++
    return (isStopping || this.#weak) && canAffordTrace() ? ticket.traced() : ticket
  }

  resume(): void {
    this.resumed++
    if (--this.count === 0) this.#scope.update()
  }

  /** A weak reference is costly, and most scopes have ended before they are swept. */
  loosen(): void {
    if (!this.#strong) return
    this.#weak = new WeakRef(this.#strong)
    Awaits.#collected.register(this.#strong, this)
    this.#strong = undefined
  }

  #renew(): Ticket {
    this.count = 0
    this.#strong = new Ticket(this)
    return this.#strong
  }

  #onCollected(): void {
    if (this.#strong ?? this.#weak?.deref()) return
    this.count = 0
    this.#scope.update()
  }
}

class Ticket implements Wait {
  /** They are kept here since a stack refers to its functions, and through those to the very promises. */
  traces: Set<{ stack?: unknown }> | undefined
  readonly #awaits: Awaits

  constructor(awaits: Awaits) {
    this.#awaits = awaits
  }

  end(): void {
    this.#awaits.resume()
  }

  traced(): Wait {
    const trace = {}
    Error.captureStackTrace(trace, onInit)
    this.traces ??= new Set()
    this.traces.add(trace)
    return { end: () => this.traces?.delete(trace) && this.end() }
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
function framesOf({ stack }: { stack?: unknown }): string[] {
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
  wait.end()
}

export function seeAwaits(onSuspend: () => Wait | undefined): () => void {
  suspend = onSuspend
  const { promiseHooks } = process.getBuiltinModule('node:v8')
  const unhook = promiseHooks.createHook({ init: onInit, settled: onSettled })
  const undos = [unhook, ignoreLosers('race'), ignoreLosers('any')]
  return () => {
    for (const undo of undos) undo()
  }
}

/** Nobody waits for the loser of a race, which is mostly a timeout. Where it is work, its own awaits count. */
function ignoreLosers(name: 'race' | 'any'): () => void {
  const original = Promise[name] as (runners: unknown) => Promise<unknown>
  function racing(this: unknown, runners: Iterable<unknown>): Promise<unknown> {
    // A generator's own code may begin work.
    const all = function* (): Iterable<unknown> {
      counting.isPaused = false
      const started = [...runners]
      counting.isPaused = true
      yield* started
    }
    return uncounted(() => original.call(this, Array.isArray(runners) ? runners : all()))
  }
  Reflect.set(Promise, name, racing)
  return () => Promise[name] === racing && Reflect.set(Promise, name, original)
}
