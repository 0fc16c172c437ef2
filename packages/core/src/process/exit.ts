import { now } from '../clock.js'
import { exitMargin } from '../lifecycle/budget.js'
import type { Trigger } from '../lifecycle/events.js'
import { type Company, Stage } from '../lifecycle/surroundings.js'
import { registry } from '../scopes/registry.js'
import type { HttpSettings } from '../servers/settings.js'
import type { Report } from '../types.js'
import { leaveCluster, outlivePrimary } from './cluster.js'
import { emitBeforeExit, finishOutput, finishTurns, flushStandardOutput, hasJobs } from './farewell.js'
import type { Guest } from './guest.js'
import { mayBeStartingUp, startUp } from './start-up.js'
import { codeOf, exitProcess } from './turns.js'
import { Unclaimed } from './unclaimed.js'
import { type Enforcer, enforceLimit } from './watchdog.js'

/**
 * The way out of the process: under the watchdog, after every stop, with the last output sent.
 *
 * What belongs to no `Shutdown`, such as start-up, joins the stop of the `lead`, which is the one with the most time.
 */
export class Exit {
  readonly lead: Guest
  readonly unclaimed: Unclaimed
  readonly #guests: ReadonlySet<Guest>
  readonly #stops: Promise<Report>[] = []
  readonly #deadline: number
  readonly #enforcer: Enforcer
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
    this.unclaimed = new Unclaimed(this.lead, guests, http, (code) => this.askFor(code))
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
        isOne: () => isUnused && !this.unclaimed.hasListeners,
        onUnfinished: () => this.#leaveUnfinished(trigger.reason),
      }
      this.lead.shutdown.use(startUp(script))
    }
    this.unclaimed.drainServers()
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
