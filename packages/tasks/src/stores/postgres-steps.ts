import { nextTurn } from '../next-turn.js'
import type { StepRecord, TaskKey } from '../store.js'
import { batchOf, type Columns } from './postgres-batch.js'
import type { Connections } from './postgres-connections.js'
import { toStep } from './sql.js'

/** Few, since the steps of each may be large. */
const TASKS_AT_ONCE = 25

const KEYS: Columns<[place: number, task: TaskKey]> = [
  ['place', 'bigint', ([place]) => place],
  ['id', 'text', ([, { id }]) => id],
  ['created_at', 'bigint', ([, { createdAt }]) => createdAt],
]

/** Reads recorded steps. The tasks of a dead process all ask in one turn of the event loop, and share their queries. */
export class StepReader {
  readonly #reads: Connections
  #unsent: { tasks: TaskKey[]; values: boolean; rows: Promise<unknown[][]> } | undefined

  constructor(reads: Connections) {
    this.#reads = reads
  }

  async read(table: string, task: TaskKey, values: boolean): Promise<StepRecord[]> {
    let group = this.#unsent
    if (group?.values !== values || group.tasks.length === TASKS_AT_ONCE) {
      const tasks: TaskKey[] = []
      group = this.#unsent = { tasks, values, rows: nextTurn().then(() => this.#send(table, tasks, values)) }
    }
    const place = String(group.tasks.push(task) - 1)
    return (await group.rows).filter((cells) => cells.at(-1) === place).map(toStep)
  }

  #send(table: string, tasks: TaskKey[], values: boolean): Promise<unknown[][]> {
    if (this.#unsent?.tasks === tasks) this.#unsent = undefined
    const parameters: unknown[] = []
    const given = batchOf(KEYS, [...tasks.entries()], parameters)
    // Sorting inside the join keeps the planner to one short scan of the index for each task.
    const sql = `SELECT step.*, given.place::text FROM ${given}, LATERAL (
      SELECT name, ${values ? 'result' : 'NULL'}, recorded_at::text FROM ${table} AS step
      WHERE created_at = given.created_at AND id = given.id ORDER BY claim, step.recorded_at, ctid
    ) AS step`
    return this.#reads.query(sql, parameters)
  }
}
