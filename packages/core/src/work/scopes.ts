import type { AsyncLocalStorage } from 'node:async_hooks'
import type { Channel } from 'node:diagnostics_channel'
import { now, POLL_INTERVAL, timers } from '../clock.js'
import type { WorkScope } from './scope.js'

/** Carries each report. `shutdown-check` listens, and wants to know where all code waits, which is too costly otherwise. */
export const reports: Channel = process
  .getBuiltinModule('node:diagnostics_channel')
  .channel('@shutdown/core.report')

const FEW = 64
/** A stop sweeps less often the more scopes there are, so that their work gets nearly all of the CPU. */
const SWEPT_A_MILLISECOND = 100
/** With no stop under way, the pause doubles for as long as no scope is added. */
const SHORTEST_PAUSE = 1000
const LONGEST_PAUSE = 60_000

/** The scopes of the process: which one is running, and which are live, that is, may be busy. */
export class Scopes {
  /** For code outside every scope: start-up, and the loops that it begins. */
  readonly background: WorkScope
  /** For code under `detach`, and for our own. */
  readonly detached: WorkScope
  readonly live: WorkScope[] = []
  readonly storage: AsyncLocalStorage<WorkScope> = new (process.getBuiltinModule(
    'node:async_hooks',
  ).AsyncLocalStorage)()
  /** Whether the hooks are on, and whether a stop is under way. */
  isFollowed = false
  isWatched = false
  /** Whether any job, message or task has begun, or has been provided for. */
  hasRun = false
  onOverdue: ((scope: WorkScope) => void) | undefined
  readonly #watchers = new Set<() => void>()
  #sweepAt = FEW
  #sweeper: NodeJS.Timeout | undefined
  #hasGrown = false
  #pause = SHORTEST_PAUSE
  #thrown: { error: unknown; scope: WorkScope } | undefined

  constructor(make: (name: string) => WorkScope) {
    this.background = make('start-up')
    this.detached = make('detached code')
  }

  get here(): WorkScope {
    return this.storage.getStore() ?? this.background
  }

  get current(): WorkScope | undefined {
    return this.isWork(this.here) ? this.here : undefined
  }

  readonly isWork = (scope: WorkScope): boolean => scope !== this.background && scope !== this.detached

  /** Calls `fn` in a scope. If it throws, that scope is to blame, although the context is gone by then. */
  enter<T>(scope: WorkScope, fn: () => T): T {
    try {
      return !this.isFollowed || this.here === scope ? fn() : this.storage.run(scope, fn)
    } catch (error) {
      if (!this.#thrown || this.#thrown.error !== error) this.#thrown = { error, scope }
      throw error
    }
  }

  /** Runs the rest of a callback from Node in a scope. That costs less than half of `enter`, which has to go back. */
  switchTo(scope: WorkScope): void {
    if (this.isFollowed && this.here !== scope) this.storage.enterWith(scope)
  }

  detach<T>(fn: () => T): T {
    return this.isFollowed ? this.storage.run(this.detached, fn) : fn()
  }

  /** For a listener of a crash: the scope in whose context it came. */
  blame(error: unknown): WorkScope {
    return this.#thrown && this.#thrown.error === error ? this.#thrown.scope : this.here
  }

  add(scope: WorkScope): void {
    if (scope.index >= 0) return
    scope.index = this.live.push(scope) - 1
    const isFirst = !this.#hasGrown && !this.isWatched
    const isFull = this.live.length === this.#sweepAt
    this.#hasGrown = true
    if (isFull) this.#sweepAt = -1
    // Never at once, since a promise hook may be the caller.
    if (isFirst || isFull) this.#sweepIn(isFull ? 0 : SHORTEST_PAUSE)
  }

  remove(scope: WorkScope): void {
    const last = this.live.pop() as WorkScope
    if (last !== scope) this.live[scope.index] = last
    last.index = scope.index
    scope.index = -1
    if (this.isWatched && this.live.length < FEW) for (const watcher of this.#watchers) watcher()
  }

  /** Calls back whenever a scope may have stopped being busy, until the function that it returns is called. */
  watch(watcher: () => void): () => void {
    this.#watchers.add(watcher)
    this.#sweep()
    return () => void (this.#watchers.delete(watcher) && this.#sweep())
  }

  #sweep(): void {
    const time = now()
    this.isWatched = this.#watchers.size > 0
    this.detach(() => [...this.live].map((scope) => scope.review(time)))
    this.#sweepAt = FEW + 2 * this.live.length
    this.#thrown = undefined
    this.#pause = this.#hasGrown ? SHORTEST_PAUSE : Math.min(2 * this.#pause, LONGEST_PAUSE)
    this.#hasGrown = false
    if (this.isWatched) this.#sweepIn(POLL_INTERVAL + this.live.length / SWEPT_A_MILLISECOND)
    else if (this.live.length > 0) this.#sweepIn(this.#pause)
    for (const watcher of this.#watchers) watcher()
  }

  #sweepIn(ms: number): void {
    timers.clearTimeout(this.#sweeper)
    this.#sweeper = this.detach(() => timers.setTimeout(() => this.#sweep(), ms).unref())
  }
}
