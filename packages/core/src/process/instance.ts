import type { Settings } from '../input/settings.js'
import { createLog, type OwnLog } from '../log.js'
import { TreeNode } from '../stop/tree.js'
import { follow } from '../work/follow.js'
import { scopes } from '../work/scope.js'
import { watchForStalls } from './watchdog.js'

/** The node of one `Shutdown`, with its settings and its log. */
export class Instance extends TreeNode {
  settings: Settings
  /** The service's code has not asked for it. */
  isPreload: boolean
  readonly log: OwnLog = createLog(() => [this.settings.logger])
  /** Whoever begins a stop has an async context of their own, such as a request's user. No hook should run in it. */
  readonly #inOwnContext = process.getBuiltinModule('node:async_hooks').AsyncLocalStorage.snapshot()
  readonly #undos: (() => void)[] = []

  constructor(parent: TreeNode, settings: Settings, isPreload: boolean) {
    super(parent)
    this.settings = settings
    this.isPreload = isPreload
  }

  /** Installs what its settings ask for, or takes that away. */
  setActive(isActive: boolean): void {
    const { follow: follows, stallTimeout } = this.settings
    const earlier = this.#undos.splice(0)
    if (isActive && follows) this.#undos.push(follow())
    if (isActive && stallTimeout) this.#undos.push(watchForStalls(stallTimeout, this.log))
    for (const undo of earlier) undo()
  }

  /** Runs `fn` outside every scope, and outside the caller's own contexts. */
  outside<T>(fn: () => T): T {
    return this.#inOwnContext(() => scopes.detach(fn))
  }
}
