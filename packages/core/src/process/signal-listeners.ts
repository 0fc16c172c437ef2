import type { ChildProcess } from 'node:child_process'
import { clusterWorkers } from '../cluster.js'
import { isExit } from '../errors.js'
import { hasMethods } from '../input/check.js'
import { holdsProcessOpen, openHandles } from '../internals.js'
import { NOBODY, type Standing, scopes, WorkScope } from '../work/scope.js'
import { passiveListeners, type Wrap } from './listeners.js'

/** A listener that expects to end the process. An exit ends only that scope. */
export function listenerScope(event: string): WorkScope {
  return Object.assign(new WorkScope(NOBODY, `a listener for ${event}`), { isListener: true })
}

interface Call {
  event: string
  run(): unknown
  /** It may be all that the service has to stop itself with. */
  mayBeStop: boolean
}

/** The signal's other listeners, such as that of Next.js or a service's old handler, until they are called. */
export class SignalListeners {
  /** Each is called once, however often the signal comes. */
  readonly #heard = new Set<unknown>()
  readonly #waiting: Call[] = []
  #mode: 'waiting' | 'scoped' | 'free' = 'waiting'

  get areWaiting(): boolean {
    return this.#waiting.length > 0
  }

  get includeStop(): boolean {
    return this.#waiting.filter(({ mayBeStop }) => mayBeStop).length > passiveListeners()
  }

  /** Makes the stand-ins for the listeners of an event. `isStop` is asked with the event's argument. */
  deferring(event: string, isStop: (argument: unknown) => boolean): Wrap {
    return (call, listener) =>
      (...args) =>
        isStop(args[0]) ? this.defer(event, listener, () => call(...args)) : call(...args)
  }

  defer(event: string, listener: unknown, run: () => unknown): void {
    if (this.#heard.has(listener) && this.#mode !== 'free') return
    this.#heard.add(listener)
    const call = { event, run, mayBeStop: event.startsWith('SIG') && !onlyFlushes(String(listener)) }
    if (this.#mode === 'waiting') this.#waiting.push(call)
    else this.#call(call)
  }

  /** Those that are the service's own stop run `free` of a scope. Returns whether one seems only to have set a flag. */
  callAll(mode: 'scoped' | 'free'): boolean {
    this.#mode = mode
    const idle = this.#waiting.splice(0).filter((call) => {
      const scope = this.#call(call)
      return !scope.isBusy && !scope.isForgotten && !scope.stopsAwaited
    })
    return idle.length > passiveListeners()
  }

  #call({ event, run, mayBeStop }: Call): WorkScope {
    const isFree = this.#mode === 'free' && mayBeStop
    const scope = isFree ? scopes.background : listenerScope(event)
    scopes.enter(scope, () => {
      try {
        run()
      } catch (error) {
        // It is a crash, as it would have been, but the next listener is still called.
        if (!isExit(error)) process.nextTick(rethrow, error)
      }
    })
    if (!isFree) holdForSignalled(scope)
    return scope
  }
}

export function childProcesses(): ChildProcess[] {
  return openHandles().filter((handle): handle is ChildProcess => hasMethods(handle, 'kill', 'spawn'))
}

/** As OpenTelemetry's does. If this is wrong, the listener's scope is still waited for. */
function onlyFlushes(source: string): boolean {
  return /OpenTelemetry|(sdk|provider)\.shutdown\(/i.test(source) && !/\b(exit|close|kill)\(/.test(source)
}

function rethrow(error: unknown): never {
  throw error
}

/** A launcher such as npm, or a cluster's primary, passes the signal on and has to outlive those who got it. */
function holdForSignalled(scope: WorkScope): void {
  for (const child of childProcesses()) {
    const isWorker = clusterWorkers().some((worker) => worker.process === child)
    const check = (): Standing => {
      if (!holdsProcessOpen(child)) return 'ended'
      return child.killed || isWorker ? 'owed' : 'resting'
    }
    scope.hold({ check, what: `child process ${child.spawnfile}` })
  }
}
