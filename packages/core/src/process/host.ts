import { cancelListen } from '../http/listener.js'
import type { Trigger } from '../lifecycle/events.js'
import { registry } from '../scopes/registry.js'
import type { WorkScope } from '../scopes/scope.js'
import { servers } from '../servers/discovery.js'
import { type HttpSettings, readHttpSettings } from '../servers/settings.js'
import type { WatchedServer } from '../servers/watched-server.js'
import { type Method, shadowListeners } from '../shadow.js'
import { shared } from '../shared.js'
import { clusterWorker, clusterWorkers } from './cluster.js'
import { CtrlC } from './ctrl-c.js'
import { Exit } from './exit.js'
import type { Guest, House } from './guest.js'
import { type Interest, ProcessListeners } from './listeners.js'
import { underPm2 } from './platform.js'
import { exitProcess, Turn } from './turns.js'

/** Turns what happens to the process into one exit, which stops every `Shutdown` first. */
class Host implements House {
  readonly #guests = new Set<Guest>()
  readonly #listeners = new ProcessListeners()
  readonly #ctrlC = new CtrlC()
  /** For the servers that no app claims. */
  readonly #http: HttpSettings = readHttpSettings({})
  #stopFinding: (() => void) | undefined
  #exit: Exit | undefined
  #lastCrash: { error: unknown } | undefined

  get guests(): Guest[] {
    return [...this.#guests]
  }

  get exit(): Exit | undefined {
    return this.#exit
  }

  join(guest: Guest): void {
    this.#guests.add(guest)
    this.#listeners.want(this.#interests())
    this.#stopFinding ??= servers.find((watched) => this.#onListen(watched))
    if (this.#exit) queueMicrotask(() => this.#stopAll({ cause: 'exit', reason: 'the process is exiting' }))
  }

  leave(guest: Guest): void {
    // Without the listeners, a repeated signal would kill the process before its logs are flushed.
    if (this.#exit) return
    this.#guests.delete(guest)
    this.#listeners.want(this.#interests())
    if (this.#guests.size > 0) return
    this.#stopFinding?.()
    this.#stopFinding = undefined
  }

  exitWith(guest: Guest, code: number): void {
    this.#guests.add(guest)
    this.#stopAll({ cause: 'exit', reason: `exit(${code})` }, code)
  }

  #interests(): Map<string, Interest> {
    const interests = new Map<string, Interest>()
    for (const { signals, fatalSignals, crashes } of this.guests.map(({ settings }) => settings)) {
      for (const signal of [...signals, ...fatalSignals]) interests.set(signal, this.#interestIn(signal))
      if (crashes) {
        // A monitor hears of a rejection only where Node makes it a crash, and no other listener counts it.
        interests.set('uncaughtExceptionMonitor', {
          listener: (error, origin) => this.#onError(error, origin),
        })
        interests.set('unhandledRejection', {
          wrap: (listener) => this.#inTurn(listener, 'unhandled rejection'),
        })
      }
      // A listener for these keeps any forked script alive, so only those that need it have one.
      if (signals.length > 0 && underPm2()) {
        const listener: Method = (message) =>
          message === 'shutdown' && this.#onSignal("PM2's shutdown message")
        interests.set('message', { listener })
      }
      if (signals.length > 0 && clusterWorker()) {
        // Ctrl-C can kill the primary before this worker has seen its own copy of the signal.
        const listener: Method = () =>
          clusterWorker()?.exitedAfterDisconnect || this.#onSignal('the primary is gone')
        interests.set('disconnect', { listener })
      }
    }
    return interests
  }

  /** Both wait for the end of the event, so that a listener which must answer at once, such as tsx's, can. */
  #interestIn(signal: NodeJS.Signals): Interest {
    const isAskedFor = (): boolean => this.guests.some(({ settings }) => settings.signals.includes(signal))
    const defer = (listener: unknown, call: () => unknown): void =>
      this.#outside(() => this.#begin().unclaimed.deferListener(signal, listener, call))
    return {
      listener: () => {
        const isAlone = this.#listeners.countOthers(signal) <= 0
        if (!isAlone && !isAskedFor()) return
        queueMicrotask(() => {
          this.#onSignal(signal)
          if (isAlone && this.#exit?.lead.uninvited) this.#passOnToWorkers(signal, defer)
        })
      },
      wrap:
        (listener) =>
        (...args) => {
          const call = (): unknown => listener.apply(process, args)
          return isAskedFor() ? queueMicrotask(() => defer(listener, call)) : call()
        },
    }
  }

  /** Under Docker, the end of a cluster's primary would be the end of its workers. */
  #passOnToWorkers(signal: NodeJS.Signals, defer: (listener: unknown, call: () => unknown) => void): void {
    const workers = process.getActiveResourcesInfo().includes('ProcessWrap') ? clusterWorkers() : []
    // Always SIGTERM: they have had a Ctrl-C from the terminal, and a second one would hurry them.
    const passOn = (): unknown => workers.map((worker) => worker.process.kill('SIGTERM'))
    if (workers.length > 0) defer(signal, passOn)
  }

  #onSignal(reason: string): void {
    const presses = reason === 'SIGINT' ? this.#ctrlC.press() : 0
    if (presses === 2) for (const guest of this.#guests) guest.lifecycle.hurry()
    if (presses === 3) this.#begin().atOnce('a third Ctrl-C')
    this.#stopAll({ cause: 'signal', reason })
  }

  #onError(error: unknown, origin: unknown): void {
    if (process.hasUncaughtExceptionCaptureCallback()) return
    const reason = origin === 'unhandledRejection' ? 'unhandled rejection' : 'uncaught exception'
    const isAskedFor = this.guests.some(({ settings, uninvited }) => settings.crashes && !uninvited)
    const isFatal = process.listenerCount('uncaughtException') === 0
    shadowListeners(process, 'uncaughtException', (listener) => this.#inTurn(listener, 'uncaught exception'))
    if (isFatal) process.once('uncaughtException', () => {})
    if (isFatal || isAskedFor) this.#onCrash(reason, error, registry.blame(error))
  }

  /** The app's own listener for a crash may let the process live. If it ends the process, that is a stop. */
  #inTurn(listener: Method, reason: string): Method {
    return (...args) => {
      const [error] = args
      const culprit = registry.blame(error)
      const turn = new Turn(`a listener for an ${reason}`, (wish) => {
        const code = Number(wish) || 1
        if (this.#guests.size === 0) exitProcess(code)
        else if (this.#lastCrash && this.#lastCrash.error === error) this.#exit?.askFor(code)
        else this.#onCrash(reason, error, culprit, code)
      })
      turn.take(() => listener.apply(process, args))
    }
  }

  #onCrash(reason: string, error: unknown, culprit: WorkScope | undefined, code = 1): void {
    this.#lastCrash = { error }
    const witness = this.guests.find(({ settings }) => settings.crashes)
    this.#outside(() => {
      this.#begin()
      witness?.log.crash(culprit ? `${reason} in ${culprit.name}` : reason, error)
    })
    this.#stopAll({ cause: 'crash', reason }, code)
    culprit?.fail(error)
  }

  #onListen(watched: WatchedServer): void {
    if (this.guests.some(({ uninvited }) => uninvited)) watched.offerProbes(this.#http.probes)
    // Work that is under way may need a server of its own for a moment.
    if (this.#exit && !registry.current) cancelListen(watched.server)
  }

  #begin(): Exit {
    this.#exit ??= new Exit(this.#guests, this.#http)
    return this.#exit
  }

  #stopAll(trigger: Trigger, code = 0): void {
    this.#outside(() => {
      this.#begin().askFor(code)
      this.#begin().stop(trigger)
    })
  }

  #outside(fn: () => void): void {
    this.guests[0]?.outside(fn)
  }
}

/** There is one for the process, even when it has loaded several copies of core. */
export function processHost(): Host {
  return shared('host', () => new Host())
}
