import { randomUUID } from 'node:crypto'
import { mkdirSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { checkArgument, ShutdownError } from '@shutdown/core'
import Database from 'libsql'
import { hideAddress } from '../arguments.js'
import {
  CHANGING,
  type Change,
  FINISHED,
  FORMAT,
  type InsertInTransaction,
  type Query,
  type Row,
  STATUSES,
  STORE_TIMEOUT,
  type StepRecord,
  type Store,
  storedName,
  type Tally,
  type TaskKey,
  UNFINISHED,
  WAITING,
} from '../store.js'
import {
  BY_STATUS,
  COLUMNS,
  column,
  FIELDS,
  firstColumn,
  literals,
  newState,
  STEP_NAMES,
  selection,
  toClaim,
  toFormat,
  toRow,
  toStep,
  toTally,
  type Value,
} from './sql.js'
import { type Connection, createEngine, type Outcome, type Request, type Statement } from './sqlite-engine.js'
import { disconnect, inKeeper } from './sqlite-keeper.js'
import { LockFiles } from './sqlite-locks.js'

const IN_MEMORY = ':memory:'

/** A step's time has a table of its own, since a replica that inserts steps by position would fail on a new column. */
const SCHEMA = `
  CREATE TABLE IF NOT EXISTS shutdown_tasks (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, status TEXT NOT NULL,
    owner TEXT, claim INTEGER NOT NULL, step INTEGER NOT NULL,
    suspect INTEGER NOT NULL, deaths INTEGER NOT NULL, died_in TEXT,
    created_at INTEGER NOT NULL, updated_at INTEGER NOT NULL,
    error TEXT, result TEXT, state TEXT, input TEXT
  );
  CREATE INDEX IF NOT EXISTS shutdown_tasks_by_status ON shutdown_tasks ${BY_STATUS};
  CREATE TABLE IF NOT EXISTS shutdown_task_steps (
    created_at INTEGER NOT NULL, id TEXT NOT NULL, name TEXT NOT NULL, claim INTEGER NOT NULL, result TEXT,
    PRIMARY KEY (created_at, id, name)
  );
  CREATE TABLE IF NOT EXISTS shutdown_task_step_times (
    created_at INTEGER NOT NULL, id TEXT NOT NULL, name TEXT NOT NULL, recorded_at INTEGER,
    PRIMARY KEY (created_at, id, name)
  ) WITHOUT ROWID;
  CREATE TRIGGER IF NOT EXISTS shutdown_task_step_deleted AFTER DELETE ON shutdown_task_steps BEGIN
    DELETE FROM shutdown_task_step_times WHERE created_at = old.created_at AND id = old.id AND name = old.name;
  END;
  CREATE TABLE IF NOT EXISTS shutdown_task_leases (owner TEXT PRIMARY KEY, expires_at INTEGER NOT NULL);
  CREATE TABLE IF NOT EXISTS shutdown_task_format (format INTEGER NOT NULL);
  INSERT INTO shutdown_task_format SELECT ${FORMAT} WHERE NOT EXISTS (SELECT 1 FROM shutdown_task_format)`

const SELECT_FORMAT = 'SELECT max(format) FROM shutdown_task_format'

const INSERT = `INSERT INTO shutdown_tasks (${COLUMNS}) VALUES (${FIELDS.map(() => '?')}) ON CONFLICT (id) DO NOTHING`

const UPDATE = `
  UPDATE shutdown_tasks SET ${CHANGING.map((field) => `${column(field)} = ?`)}, state = iif(?, ?, state)
  WHERE id = ? AND created_at = ? AND status = ? AND claim = ? AND step <= ?`

const INSERT_STEP = 'INSERT INTO shutdown_task_steps VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING'

const INSERT_TIME = 'INSERT INTO shutdown_task_step_times VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING'

const marks = (values: readonly unknown[]): string => values.map(() => '?').join()

const statement = (sql: string, ...values: Value[]): Statement => ({
  sql,
  values: values.map((value) => (typeof value === 'boolean' ? Number(value) : value)),
})

function toUpdate(change: Change): Statement {
  const { row, from, writesState, steps = [] } = change
  const values = [...CHANGING.map((field) => row[field]), writesState, newState(change)]
  const dependents = steps.flatMap((step) => {
    const key = [row.createdAt, row.id, storedName(step)]
    return [statement(INSERT_STEP, ...key, row.claim, step.result), statement(INSERT_TIME, ...key, step.at)]
  })
  const condition = [row.id, row.createdAt, from.status, from.claim, from.step]
  return { ...statement(UPDATE, ...values, ...condition), dependents }
}

class SqliteStore implements Store {
  readonly #connection: Connection
  readonly #inMemory: boolean
  readonly #locks: LockFiles
  /** A database in memory lasts as long as its store. */
  readonly #engine: (request: Request) => Outcome[] | Promise<Outcome[]>

  constructor(file: string) {
    this.#connection = { key: randomUUID(), file, setUp: 'PRAGMA synchronous = FULL' }
    this.#inMemory = file === IN_MEMORY
    this.#locks = new LockFiles(file)
    this.#engine = this.#inMemory ? createEngine(Database) : inKeeper
  }

  async open(): Promise<number> {
    if (!this.#inMemory) mkdirSync(dirname(this.#connection.file), { recursive: true })
    const tables = firstColumn(await this.#read("SELECT name FROM sqlite_schema WHERE type = 'table'"))
    const format = tables.includes('shutdown_task_format') && toFormat(await this.#read(SELECT_FORMAT))
    if (format && format !== FORMAT) return format
    await this.#run([{ sql: 'PRAGMA journal_mode = WAL' }], false)
    await this.#write([{ sql: SCHEMA }])
    return toFormat(await this.#read(SELECT_FORMAT))
  }

  async insert(rows: readonly Row[]): Promise<string[]> {
    const added = await this.#write(
      rows.map((row) => statement(INSERT, ...FIELDS.map((field) => row[field]))),
    )
    return rows.filter((_, index) => added[index]).map(({ id }) => id)
  }

  join(): InsertInTransaction {
    const message =
      'start() takes no transaction on SQLite, since the store writes through a connection of its own'
    throw new ShutdownError('ERR_SHUTDOWN_INVALID_ARGUMENT', message)
  }

  async update(changes: readonly Change[]): Promise<string[]> {
    const applied = await this.#write(changes.map(toUpdate))
    return changes.filter((_, index) => applied[index]).map(({ row }) => row.id)
  }

  async get(id: string): Promise<Row | undefined> {
    return (await this.#select('WHERE id = ?', [id]))[0]
  }

  find({ names, statuses, suspect, order, before, limit, values }: Query): Promise<Row[]> {
    const direction = order === 'oldest' ? 'ASC' : 'DESC'
    const sorted = `ORDER BY created_at ${direction}, id ${direction}`
    // SQLite reads each combination of the lists in the index's order, and no further than the limit.
    return this.#select(
      `WHERE rowid IN (
        SELECT rowid FROM shutdown_tasks
        WHERE status IN (${marks(statuses)}) AND name IN (${marks(names)}) AND suspect IN (${marks(suspect)})
        ${before ? 'AND (created_at, id) < (?, ?)' : ''} ${sorted} LIMIT ?
      ) ${sorted}`,
      [...statuses, ...names, ...suspect, ...(before ? [before.createdAt, before.id] : []), limit],
      values,
    )
  }

  async unfinished(ids: readonly string[]): Promise<string[]> {
    // The plus sign keeps SQLite from going through all the rows of these statuses.
    const sql = `SELECT id FROM shutdown_tasks
      WHERE id IN (SELECT value FROM json_each(?)) AND +status IN (${literals(UNFINISHED)})`
    return firstColumn(await this.#read(sql, JSON.stringify(ids)))
  }

  async count(name: string): Promise<Tally[]> {
    const sql = `SELECT status, count(*), min(created_at) FROM shutdown_tasks
      WHERE status IN (${literals(STATUSES)}) AND name = ? GROUP BY status`
    return (await this.#read(sql, name)).map(toTally)
  }

  async steps({ id, createdAt }: TaskKey, values = true): Promise<StepRecord[]> {
    const sql = `SELECT name, ${values ? 'result' : 'NULL'}, recorded_at
      FROM shutdown_task_steps AS step LEFT JOIN shutdown_task_step_times USING (created_at, id, name)
      WHERE created_at = ? AND id = ? ORDER BY claim, recorded_at, step.rowid`
    return (await this.#read(sql, createdAt, id)).map(toStep)
  }

  async forgetSteps({ id, createdAt, claim }: Row, which: 'all' | 'failed'): Promise<void> {
    const sql =
      'DELETE FROM shutdown_task_steps WHERE created_at = ? AND id = ? AND claim <= ? AND name LIKE ?'
    await this.#write([statement(sql, createdAt, id, claim, STEP_NAMES[which])])
  }

  async renew(owner: string, duration: number): Promise<void> {
    const sql = `INSERT INTO shutdown_task_leases VALUES (?, ?)
      ON CONFLICT (owner) DO UPDATE SET expires_at = max(expires_at, excluded.expires_at)`
    await this.#write([statement(sql, owner, Date.now() + Math.ceil(duration))])
  }

  async lock(owner: string, onLost: () => void): Promise<void> {
    if (this.#inMemory || this.#locks.holds(owner)) return
    await this.#locks.take(owner, onLost)
    // A process that died with no lease, as before its first, has left a file that nobody else would look at.
    // One that has made its file and not yet locked it makes another at its next renewal.
    const leased = new Set(await this.#leaseOwners())
    for (const other of this.#locks.owners())
      if (!leased.has(other) && this.#locks.isAbandoned(other)) this.#locks.remove(other)
  }

  async endDeadLeases(): Promise<boolean> {
    const dead = (await this.#leaseOwners()).filter((owner) => this.#locks.isAbandoned(owner))
    if (dead.length === 0) return false
    await this.#write(
      dead.map((owner) => statement('DELETE FROM shutdown_task_leases WHERE owner = ?', owner)),
    )
    for (const owner of dead) this.#locks.remove(owner)
    return true
  }

  async owned(owner: string): Promise<Pick<Row, 'id' | 'claim'>[]> {
    const sql = "SELECT id, claim FROM shutdown_tasks WHERE status = 'running' AND owner = ?"
    return (await this.#read(sql, owner)).map(toClaim)
  }

  orphans(limit: number): Promise<Row[]> {
    const alive = 'SELECT owner FROM shutdown_task_leases WHERE expires_at > ?'
    return this.#select(`WHERE status = 'running' AND owner NOT IN (${alive}) LIMIT ?`, [Date.now(), limit])
  }

  async waitingNames(): Promise<string[]> {
    const sql = `SELECT DISTINCT name FROM shutdown_tasks WHERE status IN (${literals(WAITING)})`
    return firstColumn(await this.#read(sql))
  }

  async purge(names: readonly string[], time: number, limit: number): Promise<number> {
    const expired = `
      SELECT rowid AS task, created_at, id FROM shutdown_tasks
      WHERE status IN (${literals(FINISHED)}) AND name IN (${marks(names)}) AND suspect IN (0, 1)
      AND created_at < ? AND updated_at < ? LIMIT ?`
    const deleteSteps = `DELETE FROM shutdown_task_steps WHERE rowid IN (
      SELECT step.rowid FROM (${expired}) CROSS JOIN shutdown_task_steps AS step USING (created_at, id) LIMIT ?)`
    // changes() counts the steps that the statement before it has deleted.
    const deleteTasks = `DELETE FROM shutdown_tasks WHERE rowid IN (SELECT task FROM (${expired})) AND changes() < ?`
    const values = [...names, time, time, limit, limit]
    const [, steps = 0, tasks = 0] = await this.#write([
      statement('DELETE FROM shutdown_task_leases WHERE expires_at < ?', Date.now()),
      statement(deleteSteps, ...values),
      statement(deleteTasks, ...values),
    ])
    return steps + tasks
  }

  async close(): Promise<void> {
    if (!this.#inMemory) await Promise.all([disconnect(this.#connection), this.#locks.close()])
  }

  async #leaseOwners(): Promise<string[]> {
    return firstColumn(await this.#read('SELECT owner FROM shutdown_task_leases'))
  }

  async #select(condition: string, parameters: Value[], values = true): Promise<Row[]> {
    const sql = `SELECT ${selection(values)} FROM shutdown_tasks ${condition}`
    return (await this.#read(sql, ...parameters)).map(toRow)
  }

  async #read(sql: string, ...values: Value[]): Promise<unknown[][]> {
    const [rows] = await this.#run([{ ...statement(sql, ...values), reads: true }], false)
    return rows as unknown[][]
  }

  /** Resolves to how many rows each statement has changed. */
  #write(statements: Statement[]): Promise<number[]> {
    return this.#run(statements, true) as Promise<number[]>
  }

  /** Waits for another process's lock on a timer: SQLite's own waiting would hold up every other call. */
  async #run(statements: Statement[], atomic: boolean): Promise<Outcome[]> {
    const deadline = performance.now() + STORE_TIMEOUT
    for (let wait = 1; ; wait = Math.min(wait + 1, 10)) {
      try {
        return await this.#engine({ ...this.#connection, statements, atomic })
      } catch (error) {
        const isBusy = /database is locked/.test((error as Error).message)
        if (!isBusy || performance.now() > deadline) throw error
      }
      await sleep(wait)
    }
  }
}

/** Keeps tasks in a SQLite file, which the processes of one machine can share. Needs the package `libsql`. */
export function sqliteStore(file: string | URL): Store {
  const isUrl = file instanceof URL || (typeof file === 'string' && file.startsWith('file://'))
  const path = isUrl ? fileURLToPath(file) : file
  const isPath = typeof path === 'string' && path !== '' && !/^\w{2,}(\+\w+)?:\/\//.test(path)
  checkArgument(isPath, 'The argument of sqliteStore()', 'the path of a file', hideAddress(path))
  return new SqliteStore(path === IN_MEMORY ? path : resolve(path))
}
