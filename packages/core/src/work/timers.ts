// Timers. A short one is in doubt. A long one is no work: pg sets one of 10 s to close an idle connection.
import { hasFiredOrCleared, readTimer } from '../internals.js'
import { DOUBT, type Standing, scopes, type WorkScope } from './scope.js'

const { executionAsyncResource } = process.getBuiltinModule('node:async_hooks')

interface Round {
  /** Kept here, since a timer that is cleared forgets them. */
  readonly delay: number
  readonly callback: unknown
  seen?: { setAt: number; io: number; isHousekeeping: boolean } | undefined
}

const rounds = new WeakMap<object, Round>()

/**
 * One that comes round again during a stop, after a round with no I/O, is housekeeping, as in the pools of Knex and
 * Sequelize. Not so in a subscription, where it may be what writes the events.
 */
export function seeTimeout(timer: NodeJS.Timeout, scope: WorkScope): void {
  if (!timer.hasRef() || scope === scopes.detached) return
  const { delay, repeats, callback } = readTimer(timer)
  // An interval that start-up sets is meant to last.
  if ((delay > DOUBT && !scope.isListener) || (repeats && scope === scopes.background)) return
  // A timer that sets one with the same code and delay is an interval too.
  const last = scopes.isWatched ? rounds.get(executionAsyncResource()) : undefined
  const isNextRound = last?.delay === delay && String(last.callback) === String(callback)
  const round: Round = { delay, callback, seen: isNextRound ? last.seen : undefined }
  const check = (): Standing => {
    if (hasFiredOrCleared(timer) || !timer.hasRef()) return 'ended'
    // While a listener awaits the stop, its timer is its own deadline for that.
    if (scope.isListener) return scope.stopsAwaited > 0 ? 'resting' : 'owed'
    if (!scopes.isWatched) return 'doubt'
    const [{ seen }, { setAt }, { io }] = [round, readTimer(timer), scope]
    const isHousekeeping =
      seen?.io === io && (seen.isHousekeeping || seen.setAt !== setAt) && (repeats || isNextRound)
    rounds.set(timer, Object.assign(round, { seen: { setAt, io, isHousekeeping } }))
    return isHousekeeping && !scope.isSubscription ? 'resting' : 'doubt'
  }
  if (scopes.isWatched) rounds.set(timer, round)
  scope.hold({ what: 'a timer', check })
}

export function seeImmediate(immediate: NodeJS.Immediate, scope: WorkScope): void {
  const check = (): Standing => (hasFiredOrCleared(immediate) || !immediate.hasRef() ? 'ended' : 'owed')
  if (scope !== scopes.detached) scope.hold({ what: 'a timer', check })
}
