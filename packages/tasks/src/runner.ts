import { EventEmitter, once } from 'node:events'
import { type Shutdown, within } from '@shutdown/core'
import type { Background } from './background.js'
import { leaseLapsed } from './errors.js'
import type { Lease } from './lease.js'
import type { Ledger } from './ledger.js'
import { nextTurn } from './next-turn.js'
import type { Definition } from './options.js'
import { Places } from './places.js'
import { findSuspects } from './recovery.js'
import { claimed, type NewTask, newRow, released } from './rows.js'
import { Run, type Services } from './run.js'
import { type Row, UNFINISHED, WAITING } from './store.js'
import { isTriedElsewhere, nextTrial } from './suspects.js'
import { YoungMap } from './young-map.js'

const MAX_CLAIMS = 500
/** How long a start waits for a place that only a slow write keeps. Once tasks queue, each costs two more calls. */
const TURNOVER_WAIT = 200

const claimKey = ({ id, claim }: Pick<Row, 'id' | 'claim'>): string => `${claim} ${id}`

export interface RunnerParts {
  shutdown: Shutdown
  ledger: Ledger
  lease: Lease
  background: Background
  definitions: ReadonlyMap<string, Definition>
  concurrency: number
}

/** Decides which tasks this process runs, and when. */
export class Runner {
  readonly #parts: RunnerParts
  readonly #places: Places
  /** For runs that have only their outcome left to record. While these are full, such a run keeps its own place. */
  readonly #endingPlaces: Places
  readonly #services: Services
  /** From before its claim is written until its handler has settled or is left behind, each with whether the claim is confirmed. */
  readonly #runs = new YoungMap<Run, boolean>()
  readonly #events = new EventEmitter<{ idle: [] }>()
  /** A handler may wait on nothing but its signal, and Node would take that for the end of the script. */
  readonly #keepAlive: NodeJS.Timeout
  /** The last suspects that resumed. The next ones wait until it is over. */
  #trial: { ids: Set<string>; exclusive: boolean; timer: NodeJS.Timeout } | undefined
  /** Whether tasks may be waiting for a place. New ones then queue behind them. */
  #backlog = false
  #wanted = { tasks: false, suspects: false }
  #filling = false
  /** Resolves when each run that has its outcome has left its place. */
  #vacated: Promise<void> | undefined
  #turnover: Promise<void> | undefined

  constructor(parts: RunnerParts) {
    const { shutdown, ledger, lease, background, concurrency } = parts
    this.#parts = parts
    this.#places = new Places(concurrency, () => this.#fillSoon())
    this.#endingPlaces = new Places(concurrency, () => {})
    this.#keepAlive = background(() => setInterval(() => {}, 2 ** 30).unref())
    this.#services = {
      shutdown,
      ledger,
      background,
      places: this.#places,
      onCleared: (row) => this.#leaveTrial(row),
      // The ledger has logged a failure, which costs the heir no more than one more try.
      onLost: (row) => void lease.vouchForHeir(row).catch(() => {}),
    }
    lease.on('lapse', () => {
      for (const run of this.runs) run.abort(leaseLapsed(run.row))
    })
    ledger.on('status', ({ status, suspect }) => {
      if (WAITING.includes(status)) this.#want(suspect ? 'suspects' : 'tasks')
    })
  }

  get runs(): Run[] {
    return this.#runs.keys()
  }

  /** The names whose tasks it runs. */
  get names(): string[] {
    return [...this.#parts.definitions.keys()]
  }

  /** Records a task, and claims it in the same write if there is room. False if its id is taken. */
  async start(task: NewTask, input: unknown): Promise<boolean> {
    const { ledger, lease, background } = this.#parts
    if (!lease.held && !this.#stopping) await background(() => lease.renew())
    // Tasks that were just started may end in their first turn. A place of theirs saves a read and a write.
    if (this.#room <= 0 && !this.#backlog) this.#turnover ??= this.#awaitTurnover()
    if (this.#turnover) await this.#turnover
    if (this.#room > 0 && !this.#backlog) {
      const row = newRow(task, lease.owner)
      return this.#admit(row, ledger.insert(row, task.isFresh), input)
    }
    this.#backlog = true
    return ledger.insert(newRow(task, null), task.isFresh)
  }

  /** Takes up waiting tasks, now or as soon as there is room. */
  lookForTasks(): void {
    this.#want('suspects')
    this.#want('tasks')
  }

  /** Lets a look that is under way end, or a slow database would be asked without a pause. */
  poll(): void {
    if (!this.#filling || this.#backlog) this.lookForTasks()
  }

  /** Brings what this process runs and what the store says it runs back in step. */
  async reconcile(): Promise<void> {
    const { ledger, lease } = this.#parts
    // Only a claim confirmed before the query was sent is sure to be in its answer.
    const earlier = this.runs.filter((run) => this.#runs.get(run))
    const owned = await ledger.use((store) => store.owned(lease.owner))

    const stored = new Set(owned.map(claimKey))
    for (const run of earlier) if (!stored.has(claimKey(run.row))) run.lose()

    const local = new Set([...earlier, ...this.runs].map((run) => claimKey(run.row)))
    const strays = owned.filter((row) => !local.has(claimKey(row)))
    await Promise.all(strays.map(({ id }) => this.#releaseStray(id)))
  }

  /** Tells the run of this claim, if it is here, that its task is no longer its own. */
  disown(row: Row): void {
    this.#runOf(row)?.lose()
  }

  async idle(): Promise<void> {
    while (this.#runs.size > 0) await once(this.#events, 'idle')
  }

  /** From now on, a handler that never ends no longer holds the process. */
  close(): void {
    clearInterval(this.#keepAlive)
  }

  get #stopping(): boolean {
    return this.#parts.shutdown.drainSignal.aborted
  }

  get #room(): number {
    return this.#stopping || this.#trial?.exclusive ? 0 : this.#places.free
  }

  #runOf(row: Row): Run | undefined {
    return this.runs.find((run) => run.row.id === row.id && run.row.claim === row.claim)
  }

  /** A claim whose reply was lost left a row that nobody runs. */
  async #releaseStray(id: string): Promise<void> {
    const { ledger, lease } = this.#parts
    const row = await ledger.use((store) => store.get(id))
    const isOurs = row?.status === 'running' && row.owner === lease.owner
    if (isOurs && !this.#runOf(row)) await ledger.update(released(row))
  }

  async #awaitTurnover(): Promise<void> {
    await nextTurn()
    await nextTurn()
    if (this.#vacated && this.#room <= 0) await within(TURNOVER_WAIT, this.#vacated)
    this.#turnover = undefined
  }

  #want(what: 'tasks' | 'suspects'): void {
    this.#wanted[what] = true
    this.#fillSoon()
  }

  #fillSoon(): void {
    const isWanted = this.#wanted.suspects || this.#wanted.tasks
    if (isWanted && !this.#filling && this.#parts.definitions.size > 0)
      void this.#parts.background(() => this.#fill())
  }

  async #fill(): Promise<void> {
    const { lease } = this.#parts
    this.#filling = true
    try {
      // The places that one batch of results frees are filled by one query.
      await nextTurn()
      while (this.#room > 0 && (this.#wanted.suspects || this.#wanted.tasks)) {
        if (!lease.held) await lease.renew()
        if (this.#wanted.suspects) await this.#takeSuspects()
        if (this.#wanted.tasks && this.#room > 0) await this.#takeTasks()
      }
    } catch {
      // The ledger has logged it, and the next poll tries again.
    } finally {
      this.#filling = false
    }
  }

  async #takeSuspects(): Promise<void> {
    this.#wanted.suspects = false
    if (this.#trial) return
    const { ledger, lease, background } = this.#parts
    const suspects = await findSuspects(ledger, this.names, UNFINISHED)
    const waiting = suspects.filter((row) => row.status !== 'running')
    if (waiting.length === 0 || isTriedElsewhere(suspects, lease.owner, lease.duration)) return
    const { ids, duration, exclusive } = nextTrial(
      waiting,
      this.runs.map(({ row }) => row),
    )
    const found = await Promise.all(ids.map((id) => ledger.use((store) => store.get(id))))
    const rows = found.filter((row) => row !== undefined).filter((row) => WAITING.includes(row.status))
    const taken = rows.slice(0, Math.max(this.#room, 0))
    // Another process was quicker, or new starts took the places meanwhile.
    this.#wanted.suspects ||= taken.length === 0
    this.#backlog ||= taken.length < rows.length
    if (taken.length === 0) return

    const timer = background(() => setTimeout(() => this.#endTrial(), duration).unref())
    this.#trial = { ids: new Set(taken.map(({ id }) => id)), exclusive, timer }
    await Promise.all(taken.map((row) => this.#claim(row)))
  }

  #leaveTrial({ id }: Row): void {
    if (this.#trial?.ids.delete(id) && this.#trial.ids.size === 0) this.#endTrial()
  }

  #endTrial(): void {
    clearTimeout(this.#trial?.timer)
    this.#trial = undefined
    this.lookForTasks()
  }

  async #takeTasks(): Promise<void> {
    this.#wanted.tasks = false
    const limit = Math.min(this.#room, MAX_CLAIMS)
    const rows = await this.#parts.ledger.use((store) =>
      store.find({ names: this.names, statuses: WAITING, suspect: [false], order: 'oldest', limit }),
    )
    // New starts may have taken places while the query ran.
    const taken = rows.slice(0, Math.max(this.#room, 0))
    this.#backlog = rows.length === limit || taken.length < rows.length
    this.#wanted.tasks ||= this.#backlog
    await Promise.all(taken.map((row) => this.#claim(row)))
  }

  #claim(row: Row): Promise<boolean> {
    const { ledger, lease, definitions } = this.#parts
    const change = claimed(row, lease.owner, definitions.get(row.name)?.state)
    return this.#admit(change.row, ledger.update(change))
  }

  /** Keeps a place for the row while its claim is written, and runs it if the claim wins. */
  #admit(row: Row, claiming: Promise<boolean>, input?: unknown): Promise<boolean> {
    void this.#parts.background(() => this.#execute(new Run(row, this.#services), claiming, input))
    return claiming
  }

  async #execute(run: Run, claiming: Promise<boolean>, input: unknown): Promise<void> {
    const definition = this.#parts.definitions.get(run.row.name)
    if (this.#runs.size === 0) this.#keepAlive.ref()
    this.#runs.set(run, false)
    this.#places.take(run)
    if ((await claiming.catch(() => false)) && definition) {
      this.#runs.set(run, true)
      // Whoever started the task hears so first, even if its handler blocks or kills the process.
      await nextTurn()
      await run.execute(definition.handlers, input)
      // The next task can be claimed while this outcome is written, unless the store has fallen behind with those.
      this.#vacated = this.#endingPlaces.regain(run)
      await this.#vacated
      this.#places.leave(run)
      await run.ending
      this.#endingPlaces.leave(run)
    }
    this.#runs.delete(run)
    this.#leaveTrial(run.row)
    this.#places.leave(run)
    if (this.#runs.size > 0) return
    this.#keepAlive.unref()
    this.#events.emit('idle')
  }
}
