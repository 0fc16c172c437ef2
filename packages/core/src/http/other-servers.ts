import type { TreeNode } from '../stop/tree.js'
import { anyBusy } from '../work/workload.js'
import { AppServers } from './app-servers.js'
import { servers } from './discovery.js'
import { type HttpSettings, readHttpSettings } from './settings.js'

/** The servers that no app has claimed. They belong to the root, and only an exit drains them. */
export class OtherServers {
  readonly #root: TreeNode
  readonly #settings: HttpSettings
  /** Otherwise these are the service's own, and get its delay. */
  readonly hasApp: boolean = servers.open.some(({ isClaimed }) => isClaimed)

  constructor(root: TreeNode, settings: HttpSettings) {
    this.#root = root
    this.#settings = this.hasApp ? readHttpSettings({ delay: 0, probes: false }) : settings
    settings.probes?.failReadiness()
  }

  /** Those at the front. Any other may be one that the work needs, such as a tunnel to its database. */
  drainFront(withTcp: boolean): void {
    const areAllFront = !this.hasApp && !anyBusy(() => true)
    if (!this.hasApp) this.drainHttp(({ isServingOthers }) => areAllFront || isServingOthers)
    if (withTcp) this.drainTcp(({ isServingOthers }) => areAllFront || isServingOthers)
  }

  drainHttp(include: Filter = () => true): void {
    const chosen = servers.open
      .filter((watched) => watched.isSpare && include(watched))
      .map(({ server }) => server)
    const isChosen = (server: (typeof chosen)[number]): boolean => chosen.includes(server)
    if (chosen.length > 0) this.#root.use(new AppServers(this.#settings, isChosen, { name: 'other servers' }))
  }

  drainTcp(include: Filter = () => true): void {
    for (const tcp of servers.tcp) if (tcp.isSpare && include(tcp)) this.#root.use(tcp.drain(this.#settings))
  }
}

type Filter = (server: { readonly isServingOthers: boolean }) => boolean
