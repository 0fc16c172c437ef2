// Code that waits for a lock looks the same as code that will never go on, such as a long poll that has cleared its
// timer. But only the first can still be reached, so the garbage collector can tell.
import { now } from '../clock.js'
import { uncounted } from './awaits.js'

/** Most code goes on by itself within the first pause. */
const SHORTEST_PAUSE = 50
const LONGEST_PAUSE = 400
/** The pause is also at least this many times as long as the last collection. */
const RESPITE = 4
const LARGE_HEAP = 200e6

/** Returns a function to call often, which now and then collects, if that is useful. */
export function collector(): (isUseful: () => boolean) => void {
  let pause = SHORTEST_PAUSE
  let dueAt = now() + pause
  return (isUseful) => {
    const startedAt = now()
    if (startedAt < dueAt) return
    dueAt = startedAt + SHORTEST_PAUSE
    if (!isUseful()) return
    dueAt = Infinity
    pause = Math.min(2 * pause, LONGEST_PAUSE)
    const rest = (): void => {
      dueAt = now() + Math.max(pause, RESPITE * (now() - startedAt))
    }
    void uncounted(() => collectInSteps().then(rest))
  }
}

/** There is one at a time: a second request would have V8 finish the first in one long pause. */
let collecting: Promise<unknown> | undefined

/** Unlike `gc()`, this lets the event loop run on. Its warning that it is experimental is not the user's business. */
function collectInSteps(): Promise<unknown> {
  if (collecting) return collecting
  const resume = markOnMainThread()
  const { emitWarning } = process
  process.emitWarning = () => {}
  try {
    collecting = process
      .getBuiltinModule('node:vm')
      .measureMemory({ execution: 'eager' })
      .finally(() => {
        collecting = undefined
        resume()
      })
    return collecting
  } finally {
    process.emitWarning = emitWarning
  }
}

/**
 * V8 ends the steps as soon as the main thread has nothing to mark, and then waits in one pause for what its other
 * threads still have. On a large heap that is most of a second. Returns a function that lets those threads help again.
 */
function markOnMainThread(): () => void {
  const { getHeapStatistics, setFlagsFromString } = process.getBuiltinModule('node:v8')
  const isTuned = process.execArgv.some((flag) => /marking|single.threaded|predictable/.test(flag))
  if (isTuned || getHeapStatistics().used_heap_size < LARGE_HEAP) return () => {}
  setFlagsFromString('--no-concurrent-marking')
  return () => setFlagsFromString('--concurrent-marking')
}

/** Calls back once an object is collected. To ask a `WeakRef` at each sweep would keep it alive through every collection in steps. */
export const collected: FinalizationRegistry<() => unknown> = new FinalizationRegistry((callback) =>
  callback(),
)
