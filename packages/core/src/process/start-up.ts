// Start-up is the scope of all code that has no other. It also has the loops that live for good, so it has to end.
import { now, poll } from '../clock.js'
import { servers } from '../http/discovery.js'
import type { TreeNode } from '../stop/tree.js'
import type { Participant } from '../types.js'
import { scopes } from '../work/scope.js'
import { watchWork } from '../work/workload.js'

/** How long start-up gets in a process with no app, where it is as likely to be an endless loop. */
export const GRACE = 1000
/** An app that has not listened by then is not going to. */
const LONGEST_START_UP = 10 * 60_000

/** Nothing shows that the process has got to its work. */
export function hasNotBegun(): boolean {
  return !servers.httpHasListened && servers.tcp.size === 0 && !scopes.hasRun
}

/** With no app, the first participant ends start-up too. */
export function startUp({ children }: TreeNode): Participant | undefined {
  const awaitsListen = (): boolean => servers.appsYetToListen.size > 0 && now() < LONGEST_START_UP
  if (!scopes.background.isBusy) return undefined
  // The server that listens may be the app's, behind a wrapper function.
  if (awaitsListen()) return background('start-up', awaitsListen, Infinity, !servers.httpHasListened)
  const isUnderWay = (): boolean =>
    hasNotBegun() && [...children].every((child) => child.participants.size === 0)
  return isUnderWay() ? background('start-up', isUnderWay, GRACE, false) : undefined
}

/** Has the drain wait for the code outside every scope. What outlasts that is cut if it `isCertain` to be work. */
export function background(
  name: string,
  isUnderWay: () => boolean,
  patience: number,
  isCertain: boolean,
): Participant {
  const scope = scopes.background
  const pending = (): string[] => (isUnderWay() && scope.isBusy ? [`${name}: ${scope.waitsFor}`] : [])
  let isCut = false
  return {
    name,
    pending,
    async onDrain(stop) {
      const end = watchWork((other) => other === scope && isUnderWay())
      const isOver = (): boolean => stop.signal.aborted || !isUnderWay() || !scope.isBusy
      await poll(isOver, patience === Infinity ? patience : Math.min(patience, stop.timeLeft() / 2))
      end()
    },
    onInterrupt() {
      isCut = isCertain && pending().length > 0
      return { cut: isCut ? pending() : [] }
    },
    // Other work may have given it the time to end.
    onClose: (stop) => isCut || pending().map(stop.abandoned),
  }
}
