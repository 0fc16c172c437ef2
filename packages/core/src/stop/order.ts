// The order of a stop. Read `#run` first.
import { Changes } from '../changes.js'
import type { Clock } from '../clock.js'
import type { OwnLog } from '../log.js'
import type { Limit } from '../platform.js'
import { formatDuration, formatList, without } from '../text.js'
import type { Participant, Report, State } from '../types.js'
import type { WorkScope } from '../work/scope.js'
import { anyBusy, busyScopes, describe, type Filter, givenUp, nameWork, watchWork } from '../work/workload.js'
import { drainTime, exitMargin, LATEST_START, shareOfLater } from './budget.js'
import { Journal, type Step, type Trigger } from './journal.js'
import { Member } from './member.js'
import { logReport } from './report.js'
import type { Hook, TreeNode } from './tree.js'

export interface Surroundings {
  readonly log: OwnLog
  readonly limit: Limit
  /** The scopes that the stop answers for. */
  readonly work: Filter
  readonly clock?: Clock
  readonly exit?: ExitSteps
}

/** What only an exit has to do, for what belongs to the process and to no `Shutdown`. */
export interface ExitSteps {
  hasListenersToCall(): boolean
  /** The stop is the service's own, so its listeners are what closes the resources. */
  areListenersTheStop(): boolean
  /** For how many milliseconds at most they may be kept waiting. */
  patience(): number
  /** Stops reading the WebSockets that no participant has. */
  pauseSockets(): void
  /** If no app has claimed a server, all servers are the service's own, and are drained. */
  drainOwnServers(): void
  callListeners(): void
  /** If the stop is the service's own, this resolves only where we have to end the process after all. */
  stepAside(): Promise<void>
  drainSpareServers(): void
}

const WAITING_INTERVAL = 3000
/** Somebody who presses Ctrl-C again will not wait out half of a long limit. */
const HURRIED_INTERRUPT = 1000
/** How much longer than its own `timeout` a hook may hold up the end of the stop. */
const OVERTIME = 1000

/** One stop of one subtree. It knows nothing of signals or of HTTP. */
export class Stop {
  state: State = 'running'
  readonly journal: Journal
  /** It exists before any of the user's code runs, as that code may call stop() too. */
  readonly #outcome = Promise.withResolvers<Report>()
  /** Resolves once the report has been made, and its readers have had their time. */
  readonly report: Promise<Report> = this.#outcome.promise
  /** The participants that the drain waits for. */
  readonly draining: Set<Member> = new Set()
  readonly #around: Surroundings
  readonly #changes: Changes
  readonly #startedAt: number
  readonly #drainDeadline: number
  readonly #nodes: TreeNode[] = []
  /** The stops that had begun inside the subtree. */
  readonly #inner: Stop[] = []
  /** What has yet to close. */
  readonly #members = new Map<Participant, Member>()
  readonly #hooks: Hook[]
  /** Close steps that have not ended, each with the time until which the end of the stop waits for it. */
  readonly #closing = new Map<Step, number>()
  readonly #abandoned = new Map<WorkScope, string>()
  #stopSaying!: () => void
  #deadline = 0
  #hurried = false
  #ranOutOfTime = false
  #made: Report | undefined
  #stragglers: Promise<void> = Promise.resolve()

  constructor(top: TreeNode, around: Surroundings) {
    this.#around = around
    this.#changes = new Changes(around.clock)
    this.journal = new Journal(this.#changes, around.log)
    this.#startedAt = this.#changes.now()
    this.#drainDeadline = this.#startedAt + drainTime(around.limit.ms)
    void this.report.then(() => top.parent?.children.delete(top))
    this.take(top)
    this.#hooks = this.#nodes
      .flatMap(({ hooks }) => [...hooks])
      .sort((a, b) => a[1] - b[1])
      .map(([hook]) => hook)
  }

  async #run(reason: string): Promise<Report> {
    const { exit, limit, log } = this.#around
    const reporters = (): ((report: Report) => unknown)[] =>
      this.#nodes.flatMap((node) => [...node.reporters])
    const reserved = exitMargin(limit.ms) + shareOfLater(limit.ms, Math.min(1, reporters().length))
    this.#deadline = this.#startedAt + limit.ms - reserved

    // Participants stop taking work, and it drains. Servers first fail readiness, and serve on for their delay.
    const members = [...this.#members.values()]
    this.state = 'draining'
    log.info(`${reason}: stopping within ${formatDuration(limit.ms)} (${limit.source})`)
    this.#keepSaying(Math.min(WAITING_INTERVAL, drainTime(limit.ms) * 0.6))
    for (const { drain } of this.#nodes) drain.abort()
    for (const member of members) this.#startDrain(member)

    if (exit) {
      // The signal's other listeners close things, so they come after the work.
      await this.#afterWork(exit, 'pauseSockets')
      await this.#afterWork(exit, 'drainOwnServers')
      await this.#afterWork(exit, 'callListeners')
      // With no timer of ours, so that the event loop can run out.
      this.#stopSaying()
      await exit.stepAside()
      this.#keepSaying(WAITING_INTERVAL)
      // What the work and the listeners may have needed comes last.
      await this.#afterWork(exit, 'pauseSockets')
      await this.#afterWork(exit, 'drainSpareServers')
    }

    // What is left when only the reserve remains is interrupted. Then participants close, and hooks run.
    await this.#finishWork(this.#drainDeadline)
    if (this.#inner[0])
      await this.#changes.until(() => this.#inner.every((stop) => stop.#made), this.#endOfHook())
    this.state = 'closing'
    await this.#closeAll()

    const report = this.conclude()
    let left = reporters().length
    for (const reporter of reporters()) {
      const told = (async () => reporter(report))().catch((error) => log.error('onReport failed', error))
      void told.then(() => --left === 0 && this.#changes.notify())
    }
    if (left > 0)
      await this.#changes.until(() => left === 0, this.#startedAt + limit.ms - exitMargin(limit.ms) / 2)
    if (left > 0) log.warn('onReport has not ended within the limit')
    return report
  }

  /** Takes a node with all that is under it. One that is stopping already goes on with its own stop. */
  take(node: TreeNode): void {
    if (node.stop) {
      this.#inner.push(node.stop)
      return void node.stop.report.then(this.#changes.notify)
    }
    node.stop = this
    this.#nodes.push(node)
    if (this.state !== 'running') node.drain.abort()
    for (const participant of node.participants) this.use(participant)
    for (const child of node.children) this.take(child)
  }

  use(participant: Participant): void {
    if (this.#members.has(participant)) return
    const member = new Member(participant, this.journal)
    this.#members.set(participant, member)
    if (this.state === 'stopped') this.#closeStragglers()
    if (this.state !== 'running') this.#startDrain(member)
  }

  onClose(hook: Hook): void {
    this.#hooks.push(hook)
    this.#changes.notify()
    if (this.state === 'stopped') this.#closeStragglers()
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
    if (this.state === 'running') this.#outcome.resolve(this.#watching(this.#run(trigger.reason)))
    return this.report
  }

  /** Ends the drain now. */
  hurry(): void {
    this.#hurried = true
    for (const inner of this.#inner) inner.hurry()
    this.#changes.notify()
  }

  /** Makes the report. It is called early where a service ends the process by itself. */
  conclude(): Report {
    const { log, limit, work } = this.#around
    this.#stopSaying()
    this.#abandon(givenUp(work))
    for (const name of this.#abandoned.values()) this.journal.abandoned.push(name)
    for (const inner of this.#inner) if (!inner.#made) this.journal.losses.push(() => inner.#pending())
    const time = this.#changes.now()
    const report = this.journal.report(
      time - this.#startedAt,
      this.#inner.flatMap((inner) => inner.#made ?? []),
    )
    this.#made = report
    logReport(log, report, this.#ranOutOfTime ? limit.grace : undefined)
    return report
  }

  readonly #isBusy = (): boolean => this.draining.size > 0 || anyBusy(this.#around.work)

  #watching<T>(running: Promise<T>): Promise<T> {
    return running.finally(watchWork(this.#around.work, this.#changes.notify))
  }

  #startDrain(member: Member): void {
    this.draining.add(member)
    this.#changes.notify()
    const inTime = this.state === 'draining' && this.#changes.now() < this.#drainDeadline
    const drained = member.drain(inTime ? this.#drainDeadline : this.#halfway(), this.#changes.clock)
    void drained.then(() => this.draining.delete(member) && this.#changes.notify())
  }

  /** The work may be waiting for the step in turn. So may a response that is merely open, if it is a long poll. */
  async #afterWork(exit: ExitSteps, step: keyof ExitSteps): Promise<void> {
    const { work, limit, log } = this.#around
    const isParked = (scope: WorkScope): boolean => scope.response !== undefined && !scope.canGoOn
    const comesFirst: Filter = (scope) =>
      work(scope) && !scope.owner.isSpare && !(exit.hasListenersToCall() && isParked(scope))
    const hasWork = (): boolean =>
      [...this.draining].some(({ participant }) => !(exit.hasListenersToCall() && participant.isParked)) ||
      anyBusy(comesFirst) ||
      this.#inner.some(({ state }) => state === 'draining')
    const patience = exit.hasListenersToCall() ? exit.patience() : Infinity
    const latest = this.#startedAt + Math.min(drainTime(limit.ms) * LATEST_START, patience)
    await this.#changes.until(() => this.#hurried || !hasWork(), latest)
    if (step === 'callListeners' && exit.hasListenersToCall() && hasWork()) {
      log.warn(`the signal's other listeners cannot wait any longer for ${formatList(this.#pending())}`)
      if (exit.areListenersTheStop()) this.#abandon(busyScopes(comesFirst))
    }
    void exit[step]()
  }

  async #finishWork(deadline: number): Promise<void> {
    await this.#changes.until(() => this.#hurried || !this.#isBusy(), deadline)
    this.#abandon(givenUp(this.#around.work))
    this.#ranOutOfTime ||= !this.#hurried && this.#isBusy()
    if (this.#isBusy()) await this.#interrupt()
  }

  /** Aborts what is left, and gives it half of the remaining time to settle. */
  async #interrupt(): Promise<void> {
    const deadline = Math.min(
      this.#halfway(),
      this.#hurried ? this.#changes.now() + HURRIED_INTERRUPT : Infinity,
    )
    this.#around.log.warn(`interrupting ${formatList(this.#pending())}`)
    const members = [...new Set([...this.#members.values(), ...this.draining])].filter((m) => m.interruptible)
    this.draining.clear()

    // Work that is certain is cut from this moment, even if it then returns: it may have given up at its signal.
    const busy = busyScopes(this.#around.work)
    const certain = new Map(busy.filter((scope) => scope.isCertain).map((scope) => [scope, describe(scope)]))
    const isCut = (scope: WorkScope): boolean => certain.has(scope) && !scope.isReleased
    // The abort resets the response of a stream, after which it looks as if it had ended.
    this.#abandon(busy.filter((scope) => scope.response && !certain.has(scope)))
    const losses = members.map((member) => member.interrupt(deadline))
    for (const scope of busy) scope.abort()
    const cut = (): string[] => [...certain].flatMap(([scope, name]) => (isCut(scope) ? name : []))
    const lost = (): string[] => losses.flatMap((loss) => loss())
    this.journal.losses.push(() => merge(cut(), lost()))

    await this.#changes.until(() => members.every((m) => m.settled) && !busy.some((s) => s.isBusy), deadline)
    for (const member of members) member.giveUp()
    this.#abandon(busy.filter((scope) => scope.isBusy && !isCut(scope)))
    for (const scope of busy) scope.isForgotten = true
  }

  /** Participants side by side, then the hooks one by one, last first. Work that turns up gets a drain of its own. */
  async #closeAll(): Promise<void> {
    const patience = (): number =>
      Math.min(this.#deadline, this.#isBusy() ? Infinity : Math.max(...this.#closing.values()))
    while (this.#members.size + this.#hooks.length > 0 || this.#changes.now() < patience()) {
      if (this.#isBusy()) await this.#finishWork(this.#halfway())
      if (this.#members.size > 0) await this.#closeParticipants()
      else if (this.#hooks.length > 0) await this.#close(this.#hooks.splice(-1))
      else if (!this.#isBusy()) await this.#changes.next(patience())
    }
    this.state = 'stopped'
    if (this.#isBusy()) await this.#interrupt()
  }

  /** What is added after the stop, by a start-up that was still under way, gets a limit of its own. */
  #closeStragglers(): void {
    this.#deadline = this.#changes.now() + this.#around.limit.ms
    this.#stragglers = this.#stragglers.then(() => this.#watching(this.#closeAll()))
  }

  async #closeParticipants(): Promise<void> {
    // One that joined while the others were interrupted has its own drain to finish first.
    const ready = [...this.#members].flatMap(([participant, member]) =>
      this.draining.has(member) ? [] : participant,
    )
    const hooksOf = (method: 'onClose' | 'afterClose'): Hook[] =>
      ready.flatMap((p) => (p[method] ? { name: p.name, close: p[method].bind(p) } : []))
    for (const participant of ready) this.#members.delete(participant)
    // A framework's close hooks are hooks, so they wait for the work that closing the participants has begun.
    this.#hooks.push(...hooksOf('afterClose').reverse())
    // They are asked to take half of the time, since some use all that they are given.
    if (hooksOf('onClose').length > 0) await this.#close(hooksOf('onClose'), this.#halfway())
  }

  async #close(hooks: readonly Hook[], askedBy?: number): Promise<void> {
    const deadline = Math.min(this.#endOfHook(), this.#changes.now() + (hooks[0]?.timeout ?? Infinity))
    const steps = hooks.map(({ name, close, timeout = Infinity }) => {
      const step = this.journal.start(name, 'close', askedBy ?? deadline, close)
      this.#closing.set(step, step.startedAt + timeout + OVERTIME)
      void step.settled?.then(() => this.#closing.delete(step))
      return step
    })
    await this.#changes.until(() => steps.every((step) => !this.#closing.has(step)), deadline)
    this.#ranOutOfTime ||= hooks[0]?.timeout === undefined && steps.some((step) => !step.result)
    for (const step of steps) this.journal.moveOn(step)
  }

  #abandon(some: readonly WorkScope[]): void {
    for (const scope of some) if (!this.#abandoned.has(scope)) this.#abandoned.set(scope, describe(scope))
  }

  #keepSaying(firstIn: number): void {
    this.#stopSaying = this.#changes.clock.after(firstIn, () => {
      const pending = this.#pending()
      if (pending.length > 0) this.#around.log.info(`waiting for ${formatList(pending)}`)
      this.#keepSaying(WAITING_INTERVAL)
    })
  }

  #pending(): string[] {
    const draining = [...this.draining]
    const work = merge(
      draining.flatMap((member) => member.pending()),
      nameWork(this.#around.work),
    )
    const unnamed = work.length > 0 ? [] : draining.map(({ participant }) => participant)
    return [...work, ...[...unnamed, ...this.#closing.keys()].map(({ name }) => name)]
  }

  #halfway(): number {
    return this.#changes.now() + Math.max(0, this.#deadline - this.#changes.now()) / 2
  }

  /** A hook may take all of the time but a small share for each later one, so that every one gets its call. */
  #endOfHook(): number {
    return (
      this.#deadline - shareOfLater(Math.max(0, this.#deadline - this.#changes.now()), this.#hooks.length)
    )
  }
}

/** A participant may name work that is a scope too. */
function merge(some: readonly string[], others: readonly string[]): string[] {
  return [...some, ...without(others, some)]
}
