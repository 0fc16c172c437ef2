import { now } from '../clock.js'
import { shared } from '../shared.js'
import type { Participant, Report, Shutdown, State } from '../types.js'
import type { Owner } from '../work/scope.js'
import type { Action } from './journal.js'
import type { Stop } from './order.js'

export interface Hook {
  name: string
  close: Action
  timeout?: number | undefined
}

/** The node of each `Shutdown`. */
export const nodes: WeakMap<Shutdown, TreeNode> = shared('nodes', () => new WeakMap())

/**
 * Who owns what. The process is the root, each `Shutdown` is a node under it, and each app that has joined a
 * `Shutdown` is a node under that. One stop takes a node with all that is under it.
 */
export class TreeNode implements Owner {
  readonly participants: Set<Participant> = new Set()
  /** Each with the time at which it was added, which orders the hooks of different nodes. */
  readonly hooks: Map<Hook, number> = new Map()
  readonly reporters: Set<(report: Report) => unknown> = new Set()
  readonly children: Set<TreeNode> = new Set()
  readonly drain: AbortController = new AbortController()
  readonly parent: TreeNode | undefined
  /** The one that has taken it. */
  stop: Stop | undefined

  constructor(parent?: TreeNode) {
    this.parent = parent
    parent?.children.add(this)
    parent?.stop?.take(this)
  }

  get state(): State {
    return this.stop?.state ?? 'running'
  }

  /** Neither it nor anything under it has been given something to do in a stop. */
  get isEmpty(): boolean {
    const own = this.participants.size + this.hooks.size + this.reporters.size
    return own === 0 && [...this.children].every((child) => child.isEmpty)
  }

  isUnder(node: object): boolean {
    return node === this || this.parent?.isUnder(node) === true
  }

  use(participant: Participant): () => void {
    if (!this.participants.has(participant)) this.stop?.use(participant)
    this.participants.add(participant)
    return () => void (this.participants.delete(participant) && this.stop?.remove(participant))
  }

  onClose(hook: Hook): () => void {
    this.hooks.set(hook, now())
    this.stop?.onClose(hook)
    return () => void (this.hooks.delete(hook) && this.stop?.remove(hook))
  }
}
