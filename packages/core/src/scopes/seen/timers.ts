import { timers } from '../../clock.js'
import { delayOf, hasFiredOrCleared } from '../../internals.js'
import { type Hold, SHORT } from '../hold.js'
import { registry } from '../registry.js'

const { executionAsyncResource } = process.getBuiltinModule('node:async_hooks')

/** The delay of each timer that was set by the callback of another. A timer that is cleared forgets its own. */
const chained = new WeakMap<object, number>()

/** A long timer is mostly no work: pg sets one of 10 s, in its caller's context, to close an idle connection. */
export function seeTimeout(timer: NodeJS.Timeout): Hold | undefined {
  const delay = timer.hasRef() ? delayOf(timer) : undefined
  if (delay === undefined) return undefined
  if (delay <= SHORT) return isLibraryLoop(timer, delay) ? undefined : timerHold(timer)
  registry.current?.noteLongTimer?.(delay)
  return undefined
}

export function timerHold(timer: NodeJS.Timeout | NodeJS.Immediate): Hold {
  return {
    kind: 'timer',
    isOpen: () => !hasFiredOrCleared(timer) && timer.hasRef(),
    describe: () => 'a timer',
  }
}

/**
 * The pools of Sequelize and MongoDB tidy up on a timer that sets itself again, in the scope that used them first.
 * That is an interval in all but name, and the service cannot `detach` it. A debounced call looks the same for as long
 * as calls keep coming, so only a round that begins during the stop decides.
 */
function isLibraryLoop(timer: NodeJS.Timeout, delay: number): boolean {
  const parent = executionAsyncResource()
  if (parent.constructor !== timer.constructor) return false
  chained.set(timer, delay)
  return registry.isWatched && chained.get(parent) === delay && isSetByLibraryAlone()
}

function isSetByLibraryAlone(): boolean {
  const trace = { stack: '' }
  Error.captureStackTrace(trace, timers.setTimeout)
  const frames = String(trace.stack)
    .split('\n')
    .slice(1)
    .filter((frame) => !/[ (]node:/.test(frame))
  return frames.length > 0 && frames.every((frame) => frame.includes('node_modules'))
}
