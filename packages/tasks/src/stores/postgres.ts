import { checkArgument, checkOptions } from '@shutdown/core'
import type { Pool } from 'pg'
import { hideAddress, isKey } from '../arguments.js'
import {
  CHANGING,
  type Change,
  FINISHED,
  type InsertInTransaction,
  type Query,
  type Row,
  STATUSES,
  type StepRecord,
  type Store,
  storedName,
  type Tally,
  type TaskKey,
  UNFINISHED,
  WAITING,
} from '../store.js'
import { batchOf, type Columns, textArray } from './postgres-batch.js'
import { Connections, isPool, LASTING } from './postgres-connections.js'
import { endDeadLeases, takeLock } from './postgres-locks.js'
import { findSchema, openLedger, type Tables, tablesIn } from './postgres-schema.js'
import { StepReader } from './postgres-steps.js'
import { insertThrough, readTransaction } from './postgres-transaction.js'
import {
  COLUMNS,
  column,
  FIELDS,
  firstColumn,
  literals,
  newState,
  STEP_NAMES,
  selection,
  TYPES,
  toClaim,
  toRow,
  toTally,
} from './sql.js'

export interface PostgresOptions {
  /** The schema of the store's tables. Default: the one that the pool's `search_path` leads to. */
  schema?: string
}

/** PostgreSQL cuts a longer name short. */
const MAX_NAME_BYTES = 63

const INSERTED: Columns<Row> = FIELDS.map((field) => [column(field), TYPES[field], (row) => row[field]])

const CHANGED: Columns<Change> = [
  ...(['id', 'createdAt', ...CHANGING] as const).map((field): Columns<Change>[number] => [
    column(field),
    TYPES[field],
    ({ row }) => row[field],
  ]),
  ['writes_state', 'boolean', ({ writesState }) => writesState],
  ['state', 'text', newState],
  ['from_status', 'text', ({ from }) => from.status],
  ['from_claim', 'bigint', ({ from }) => from.claim],
  ['from_step', 'bigint', ({ from }) => from.step],
]

type StepOf = { id: string; step: StepRecord }

const STEPS: Columns<StepOf> = [
  ['id', 'text', ({ id }) => id],
  ['name', 'text', ({ step }) => storedName(step)],
  ['result', 'text', ({ step }) => step.result],
  ['recorded_at', 'bigint', ({ step }) => step.at],
]

const ASSIGNMENTS = CHANGING.map((field) => `${column(field)} = given.${column(field)}`).join()

/** IS TRUE hides the status from the planner, which could else reach a row through all the others of that status. */
const updateRows = ({ tasks }: Tables, given: string): string => `
  UPDATE ${tasks} AS task
  SET ${ASSIGNMENTS}, state = CASE WHEN writes_state THEN given.state ELSE task.state END
  FROM ${given}
  WHERE task.id = given.id AND (
    task.created_at = given.created_at AND task.status = from_status AND task.claim = from_claim AND task.step <= from_step
  ) IS TRUE
  RETURNING task.id`

const withSteps = (tables: Tables, update: string, given: string): string => `
  WITH changed AS (${update}, task.created_at, task.claim), steps AS (
    INSERT INTO ${tables.steps} (created_at, id, name, claim, result, recorded_at)
    SELECT created_at, id, name, claim, result, recorded_at
    FROM changed JOIN ${given} USING (id)
    ON CONFLICT DO NOTHING
  ) SELECT id FROM changed`

const asText = (field: string): string => `${column(field)}::text`

/** Batches that lock their rows in the same order do not deadlock. */
const byId = (a: Row, b: Row): number => (a.id < b.id ? -1 : 1)

class PostgresStore implements Store {
  readonly #pool: Pool
  readonly #reads: Connections
  readonly #steps: StepReader
  readonly #writes: Connections
  /** One connection that stays open, since it holds the lock. */
  readonly #renewals: Connections
  readonly #onLockLost = new Set<() => void>()
  /** Settled once. Every statement names its schema, so a connection's own `search_path` no longer matters. */
  #settled: Tables | undefined

  constructor(pool: Pool, schema: string | undefined) {
    this.#pool = pool
    this.#reads = new Connections(pool, { max: 2 })
    this.#steps = new StepReader(this.#reads)
    this.#writes = new Connections(pool, { max: 2 })
    this.#renewals = new Connections(pool, { max: 1, ...LASTING }, () => {
      for (const onLost of this.#onLockLost) onLost()
    })
    this.#settled = schema === undefined ? undefined : tablesIn(schema)
  }

  async open(): Promise<number> {
    const tables = this.#settled ?? tablesIn(await findSchema(this.#pool))
    this.#settled ??= tables
    return openLedger(this.#renewals, this.#settled)
  }

  async insert(rows: readonly Row[], areFresh = false): Promise<string[]> {
    const parameters: unknown[] = []
    const given = batchOf(INSERTED, rows.toSorted(byId), parameters)
    const sql = `INSERT INTO ${this.#tables.tasks} (${COLUMNS}) SELECT * FROM ${given}`
    // ON CONFLICT makes each row cost half as much again.
    const ifTaken = areFresh ? '' : 'ON CONFLICT (id) DO NOTHING RETURNING id'
    const inserted = await this.#writes.query(`${sql} ${ifTaken}`, parameters)
    return areFresh ? rows.map(({ id }) => id) : firstColumn(inserted)
  }

  join(transaction: unknown): InsertInTransaction {
    const query = readTransaction(transaction)
    return (row) => insertThrough(query, this.#tables, row)
  }

  async update(changes: readonly Change[]): Promise<string[]> {
    const parameters: unknown[] = []
    const sorted = changes.toSorted((a, b) => byId(a.row, b.row))
    const update = updateRows(this.#tables, batchOf(CHANGED, sorted, parameters))
    const steps = changes.flatMap(({ row, steps = [] }) => steps.map((step) => ({ id: row.id, step })))
    const sql = steps.length > 0 ? withSteps(this.#tables, update, batchOf(STEPS, steps, parameters)) : update
    return firstColumn(await this.#writes.query(sql, parameters))
  }

  async get(id: string): Promise<Row | undefined> {
    return (await this.#select(`${this.#tables.tasks} WHERE id = $1`, [id]))[0]
  }

  find({ names, statuses, suspect, order, before, limit, values }: Query): Promise<Row[]> {
    const direction = order === 'oldest' ? 'ASC' : 'DESC'
    const first = `ORDER BY task.created_at ${direction}, task.id ${direction} LIMIT $4`
    // One short scan of the index for each combination: with ANY, PostgreSQL would sort all rows that match.
    return this.#select(
      `unnest($1::text[]) AS each_status, unnest($2::text[]) AS each_name, unnest($3::boolean[]) AS each_suspect,
      LATERAL (
        SELECT * FROM ${this.#tables.tasks} AS task
        WHERE status = each_status AND name = each_name AND suspect = each_suspect
        ${before ? 'AND (created_at, id) < ($5, $6)' : ''} ${first}
      ) AS task ${first}`,
      [statuses, names, suspect, limit, ...(before ? [before.createdAt, before.id] : [])],
      values,
    )
  }

  async unfinished(ids: readonly string[]): Promise<string[]> {
    const sql = `SELECT id FROM ${this.#tables.tasks}
      WHERE id = ANY ($1) AND (status IN (${literals(UNFINISHED)})) IS TRUE`
    return firstColumn(await this.#reads.query(sql, [textArray(ids)]))
  }

  async count(name: string): Promise<Tally[]> {
    const sql = `SELECT status, count(*)::text, min(created_at)::text FROM ${this.#tables.tasks}
      WHERE status IN (${literals(STATUSES)}) AND name = $1 GROUP BY status`
    return (await this.#reads.query(sql, [name])).map(toTally)
  }

  async steps(task: TaskKey, values = true): Promise<StepRecord[]> {
    return this.#steps.read(this.#tables.steps, task, values)
  }

  async forgetSteps({ id, createdAt, claim }: Row, which: 'all' | 'failed'): Promise<void> {
    const sql = `DELETE FROM ${this.#tables.steps} WHERE created_at = $1 AND id = $2 AND claim <= $3 AND name LIKE $4`
    await this.#reads.query(sql, [createdAt, id, claim, STEP_NAMES[which]])
  }

  async renew(owner: string, duration: number): Promise<void> {
    await this.#renewals.query(
      `INSERT INTO ${this.#tables.leases} AS lease VALUES ($1, clock_timestamp() + $2 * interval '1 millisecond')
      ON CONFLICT (owner) DO UPDATE SET expires_at = greatest(lease.expires_at, excluded.expires_at)`,
      [owner, duration],
    )
  }

  lock(owner: string, onLost: () => void): Promise<void> {
    this.#onLockLost.add(onLost)
    return this.#renewals.use((client) => takeLock(client, this.#tables, owner))
  }

  async endDeadLeases(): Promise<boolean> {
    return (await this.#reads.query(endDeadLeases(this.#tables))).length > 0
  }

  async owned(owner: string): Promise<Pick<Row, 'id' | 'claim'>[]> {
    const sql = `SELECT id, claim::text FROM ${this.#tables.tasks} WHERE status = 'running' AND owner = $1`
    return (await this.#reads.query(sql, [owner])).map(toClaim)
  }

  orphans(limit: number): Promise<Row[]> {
    const { tasks, leases } = this.#tables
    // The order is the index's: with a bare LIMIT, the planner may hope to find its rows early in the whole table.
    return this.#select(
      `${tasks} AS task WHERE status = 'running' AND owner NOT IN (SELECT owner FROM ${leases} WHERE expires_at > now())
      ORDER BY task.name, task.suspect, task.created_at LIMIT $1`,
      [limit],
    )
  }

  async waitingNames(): Promise<string[]> {
    const sql = `SELECT DISTINCT name FROM ${this.#tables.tasks} WHERE status IN (${literals(WAITING)})`
    return firstColumn(await this.#reads.query(sql))
  }

  async purge(names: readonly string[], time: number, limit: number): Promise<number> {
    const { tasks, steps, leases, locks } = this.#tables
    const deleted = await this.#reads.query(
      `WITH leases AS (DELETE FROM ${leases} WHERE expires_at < now()),
      locks AS (DELETE FROM ${locks} WHERE owner NOT IN (SELECT owner FROM ${leases})),
      expired AS (
        SELECT created_at, id FROM ${tasks}
        WHERE status IN (${literals(FINISHED)}) AND name = ANY ($1) AND suspect = ANY ('{f,t}')
        AND created_at < $2 AND updated_at < $2 LIMIT $3 FOR UPDATE SKIP LOCKED
      ), steps AS (
        DELETE FROM ${steps} WHERE ctid = ANY (ARRAY(
          SELECT step.ctid FROM expired, LATERAL (
            SELECT ctid FROM ${steps} WHERE created_at = expired.created_at AND id = expired.id LIMIT $3
          ) AS step LIMIT $3
        )) RETURNING id
      ), tasks AS (
        DELETE FROM ${tasks} WHERE id = ANY (ARRAY(SELECT id FROM expired)) AND (SELECT count(*) FROM steps) < $3
        RETURNING id
      ) SELECT id FROM steps UNION ALL SELECT id FROM tasks`,
      [names, time, limit],
    )
    return deleted.length
  }

  async close(): Promise<void> {
    await Promise.all([this.#reads, this.#writes, this.#renewals].map((connections) => connections.close()))
  }

  get #tables(): Tables {
    if (!this.#settled) throw new Error('the store has not been opened')
    return this.#settled
  }

  async #select(source: string, parameters: unknown[], values = true): Promise<Row[]> {
    return (await this.#reads.query(`SELECT ${selection(values, asText)} FROM ${source}`, parameters)).map(
      toRow,
    )
  }
}

/** Keeps tasks in PostgreSQL. It opens up to five connections of its own, with the settings of `pool`. */
export function postgresStore(pool: Pool, options: PostgresOptions = {}): Store {
  checkArgument(
    isPool(pool),
    'The argument of postgresStore()',
    'a Pool of the package pg',
    hideAddress(pool),
  )
  checkOptions(options, 'postgresStore()', ['schema'])
  const { schema } = options
  const isName = schema === undefined || (isKey(schema) && Buffer.byteLength(schema) <= MAX_NAME_BYTES)
  checkArgument(isName, 'schema', `the name of a schema, of 1 to ${MAX_NAME_BYTES} bytes`, schema)
  return new PostgresStore(pool, schema)
}
