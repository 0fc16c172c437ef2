import { now, timers } from '../clock.js'
import { outlivePrimary } from '../cluster.js'
import { delayForChildren } from '../http/delay.js'
import { anyServer, servers } from '../http/discovery.js'
import { drainOthers } from '../http/other-servers.js'
import { type HttpSettings, readHttpSettings } from '../http/settings.js'
import { createLog, type OwnLog } from '../log.js'
import type { Limit } from '../platform.js'
import { exitMargin } from '../stop/budget.js'
import type { Trigger } from '../stop/journal.js'
import { type ExitSteps, Stop } from '../stop/order.js'
import { formatDuration } from '../text.js'
import { follow } from '../work/follow.js'
import { scopes } from '../work/scope.js'
import { anyBusy, nameWork, watchWork } from '../work/workload.js'
import { finishOutput, hasJobs } from './last-output.js'
import { keptAliveBy, watchOwnStop } from './own-stop.js'
import { callerOfExit, codeOf, dieOf, exitProcess } from './process-exit.js'
import type { Root } from './root.js'
import { childProcesses } from './signal-listeners.js'
import { background, GRACE, hasNotBegun, startUp } from './start-up.js'
import { enforceLimit } from './watchdog.js'

/**
 * How long a service's own listeners wait where we cannot see its grace period, since they need a part of that.
 * A supervisor such as Egg's kills its child after 5 s, and Docker, which a launcher can hide, after 10 s.
 */
const PATIENCE = { underSupervisor: 2500, onUnknownPlatform: 7000 }

/** The stop of the root, and the way out of the process after it. It alone decides the exit code. */
export class Exit implements ExitSteps {
  readonly stop: Stop
  readonly #root: Root
  readonly #limit: Limit
  readonly #log: OwnLog
  readonly #endsAt: number
  /** Otherwise the servers that nobody has claimed are the service's own, and get its delay. */
  readonly #hasApp = anyServer(({ shutdowns }) => shutdowns.length > 0)
  readonly #http: HttpSettings
  readonly #undoOutlive = outlivePrimary()
  readonly #children = childProcesses()
  #patience: number | undefined
  #code = 0
  #signal = ''
  /** A crash, `exit()` or `process.exit()` has asked us to end the process. */
  #isAsked = false
  #isEnforced = false
  #diesOfSignal = false
  #isAside = false
  readonly #asked = Promise.withResolvers<void>()

  constructor(root: Root) {
    const settings = root.instances.map((instance) => instance.settings)
    this.#root = root
    this.#limit = settings.map(({ limit }) => limit).reduce((a, b) => (b.ms > a.ms ? b : a))
    this.#log = createLog(() => new Set(settings.map(({ logger }) => logger)))
    this.#endsAt = now() + this.#limit.ms
    this.#http = this.#hasApp ? readHttpSettings({ delay: 0, probes: false }) : root.http
    this.stop = new Stop(root, { log: this.#log, limit: this.#limit, work: scopes.isWork, exit: this })
    // Whoever reads the logs may have gone first, and logging that error would only raise it again.
    for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {})
    process.prependListener('exit', this.#onEarlyExit)
    watchWork(scopes.isWork)
    void this.#finish()
  }

  start(trigger: Trigger): void {
    const [root, isOwnStop] = [this.#root, this.areListenersTheStop()]
    if (trigger.cause === 'signal') this.#signal ||= trigger.reason
    if (this.stop.state === 'running') {
      if (!isOwnStop || !this.#limit.isGuess) this.#enforce()
      root.http.probes?.failReadiness()
      const onlyFront = this.#hasApp || anyBusy(scopes.isWork)
      if (!this.#hasApp) drainOthers(root, this.#http, 'http', onlyFront)
      if (!isOwnStop) drainOthers(root, this.#http, 'tcp', onlyFront)
      const starting = this.#signal && !isOwnStop && !this.#isScript && startUp(root)
      if (starting) root.use(starting)
      const isSupervisor = isOwnStop && this.#children.some(({ spawnfile }) => /\bnode$/.test(spawnfile))
      if (isSupervisor) root.use(delayForChildren(root.http.lag, servers.hidden))
    }
    void this.stop.start(trigger)
  }

  /** Has us end the process. The first code that is not 0 stays. */
  askFor(code: number): void {
    if (code !== codeOf(this.#signal)) this.#code ||= code
    this.#isAsked = true
    this.#asked.resolve()
  }

  /** Whether a service that ends the process now, in its own stop, would cut nothing that we have. */
  mayEndNow(): boolean {
    const hasWork = anyBusy((scope) => scopes.isWork(scope) && scope !== scopes.here)
    const isLeft = hasWork || this.stop.draining.size > 0 || scopes.live.some((scope) => scope.response)
    return servers.isOwnStop && !isLeft && this.#isLeftToService
  }

  /** For a process that ends without us. */
  noteEnd(code: number): void {
    process.off('exit', this.#onEarlyExit)
    const { abandoned } = this.stop.journal
    for (const work of nameWork((scope) => scopes.isWork(scope) && scope.isCertain && scope !== scopes.here))
      abandoned.push(work)
    for (const { pid, killed, exitCode, signalCode } of this.#children) {
      if (signalCode === 'SIGKILL') abandoned.push(`child process ${pid}, which was killed`)
      else if (killed && exitCode === null && !signalCode) abandoned.push(`child process ${pid}`)
    }
    if (code === 0 || code === codeOf(this.#signal)) this.stop.conclude()
    else this.#log.warn(`the service has ended the process with exit code ${code}`)
  }

  atOnce(reason: string): never {
    process.off('exit', this.#onEarlyExit)
    this.#log.crash(`the stop was cut short by ${reason}`)
    exitProcess(this.#code || 1)
  }

  hasListenersToCall(): boolean {
    return this.#root.signalListeners.areWaiting
  }

  areListenersTheStop(): boolean {
    return this.#isLeftToService && this.#root.signalListeners.includeStop
  }

  patience(): number {
    const isPressed =
      this.areListenersTheStop() && this.#limit.isGuess && !anyServer(({ drain }) => drain?.isDelaying)
    const alone = this.#limit.source === 'default' ? PATIENCE.onUnknownPlatform : Infinity
    this.#patience ??= isPressed ? (process.send ? PATIENCE.underSupervisor : alone) : Infinity
    return this.#patience
  }

  pauseSockets(isPaused = true): void {
    for (const { sockets } of servers.open) sockets.pause(isPaused)
  }

  drainOwnServers(): void {
    if (!this.#hasApp) drainOthers(this.#root, this.#http, 'http')
  }

  callListeners(): void {
    const root = this.#root
    servers.isOwnStop = this.areListenersTheStop()
    if (this.hasListenersToCall() && follow()) this.pauseSockets(false)
    if (servers.isOwnStop) {
      // Some listeners end the process only if they are the signal's last.
      root.hearSignals(false)
      this.#undoOutlive()
    } else this.#enforce()
    // Code that knows nothing of us may have set a flag for a loop, which now finishes its job and is in no scope.
    const isFlagSet = root.signalListeners.callAll(servers.isOwnStop ? 'free' : 'scoped')
    if (isFlagSet && !servers.isOwnStop && root.instances.every(({ isPreload }) => isPreload))
      root.use(background("the service's own stop", () => !this.#isAsked, Infinity, false))
  }

  async stepAside(): Promise<void> {
    const { ms, isGuess } = this.#limit
    const timeLeft = this.#endsAt - now()
    if (servers.isOwnStop) {
      await this.#awaitEnd(timeLeft - exitMargin(ms) * 2, () => {
        const what = `the service's own stop (${keptAliveBy()})`
        if (isGuess) return this.#log.warn(`after ${formatDuration(ms)}, still waiting for ${what}`)
        this.stop.journal.losses.push(() => [what])
        this.askFor(1)
      })
    } else if (this.#isScript) {
      // Without us the signal would have killed a script, so one that does not finish at once still dies of it.
      await this.#awaitEnd(scopes.background.isBusy ? Math.min(GRACE, timeLeft / 2) : 0, () => {
        this.stop.journal.abandoned.push(`start-up: ${scopes.background.waitsFor ?? keptAliveBy()}`)
        this.#diesOfSignal = this.#signal.startsWith('SIG')
        this.askFor(this.#diesOfSignal ? 0 : 1)
      })
    }
  }

  drainSpareServers(): void {
    for (const kind of ['http', 'tcp'] as const) drainOthers(this.#root, this.#http, kind)
  }

  /** The service has only the preload, and nothing has asked us to end it. */
  get #isLeftToService(): boolean {
    return !this.#isAsked && this.#root.instances.every(({ isPreload, isEmpty }) => isPreload && isEmpty)
  }

  get #isScript(): boolean {
    return this.#isLeftToService && hasNotBegun()
  }

  #enforce(): void {
    const { ms } = this.#limit
    if (!this.#isEnforced)
      enforceLimit(ms, Math.max(this.#endsAt - now(), Math.min(GRACE, ms)), hasJobs, this.#log)
    this.#isEnforced = true
  }

  /** Resolves only if we are asked to end the process. */
  async #awaitEnd(ms: number, onTime: () => void): Promise<void> {
    const timer = timers.setTimeout(onTime, ms).unref()
    const stopWatching = watchOwnStop(this.#log)
    this.#isAside = true
    await this.#asked.promise
    timers.clearTimeout(timer)
    stopWatching()
    this.#root.hearSignals(true)
    outlivePrimary()
    this.#enforce()
  }

  async #finish(): Promise<void> {
    if (!(await this.stop.report).ok) this.askFor(1)
    process.off('exit', this.#onEarlyExit)
    const code = (): number => Number(process.exitCode) || this.#code
    await finishOutput(code, this.#endsAt - exitMargin(this.#limit.ms) / 3)
    if (!this.#diesOfSignal || code() !== 0) exitProcess(code())
    this.#root.hearSignals(false)
    dieOf(this.#signal)
  }

  /** Code that has kept the real `process.exit` from before the stop can still call it. */
  readonly #onEarlyExit = (code: number): void => {
    if ((servers.isOwnStop || this.#isAside) && !this.#isAsked) return void this.noteEnd(code)
    // The watchdog has spoken for itself.
    if (!callerOfExit().includes('watchdog:'))
      this.#log.crash(`the stop was cut short by process.exit() ${callerOfExit()}`)
    process.exitCode = code || this.#code || 1
  }
}
