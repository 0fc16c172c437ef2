import type { Worker } from 'node:worker_threads'
import { now, timers } from '../clock.js'
import { formatDuration } from '../text.js'
import type { Log } from '../types.js'
import { scopes } from '../work/scope.js'

/** The bundled source of `watchdog-thread.ts`, put here by the build. */
declare const WATCHDOG_THREAD: string

/** How many times in each `stallTimeout` the main thread shows that it is alive. */
const BEATS = 10

export type Watch =
  | { kind: 'limit'; message: string; deadline: bigint }
  | { kind: 'stall'; message: string; pulse: Int32Array; beats: number; interval: number }

/** How long an exit that begins at the limit may take. */
const LAST_MOMENT = 300

/** A thread's event loop needs about this many file descriptors. */
const DESCRIPTORS = 6
let reserved: number[] | undefined

/** A process that has run out of file descriptors is one that most needs its watchdog. */
export function reserveForWatchdog(): void {
  const { openSync } = process.getBuiltinModule('node:fs')
  const { devNull } = process.getBuiltinModule('node:os')
  // Under --permission, there is no thread either.
  if (!('permission' in process))
    reserved ??= Array.from({ length: DESCRIPTORS }, () => openSync(devNull, 'r'))
}

/** Ends the process after `timeLeft`, even if its main thread is stuck. */
export function enforceLimit(limit: number, timeLeft: number, hasJobs: () => boolean, log: Log): void {
  const endsAt = now() + timeLeft
  const deadline = process.hrtime.bigint() + BigInt(Math.round(timeLeft * 1e6))
  const message = `not stopped within the limit of ${formatDuration(limit)}`
  for (const fd of reserved?.splice(0) ?? []) process.getBuiltinModule('node:fs').closeSync(fd)
  const thread = startThread({ kind: 'limit', message, deadline })
  thread?.on('error', (error) => log.warn('the limit does not hold against a blocked event loop', error))
  // Threads are numbered from 1. The event for our own comes on the next tick.
  let hasWorkers = (thread?.threadId ?? 0) > 1
  timers.setImmediate(() =>
    process.once('worker', () => {
      hasWorkers = true
    }),
  )
  process.on(
    'exit',
    () => (hasWorkers || hasJobs()) && killFromOutside(Math.max(endsAt - now(), LAST_MOMENT)),
  )
}

/**
 * `process.exit()` ends the watchdog's thread, and then waits for the thread pool and for workers, which a hung read
 * or a native call holds for ever. So a shell takes over. It ends as soon as this process does, and its pipe closes.
 */
function killFromOutside(ms: number): void {
  const script = `(sleep ${(ms / 1000).toFixed(2)} && kill -9 ${process.pid}) & read line; kill 0`
  try {
    process
      .getBuiltinModule('node:child_process')
      .spawn('/bin/sh', ['-c', script], { detached: true, stdio: ['pipe', 'ignore', 'ignore'] })
      .on('error', () => {})
  } catch {
    // --permission forbids it, which leaves the platform's own kill.
  }
}

/** Ends the process once its main thread has been stuck for `timeout`. Returns a function that ends the watch. */
export function watchForStalls(timeout: number, log: Log): () => void {
  const pulse = new Int32Array(new SharedArrayBuffer(4))
  const interval = timeout / BEATS
  const message = `the event loop has been blocked for ${formatDuration(timeout)} (stallTimeout)`
  const thread = startThread({ kind: 'stall', message, pulse, beats: BEATS, interval })
  if (!thread) log.warn('stallTimeout is off, as this process may not start a thread')
  const timer = timers.setInterval(() => Atomics.add(pulse, 0, 1), interval).unref()
  return () => {
    timers.clearInterval(timer)
    void thread?.terminate()
  }
}

function startThread(watch: Watch): Worker | undefined {
  const workerData = { ...watch, asJson: /json/i.test(process.env.SHUTDOWN_LOG ?? '') }
  try {
    // With no flags and no environment, the thread loads none of the user's preloads.
    const { Worker } = process.getBuiltinModule('node:worker_threads')
    const thread = scopes.detach(
      () => new Worker(WATCHDOG_THREAD, { eval: true, workerData, execArgv: [], env: {} }),
    )
    thread.on('error', () => {}).unref()
    return thread
  } catch {
    // --permission forbids threads. Timers still hold the limit against all but a blocked loop.
    return undefined
  }
}
