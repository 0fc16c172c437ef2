import { CHANGING, UNFINISHED } from '../../src/store.js'
import type { World } from './world.js'

/** A ledger in memory. Each call takes a while to arrive and to be answered, and an outage may cut either way. */
export class Database {
  readonly rows = new Map()
  /** By the id of their task. */
  readonly steps = new Map()
  down = false
  readonly #world: World
  readonly #leases = new Map()
  /** The process of each owner. */
  readonly #locks = new Map()

  constructor(world: World) {
    this.#world = world
  }

  connect(process, latency: number) {
    const travel = async () => {
      await process.sleep(this.#world.random() * latency)
      if (this.down) throw new Error('read ECONNRESET')
    }
    const remote =
      (call) =>
      async (...args) => {
        await travel()
        const answer = call(...args)
        await travel()
        return answer
      }
    const calls = Object.entries(this.#calls(process)).map(([name, call]) => [name, remote(call)])
    return { ...Object.fromEntries(calls), async close() {} }
  }

  #calls(process) {
    const where = (condition) => [...this.rows.values()].filter(condition)
    const running = (condition) => where((row) => row.status === 'running' && condition(row.owner))
    return {
      open: () => 1,
      insert: (rows) =>
        rows.filter((row) => !this.rows.has(row.id) && this.rows.set(row.id, row)).map(({ id }) => id),
      update: (changes) => changes.filter((change) => this.#apply(change)).map(({ row }) => row.id),
      get: (id) => this.rows.get(id),
      find: ({ names, statuses, suspect, limit }) =>
        where(
          (row) => names.includes(row.name) && statuses.includes(row.status) && suspect.includes(row.suspect),
        )
          .sort((a, b) => a.createdAt - b.createdAt)
          .slice(0, limit),
      unfinished: (ids) => ids.filter((id) => UNFINISHED.includes(this.rows.get(id)?.status)),
      steps: ({ id }) => this.steps.get(id) ?? [],
      forgetSteps: ({ id, claim }, which) => {
        const stays = (step) => step.claim > claim || (which === 'failed' && !step.failed)
        this.steps.set(id, this.steps.get(id)?.filter(stays))
      },
      renew: (owner, duration) =>
        this.#leases.set(owner, Math.max(this.#leases.get(owner) ?? 0, this.#world.now + duration)),
      lock: (owner) => this.#locks.set(owner, process),
      endDeadLeases: () =>
        [...this.#locks].filter(([owner, { alive }]) => !alive && this.#leases.delete(owner)).length > 0,
      owned: (owner) => running((each) => each === owner),
      orphans: () => running((owner) => !(this.#leases.get(owner) > this.#world.now)),
      waitingNames: () => [],
      purge: () => 0,
    }
  }

  #apply({ row, from, writesState, steps = [] }): boolean {
    const stored = this.rows.get(row.id)
    if (stored?.status !== from.status || stored.claim !== from.claim || stored.step > from.step) return false
    const fields = writesState ? [...CHANGING, 'state'] : CHANGING
    this.rows.set(row.id, { ...stored, ...Object.fromEntries(fields.map((field) => [field, row[field]])) })
    const added = steps.map((step) => ({ ...step, claim: row.claim }))
    this.steps.set(row.id, [...(this.steps.get(row.id) ?? []), ...added])
    return true
  }
}
