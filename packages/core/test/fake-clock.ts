import type { Clock } from '../src/clock.js'
import { Stop } from '../src/stop/order.js'
import { TreeNode } from '../src/stop/tree.js'
import { WorkScope } from '../src/work/scope.js'

/** Time that jumps from one timer to the next. */
export class FakeClock implements Clock {
  #now = 0
  #timers = new Set<{ at: number; callback: () => void }>()

  now() {
    return this.#now
  }

  after(ms: number, callback: () => void) {
    const timer = { at: this.#now + Math.max(0, ms), callback }
    this.#timers.add(timer)
    return () => void this.#timers.delete(timer)
  }

  /** Fires timers, earliest first, until none is left. */
  async run() {
    for (let fired = 0; ; fired++) {
      await new Promise(setImmediate)
      const [next] = [...this.#timers].sort((a, b) => a.at - b.at)
      if (!next) return
      if (fired > 10_000) throw new Error('The timers never end')
      this.#timers.delete(next)
      this.#now = next.at
      next.callback()
    }
  }
}

/** A node that stops on that clock, with real scopes. `onLog` gets each line, and with the last the report. */
export function nodeOn(clock: FakeClock, limit: number, onLog, parent?: TreeNode) {
  const node = new TreeNode(parent)
  const log = { info: onLog, warn: onLog, error: onLog, record: (_, line, report) => onLog(line, report) }
  const around = { clock, log, limit: { ms: limit }, work: ({ owner }) => owner.isUnder(node) }
  return {
    node,
    stop: (trigger) => (node.stop ?? new Stop(node, around)).start(trigger),
    run(name: string, job) {
      const scope = new WorkScope(node, name)
      return scope.run(() => job(scope.signal)).catch(() => {})
    },
  }
}
