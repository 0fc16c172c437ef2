// Where the ledger is, and how its tables are made.
import { checkArgument, describeValue, ShutdownError } from '@shutdown/core'
import type { Pool, PoolClient, PoolConfig } from 'pg'
import { FORMAT } from '../store.js'
import { announcedPid, type Connections, poolLike, send } from './postgres-connections.js'
import { BY_STATUS, toFormat } from './sql.js'

const NAMES = {
  tasks: 'shutdown_tasks',
  steps: 'shutdown_task_steps',
  leases: 'shutdown_task_leases',
  locks: 'shutdown_task_locks',
  format: 'shutdown_task_format',
} as const

const NO_PRIVILEGE = '42501'

type Table = keyof typeof NAMES

/** Quoted, and ready for a statement. */
export type Tables = Record<Table | 'schema', string>

export function tablesIn(name: string): Tables {
  const schema = `"${name.replaceAll('"', '""')}"`
  const tables = Object.entries(NAMES).map(([table, name]) => [table, `${schema}.${name}`])
  return { schema, ...Object.fromEntries(tables) }
}

/** `large` is the type of a column for the app's values. */
function definitions({ tasks, steps, leases, locks, format }: Tables, large: string): Record<Table, string> {
  return {
    // By default a table is vacuumed when a fifth of it is dead, and claims would wade through more of that
    // the more finished rows it held.
    tasks: `
      CREATE TABLE IF NOT EXISTS ${tasks} (
        id text COLLATE "C" PRIMARY KEY, name text COLLATE "C" NOT NULL, status text COLLATE "C" NOT NULL,
        owner text, claim bigint NOT NULL, step bigint NOT NULL,
        suspect boolean NOT NULL, deaths bigint NOT NULL, died_in text,
        created_at bigint NOT NULL, updated_at bigint NOT NULL,
        error text, result ${large}, state ${large}, input ${large}
      ) WITH (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 20000, vacuum_index_cleanup = on);
      CREATE INDEX IF NOT EXISTS shutdown_tasks_by_status ON ${tasks} ${BY_STATUS}`,
    steps: `
      CREATE TABLE IF NOT EXISTS ${steps} (
        created_at bigint, id text COLLATE "C", name text COLLATE "C", claim bigint NOT NULL, result ${large},
        PRIMARY KEY (created_at, id, name)
      );
      ALTER TABLE ${steps} ADD COLUMN IF NOT EXISTS recorded_at bigint`,
    leases: `CREATE TABLE IF NOT EXISTS ${leases} (owner text PRIMARY KEY, expires_at timestamptz NOT NULL)`,
    locks: `
      CREATE UNLOGGED TABLE IF NOT EXISTS ${locks} (
        owner text PRIMARY KEY, server_start timestamptz, missed_at timestamptz
      )`,
    format: `
      CREATE TABLE IF NOT EXISTS ${format} (format integer PRIMARY KEY);
      INSERT INTO ${format} SELECT ${FORMAT} WHERE NOT EXISTS (SELECT FROM ${format})`,
  }
}

/** Creates only what is missing, so that a role that may not create tables can use those made for it. */
export async function openLedger(connections: Connections, tables: Tables): Promise<number> {
  const all = Object.keys(NAMES) as Table[]
  const [[encoding, hasLz4, hasSchema, hasTimes, ...exist] = []] = await connections.query(
    `SELECT current_setting('server_encoding'),
      (SELECT name FROM pg_settings WHERE name = 'default_toast_compression' AND 'lz4' = ANY (enumvals)),
      to_regnamespace($1)::text,
      (SELECT attname::text FROM pg_attribute WHERE attrelid = to_regclass($2) AND attname = 'recorded_at'),
      ${all.map((_, index) => `to_regclass($${index + 3})::text`)}`,
    [tables.schema, tables.steps, ...all.map((table) => tables[table])],
  )
  // In any other encoding, one character in one result would fail its whole batch for ever.
  checkArgument(
    encoding === 'UTF8' || encoding === 'SQL_ASCII',
    'The encoding of the database',
    'UTF8',
    encoding,
  )

  const missing = all.filter((table, index) => !exist[index] || (table === 'steps' && !hasTimes))
  const selectFormat = `SELECT max(format)::text FROM ${tables.format}`
  const format = missing.includes('format') ? 0 : toFormat(await connections.query(selectFormat))
  if (format && (format !== FORMAT || missing.length === 0)) return format

  // With lz4, large values are written several times faster.
  const create = definitions(tables, hasLz4 ? 'text COMPRESSION lz4' : 'text')
  // One transaction. The lock is for replicas that start together, since IF NOT EXISTS does not make them wait,
  // and at a stricter isolation level those that waited would not see what the first one wrote.
  const statements = [
    'SET TRANSACTION ISOLATION LEVEL READ COMMITTED',
    "SELECT pg_advisory_xact_lock(hashtext('shutdown_tasks'))",
    hasSchema ? '' : `CREATE SCHEMA IF NOT EXISTS ${tables.schema}`,
    ...all
      .filter((table) => missing.includes(table) || (table === 'format' && !format))
      .map((table) => create[table]),
  ]
  await connections.query(statements.join(';')).catch((error: Error & { code?: string }) => {
    if (error.code !== NO_PRIVILEGE) throw error
    const names = missing.map((table) => tables[table]).join(', ')
    throw new Error(`this role may not create or alter ${names}. Open the store once as one that may`, {
      cause: error,
    })
  })
  return toFormat(await connections.query(selectFormat))
}

/** The schema that a connection of the app's would use: the first on its path with a ledger, or else the first. */
export async function findSchema(model: Pool): Promise<string> {
  const pool = poolLike(model, { onConnect: undefined } as PoolConfig)
  const client = await pool.connect()
  try {
    const pooled =
      (await send(client, 'SELECT WHERE pg_backend_pid() <> $1', [announcedPid(client)])).length > 0
    // Only within a transaction does a pooler keep a SET and the next query on one server connection.
    if (pooled) await send(client, 'BEGIN')
    await setUpLikeApp(model, client)
    const ledgers = `SELECT nspname::text FROM pg_class JOIN pg_namespace ON relnamespace = pg_namespace.oid WHERE relname = '${NAMES.tasks}'`
    const [[onPath, first, elsewhere] = []] = await send(
      client,
      `SELECT (${ledgers} AND pg_table_is_visible(pg_class.oid)), current_schema()::text, (${ledgers} LIMIT 1)`,
    )
    if (pooled) await send(client, 'ROLLBACK')
    if (pooled && elsewhere && !onPath)
      throw unsettled(`the ledger in the schema ${describeValue(elsewhere)} is not on it`)
    if (!first) throw unsettled('no schema on it exists')
    return String(onPath ?? first)
  } finally {
    client.release(true)
    await pool.end()
  }
}

async function setUpLikeApp(model: Pool, client: PoolClient): Promise<void> {
  await (model.options as { onConnect?(client: PoolClient): unknown }).onConnect?.(client)
  for (const listener of model.listeners('connect')) await listener.call(model, client)
}

function unsettled(why: string): ShutdownError {
  const message = `The connection's search_path does not say where the tasks belong, as ${why}`
  return new ShutdownError('ERR_SHUTDOWN_INVALID_ARGUMENT', `${message}. Pass { schema } to postgresStore()`)
}
