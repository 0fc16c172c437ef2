// The model of work. A scope is busy while its response is open, or while it is one of these:
//
// - suspended: an `await` or a `then` of its code has yet to go on (awaits.ts)
// - owed: Node has yet to call it back (jobs.ts, channels.ts)
// - in doubt: it has a short timer, or a write with no reply, which may be no work at all (timers.ts, sockets.ts)
import { now } from '../clock.js'
import { shared } from '../shared.js'
import type { Scope } from '../types.js'
import { Awaits, uncounted, type Wait } from './awaits.js'
import { Scopes } from './scopes.js'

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
  /** An exit waits a little for outgoing requests and for jobs, whoever began them. */
  readonly kind?: 'request' | 'job' | undefined
  /** It may never come, and then ends when what would have brought it is collected. */
  readonly mayBeVoid?: boolean
  check(scope: WorkScope): Standing
  /** Such as `a reply from api.example.com`. */
  describe(): string
}

/** Says which stops wait for a scope. */
export interface Owner {
  isUnder(node: object): boolean
  /** It still takes new work, since other work may need it. An exit stops it last. */
  readonly isSpare?: boolean
}

/** One unit of work, with all the async code that it begins. */
export class WorkScope implements Scope {
  readonly owner: Owner
  readonly startedAt: number
  /** Its place among the live scopes, or -1. */
  index = -1
  readonly #name: string | (() => string)
  #awaits: Awaits | undefined
  #holds: Hold[] | undefined
  #pruneAt = 16
  /** The ways to fail the calls of `run` that are under way. */
  #runs: Set<(error: unknown) => void> | undefined
  #controller: AbortController | undefined
  #abort: { reason: unknown } | undefined
  #crash: { error: unknown } | undefined
  #io = 0
  #progress = 0
  #stopsAwaited = 0
  #endedAt: number | undefined
  #doubtFrom: number | undefined
  #doubtIsOver = false
  #isOverdue = false
  #released = false
  #forgotten = false

  constructor(owner: Owner, name: string | (() => string), startedAt: number = now()) {
    this.owner = owner
    this.startedAt = startedAt
    this.#name = name
  }

  get name(): string {
    return typeof this.#name === 'string' ? this.#name : this.#name()
  }

  /** Its name where it is cut. */
  get title(): string {
    return this.name
  }

  /** Whether it has a response that is open. */
  get isOpen(): boolean {
    return false
  }

  /** Whether bytes of its request or its response are on their way. */
  get isMoving(): boolean {
    return false
  }

  /** It would stay open or suspended for ever, so only its holds count. */
  get isSubscription(): boolean {
    return false
  }

  /** Whether its timers are owed, however long they are. */
  get ownsTimers(): boolean {
    return false
  }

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

  /** Somebody waits for its response, or for the promise of its `run()`. */
  get isAwaited(): boolean {
    return this.isOpen || Boolean(this.#runs?.size)
  }

  get awaitsStop(): boolean {
    return this.#stopsAwaited > 0
  }

  get holds(): readonly Hold[] {
    return this.#holds ?? []
  }

  /** How often it has begun I/O. */
  get io(): number {
    return this.#io
  }

  get isSuspended(): boolean {
    return Boolean(this.#awaits?.count) && !this.awaitsStop && !this.isSubscription
  }

  /** It is work beyond doubt, and is cut if it outlasts the drain. */
  get isCertain(): boolean {
    if (this.isAwaited) return !this.isSubscription && (this.isOpen || !this.awaitsStop)
    return this.isSuspended && !this.#isOverdue
  }

  get isBusy(): boolean {
    return !this.#forgotten && (this.isCertain || this.hasCallbackDue)
  }

  /** It is busy with more than a response that is merely open, as that of a long poll is. */
  get isActive(): boolean {
    return this.isBusy && (!this.isOpen || this.#canGoOn)
  }

  get hasCallbackDue(): boolean {
    return !this.#isOverdue && this.holds.some((hold) => this.#counts(hold))
  }

  /** It is not waited for any more, but has not ended either. */
  get isGivenUp(): boolean {
    return !this.#forgotten && !this.isBusy && this.waitsFor !== undefined
  }

  /** Only a collection of garbage can tell whether it will ever go on. */
  get mayBeUnreachable(): boolean {
    if (this.isAwaited && !this.#crash) return false
    const due = this.holds.filter((hold) => this.#counts(hold))
    return due.every((hold) => hold.mayBeVoid) && (this.isSuspended || due.length > 0)
  }

  /** A request says more than the socket that carries it, or the timer that bounds it. */
  get waitsFor(): string | undefined {
    const having = (standing: Standing): Hold[] => this.holds.filter((hold) => hold.check(this) === standing)
    const owed = having('owed')
    const what = (owed.find(({ kind }) => kind) ?? owed[0] ?? having('doubt').at(-1))?.describe()
    const place = this.isSuspended && this.#awaits?.place
    if (place) return `${what ?? 'an await'} at ${place}`
    return what ?? (this.isSuspended ? 'an await' : undefined)
  }

  run<T>(work: () => T | PromiseLike<T>): Promise<T> {
    this.#runs ??= new Set()
    const runs = this.#runs
    scopes.hasRun = true
    return new Promise((resolve, reject) => {
      const ending =
        <V>(settle: (value: V) => void) =>
        (value: V): void => {
          runs.delete(fail)
          settle(value)
          this.update()
        }
      const fail: (error: unknown) => void = ending(reject)
      runs.add(fail)
      scopes.add(this)
      try {
        // In the scope, since a query builder begins its work only when its then() is called.
        const result = scopes.enter(this, () => Promise.resolve(work()))
        uncounted(() => result.then(ending(resolve), fail))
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
    return this.#awaits.add(scopes.isWatched)
  }

  /** For when the hooks go off, after which no count would come down again. */
  dropAwaits(): void {
    this.#awaits = undefined
  }

  hold(hold: Hold): void {
    if (this.holds.length >= this.#pruneAt) this.#prune()
    this.#holds ??= []
    this.#holds.push(hold)
    scopes.add(this)
  }

  /** New I/O shows that what is in doubt leads somewhere. */
  noteIo(): void {
    this.#io++
    this.#doubtFrom = undefined
    this.#doubtIsOver = false
  }

  abort(reason?: unknown): void {
    this.#abort ??= { reason }
    this.#controller?.abort(reason)
  }

  release(): void {
    this.#released = true
  }

  /** From now on it holds nothing up, whatever it does. */
  forget(): void {
    this.#forgotten = true
  }

  /** It fails with this error once nothing in it can go on. */
  noteCrash(error: unknown): void {
    this.#crash ??= { error }
  }

  /** Its code waits for a stop, which therefore must not wait for that code. */
  awaitStop(stopped: Promise<unknown>): void {
    this.#stopsAwaited++
    uncounted(() => stopped.then(() => this.#stopsAwaited--))
  }

  /** To be called when something of it has ended. */
  update(): void {
    if (this.index < 0 || this.isAwaited || this.#awaits?.count) return
    if (this.#holds) this.#prune()
    if (this.#holds) return
    this.#endedAt = this.#doubtFrom = undefined
    this.#isOverdue = this.#doubtIsOver = false
    scopes.remove(this)
  }

  /** All that takes time or has no event. It is called at each sweep. */
  review(time: number): void {
    this.#prune()
    const hasEnded = !this.isAwaited && this !== scopes.background
    if (hasEnded || scopes.isWatched) this.#awaits?.loosen()
    this.#endedAt = hasEnded && !this.isSubscription ? (this.#endedAt ?? time) : undefined
    const isOverdue = time - (this.#endedAt ?? time) > MEMORY
    if (isOverdue && !this.#isOverdue) this.#becomeOverdue()
    this.#isOverdue = isOverdue

    if (!scopes.isWatched || this.#hasProgressed()) this.#doubtFrom = undefined
    if (scopes.isWatched) this.#doubtFrom ??= time
    this.#doubtIsOver = time - (this.#doubtFrom ?? time) > DOUBT + SLACK

    if (this.#crash && this.isAwaited && !this.#canGoOn) this.fail(this.#crash.error)
    this.update()
  }

  protected fail(error: unknown): void {
    for (const fail of this.#runs ?? []) fail(error)
    this.abort(error)
  }

  get #canGoOn(): boolean {
    return this.isMoving || this.isSuspended || this.hasCallbackDue
  }

  #counts(hold: Hold): boolean {
    const standing = hold.check(this)
    return standing === 'owed' || (standing === 'doubt' && !this.#doubtIsOver)
  }

  /** To be suspended is no progress: the code may be unreachable. A subscription makes progress only by I/O. */
  #hasProgressed(): boolean {
    const before = this.#progress
    this.#progress = this.#awaits?.resumed ?? 0
    const isOwed = (hold: Hold): boolean => hold.check(this) === 'owed'
    if (this.isSubscription) return this.holds.some((hold) => hold.kind === 'request' && isOwed(hold))
    return (this.isAwaited && !this.#crash) || this.#progress !== before || this.holds.some(isOwed)
  }

  /** What has been in doubt for this long is no work. */
  #becomeOverdue(): void {
    this.#holds = this.holds.filter((hold) => hold.check(this) === 'owed')
    if (this.isBusy) scopes.onOverdue?.(this)
  }

  #prune(): void {
    const holds = this.#holds?.filter((hold) => hold.check(this) !== 'ended')
    this.#holds = holds?.length ? holds : undefined
    this.#pruneAt = 16 + 2 * this.holds.length
  }
}

/** Only an exit waits for its scopes. */
export const NOBODY: Owner = { isUnder: () => false }

export const scopes: Scopes<WorkScope> = shared(
  'work',
  () => new Scopes((name) => new WorkScope(NOBODY, name)),
)

/** The scope of the code that calls it: a request, message, tick, job or task. */
export function currentScope(): Scope | undefined {
  return scopes.current
}
