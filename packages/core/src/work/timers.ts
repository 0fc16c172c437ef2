// Timers. A short one is in doubt. A long one is no work: pg sets one of 10 s to close an idle connection.
import { hasFiredOrCleared, readTimer } from '../internals.js'
import { DOUBT, type Hold, type Standing, scopes, type WorkScope } from './scope.js'

const { executionAsyncResource } = process.getBuiltinModule('node:async_hooks')

const holds = new WeakMap<object, TimerHold>()

export function seeTimeout(timer: NodeJS.Timeout, scope: WorkScope): void {
  if (!timer.hasRef() || scope === scopes.detached) return
  const { delay, repeats } = readTimer(timer)
  // An interval that start-up sets is meant to last.
  if ((delay > DOUBT && !scope.ownsTimers) || (repeats && scope === scopes.background)) return
  const hold = new TimerHold(timer, scopes.isWatched ? holds.get(executionAsyncResource()) : undefined)
  holds.set(timer, hold)
  scope.hold(hold)
}

export function seeImmediate(immediate: NodeJS.Immediate, scope: WorkScope): void {
  if (scope === scopes.detached) return
  const check = (): Standing => (hasFiredOrCleared(immediate) || !immediate.hasRef() ? 'ended' : 'owed')
  scope.hold({ check, describe: () => 'a timer' })
}

/**
 * One that comes round again during a stop, after a round with no I/O, is housekeeping, as in the pools of Knex and
 * Sequelize. Not so in a subscription, where it may be what writes the events.
 */
class TimerHold implements Hold {
  readonly #timer: NodeJS.Timeout
  /** Kept, since a timer that is cleared forgets them. */
  readonly #delay: number
  readonly #callback: unknown
  readonly #comesRound: boolean
  #seen: { setAt: number; io: number; isHousekeeping: boolean } | undefined

  /** `parent` is the timer whose callback sets this one. With the same code and delay, that is an interval too. */
  constructor(timer: NodeJS.Timeout, parent: TimerHold | undefined) {
    const { delay, callback, repeats } = readTimer(timer)
    const isNextRound = parent && parent.#delay === delay && String(parent.#callback) === String(callback)
    this.#timer = timer
    this.#delay = delay
    this.#callback = callback
    this.#comesRound = repeats || Boolean(isNextRound)
    if (isNextRound) this.#seen = parent.#seen
  }

  check(scope: WorkScope): Standing {
    if (hasFiredOrCleared(this.#timer) || !this.#timer.hasRef()) return 'ended'
    if (scope.ownsTimers) return 'owed'
    const [seen, { setAt }, { io }] = [this.#seen, readTimer(this.#timer), scope]
    const isHousekeeping =
      seen?.io === io && (seen.isHousekeeping || seen.setAt !== setAt) && this.#comesRound
    this.#seen = scopes.isWatched ? { setAt, io, isHousekeeping } : undefined
    return isHousekeeping && !scope.isSubscription ? 'resting' : 'doubt'
  }

  describe(): string {
    return 'a timer'
  }
}
