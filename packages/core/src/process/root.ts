import { clusterWorker, clusterWorkers } from '../cluster.js'
import { isExit } from '../errors.js'
import { servers } from '../http/discovery.js'
import { cancelListen } from '../http/listener.js'
import { type HttpSettings, readHttpSettings } from '../http/settings.js'
import type { WatchedServer } from '../http/watched-server.js'
import { underPm2 } from '../platform.js'
import type { Method } from '../shadow.js'
import { shared } from '../shared.js'
import type { Trigger } from '../stop/journal.js'
import { TreeNode } from '../stop/tree.js'
import { follow } from '../work/follow.js'
import { scopes, type WorkScope } from '../work/scope.js'
import { CtrlC } from './ctrl-c.js'
import { Exit } from './exit.js'
import type { Instance } from './instance.js'
import { type Interest, ProcessListeners, standInFor } from './listeners.js'
import { type Endings, takeOverEndings } from './process-exit.js'
import { listenerScope, SignalListeners } from './signal-listeners.js'
import { reserveForWatchdog } from './watchdog.js'

const MOST_WARNINGS = 100
const PM2 = "PM2's shutdown message"

/** The process, as the root of the tree. It turns signals and crashes into one exit. */
export class Root extends TreeNode implements Endings {
  /** For the servers that no app claims. */
  readonly http: HttpSettings = readHttpSettings({})
  readonly signalListeners: SignalListeners = new SignalListeners()
  readonly #listeners = new ProcessListeners()
  readonly #ctrlC = new CtrlC()
  /** For each listener of a crash: what its `process.exit()` does. */
  readonly #onListenerExit = new WeakMap<WorkScope, (code: number) => unknown>()
  /** The names that have had their warning. */
  readonly #overdue = new Set<string>()
  #stopFinding: (() => void) | undefined
  #exit: Exit | undefined
  #lastCrash: { error: unknown } | undefined

  get instances(): Instance[] {
    return [...this.children] as Instance[]
  }

  /** To be called when an instance has come, has new settings, or has been stopped. */
  update(instance: Instance): void {
    const isActive = this.children.has(instance)
    // Without the listeners, a repeated signal would kill the process before its logs are flushed.
    if (this.#exit && !isActive) return
    instance.setActive(isActive)
    this.hearSignals(!servers.isOwnStop)
    const { instances } = this
    servers.exitLimit = Math.max(...instances.map(({ settings }) => settings.limit.ms))
    scopes.onOverdue = (scope) => this.#onOverdue(scope)
    if (instances.some(({ settings }) => settings.signals.length > 0)) reserveForWatchdog()
    const stopFinding = this.#stopFinding
    this.#stopFinding = instances.length > 0 ? servers.find((watched) => this.#onListen(watched)) : undefined
    stopFinding?.()
  }

  hearSignals(hears: boolean): void {
    const interests = new Map<string, Interest>()
    for (const { signals, fatalSignals, crashes } of this.instances.map(({ settings }) => settings)) {
      for (const signal of hears ? [...signals, ...fatalSignals] : [])
        interests.set(signal, this.#interestIn(signal))
      if (crashes) {
        // A monitor hears of a rejection only where Node makes it a crash, and no other listener counts it.
        interests.set('uncaughtExceptionMonitor', {
          listener: (error, origin) => this.#onError(error, origin),
        })
        interests.set('unhandledRejection', { wrap: (call) => this.#inScope(call, 'unhandled rejection') })
      }
      // A listener for these keeps any forked script alive, so only those that need it have one.
      if (hears && signals.length > 0 && underPm2()) {
        const listener: Method = (message) => message === 'shutdown' && this.#onSignal(PM2)
        interests.set('message', {
          listener,
          wrap: this.signalListeners.deferring(PM2, (message) => message === 'shutdown'),
        })
      }
      if (hears && signals.length > 0 && clusterWorker()) {
        // Ctrl-C can kill the primary before this worker has seen its own copy of the signal.
        const listener: Method = () =>
          clusterWorker()?.exitedAfterDisconnect || this.#onSignal('the primary is gone')
        interests.set('disconnect', { listener })
      }
    }
    this.#listeners.want(interests)
  }

  exit(trigger: Trigger, code?: number): void {
    this.instances[0]?.outside(() => {
      this.#takeOverEndings()
      this.#exit ??= new Exit(this)
      if (code !== undefined) this.#exit.askFor(code)
      this.#exit.start(trigger)
    })
  }

  onExit(code: number | undefined): boolean {
    const scope = scopes.here
    const onListenerExit = this.children.size > 0 && this.#onListenerExit.get(scope)
    if (this.#exit ? this.#exit.mayEndNow() : !onListenerExit) return false
    // Without us nothing of a listener would run after this, so its own deadline, for one, counts no more.
    scope.isForgotten ||= scope.isListener
    if (onListenerExit && code !== undefined) onListenerExit(code || 1)
    else this.#exit?.askFor(code ?? 0)
    return true
  }

  /** A listener may raise the signal again in order to die of it. */
  onKill(signal: NodeJS.Signals): boolean {
    if (!this.#exit?.mayEndNow()) return (servers.isOwnStop || scopes.here.isListener) && this.onExit(0)
    if (process.listenerCount(signal) === 0) this.#exit.noteEnd(0)
    return false
  }

  #takeOverEndings(): void {
    shared('endings', () => takeOverEndings(this))
  }

  /** The stop begins after the event, once all its listeners are known, and tsx's has answered. */
  #interestIn(signal: NodeJS.Signals): Interest {
    const isAskedFor = (): boolean => this.instances.some(({ settings }) => settings.signals.includes(signal))
    return {
      listener: () => {
        const isAlone = this.#listeners.countOthers(signal) <= 0
        if (isAlone && this.instances.every(({ isPreload }) => isPreload)) this.#passOnToWorkers()
        if (isAlone || isAskedFor()) queueMicrotask(() => this.#onSignal(signal))
      },
      wrap: this.signalListeners.deferring(signal, isAskedFor),
    }
  }

  /** Under Docker, the end of a cluster's primary would be the end of its workers. */
  #passOnToWorkers(): void {
    const workers = process.getActiveResourcesInfo().includes('ProcessWrap') ? clusterWorkers() : []
    // Always SIGTERM: they have had a Ctrl-C from the terminal, and a second one would hurry them.
    const passOn = (): unknown => workers.map((worker) => worker.process.kill('SIGTERM'))
    if (workers.length === 0) return
    scopes.hasRun = true
    this.signalListeners.defer('the workers', this, passOn)
  }

  #onSignal(reason: string): void {
    const presses = reason === 'SIGINT' ? this.#ctrlC.press() : 0
    this.exit({ cause: 'signal', reason })
    if (presses === 2) this.#exit?.stop.hurry()
    if (presses === 3) this.#exit?.atOnce('a third Ctrl-C')
  }

  #onError(error: unknown, origin: unknown): void {
    if (process.hasUncaughtExceptionCaptureCallback()) return
    const reason = origin === 'unhandledRejection' ? 'unhandled rejection' : 'uncaught exception'
    const isAskedFor = this.instances.some(({ settings, isPreload }) => settings.crashes && !isPreload)
    const isFatal = process.listenerCount('uncaughtException') === 0
    standInFor('uncaughtException', (call) => this.#inScope(call, 'uncaught exception'))
    if (isFatal) process.once('uncaughtException', () => {})
    if (isFatal || isAskedFor) this.#onCrash(reason, error, scopes.blame(error), 1)
  }

  /** The app's own listener for a crash may let the process live. If it ends the process, that is a stop. */
  #inScope(call: Method, reason: string): Method {
    return (...args) => {
      const [error] = args
      const culprit = scopes.blame(error)
      const isKnown = (): boolean => this.#lastCrash !== undefined && this.#lastCrash.error === error
      const scope = listenerScope(`an ${reason}`)
      this.#onListenerExit.set(scope, (code) =>
        isKnown() ? this.#exit?.askFor(code) : this.#onCrash(reason, error, culprit, code),
      )
      this.#takeOverEndings()
      // With `follow: false`, nothing else would show its `process.exit()` to be its own.
      if (!scopes.isFollowed) follow()
      try {
        scopes.enter(scope, () => call(...args))
      } catch (thrown) {
        if (!isExit(thrown)) throw thrown
      }
    }
  }

  /** The context of an exception may only say who opened a connection, long ago. */
  #onCrash(reason: string, error: unknown, scope: WorkScope, code: number): void {
    const isWork = scopes.isWork(scope)
    const isCertain = isWork && (scope.index >= 0 || reason === 'unhandled rejection')
    const witness = this.instances.find(({ settings }) => settings.crashes)
    this.#lastCrash = { error }
    if (isWork) scope.crash ??= { error }
    witness?.outside(() => witness.log.crash(isCertain ? `${reason} in ${scope.name}` : reason, error))
    this.exit({ cause: 'crash', reason }, code)
  }

  #onOverdue({ name, waitsFor }: WorkScope): void {
    if (this.#overdue.size >= MOST_WARNINGS || this.#overdue.has(name)) return
    this.#overdue.add(name)
    this.instances[0]?.log.warn(`${name} has waited too long for ${waitsFor}: no stop will wait for it`)
  }

  #onListen(watched: WatchedServer): void {
    if (this.instances.some(({ isPreload }) => isPreload)) watched.probes ??= this.http.probes
    // Work that is under way may need a server of its own for a moment.
    if (this.#exit && !servers.isOwnStop && !scopes.current) cancelListen(watched.server)
  }
}

/** There is one for the process, even when it has loaded several copies of core. */
export function processRoot(): Root {
  return shared('root', () => new Root())
}
