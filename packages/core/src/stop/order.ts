// The order of a stop. Read `#run` first.
import { Changes } from '../changes.js'
import { type Clock, sleep } from '../clock.js'
import { without } from '../text.js'
import type { Participant, Report, State } from '../types.js'
import type { Workload } from '../work/workload.js'
import { drainTime, exitMargin, LATEST_START, shareOfLater } from './budget.js'
import { Closing, type Hook } from './closing.js'
import { Journal, type Trigger } from './journal.js'
import { Member } from './member.js'
import type { Emit } from './narrator.js'

export type Reporter = (report: Report) => unknown

export interface Surroundings {
  readonly clock: Clock
  readonly emit: Emit
  readonly work: Workload
  /** In milliseconds. */
  readonly limit: number
  readonly exit?: ExitSteps
}

/** What only an exit has to do, for what belongs to the process and to no `Shutdown`. */
export interface ExitSteps {
  readonly hasListenersToCall: boolean
  /** Stops reading the WebSockets that no participant has. */
  pauseSockets(): void
  /** If no app has claimed a server, all servers are the service's own, and are drained. */
  drainOwnServers(): void
  callListeners(): void
  /** If the stop is the service's own, a promise that resolves only if we have to end the process after all. */
  stepAside(): Promise<void> | undefined
  drainSpareServers(): void
}

const WAITING_INTERVAL = 3000
/** Somebody who presses Ctrl-C again will not wait out half of a long limit. */
const HURRIED_INTERRUPT = 1000

/** One stop of one subtree. It knows nothing of signals or of HTTP. */
export class Stop {
  /** Resolves once the report has been made, and its readers have had their time. */
  readonly report: Promise<Report>
  readonly journal: Journal
  readonly #around: Surroundings
  readonly #clock: Clock
  readonly #work: Workload
  readonly #changes: Changes
  readonly #closing: Closing
  readonly #startedAt: number
  readonly #drainDeadline: number
  /** Those that have yet to close, and those that the drain waits for. */
  readonly #members = new Map<Participant, Member>()
  readonly #draining = new Set<Member>()
  readonly #hooks: Hook[] = []
  readonly #signals: AbortController[] = []
  readonly #reporters: ReadonlySet<Reporter>[] = []
  /** The stops that had begun inside the subtree. */
  readonly #inner: Stop[] = []
  #begin: (report: Promise<Report>) => void = () => {}
  #state: State = 'running'
  #deadline = 0
  #hurried = false
  #made: Report | undefined
  #stopSaying: () => void = () => {}
  #stragglers: Promise<void> = Promise.resolve()

  constructor(around: Surroundings) {
    this.#around = around
    this.#clock = around.clock
    this.#work = around.work
    this.#changes = new Changes(this.#clock)
    this.journal = new Journal(this.#clock, around.emit, () => this.#changes.notify())
    this.#closing = new Closing(this.journal, this.#changes, this.#clock)
    this.#startedAt = this.#clock.now()
    this.#drainDeadline = this.#startedAt + drainTime(around.limit)
    // The promise exists before any of the user's code runs, as that code may call stop() too.
    this.report = new Promise((resolve) => {
      this.#begin = resolve
    })
  }

  async #run(reason: string): Promise<Report> {
    const { emit, exit, limit } = this.#around
    const reporters = (): Reporter[] => this.#reporters.flatMap((some) => [...some])
    this.#deadline =
      this.#startedAt + limit - exitMargin(limit) - shareOfLater(limit, Math.min(1, reporters().length))

    // Participants stop taking work, and it drains. Servers first fail readiness, and serve on for their delay.
    const members = [...this.#members.values()]
    this.#state = 'draining'
    emit({ type: 'started', reason })
    this.#keepSaying(Math.min(WAITING_INTERVAL, drainTime(limit) * 0.6))
    for (const signal of this.#signals) signal.abort()
    for (const member of members) this.#startDrain(member)

    if (exit) {
      // The signal's other listeners close things, so they come after the work.
      await this.#afterWork(() => exit.pauseSockets())
      await this.#afterWork(() => exit.drainOwnServers())
      await this.#afterWork(() => exit.callListeners())
      await this.#silentlyAwait(exit.stepAside())
      // What the work and the listeners may have needed comes last.
      await this.#afterWork(() => exit.pauseSockets())
      await this.#afterWork(() => exit.drainSpareServers())
    }

    // What is left when only the reserve remains is interrupted. Then participants close, and hooks run.
    await this.#finishWork(this.#drainDeadline)
    await this.#until(() => this.#inner.every((stop) => stop.#made), this.#endOfHook())
    this.#state = 'closing'
    await this.#closeAll()

    const report = this.conclude()
    await this.#tell(reporters(), report)
    return report
  }

  get state(): State {
    return this.#state
  }

  get isDraining(): boolean {
    return this.#draining.size > 0
  }

  get #isBusy(): boolean {
    return this.isDraining || this.#work.isBusy()
  }

  /** Adds a node's `drainSignal`, and its readers of the report. */
  take(signal: AbortController, reporters: ReadonlySet<Reporter>): void {
    this.#signals.push(signal)
    this.#reporters.push(reporters)
    if (this.#state !== 'running') signal.abort()
  }

  include(inner: Stop): void {
    this.#inner.push(inner)
    void inner.report.then(() => this.#changes.notify())
  }

  use(participant: Participant): void {
    if (this.#members.has(participant)) return
    const member = new Member(participant, this.journal)
    this.#members.set(participant, member)
    if (this.#state === 'stopped') this.#closeStragglers()
    if (this.#state !== 'running') this.#startDrain(member)
  }

  onClose(hook: Hook): void {
    this.#hooks.push(hook)
    this.#changes.notify()
    if (this.#state === 'stopped') this.#closeStragglers()
  }

  remove(part: Participant | Hook): void {
    const index = this.#hooks.lastIndexOf(part as Hook)
    if (index >= 0) this.#hooks.splice(index, 1)
    this.#members.delete(part)
  }

  /** A later call only notes its cause. */
  start(trigger: Trigger): Promise<Report> {
    this.journal.note(trigger)
    for (const inner of this.#inner) void inner.start(trigger)
    if (this.#state === 'running') this.#begin(this.#watching(this.#run(trigger.reason)))
    return this.report
  }

  /** Ends the drain now. */
  hurry(): void {
    this.#hurried = true
    for (const inner of this.#inner) inner.hurry()
    this.#changes.notify()
  }

  /** Makes the report, once. It is called early where a service ends the process by itself. */
  conclude(): Report {
    if (this.#made) return this.#made
    this.#stopSaying()
    this.#work.noteGivenUp()
    for (const work of this.#work.abandoned) this.journal.abandon(work)
    for (const inner of this.#inner) if (!inner.#made) this.journal.mayLose(() => inner.#pending())
    const parts = this.#inner.flatMap((inner) => inner.#made ?? [])
    const report = this.journal.report(this.#clock.now() - this.#startedAt, parts)
    const late =
      report.cut.length + report.abandoned.length > 0 || report.steps.some((s) => s.outcome === 'timed-out')
    const outOfTime = late && !this.#hurried && this.#clock.now() >= this.#drainDeadline
    this.#made = report
    this.#around.emit({ type: 'stopped', report, outOfTime })
    return report
  }

  #watching<T>(running: Promise<T>): Promise<T> {
    return running.finally(this.#work.watch(() => this.#changes.notify()))
  }

  #startDrain(member: Member): void {
    this.#draining.add(member)
    this.#changes.notify()
    const inTime = this.#state === 'draining' && this.#clock.now() < this.#drainDeadline
    void member.drain(inTime ? this.#drainDeadline : this.#halfway(), this.#clock).then(() => {
      this.#draining.delete(member)
      this.#changes.notify()
    })
  }

  /** The work may be waiting for the step in turn. So may a response that is merely open, if it is a long poll. */
  async #afterWork(step: () => void): Promise<void> {
    const hasWork = (): boolean => {
      const skipsParked = this.#around.exit?.hasListenersToCall
      return (
        [...this.#draining].some((member) => !(skipsParked && member.isParked)) ||
        this.#work.isBusy((scope) => !scope.owner.isSpare && (!skipsParked || scope.isActive)) ||
        this.#inner.some((inner) => inner.#state === 'draining')
      )
    }
    await this.#until(
      () => this.#hurried || !hasWork(),
      this.#startedAt + drainTime(this.#around.limit) * LATEST_START,
    )
    step()
  }

  /** With no timer of ours, so that the event loop can run out. */
  async #silentlyAwait(promise: Promise<void> | undefined): Promise<void> {
    if (!promise) return
    this.#stopSaying()
    await promise
    this.#keepSaying(WAITING_INTERVAL)
  }

  async #finishWork(deadline: number): Promise<void> {
    await this.#until(() => this.#hurried || !this.#isBusy, deadline)
    this.#work.noteGivenUp()
    if (this.#isBusy) await this.#interrupt()
  }

  /** Aborts what is left, and gives it half of the remaining time to settle. */
  async #interrupt(): Promise<void> {
    const deadline = Math.min(
      this.#halfway(),
      this.#hurried ? this.#clock.now() + HURRIED_INTERRUPT : Infinity,
    )
    this.#around.emit({ type: 'interrupting', pending: this.#pending() })
    const members = [...new Set([...this.#members.values(), ...this.#draining])].filter(
      (m) => m.interruptible,
    )
    this.#draining.clear()

    const work = this.#work.interrupt()
    const losses = members.map((member) => member.interrupt(deadline))
    work.abort()
    this.journal.mayLose(() =>
      merge(
        work.cut(),
        losses.flatMap((cut) => cut()),
      ),
    )

    await this.#until(() => members.every((member) => member.settled) && work.hasEnded(), deadline)
    for (const member of members) member.giveUp()
    work.giveUp()
  }

  /** Participants side by side, then the hooks one by one, last first. Work that turns up gets a drain of its own. */
  async #closeAll(): Promise<void> {
    const patience = (): number => Math.min(this.#deadline, this.#isBusy ? Infinity : this.#closing.patience)
    while (this.#members.size + this.#hooks.length > 0 || this.#clock.now() < patience()) {
      if (this.#isBusy) await this.#finishWork(this.#halfway())
      if (this.#members.size > 0) await this.#closeParticipants()
      else if (this.#hooks.length > 0) await this.#closeHook(this.#hooks.pop() as Hook)
      else if (!this.#isBusy) await this.#changes.next(patience())
    }
    this.#state = 'stopped'
    if (this.#isBusy) await this.#interrupt()
  }

  /** What is added after the stop, by a start-up that was still under way, gets a limit of its own. */
  #closeStragglers(): void {
    this.#deadline = this.#clock.now() + this.#around.limit
    this.#stragglers = this.#stragglers.then(() => this.#watching(this.#closeAll()))
  }

  async #closeParticipants(): Promise<void> {
    // One that joined while the others were interrupted has its own drain to finish first.
    const ready = [...this.#members.values()].filter((member) => !this.#draining.has(member))
    const participants = ready.map((member) => member.participant)
    for (const participant of participants) this.#members.delete(participant)
    // A framework's close hooks are hooks, so they wait for the work that closing the participants has begun.
    for (const p of participants.toReversed())
      if (p.afterClose) this.#hooks.push({ name: p.name, close: p.afterClose.bind(p) })
    const closers = participants.flatMap((p) => (p.onClose ? { name: p.name, close: p.onClose.bind(p) } : []))
    // They are asked to take half of the time, since some use all that they are given.
    if (closers.length > 0) await this.#closing.run(closers, this.#halfway(), this.#endOfHook())
  }

  #closeHook(hook: Hook): Promise<void> {
    const deadline = Math.min(this.#endOfHook(), this.#clock.now() + (hook.timeout ?? Infinity))
    return this.#closing.run([hook], deadline, deadline)
  }

  async #tell(reporters: readonly Reporter[], report: Report): Promise<void> {
    const { emit, limit } = this.#around
    let left = reporters.length
    for (const reporter of reporters) {
      void (async () => reporter(report))()
        .catch((error: unknown) => emit({ type: 'reporter-failed', error }))
        .then(() => --left === 0 && this.#changes.notify())
    }
    await this.#changes.until(() => left === 0, this.#startedAt + limit - exitMargin(limit) / 2)
    if (left > 0) emit({ type: 'reporter-late' })
  }

  #keepSaying(firstIn: number): void {
    this.#stopSaying = this.#clock.after(firstIn, () => {
      const pending = this.#pending()
      if (pending.length > 0) this.#around.emit({ type: 'waiting', pending })
      this.#keepSaying(WAITING_INTERVAL)
    })
  }

  #pending(): string[] {
    const draining = [...this.#draining]
    const work = merge(
      draining.flatMap((member) => member.pending()),
      this.#work.names(),
    )
    return [
      ...(work.length > 0 ? work : draining.map(({ participant }) => participant.name)),
      ...this.#closing.names,
    ]
  }

  /** Looks only after a turn of the loop, since nothing is busy between `await track(a)` and `track(b)`. */
  async #until(condition: () => boolean, deadline: number): Promise<void> {
    await sleep(0, this.#clock)
    while (this.#clock.now() < deadline && !condition()) {
      await this.#changes.next(deadline)
      await sleep(0, this.#clock)
    }
  }

  #halfway(): number {
    return this.#clock.now() + Math.max(0, this.#deadline - this.#clock.now()) / 2
  }

  /** A hook may take all of the time but a small share for each later one, so that every one gets its call. */
  #endOfHook(): number {
    return this.#deadline - shareOfLater(Math.max(0, this.#deadline - this.#clock.now()), this.#hooks.length)
  }
}

/** A participant may name work that is a scope too. */
function merge(some: readonly string[], others: readonly string[]): string[] {
  return [...some, ...without(others, some)]
}
