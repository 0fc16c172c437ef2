import { setTimeout as sleep } from 'node:timers/promises'
import { describeValue, type Log, ShutdownError } from '@shutdown/core'
import type { Lease } from './lease.js'
import type { Ledger } from './ledger.js'
import { Recovery } from './recovery.js'
import { now } from './rows.js'
import type { Runner } from './runner.js'

const DEATH_INTERVAL = 100
const POLL_INTERVAL = 250
const TIDY_INTERVAL = 60_000
const FIRST_TIDY = 1000
const STALL_INTERVAL = 10_000
const PURGE_AT_ONCE = 1000

/** What a process does for the ledger in the background. Its timers hold no process open. */
export class Upkeep {
  readonly #ledger: Ledger
  readonly #lease: Lease
  readonly #log: Log
  /** The chores go on through a stop, for the tasks that are still running. */
  readonly #stopped = new AbortController()
  /** The names that need no warning. */
  readonly #known = new Set<string>()

  constructor(ledger: Ledger, lease: Lease, log: Log) {
    this.#ledger = ledger
    this.#lease = lease
    this.#log = log
    void this.#repeat(TIDY_INTERVAL, () => this.#nameStrangers(), FIRST_TIDY)
  }

  /** The process has a definition or a client for this name. */
  know(name: string): void {
    this.#known.add(name)
  }

  /** Begins the chores of a process that runs tasks. Each has its own loop, so that a slow query delays no other. */
  serve(runner: Runner, retention: number): void {
    if (this.#stopped.signal.aborted) return
    const recovery = new Recovery(this.#ledger, this.#lease, this.#log)
    this.#lease.start()
    void this.#repeat(this.#lease.interval, () => runner.reconcile())
    void this.#repeat(DEATH_INTERVAL, () => recovery.look(runner.names))
    void this.#repeat(POLL_INTERVAL, () => runner.poll())
    void this.#repeat(STALL_INTERVAL, () => {
      for (const run of runner.runs) run.sayIfStalled()
    })
    if (Number.isFinite(retention)) {
      void this.#repeat(
        Math.min(retention, TIDY_INTERVAL),
        () => this.#purge(runner.names, retention),
        FIRST_TIDY,
      )
    }
  }

  stop(): void {
    this.#stopped.abort()
    this.#lease.stop()
  }

  async #repeat(interval: number, chore: () => unknown, firstAfter: number = interval): Promise<void> {
    const { signal } = this.#stopped
    for (let wait = firstAfter; !signal.aborted; wait = interval) {
      try {
        await sleep(wait, undefined, { signal, ref: false })
        await chore()
      } catch (error) {
        if (!signal.aborted && !(error instanceof ShutdownError)) this.#log.error('Task upkeep failed', error)
      }
    }
  }

  async #purge(names: readonly string[], retention: number): Promise<void> {
    const time = Math.floor(now() - retention * 1000)
    while (!this.#stopped.signal.aborted) {
      const purged = await this.#ledger.use((store) => store.purge(names, time, PURGE_AT_ONCE))
      if (purged < PURGE_AT_ONCE) return
      await sleep(1, undefined, { ref: false })
    }
  }

  async #nameStrangers(): Promise<void> {
    for (const name of await this.#ledger.use((store) => store.waitingNames())) {
      if (this.#known.has(name)) continue
      this.know(name)
      const stay = 'They stay as they are until a process that defines it takes them up'
      this.#log.warn(
        `Tasks named ${describeValue(name)} are waiting, and that name is not defined here. ${stay}`,
      )
    }
  }
}
