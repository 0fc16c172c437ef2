import { now, systemClock, timers } from '../clock.js'
import { outlivePrimary } from '../cluster.js'
import { DELAY_SERVED } from '../http/delay.js'
import { servers } from '../http/discovery.js'
import { OtherServers } from '../http/other-servers.js'
import type { HttpSettings } from '../http/settings.js'
import type { OwnLog } from '../log.js'
import type { Limit } from '../platform.js'
import { exitMargin } from '../stop/budget.js'
import type { Trigger } from '../stop/journal.js'
import { narrator } from '../stop/narrator.js'
import { type ExitSteps, Stop } from '../stop/order.js'
import type { TreeNode } from '../stop/tree.js'
import { formatDuration } from '../text.js'
import { follow } from '../work/follow.js'
import { scopes } from '../work/scope.js'
import { Workload } from '../work/workload.js'
import type { Instance } from './instance.js'
import { finishOutput, hasJobs } from './last-output.js'
import { keptAliveBy, releaseIdleSockets } from './own-stop.js'
import { codeOf, dieOf, exitProcess } from './process-exit.js'
import { childProcesses, type SignalListeners } from './signal-listeners.js'
import { background, GRACE, hasNotBegun, startUp } from './start-up.js'
import { enforceLimit } from './watchdog.js'

/** What an exit needs of the root. */
export interface Process extends TreeNode {
  readonly instances: readonly Instance[]
  readonly http: HttpSettings
  readonly signalListeners: SignalListeners
  /** Takes our listeners for signals away, or puts them back. */
  hearSignals(hears: boolean): void
}

/** The stop of the root, and the way out of the process after it. It alone decides the exit code. */
export class Exit implements ExitSteps {
  readonly stop: Stop
  readonly #root: Process
  readonly #limit: Limit
  readonly #logs: OwnLog[]
  readonly #endsAt: number
  readonly #work = new Workload((scope) => scope !== scopes.background && scope !== scopes.detached)
  readonly #servers: OtherServers
  readonly #undoOutlive = outlivePrimary()
  #code = 0
  #signal: string | undefined
  /** A crash, `exit()` or `process.exit()` has asked us to end the process. */
  #isAsked = false
  #isOwnStop = false
  #isEnforced = false
  #diesOfSignal = false
  /** Set while we have stepped aside. */
  #takeBack: (() => void) | undefined

  constructor(root: Process) {
    const { instances } = root
    this.#root = root
    this.#limit = instances.map(({ settings }) => settings.limit).reduce((a, b) => (b.ms > a.ms ? b : a))
    this.#logs = [...new Map(instances.map(({ settings, log }) => [settings.logger, log])).values()]
    this.#endsAt = now() + this.#limit.ms
    this.#servers = new OtherServers(root, root.http)
    const narrators = this.#logs.map((log) => narrator(log, this.#limit))
    this.stop = new Stop({
      clock: systemClock,
      emit: (event) => void narrators.map((narrate) => narrate(event)),
      work: this.#work,
      limit: this.#limit.ms,
      exit: this,
    })
    // Whoever reads the logs may have gone first, and logging that error would only raise it again.
    for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {})
    process.prependListener('exit', this.#onEarlyExit)
    this.#work.watch(() => {})
    void this.#finish()
  }

  get isAside(): boolean {
    return this.#takeBack !== undefined
  }

  get isOwnStop(): boolean {
    return this.#isOwnStop
  }

  get hasListenersToCall(): boolean {
    return this.#root.signalListeners.areWaiting
  }

  start(trigger: Trigger): void {
    const root = this.#root
    if (trigger.cause === 'signal') this.#signal ??= trigger.reason
    if (this.stop.state === 'running') {
      const isOwnStop = this.#mayBeOwnStop
      if (!isOwnStop || !this.#limit.isGuess) this.#enforce()
      this.#servers.drainFront(!isOwnStop)
      const hasParticipants = (): boolean => root.instances.some(({ participants }) => participants.size > 0)
      const starting = this.#signal && !isOwnStop && !this.#isScript && startUp(hasParticipants)
      if (starting) root.use(starting)
      if (isOwnStop && childProcesses().some(({ spawnfile }) => /\bnode$/.test(spawnfile)))
        this.#delayForChildren()
    }
    void root.stop(trigger, () => this.stop)
  }

  /** Has us end the process. The first code that is not 0 stays. */
  askFor(code: number): void {
    if (!this.#signal || code !== codeOf(this.#signal)) this.#code ||= code
    this.#isAsked = true
    this.#takeBack?.()
  }

  /** Whether a service that ends the process now, in its own stop, would cut nothing that we have. */
  mayEndNow(): boolean {
    const caller = scopes.here
    const isLeft = scopes.live.some((scope) => scope.isOpen) || this.#work.isBusy((scope) => scope !== caller)
    return this.#isOwnStop && !this.#isAsked && !isLeft && this.#isPreloadOnly && !this.stop.isDraining
  }

  /** For a process that ends without us. */
  noteEnd(code: number): void {
    process.off('exit', this.#onEarlyExit)
    const isWell = code === 0 || code === codeOf(this.#signal ?? '')
    if (!isWell) return void this.#logs[0]?.warn(`the service has ended the process with exit code ${code}`)
    for (const work of this.#work.names()) this.stop.journal.abandon(work)
    this.stop.conclude()
  }

  atOnce(reason: string): never {
    process.off('exit', this.#onEarlyExit)
    this.#logs[0]?.crash(`the stop was cut short by ${reason}`)
    exitProcess(this.#code || 1)
  }

  pauseSockets(isPaused = true): void {
    for (const { sockets } of servers.open) sockets.pause(isPaused)
  }

  drainOwnServers(): void {
    if (!this.#servers.hasApp) this.#servers.drainHttp()
  }

  callListeners(): void {
    const { signalListeners, instances } = this.#root
    this.#isOwnStop = this.#mayBeOwnStop
    if (signalListeners.areWaiting) {
      follow()
      this.pauseSockets(false)
    }
    if (this.#isOwnStop) {
      // Some listeners end the process only if they are the signal's last.
      this.#root.hearSignals(false)
      this.#undoOutlive()
      for (const watched of servers.open) watched.handBack()
    } else this.#enforce()
    const isFlagSet = signalListeners.callAll(this.#isOwnStop ? 'free' : 'scoped')
    // Code that knows nothing of us may have a loop that now finishes its job, and that no scope shows.
    if (isFlagSet && !this.#isOwnStop && instances.every(({ isPreload }) => isPreload))
      this.#root.use(background("the service's own stop", () => !this.#isAsked, Infinity, false))
  }

  stepAside(): Promise<void> | undefined {
    if (this.#isOwnStop)
      return this.#awaitEnd(this.#timeLeft - exitMargin(this.#limit.ms) * 2, () => this.#onLimit())
    // Without us the signal would have killed a script, so one that does not finish at once still dies of it.
    if (!this.#isScript) return undefined
    return this.#awaitEnd(scopes.background.isBusy ? Math.min(GRACE, this.#timeLeft / 2) : 0, () => {
      this.stop.journal.abandon(`start-up: ${scopes.background.waitsFor ?? keptAliveBy()}`)
      this.#diesOfSignal = this.#signal?.startsWith('SIG') === true
      this.askFor(this.#diesOfSignal ? 0 : 1)
    })
  }

  drainSpareServers(): void {
    this.#servers.drainHttp()
    this.#servers.drainTcp()
  }

  get #isPreloadOnly(): boolean {
    return this.#root.instances.every(({ isPreload, isEmpty }) => isPreload && isEmpty)
  }

  get #mayBeOwnStop(): boolean {
    return !this.#isAsked && this.#isPreloadOnly && this.#root.signalListeners.includeStop
  }

  get #isScript(): boolean {
    return !this.#isAsked && this.#isPreloadOnly && hasNotBegun()
  }

  get #timeLeft(): number {
    return this.#endsAt - now()
  }

  #enforce(): void {
    if (!this.#isEnforced)
      enforceLimit(
        this.#limit.ms,
        Math.max(this.#timeLeft, Math.min(GRACE, this.#limit.ms)),
        hasJobs,
        this.#logs[0],
      )
    this.#isEnforced = true
  }

  /** A supervisor gives its children only a moment, so the delay passes before it hears of the signal. */
  #delayForChildren(): void {
    const flag = process.getBuiltinModule('node:net').createServer((socket) => socket.destroy())
    servers.hidden.add(flag.on('error', () => {}).unref())
    this.#root.use({
      name: 'the delay',
      onDrain: async (stop) => {
        const lag = this.#root.http.lag(stop)
        if (!lag.isOver) await lag.wait(stop)
        flag.listen({ path: `\0${DELAY_SERVED}${process.pid}`, exclusive: true })
      },
    })
  }

  #awaitEnd(ms: number, onTime: () => void): Promise<void> {
    const timer = timers.setTimeout(onTime, ms).unref()
    const stopReleasing = releaseIdleSockets()
    return new Promise((resolve) => {
      this.#takeBack = () => {
        this.#takeBack = undefined
        timers.clearTimeout(timer)
        stopReleasing()
        this.#root.hearSignals(true)
        outlivePrimary()
        this.#enforce()
        resolve()
      }
      if (this.#isAsked) this.#takeBack()
    })
  }

  #onLimit(): void {
    const what = `the service's own stop, with ${keptAliveBy()} open`
    if (this.#limit.isGuess)
      return void this.#logs[0]?.warn(`after ${formatDuration(this.#limit.ms)}, still waiting for ${what}`)
    this.stop.journal.mayLose(() => [what])
    this.askFor(1)
  }

  async #finish(): Promise<void> {
    if (!(await this.stop.report).ok) this.askFor(1)
    process.off('exit', this.#onEarlyExit)
    const code = (): number => Number(process.exitCode) || this.#code
    const deadline = this.#endsAt - exitMargin(this.#limit.ms) / 3
    await finishOutput(this.#work, code, deadline)
    if (!this.#diesOfSignal || code() !== 0) exitProcess(code())
    this.#root.hearSignals(false)
    dieOf(this.#signal as string)
  }

  /** Code that has kept the real `process.exit` from before the stop can still call it. */
  readonly #onEarlyExit = (code: number): void => {
    if (this.isAside || (this.#isOwnStop && !this.#isAsked)) return void this.noteEnd(code)
    const frames = String(new Error().stack).split('\n')
    const caller =
      frames[frames.findLastIndex((frame) => /process\.exit |\[as exit\]/.test(frame)) + 1]?.trim()
    // The watchdog has spoken for itself.
    if (!caller?.includes('watchdog:'))
      this.#logs[0]?.crash(`the stop was cut short by process.exit() ${caller}`)
    process.exitCode = code || this.#code || 1
  }
}
