// `process.exit()` never returns. While the process has to live on, it ends its caller by throwing.
import { timers } from '../clock.js'
import { isExit, ShutdownError } from '../errors.js'
import { shadow } from '../shadow.js'
import { shared } from '../shared.js'
import { scopes, type WorkScope } from '../work/scope.js'

/** Asked when code wants to end the process. Each returns whether the process has to live on. */
export interface Endings {
  /** `code` is undefined where the call has no say: without us, that code would not have run any more. */
  onExit(code: number | undefined): boolean
  onKill(signal: NodeJS.Signals): boolean
}

/** A caller that catches the error and calls again this often never lets the event loop turn. */
const SPIN = 1000
const CRASH_EVENTS = ['uncaughtExceptionMonitor', 'uncaughtException', 'unhandledRejection']

let isLeaving = false

/** The real one. The watchdog's thread looks it up by this name too. */
export function exitProcess(code?: number): never {
  isLeaving = true
  return shared('exit', () => process.exit).call(process, code)
}

/** 128 and the signal's number is how a program says that it has obeyed the signal. */
export function codeOf(signal: string): number {
  return 128 + process.getBuiltinModule('node:os').constants.signals[signal as NodeJS.Signals]
}

/** PID 1 ignores a signal that it does not handle, and gets the exit code alone. */
export function dieOf(signal: string): never {
  process.on('exit', () => process.removeAllListeners(signal).kill(process.pid, signal))
  return exitProcess(codeOf(signal))
}

export function takeOverEndings(endings: Endings): void {
  const ended = new WeakSet<WorkScope>()
  let callsInThisTurn = 0
  shared('exit', () => process.exit)
  process.on('exit', () => {
    isLeaving = true
  })
  shadow(process, 'exit', (exit, [code]) => {
    const scope = scopes.here
    const hasSay = callsInThisTurn === 0 && !ended.has(scope)
    if (
      isLeaving ||
      callsInThisTurn > SPIN ||
      !endings.onExit(hasSay ? Number(code ?? process.exitCode ?? 0) : undefined)
    )
      return code === undefined ? exit() : exit(code)
    if (scope !== scopes.detached) ended.add(scope)
    if (callsInThisTurn++ === 0) scopes.detach(() => timers.setImmediate(() => (callsInThisTurn = 0)))
    const error = new ShutdownError(
      'ERR_SHUTDOWN_EXITING',
      'process.exit() ends this code, and the stop goes on',
    )
    if (scopes.isWork(scope)) scope.crash ??= { error }
    throw error
  })
  shadow(process, 'kill', (kill, args) => {
    const [pid, signal = 'SIGTERM'] = args
    const isOwnEnd = !isLeaving && pid === process.pid && /^SIG(TERM|INT|HUP|USR2)$/.test(String(signal))
    return (isOwnEnd && endings.onKill(signal as NodeJS.Signals)) || kill(...args)
  })
  // Nobody hears of it as a crash.
  shadow(
    process,
    'emit',
    (emit, args) => (CRASH_EVENTS.includes(args[0] as string) && isExit(args[1])) || emit(...args),
  )
}

export function callerOfExit(): string {
  const frames = String(new Error().stack).split('\n')
  return String(frames[frames.findLastIndex((frame) => /process\.exit |\[as exit\]/.test(frame)) + 1]).trim()
}
