// The model of work. A scope is busy while its response is open, or while it is one of these:
//
// - suspended: an `await` or a `then` of its code has yet to go on (awaits.ts)
// - owed: Node has yet to call it back (jobs.ts, channels.ts)
// - in doubt: it has a short timer, or a write with no reply, which may be no work at all (timers.ts, sockets.ts)
import { now } from '../clock.js'
import { shared } from '../shared.js'
import type { Scope } from '../types.js'
import { Awaits, uncounted, type Wait } from './awaits.js'
import { reports, Scopes } from './scopes.js'

/** How long a stop waits for what is in doubt, and so also the longest timer that is. */
export const DOUBT = 5000
/** A timer may fire this late, and must not be given up just before. */
const SLACK = 200
/** What a scope still does this long after its response or its `run()` has ended is a loop, and no longer that work. */
const MEMORY = 10 * 60_000

/** `resting` is not waited for, but may yet turn into one of the first two. */
export type Standing = 'owed' | 'doubt' | 'resting' | 'ended'

/** A callback that a scope may have yet to get. Node announces the end of few, so each has to be asked. */
export interface Hold {
  /** Such as `a reply from api.example.com`. */
  readonly what: string
  /** An exit waits a little for outgoing requests and for jobs, whoever began them. */
  readonly kind?: 'request' | 'job' | undefined
  /** It may never come, and then ends when what would have brought it is collected. */
  readonly mayBeVoid?: boolean
  check(scope: WorkScope): Standing
}

/** Says which stops wait for a scope. */
export interface Owner {
  isUnder(node: object): boolean
  /** It still takes new work, since other work may need it. An exit stops it last. */
  readonly isSpare?: boolean
}

export interface OpenResponse {
  /** Bytes of it, or of its request, are on their way. */
  readonly isMoving: boolean
  readonly isSubscription: boolean
  fail(): void
}

const NONE: readonly Hold[] = []

/** One unit of work, with all the async code that it begins. */
export class WorkScope implements Scope {
  readonly owner: Owner
  readonly startedAt: number = now()
  /** Its place among the live scopes, or -1. */
  index = -1
  response: OpenResponse | undefined
  /** It would stay suspended for ever, so only its holds count. */
  subscribes = false
  /** It is a listener that expects to end the process, so its timers are owed however long they are. */
  isListener = false
  /** From now on it holds nothing up, whatever it does. */
  isForgotten = false
  isReleased = false
  /** It fails with this error once nothing in it can go on. */
  crash: { error: unknown } | undefined
  holds: readonly Hold[] = NONE
  /** How often it has begun I/O, and for how many stops its code waits. */
  io = 0
  stopsAwaited = 0
  readonly #name: string | (() => string)
  #awaits: Awaits | undefined
  #pruneAt = 16
  /** The ways to fail the calls of `run` that are under way. */
  #runs: Set<(error: unknown) => void> | undefined
  #controller: AbortController | undefined
  #progress = 0
  #endedAt: number | undefined
  #doubtFrom: number | undefined
  #isOverdue = false

  constructor(owner: Owner, name: string | (() => string)) {
    this.owner = owner
    this.#name = name
  }

  get name(): string {
    return typeof this.#name === 'string' ? this.#name : this.#name()
  }

  /** Each scope has its own: listeners that are never removed would pile up on a shared one. */
  get signal(): AbortSignal {
    this.#controller ??= new AbortController()
    return this.#controller.signal
  }

  get aborted(): boolean {
    return this.#controller?.signal.aborted === true
  }

  /** Somebody waits for its response, or for the promise of its `run()`. */
  get isAwaited(): boolean {
    return this.response !== undefined || Boolean(this.#runs?.size)
  }

  get isSubscription(): boolean {
    return this.subscribes || this.response?.isSubscription === true
  }

  get isSuspended(): boolean {
    return Boolean(this.#awaits?.count) && this.stopsAwaited === 0 && !this.isSubscription
  }

  /** It is work beyond doubt, and is cut if it outlasts the drain. */
  get isCertain(): boolean {
    if (!this.isAwaited) return this.isSuspended && !this.#isOverdue
    return !this.isSubscription && (this.response !== undefined || this.stopsAwaited === 0)
  }

  get isBusy(): boolean {
    return !this.isForgotten && (this.isCertain || this.due.length > 0)
  }

  /** It has more going on than a response that is merely open, as that of a long poll is. */
  get canGoOn(): boolean {
    return this.response?.isMoving === true || this.isSuspended || this.due.length > 0
  }

  /** The holds that are waited for. */
  get due(): readonly Hold[] {
    if (this.#isOverdue || this.holds.length === 0) return NONE
    const isDoubtOver = now() - (this.#doubtFrom ?? Infinity) > DOUBT + SLACK
    return [...this.#having('owed'), ...(isDoubtOver ? [] : this.#having('doubt'))]
  }

  /** Only a collection of garbage can tell whether it will ever go on. */
  get mayBeUnreachable(): boolean {
    return (
      (!this.isAwaited || Boolean(this.crash)) && this.canGoOn && this.due.every((hold) => hold.mayBeVoid)
    )
  }

  /** A request says more than the socket that carries it, or the timer that bounds it. */
  get waitsFor(): string | undefined {
    const owed = this.#having('owed')
    const { what } = owed.find(({ kind }) => kind) ?? owed[0] ?? this.#having('doubt').at(-1) ?? {}
    const place = this.isSuspended && this.#awaits?.place
    return this.isSuspended ? `${what ?? 'an await'}${place ? ` at ${place}` : ''}` : what
  }

  run<T>(work: () => T | PromiseLike<T>): Promise<T> {
    this.#runs ??= new Set()
    const runs = this.#runs
    scopes.hasRun = true
    return new Promise((resolve, reject) => {
      const end = <V>(settle: (value: V) => void, value: V): void => {
        runs.delete(fail)
        settle(value)
        this.update()
      }
      const fail = (error: unknown): void => end(reject, error)
      runs.add(fail)
      scopes.add(this)
      try {
        // In the scope, since a query builder begins its work only when its then() is called.
        const result = scopes.enter(this, () => Promise.resolve(work()))
        uncounted(() => result.then((value) => end(resolve, value), fail))
      } catch (error) {
        fail(error)
      }
    })
  }

  /** Notes an `await` or a `then`. */
  suspend(): Wait | undefined {
    if (this === scopes.detached) return undefined
    if (this.index < 0) scopes.add(this)
    this.#awaits ??= new Awaits(this)
    return this.#awaits.add(scopes.isWatched || reports.hasSubscribers)
  }

  /** For when the hooks go off, after which no count would come down again. */
  dropAwaits(): void {
    this.#awaits = undefined
  }

  hold(hold: Hold): void {
    if (this.holds.length >= this.#pruneAt) this.#prune()
    if (this.holds === NONE) this.holds = [hold]
    else (this.holds as Hold[]).push(hold)
    scopes.add(this)
  }

  /** New I/O shows that what is in doubt leads somewhere. */
  noteIo(): void {
    this.io++
    this.#doubtFrom = undefined
  }

  abort(reason?: unknown): void {
    this.#controller ??= new AbortController()
    this.#controller.abort(reason)
  }

  release(): void {
    this.isReleased = true
  }

  /** To be called when something of it has ended. */
  update(): void {
    if (this.index < 0 || this.isAwaited || this.#awaits?.count) return
    if (this.holds.length > 0) this.#prune()
    if (this.holds.length > 0) return
    this.#endedAt = this.#doubtFrom = undefined
    this.#isOverdue = false
    scopes.remove(this)
  }

  /** All that takes time or has no event. It is called at each sweep. */
  review(time: number): void {
    const hasEnded = !this.isAwaited && this !== scopes.background
    this.#prune()
    if (hasEnded || scopes.isWatched) this.#awaits?.loosen()
    this.#endedAt = hasEnded && !this.subscribes ? (this.#endedAt ?? time) : undefined
    const isOverdue = time - (this.#endedAt ?? time) > MEMORY
    if (isOverdue && !this.#isOverdue) {
      // What has been in doubt for this long is no work.
      this.holds = this.#having('owed')
      if (this.isBusy) scopes.onOverdue?.(this)
    }
    this.#isOverdue = isOverdue
    if (!scopes.isWatched || this.#hasProgressed()) this.#doubtFrom = undefined
    if (scopes.isWatched) this.#doubtFrom ??= time
    if (this.crash && this.isAwaited && !this.canGoOn) {
      this.response?.fail()
      for (const fail of this.#runs ?? []) fail(this.crash.error)
      this.abort(this.crash.error)
    }
    this.update()
  }

  #having(standing: Standing): Hold[] {
    return this.holds.filter((hold) => hold.check(this) === standing)
  }

  /** To be suspended is no progress: the code may be unreachable. A subscription makes progress only by I/O. */
  #hasProgressed(): boolean {
    const [before, owed] = [this.#progress, this.#having('owed')]
    this.#progress = this.#awaits?.resumed ?? 0
    if (this.isSubscription) return owed.some(({ kind }) => kind === 'request')
    return (this.isAwaited && !this.crash) || this.#progress !== before || owed.length > 0
  }

  #prune(): void {
    if (this.holds !== NONE) this.holds = this.holds.filter((hold) => hold.check(this) !== 'ended')
    this.#pruneAt = 16 + 2 * this.holds.length
  }
}

/** Only an exit waits for its scopes. */
export const NOBODY: Owner = { isUnder: () => false }

export const scopes: Scopes = shared('work', () => new Scopes((name) => new WorkScope(NOBODY, name)))

/** The scope of the code that calls it: a request, message, tick, job or task. */
export function currentScope(): Scope | undefined {
  return scopes.current
}
