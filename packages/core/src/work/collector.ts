// Code that waits for a lock looks the same as code that will never go on, such as a long poll that has cleared its
// timer. But only the first can still be reached, so the garbage collector can tell.
import { now } from '../clock.js'
import { uncounted } from './awaits.js'

/** Most code goes on by itself within the first pause. */
const SHORTEST_PAUSE = 50
const LONGEST_PAUSE = 400
/** The pause is also at least this many times as long as the last collection. */
const RESPITE = 4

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
  const { emitWarning } = process
  process.emitWarning = () => {}
  try {
    collecting ??= process
      .getBuiltinModule('node:vm')
      .measureMemory({ execution: 'eager' })
      .finally(() => {
        collecting = undefined
      })
    return collecting
  } finally {
    process.emitWarning = emitWarning
  }
}

/** Calls back once an object is collected. To ask a `WeakRef` at each sweep would keep it alive through every collection in steps. */
export const collected: FinalizationRegistry<() => unknown> = new FinalizationRegistry((callback) =>
  callback(),
)
