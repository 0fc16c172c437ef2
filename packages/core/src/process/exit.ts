import { now, poll } from '../clock.js'
import { exitMargin } from '../lifecycle/budget.js'
import type { Trigger } from '../lifecycle/events.js'
import { type Company, Stage } from '../lifecycle/surroundings.js'
import { registry } from '../scopes/registry.js'
import type { Owner } from '../scopes/scope.js'
import { anyBusy } from '../scopes/workload.js'
import { servers } from '../servers/discovery.js'
import { otherServers } from '../servers/other-servers.js'
import type { HttpSettings } from '../servers/settings.js'
import type { Participant, Report } from '../types.js'
import { leaveCluster, outlivePrimary } from './cluster.js'
import { emitBeforeExit, finishOutput, finishTurns, flushStandardOutput, hasJobs } from './farewell.js'
import type { Guest } from './guest.js'
import { OtherListeners } from './other-listeners.js'
import { mayBeStartingUp, startUp } from './start-up.js'
import { codeOf, exitProcess } from './turns.js'
import { type Enforcer, enforceLimit } from './watchdog.js'

/**
 * The way out of the process: under the watchdog, after every stop, with the last output sent.
 *
 * What belongs to no `Shutdown` (start-up, other servers, the signal's other listeners, and their scopes) joins the
 * stop of the `lead`, which is the one with the most time.
 */
export class Exit {
  readonly lead: Guest
  readonly #guests: ReadonlySet<Guest>
  readonly #stops: Promise<Report>[] = []
  readonly #deadline: number
  readonly #enforcer: Enforcer
  readonly #otherServers: Participant
  #otherListeners: OtherListeners | undefined
  #code = 0
  #cutShortBy: string | undefined
  #fatalSignal: NodeJS.Signals | undefined

  constructor(guests: ReadonlySet<Guest>, http: HttpSettings) {
    const time = ({ shutdown }: Guest): number => (shutdown.state === 'stopped' ? 0 : shutdown.timeout)
    this.lead = [...guests].reduce((best, guest) => (time(guest) > time(best) ? guest : best))
    this.#guests = guests
    const limit = this.lead.shutdown.timeout
    this.#deadline = now() + limit - exitMargin(limit) / 3
    this.#enforcer = enforceLimit(limit)
    this.#otherServers = otherServers(http, (except) => this.#serversAreNeeded(except))
    outlivePrimary()
    // Whoever reads the logs may have gone first, and logging that error would only raise it again.
    for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {})
    process.prependListener('exit', this.#onEarlyExit)
    process.on('exit', () => this.#enforcer.outliveThreads(hasJobs()))
    queueMicrotask(() => void this.#finish())
  }

  /** The first code that is not 0 stays. */
  askFor(code: number): void {
    this.#code ||= code
  }

  stop(trigger: Trigger): void {
    const isFirst = this.#stops.length === 0
    const isUnused = this.lead.uninvited && this.lead.lifecycle.isEmpty && !registry.newestWork
    for (const guest of this.#guests) this.#stops.push(guest.stop(trigger))
    if (!isFirst) return
    // The one that has called exit() is itself the start-up, or has nothing more to start.
    if (trigger.cause === 'signal' && mayBeStartingUp()) {
      const script = {
        isOne: () => isUnused && !this.#otherListeners,
        onUnfinished: () => this.#leaveUnfinished(trigger.reason),
      }
      this.lead.shutdown.use(startUp(script))
    }
    if (servers.open.some(({ drain }) => !drain)) this.lead.shutdown.use(this.#otherServers)
    void this.#endMessages()
  }

  deferListener(signal: NodeJS.Signals, listener: unknown, call: () => unknown): void {
    if (!this.#otherListeners) {
      this.#otherListeners = new OtherListeners({
        mustWait: () => this.#listenersMustWait(),
        onExitCode: (code) => this.askFor(code),
        uninvited: this.lead.uninvited,
      })
      this.lead.shutdown.use(this.#otherListeners)
    }
    this.#otherListeners.defer(signal, listener, call)
  }

  companyOf(guest: Guest): Company {
    const others = (): Guest[] => [...this.#guests].filter((other) => other !== guest)
    return {
      deadline: this.#deadline - exitMargin(this.lead.shutdown.timeout) / 2,
      slowest: () => Math.min(Stage.hooks, ...others().map(({ lifecycle }) => lifecycle.stage)) as Stage,
    }
  }

  atOnce(reason: string): void {
    this.#cutShortBy = reason
    exitProcess()
  }

  /** Without us the signal would have killed a script, so one that has not finished still dies of it. */
  #leaveUnfinished(reason: string): void {
    if (reason.startsWith('SIG')) this.#fatalSignal = reason as NodeJS.Signals
    else this.askFor(1)
  }

  /** With no app of ours, the other servers are the service's own, and its old handler comes after them. */
  get #serversComeFirst(): boolean {
    return this.#otherListeners !== undefined && !servers.open.some(({ claimed }) => claimed)
  }

  #serversAreNeeded(except: ReadonlySet<Owner>): boolean {
    const comeFirst = this.#serversComeFirst
    const ignored = comeFirst ? [this.#otherServers, this.#otherListeners] : [this.#otherServers]
    return (
      this.#isDraining(ignored) || anyBusy(({ owner }) => !except.has(owner) && !(comeFirst && owner.tracked))
    )
  }

  /** Tracked work is not waited for, since it may be waiting for a flag that one of the listeners sets. */
  #listenersMustWait(): boolean {
    const serversFirst = this.#serversComeFirst
    const ignored = serversFirst ? [this.#otherListeners] : [this.#otherListeners, this.#otherServers]
    return (
      this.#isDraining(ignored) || anyBusy(({ owner }) => !owner.tracked && (serversFirst || owner.claimed))
    )
  }

  /** Clients that no participant dismisses go on sending, and among many there is never a moment with nothing running. */
  async #endMessages(): Promise<void> {
    const areAllThatIsLeft = (): boolean =>
      servers.open.every(({ server, upgrades }) => upgrades.isEmpty || !server.listening) &&
      !this.#isDraining([this.#otherServers, this.#otherListeners]) &&
      !anyBusy((scope) => !scope.isArrival)
    const areNone = (): boolean =>
      servers.open.every(({ server, upgrades }) => upgrades.isEmpty && !server.listening)
    await poll(() => areNone() || areAllThatIsLeft(), this.#timeLeft)
    for (const { upgrades } of servers.open) upgrades.stopReading()
  }

  #isDraining(ignored: readonly (Participant | undefined)[]): boolean {
    return [...this.#guests].some(({ lifecycle }) =>
      lifecycle.draining.some((participant) => !ignored.includes(participant)),
    )
  }

  async #finish(): Promise<void> {
    // The list can grow while this waits, and the loop follows it.
    for (const stop of this.#stops) if (!(await stop).ok) this.askFor(1)
    process.off('exit', this.#onEarlyExit)
    await finishTurns(this.#timeLeft * 0.8)
    await emitBeforeExit(this.#exitCode, this.#timeLeft * 0.8, (wish) => this.askFor(Number(wish) || 0))
    await Promise.all([finishOutput(this.#timeLeft), leaveCluster(this.#timeLeft)])
    await flushStandardOutput(this.#timeLeft)
    if (this.#fatalSignal && this.#exitCode === 0) dieOf(this.#fatalSignal)
    exitProcess(this.#exitCode)
  }

  get #exitCode(): number {
    return Number(process.exitCode) || this.#code
  }

  get #timeLeft(): number {
    return this.#deadline - now()
  }

  readonly #onEarlyExit = (code: number): void => {
    const by = this.#cutShortBy ?? `process.exit() ${callerOfExit()}`
    // The watchdog has spoken for itself.
    if (!by.includes(' at watchdog:')) this.lead.log.crash(`the stop was cut short by ${by}`)
    process.exitCode = code || this.#code || 1
  }
}

/** PID 1 ignores a signal that it does not handle, and gets the exit code alone. */
function dieOf(signal: NodeJS.Signals): never {
  process.on('exit', () => process.removeAllListeners(signal).kill(process.pid, signal))
  return exitProcess(codeOf(signal))
}

function callerOfExit(): string {
  const frames = new Error().stack?.split('\n') ?? []
  const exit = frames.findLastIndex((frame) => /process\.exit |\[as exit\]/.test(frame))
  return (exit >= 0 && frames[exit + 1]?.trim()) || 'from an unknown place'
}
