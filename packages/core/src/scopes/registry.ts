import type { AsyncLocalStorage } from 'node:async_hooks'
import { now, POLL_INTERVAL, timers } from '../clock.js'
import { shared } from '../shared.js'
import { Collector } from './collector.js'
import type { Hold } from './hold.js'
import type { WorkScope } from './scope.js'

/** Where code runs that is in no scope: it was `detached` from one, or is in the `background` and never had one. */
export type Outside = 'background' | 'detached'

export interface Entry {
  scope: WorkScope | Outside
  readonly hold: Hold
  /** Once it has been found closed: until when it still keeps its scope busy. */
  busyUntil: number | undefined
}

/** In a stop, I/O keeps its scope busy for this long after its end, which bridges the gap to whatever it leads to. */
const LINGER = 25
/** A sweep also comes soon after a hold is added, or later if there are many, and then at an interval. */
const SOON = 50
const ENTRIES_A_MILLISECOND = 100
const SWEEP_INTERVAL = 1000
const FEWEST_TO_SWEEP = 64

/**
 * Every hold of the process, with its scope. Few holds announce their end, so none is taken out when it ends:
 * a sweep drops the closed ones whenever the list has doubled, which costs the same for each however many there are.
 */
class Registry {
  readonly storage: AsyncLocalStorage<WorkScope | Outside> = new (process.getBuiltinModule(
    'node:async_hooks',
  ).AsyncLocalStorage)()
  readonly #watchers = new Set<() => void>()
  #entries: Entry[] = []
  #newestWork: WorkScope | undefined
  #hasGrown = false
  #sweepAt = FEWEST_TO_SWEEP
  #sweeper: NodeJS.Timeout | undefined
  #thrown: { error: unknown; scope: WorkScope | Outside } | undefined

  /** Where the running code is. */
  get here(): WorkScope | Outside {
    const scope = this.storage.getStore() ?? 'background'
    return typeof scope === 'object' && scope.forgotten ? 'detached' : scope
  }

  get current(): WorkScope | undefined {
    const { here } = this
    return typeof here === 'object' ? here : undefined
  }

  /** Whether a stop is under way. */
  get isWatched(): boolean {
    return this.#watchers.size > 0
  }

  /** The scope that has last become known work. */
  get newestWork(): WorkScope | undefined {
    return this.#newestWork
  }

  /** Calls `fn` in a scope. If it throws, that scope is to blame, although the context is gone by then. */
  enter<A extends unknown[], T>(scope: WorkScope | Outside, fn: (...args: A) => T, ...args: A): T {
    try {
      return this.storage.run(scope, fn, ...args)
    } catch (error) {
      if (!this.#thrown || this.#thrown.error !== error) this.#thrown = { error, scope }
      throw error
    }
  }

  detach<T>(fn: () => T): T {
    return this.storage.run('detached', fn)
  }

  /** For a listener of a crash: the scope whose code failed. */
  blame(error: unknown): WorkScope | undefined {
    const scope = this.#thrown && this.#thrown.error === error ? this.#thrown.scope : this.here
    return typeof scope === 'object' ? scope : undefined
  }

  add(scope: WorkScope | Outside, hold: Hold): void {
    if (this.#entries.length >= this.#sweepAt) this.#sweep()
    if (hold.kind === 'known') this.#newestWork = scope as WorkScope
    this.#entries.push({ scope, hold, busyUntil: undefined })
    if (!this.#hasGrown) this.#tidyIn(SOON + this.#entries.length / ENTRIES_A_MILLISECOND)
    this.#hasGrown = true
  }

  /** The holds that keep their scope busy. A subscription's known part does so only beside I/O. */
  busy(include: (entry: Entry) => boolean): Entry[] {
    const time = this.#sweep()
    const entries = this.#entries.filter((entry) => time < (entry.busyUntil ?? Infinity) && include(entry))
    const active = new Set(entries.flatMap(({ scope, hold }) => (hold.kind === 'known' ? [] : scope)))
    return entries.filter(
      ({ scope }) => typeof scope === 'string' || active.has(scope) || !scope.isSubscription,
    )
  }

  /** Calls back whenever a scope may have stopped being busy, until the function that it returns is called. */
  watch(watcher: () => void): () => void {
    const collector = new Collector(() => this.busy(({ scope }) => typeof scope === 'object'))
    const ticker = timers.setInterval(() => {
      collector.collectIfUseful()
      watcher()
    }, POLL_INTERVAL)
    // What has ended before the stop has no need to linger.
    this.#sweep()
    this.#watchers.add(watcher)
    return () => {
      this.#watchers.delete(watcher)
      timers.clearInterval(ticker)
    }
  }

  /** Saves the watchers their wait for the next look, where a hold does announce its end. */
  notify(): void {
    if (this.isWatched) for (const watcher of this.#watchers) watcher()
  }

  #sweep(): number {
    const time = Math.floor(now())
    const linger = this.isWatched ? LINGER : 0
    this.#entries = this.#entries.filter((entry) => {
      if (stays(entry, time, linger)) return true
      entry.hold.onDrop?.()
      return false
    })
    this.#sweepAt = Math.max(FEWEST_TO_SWEEP, this.#entries.length * 2)
    return time
  }

  /** An idle process must not keep what its last holds refer to. */
  #tidy(): void {
    this.#sweep()
    this.#thrown = undefined
    for (const { hold } of this.#entries) hold.target?.loosen()
    this.#hasGrown = false
    if (this.#entries.length > 0) this.#tidyIn(SWEEP_INTERVAL)
    else timers.clearInterval(this.#sweeper)
  }

  /** By an interval, since a timeout would be seen as I/O, and so become a hold itself. */
  #tidyIn(ms: number): void {
    timers.clearInterval(this.#sweeper)
    this.#sweeper = this.detach(() => timers.setInterval(() => this.#tidy(), ms).unref())
  }
}

function stays(entry: Entry, time: number, linger: number): boolean {
  const { scope, hold } = entry
  if (hold.isOpen()) {
    entry.busyUntil = undefined
  } else {
    entry.busyUntil ??= hold.kind === 'known' ? time : time + linger
    if (time >= entry.busyUntil && !hold.mayReopen?.()) return false
  }
  if (typeof scope === 'string' || scope.counts(hold, time)) return true
  // Nobody waits for it any more, but the exit has to know that the thread pool is not free.
  entry.scope = 'detached'
  return hold.kind === 'job'
}

export const registry: Registry = shared('scopes', () => new Registry())
