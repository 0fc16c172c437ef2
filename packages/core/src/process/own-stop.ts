// While the stop is the service's own, nothing of ours holds the event loop, and Node tells when it has ended.
import type { Socket } from 'node:net'
import { timers } from '../clock.js'
import { openHandles, serverOf } from '../internals.js'
import type { Log } from '../types.js'
import { collector } from '../work/collector.js'
import { scopes } from '../work/scope.js'
import { awaitsReply } from '../work/sockets.js'

const QUIET = 1000
const LOOKS_A_LINE = 3

/** What keeps the process alive, in Node's words. */
export function keptAliveBy(): string {
  return [...new Set(process.getActiveResourcesInfo())].join(', ')
}

/**
 * Says now and then what is left. Lets the event loop run out once that is only client sockets that have been silent
 * for a while, such as a pool that the service never closes. Returns a function that ends the watch.
 */
export function watchOwnStop(log: Log): () => void {
  const collectIf = collector()
  let released: Socket[] = []
  let bytesBefore = -1
  let looks = 0
  const isIdle = (sockets: Socket[]): boolean =>
    !scopes.background.isBusy && sockets.every((socket) => !serverOf(socket) && !awaitsReply(socket))

  const timer = timers.setInterval(() => {
    if (++looks % LOOKS_A_LINE === 0) log.info(`waiting for the service's own stop (${keptAliveBy()})`)
    if (!process.getActiveResourcesInfo().every((type) => /^(TCPSocket|Pipe|TTY)Wrap$/.test(type))) return
    const sockets = (openHandles() as Socket[]).filter((handle) => 'bytesRead' in handle && !('fd' in handle))
    const bytes = sockets.reduce((sum, socket) => sum + socket.bytesRead + socket.bytesWritten, 0)
    collectIf(() => scopes.background.mayBeUnreachable)
    if (bytes === bytesBefore && isIdle(sockets)) released.push(...sockets.map((socket) => socket.unref()))
    bytesBefore = bytes
  }, QUIET)
  // What Node does not list, such as a worker thread, may have made use of one since.
  const takeBack = (): void => {
    if (isIdle(released)) return
    for (const socket of released) socket.ref()
    released = []
  }
  process.prependListener('beforeExit', takeBack)
  timer.unref()
  return () => {
    timers.clearInterval(timer)
    process.off('beforeExit', takeBack)
  }
}
