// What a process that ends by itself gets from Node, and one that calls `process.exit()` does not.
import type { Socket } from 'node:net'
import { now, poll, sleep, within } from '../clock.js'
import { leaveCluster } from '../cluster.js'
import { openHandles } from '../internals.js'
import { follow } from '../work/follow.js'
import { type Hold, scopes } from '../work/scope.js'
import { anyBusy } from '../work/workload.js'
import { listenerScope } from './signal-listeners.js'

const BEFORE_EXIT = 3000
const LAST_OUTPUT = 1500
/** A logger hands its lines from stream to stream, and some of them wait for the next turn of the loop. */
const QUIET_TURNS = 3

export async function finishOutput(code: () => number, deadline: number): Promise<void> {
  const finishWork = async (most: number): Promise<void> => {
    await sleep(0)
    await poll(
      () => !anyBusy((scope) => scopes.isWork(scope) && !scope.owner.isSpare),
      Math.min(most, (deadline - now()) * 0.8),
    )
  }
  // An old signal handler that has awaited `stop()`, or a framework's `close()`, has the rest of its code to run.
  await finishWork(Infinity)
  // Tracers and error reporters, such as dd-trace and Sentry, send what they have at this event.
  if (process.listenerCount('beforeExit') > 0) {
    follow()
    // On a tick of its own, so that a listener that throws is a crash like any other.
    scopes.enter(listenerScope('beforeExit'), () =>
      process.nextTick(() => process.emit('beforeExit', code())),
    )
    await finishWork(BEFORE_EXIT)
  }
  await Promise.all([finishIo(deadline - now()), leaveCluster(deadline - now())])
  await flushStandardOutput(deadline - now())
}

/**
 * Waits for what is on its way out, whoever began it: requests, and writes to files and sockets. A request that
 * begins later is not waited for, or a loop that polls would hold every exit up.
 */
async function finishIo(timeLeft: number): Promise<void> {
  const deadline = now() + Math.min(LAST_OUTPUT, timeLeft)
  const requests = openHolds('request')
  const isBusy = (): boolean => requests.some(isOwed) || hasJobs() || hasUnsentBytes()
  for (let quietTurns = 0; quietTurns < QUIET_TURNS && now() < deadline;) {
    quietTurns = isBusy() ? 0 : quietTurns + 1
    await sleep(quietTurns === 0 ? 1 : 0)
  }
}

/** Whether the thread pool has work. Node's own list misses crypto, and ours what began before we looked. */
export function hasJobs(): boolean {
  return (
    openHolds('job').length > 0 ||
    process.getActiveResourcesInfo().some((type) => /^(FSReq|Get\w+Req)/.test(type))
  )
}

/** Only what is buffered: under PM2, with the logs at /dev/null, a write's callback never fires. */
async function flushStandardOutput(timeLeft: number): Promise<void> {
  const flush = async (stream: NodeJS.WriteStream): Promise<void> => {
    while (stream.writableLength > 0 && stream.writable)
      await new Promise((resolve) => stream.write('', resolve))
  }
  await within(timeLeft, Promise.all([process.stdout, process.stderr].map(flush)))
}

function openHolds(kind: Hold['kind']): Hold[] {
  return scopes.live.flatMap(({ holds }) => holds.filter((hold) => hold.kind === kind && isOwed(hold)))
}

function isOwed(hold: Hold): boolean {
  return hold.check(scopes.background) === 'owed'
}

function hasUnsentBytes(): boolean {
  return (openHandles() as Partial<Socket>[]).some(
    ({ writable, writableLength = 0 }) => writable && writableLength > 0,
  )
}
