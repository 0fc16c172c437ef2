import { now } from '../clock.js'
import { shared } from '../shared.js'
import type { Participant, Report, Shutdown, State } from '../types.js'
import type { Owner } from '../work/scope.js'
import type { Hook } from './closing.js'
import type { Trigger } from './journal.js'
import type { Reporter, Stop } from './order.js'

/** The node of each `Shutdown`, whichever copy of core has made it. */
export const nodes: WeakMap<Shutdown, TreeNode> = shared('nodes', () => new WeakMap())

/**
 * Who owns what. The process is the root, each `Shutdown` is a node under it, and each app that has joined a
 * `Shutdown` is a node under that. One stop takes a node with all that is under it.
 */
export class TreeNode implements Owner {
  readonly participants: Set<Participant> = new Set()
  /** Each with the time at which it was added, which orders the hooks of different nodes. */
  readonly hooks: Map<Hook, number> = new Map()
  readonly reporters: Set<Reporter> = new Set()
  readonly children: Set<TreeNode> = new Set()
  readonly #parent: TreeNode | undefined
  readonly #drain = new AbortController()
  #stop: Stop | undefined

  constructor(parent?: TreeNode) {
    this.#parent = parent
    parent?.children.add(this)
    process.getBuiltinModule('node:events').setMaxListeners(0, this.#drain.signal)
    const stop = parent ? parent.#stop : undefined
    if (stop) this.#join(stop)
  }

  get state(): State {
    return this.#stop?.state ?? 'running'
  }

  get drainSignal(): AbortSignal {
    return this.#drain.signal
  }

  /** Neither it nor anything under it has been given something to do in a stop. */
  get isEmpty(): boolean {
    const { participants, hooks, reporters, children } = this
    return (
      participants.size + hooks.size + reporters.size === 0 && [...children].every((child) => child.isEmpty)
    )
  }

  isUnder(node: object): boolean {
    return node === this || this.#parent?.isUnder(node) === true
  }

  use(participant: Participant): () => void {
    if (!this.participants.has(participant)) this.#stop?.use(participant)
    this.participants.add(participant)
    return () => void (this.participants.delete(participant) && this.#stop?.remove(participant))
  }

  onClose(hook: Hook): () => void {
    this.hooks.set(hook, now())
    this.#stop?.onClose(hook)
    return () => void (this.hooks.delete(hook) && this.#stop?.remove(hook))
  }

  onReport(reporter: Reporter): () => void {
    this.reporters.add(reporter)
    return () => void this.reporters.delete(reporter)
  }

  /** Begins the stop that `make` returns, unless one has taken this node already. */
  stop(trigger: Trigger, make: () => Stop): Promise<Report> {
    if (!this.#stop) {
      const stop = make()
      const hooks = this.#join(stop).flatMap((node) => [...node.hooks])
      for (const [hook] of hooks.sort(([, a], [, b]) => a - b)) stop.onClose(hook)
      void stop.report.then(() => this.#parent?.children.delete(this))
    }
    return (this.#stop as Stop).start(trigger)
  }

  /** Returns the nodes that the stop has taken. One that is stopping already goes on with its own stop. */
  #join(stop: Stop): TreeNode[] {
    if (this.#stop) {
      stop.include(this.#stop)
      return []
    }
    this.#stop = stop
    stop.take(this.#drain, this.reporters)
    for (const participant of this.participants) stop.use(participant)
    return [this, ...[...this.children].flatMap((child) => child.#join(stop))]
  }
}
