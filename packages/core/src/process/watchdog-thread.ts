// Runs on a thread of its own, since no timer fires on a main thread that is stuck.
import type { Session } from 'node:inspector'
import { jsonLine } from '../text.js'
import type { Watch } from './watchdog.js'

/** How long the main thread has to answer, and then to run its exit listeners. */
const GRACE = 200
const STACK = `(() => { Error.stackTraceLimit = 20; return String(new Error().stack) })()`
// Closing stderr last keeps Node from adding that it is waiting for a debugger.
const EXIT = `process.on('exit', () => process.getBuiltinModule('node:fs').closeSync(2));
(globalThis[Symbol.for('@shutdown/core.exit')]?.() ?? process.exit).call(process, 1) //# sourceURL=watchdog`
const HAS_DEBUGGER = `process.getBuiltinModule('node:inspector').url() !== undefined`

const watch: Watch & { asJson: boolean } = process.getBuiltinModule('node:worker_threads').workerData

if (watch.kind === 'limit') {
  setTimeout(endProcess, Number(watch.deadline - process.hrtime.bigint()) / 1e6)
} else {
  // Missed beats are counted, not time, so a process that was frozen as a whole has not stalled.
  let missed = 0
  const timer = setInterval(() => {
    missed = Atomics.exchange(watch.pulse, 0, 0) === 0 ? missed + 1 : 0
    // It asks ahead of time, so that the answer is there when the time is up.
    if (missed === watch.beats / 2) {
      ifPaused(() => {
        missed = 0
      })
    }
    if (missed <= watch.beats) return
    clearInterval(timer)
    endProcess()
  }, watch.interval)
}

/** A debugger's pause is no stall. A session that enables debugging is told at once of a pause that is under way. */
function ifPaused(callback: () => void): void {
  onMainThread(HAS_DEBUGGER, (hasDebugger) => {
    if (hasDebugger !== 'true') return
    const session = connect()
    session?.on('Debugger.paused', callback).post('Debugger.enable', () => session.disconnect())
  })
}

/** The inspector interrupts any JavaScript, regular expressions included. Only a native call needs SIGKILL. */
function endProcess(): void {
  const noAnswer = setTimeout(() => {
    say(`${watch.message}, and the main thread is in a native call: killing the process`)
    kill()
  }, GRACE)
  onMainThread(STACK, (stack) => {
    clearTimeout(noAnswer)
    const frames = stack.split('\n').filter((line) => /^\s+at (?!<anonymous>:)/.test(line))
    say([`${watch.message}: exiting`, ...frames].join('\n'))
    onMainThread(EXIT)
    // An exit listener can be stuck too.
    setTimeout(kill, GRACE * 2)
  })
}

function onMainThread(expression: string, onValue?: (value: string) => void): void {
  const session = connect()
  session?.post('Runtime.evaluate', { expression }, (_, answer) => {
    if (!onValue) return
    session.disconnect()
    onValue(String(answer?.result.value))
  })
  // Node does not exit while a session is connected.
  if (!onValue) session?.disconnect()
}

function connect(): Session | undefined {
  try {
    const session = new (process.getBuiltinModule('node:inspector').Session)()
    session.connectToMainThread()
    return session
  } catch {
    // This Node has no inspector, which leaves the kill.
    return undefined
  }
}

/** Straight to the file descriptor, since a thread's console goes through the main thread. */
function say(text: string): void {
  try {
    // This keeps a full pipe from blocking the write. It throws for a file, which is never full in that way.
    ;new (process.getBuiltinModule('node:net').Socket)({ fd: 2, readable: false })
  } catch {}
  try {
    const line = watch.asJson ? jsonLine('error', text) : `[shutdown] ${text}`
    process.getBuiltinModule('node:fs').writeSync(2, `${line}\n`)
  } catch {
    // The pipe is closed or full, and the process has to end all the same.
  }
}

function kill(): void {
  process.kill(process.pid, 'SIGKILL')
}
