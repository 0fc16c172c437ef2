import type { TreeNode } from '../stop/tree.js'
import { AppServers } from './app-servers.js'
import { servers } from './discovery.js'
import type { HttpSettings } from './settings.js'

/** Has the root drain servers that no app has claimed. Any other than those at the front may be one that the work needs. */
export function drainOthers(
  root: TreeNode,
  settings: HttpSettings,
  kind: 'http' | 'tcp',
  onlyFront = false,
): void {
  const isDue = (server: { isSpare: boolean; isServingOthers: boolean }): boolean =>
    server.isSpare && (!onlyFront || server.isServingOthers)
  if (kind === 'tcp') {
    for (const tcp of [...servers.tcp.values()].filter(isDue)) root.use(tcp.drain(settings))
    return
  }
  const due = new Set<object>([...servers.open].filter(isDue).map(({ server }) => server))
  if (due.size > 0) root.use(new AppServers(settings, (server) => due.has(server), { name: 'other servers' }))
}
