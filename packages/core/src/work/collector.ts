// Code that waits for a lock looks the same as code that will never go on, such as a long poll that has cleared its
// timer. But only the first can still be reached, so the garbage collector can tell.
import { now } from '../clock.js'

/** Most code goes on by itself within the first pause. */
const SHORTEST_PAUSE = 50
const LONGEST_PAUSE = 400
/** The pause is also at least this many times as long as the last collection. */
const RESPITE = 4

export class Collector {
  #pause = SHORTEST_PAUSE
  #dueAt = now() + SHORTEST_PAUSE

  collectIf(isUseful: () => boolean): void {
    const startedAt = now()
    if (startedAt < this.#dueAt) return
    this.#dueAt = startedAt + SHORTEST_PAUSE
    if (!isUseful()) return
    this.#dueAt = Infinity
    void collectInSteps().then(() => {
      this.#pause = Math.min(2 * this.#pause, LONGEST_PAUSE)
      this.#dueAt = now() + Math.max(this.#pause, RESPITE * (now() - startedAt))
    })
  }
}

/** Unlike `gc()`, this lets the event loop run on. Its warning that it is experimental is not the user's business. */
function collectInSteps(): Promise<unknown> {
  const { emitWarning } = process
  process.emitWarning = () => {}
  try {
    return process.getBuiltinModule('node:vm').measureMemory({ execution: 'eager' })
  } finally {
    process.emitWarning = emitWarning
  }
}

const collected = new FinalizationRegistry<() => void>((callback) => callback())

/** To ask a `WeakRef` at each sweep would keep the object alive through every collection that runs in steps. */
export function onCollected(object: object, callback: () => void): void {
  collected.register(object, callback)
}
