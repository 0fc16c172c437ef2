import { systemClock } from '../clock.js'
import type { Settings } from '../input/settings.js'
import { createLog, type OwnLog } from '../log.js'
import type { Trigger } from '../stop/journal.js'
import { narrator } from '../stop/narrator.js'
import { Stop } from '../stop/order.js'
import { TreeNode } from '../stop/tree.js'
import type { Report } from '../types.js'
import { follow } from '../work/follow.js'
import { scopes } from '../work/scope.js'
import { Workload } from '../work/workload.js'
import { watchForStalls } from './watchdog.js'

/** The node of one `Shutdown`, with its settings and its log. */
export class Instance extends TreeNode {
  readonly log: OwnLog = createLog(() => this.#settings.logger)
  /** Whoever begins a stop has an async context of their own, such as a request's user. No hook should run in it. */
  readonly #inOwnContext = process.getBuiltinModule('node:async_hooks').AsyncLocalStorage.snapshot()
  #settings: Settings
  #isPreload: boolean
  #undos: (() => void)[] = []

  constructor(parent: TreeNode, settings: Settings, isPreload: boolean) {
    super(parent)
    this.#settings = settings
    this.#isPreload = isPreload
  }

  get settings(): Settings {
    return this.#settings
  }

  /** The service's code has not asked for it. */
  get isPreload(): boolean {
    return this.#isPreload
  }

  /** Makes the preload's instance the service's own. */
  adopt(settings: Settings): void {
    this.#settings = settings
    this.#isPreload = false
  }

  /** Installs what its settings ask for, or takes that away. */
  setActive(isActive: boolean): void {
    const { follow: follows, stallTimeout } = this.#settings
    const earlier = this.#undos.splice(0)
    if (isActive && follows) this.#undos.push(follow())
    if (isActive && stallTimeout) this.#undos.push(watchForStalls(stallTimeout, this.log))
    for (const undo of earlier) undo()
  }

  /** Runs `fn` outside every scope, and outside the caller's own contexts. */
  outside<T>(fn: () => T): T {
    return this.#inOwnContext(() => scopes.detach(fn))
  }

  /** Stops its own subtree, and leaves the process alone. */
  stopSubtree(trigger: Trigger): Promise<Report> {
    const { limit } = this.#settings
    const work = new Workload(({ owner }) => owner.isUnder(this))
    const make = (): Stop =>
      new Stop({ clock: systemClock, emit: narrator(this.log, limit), work, limit: limit.ms })
    return this.outside(() => this.stop(trigger, make))
  }
}
