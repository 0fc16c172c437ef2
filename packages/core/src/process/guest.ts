import { now, systemClock, within } from '../clock.js'
import type { Settings } from '../input/settings.js'
import { exitMargin } from '../lifecycle/budget.js'
import type { Trigger } from '../lifecycle/events.js'
import { Lifecycle } from '../lifecycle/lifecycle.js'
import type { Company } from '../lifecycle/surroundings.js'
import { createLog, type OwnLog } from '../log.js'
import { narrator } from '../narrator.js'
import { type Hold, isIo } from '../scopes/hold.js'
import { registry } from '../scopes/registry.js'
import type { WorkScope } from '../scopes/scope.js'
import { seeIo } from '../scopes/seen/index.js'
import { Workload } from '../scopes/workload.js'
import type { Report, Shutdown } from '../types.js'
import { watchForStalls } from './watchdog.js'

/** What a guest needs of its process. */
export interface House {
  /** Also for a guest whose settings have changed. */
  join(guest: Guest): void
  leave(guest: Guest): void
  readonly exit: { readonly lead: Guest; companyOf(guest: Guest): Company } | undefined
}

type Reporter = (report: Report) => unknown

/** One `Shutdown` in its process: the state machine, with the settings, the log and the scopes that it works with. */
export class Guest {
  readonly shutdown: Shutdown
  readonly log: OwnLog = createLog(() => this.#settings.logger)
  readonly lifecycle: Lifecycle
  readonly #house: House
  readonly #reporters = new Set<Reporter>()
  /** Whoever begins a stop has an async context of their own, such as a request's user. No hook should run in it. */
  readonly #inOwnContext = process.getBuiltinModule('node:async_hooks').AsyncLocalStorage.snapshot()
  #settings: Settings
  #uninvited: boolean
  #undoSettings: (() => void)[] = []
  #finished: Promise<Report> | undefined

  constructor(shutdown: Shutdown, settings: Settings, uninvited: boolean, house: House) {
    this.shutdown = shutdown
    this.#settings = settings
    this.#uninvited = uninvited
    this.#house = house
    this.lifecycle = new Lifecycle({
      clock: systemClock,
      emit: narrator(this.log, () => this.#settings.limit),
      work: new Workload((scope, hold) => this.#waitsFor(scope, hold)),
      limit: () => this.#settings.limit.ms,
      laterSteps: () => Math.min(1, this.#reporters.size),
      company: () => house.exit?.companyOf(this),
    })
    process.getBuiltinModule('node:events').setMaxListeners(0, this.lifecycle.drainSignal)
  }

  get settings(): Settings {
    return this.#settings
  }

  /** The service's code has not asked for it: it comes from the preload. */
  get uninvited(): boolean {
    return this.#uninvited
  }

  /** Makes the preload's guest the service's own. */
  invite(settings: Settings): void {
    this.#settings = settings
    this.#uninvited = false
    this.moveIn()
  }

  moveIn(): void {
    const { follow, stallTimeout } = this.#settings
    const earlier = this.#undoSettings
    this.#undoSettings = [
      ...(follow ? [seeIo()] : []),
      ...(stallTimeout ? [watchForStalls(stallTimeout, this.log)] : []),
    ]
    for (const undo of earlier) undo()
    this.#house.join(this)
  }

  onReport(reporter: Reporter): () => void {
    this.#reporters.add(reporter)
    return () => void this.#reporters.delete(reporter)
  }

  /** Runs `fn` outside every scope, and outside the caller's own contexts. */
  outside<T>(fn: () => T): T {
    return this.#inOwnContext(() => registry.detach(fn))
  }

  /** Resolves once the report has been made. */
  stop(trigger: Trigger): Promise<Report> {
    return this.outside(() => {
      const startedAt = now()
      const report = this.lifecycle.stop(trigger)
      this.#finished ??= report.then((made) => this.#finish(made, startedAt))
      return this.#finished
    })
  }

  #waitsFor(scope: WorkScope, hold: Hold): boolean {
    const { owner } = scope
    if (!scope.holdsUpStop(hold) || (!this.#settings.follow && isIo(hold))) return false
    return owner.claimed ? owner.isOf(this.shutdown) : this.#house.exit?.lead === this
  }

  async #finish(report: Report, startedAt: number): Promise<Report> {
    const limit = this.#settings.limit.ms
    const exports = Array.from(this.#reporters, async (reporter) => reporter(report))
    const settled = exports.map((done) =>
      done.catch((error: unknown) => this.log.error('onReport failed', error)),
    )
    if (settled.length > 0) {
      const inTime = await within(startedAt + limit - exitMargin(limit) / 2 - now(), Promise.all(settled))
      if (!inTime) this.log.warn('onReport has not ended within the limit')
    }
    // An exit still has its last output to see to.
    if (!this.#house.exit) for (const undo of this.#undoSettings.splice(0)) undo()
    this.#house.leave(this)
    return report
  }
}
