// What a process that ends by itself gets from Node, and one that calls `process.exit()` does not.
import type { Socket } from 'node:net'
import { now, poll, sleep, within } from '../clock.js'
import { openHandles } from '../internals.js'
import type { Hold } from '../scopes/hold.js'
import { registry } from '../scopes/registry.js'
import { anyBusy } from '../scopes/workload.js'
import { Turn, type Wish } from './turns.js'

const BEFORE_EXIT = 3000
const LAST_OUTPUT = 1500
/** A logger hands its lines from stream to stream, and some of them wait for the next turn of the loop. */
const QUIET_TURNS = 3

/** An old signal handler that has awaited `stop()`, or a framework's `close()`, has the rest of its code to run. */
export function finishTurns(timeLeft: number): Promise<void> {
  return poll(() => !anyBusy((scope) => scope.isTurn || scope.awaitsStop), timeLeft)
}

/** Tracers and error reporters, such as dd-trace and Sentry, send what they have at this event. */
export async function emitBeforeExit(
  code: number,
  timeLeft: number,
  onWish: (wish: Wish) => void,
): Promise<void> {
  if (process.listenerCount('beforeExit') === 0) return
  const turn = new Turn('a listener for beforeExit', onWish)
  // On a tick of its own, so that a listener that throws is a crash like any other.
  process.nextTick(() => turn.take(() => process.emit('beforeExit', code)))
  await sleep(0)
  await finishTurns(Math.min(BEFORE_EXIT, timeLeft))
}

/**
 * Waits for what is on its way out, whoever began it: requests, and writes to files and sockets. A request that
 * begins later is not waited for, or a loop that polls would hold every exit up.
 */
export async function finishOutput(timeLeft: number): Promise<void> {
  const deadline = now() + Math.min(LAST_OUTPUT, timeLeft)
  await sleep(0)
  const requests = openHolds('request')
  const isBusy = (): boolean => requests.some((hold) => hold.isOpen()) || hasJobs() || hasUnsentBytes()
  for (let quietTurns = 0; quietTurns < QUIET_TURNS && now() < deadline; ) {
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
export async function flushStandardOutput(timeLeft: number): Promise<void> {
  const flush = async (stream: NodeJS.WriteStream): Promise<void> => {
    while (stream.writableLength > 0 && stream.writable)
      await new Promise((resolve) => stream.write('', resolve))
  }
  await within(timeLeft, Promise.all([process.stdout, process.stderr].map(flush)))
}

function openHolds(kind: Hold['kind']): Hold[] {
  return registry.busy(({ hold }) => hold.kind === kind && hold.isOpen()).map(({ hold }) => hold)
}

function hasUnsentBytes(): boolean {
  return (openHandles() as Partial<Socket>[]).some(
    ({ writable, writableLength = 0 }) => writable && writableLength > 0,
  )
}
