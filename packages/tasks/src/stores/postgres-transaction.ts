// A start in a transaction of the app's, through a pg client or through any function that runs SQL.
import { checkArgument, hasMethods, ShutdownError } from '@shutdown/core'
import type { ClientBase } from 'pg'
import { hideAddress } from '../arguments.js'
import type { InsertInTransaction, Json, Row } from '../store.js'
import type { RunSql } from '../types.js'
import { isPool, send } from './postgres-connections.js'
import type { Tables } from './postgres-schema.js'
import { COLUMNS, FIELDS, TYPES } from './sql.js'

/** A task can expire between an insert that it refused and the look at it, but not time after time. */
const ROUNDS = 3

/** ORMs differ in how they send a number or a boolean, and agree on text. */
const PARAMETERS = FIELDS.map((field, index) => `$${index + 1}::text::${TYPES[field]}`)

export function readTransaction(transaction: unknown): RunSql {
  // The transactions of Knex and postgres.js are functions too, of another kind.
  const isLibrary = hasMethods(transaction, 'raw') || hasMethods(transaction, 'unsafe')
  if (typeof transaction === 'function' && !isLibrary) return transaction as RunSql
  // A pool has query() too, and would commit at once. TypeORM's runner has it, and is no emitter.
  const isClient = hasMethods(transaction, 'query', 'connect', 'on') && !isPool(transaction)
  const expected =
    'a client of the package pg, or a function (sql, values) => rows that runs SQL in your transaction'
  checkArgument(isClient, 'transaction', expected, hideAddress(transaction))
  return (sql, values) => send(transaction as ClientBase, sql, values)
}

export async function insertThrough(
  run: RunSql,
  { tasks }: Tables,
  row: Row,
): ReturnType<InsertInTransaction> {
  const insert = `INSERT INTO ${tasks} (${COLUMNS}) VALUES (${PARAMETERS}) ON CONFLICT (id) DO NOTHING RETURNING id`
  const values = FIELDS.map((field) => (row[field] === null ? null : String(row[field])))
  for (let round = 0; round < ROUNDS; round++) {
    if (toRows(await run(insert, values)).length > 0) return undefined
    const [found] = toRows(await run(`SELECT name, input FROM ${tasks} WHERE id = $1::text`, [row.id]))
    if (found) return { id: row.id, name: String(found[0]), input: found[1] as Json }
  }
  throw new ShutdownError('ERR_SHUTDOWN_INVALID_ARGUMENT', 'The function in transaction never gave a row')
}

/** Each row may be an array or an object, and the list may be the `rows` of a result. */
function toRows(answer: unknown): unknown[][] {
  const rows = (answer as { rows?: unknown } | undefined)?.rows ?? answer
  checkArgument(Array.isArray(rows), 'What the function in transaction gives', 'an array of rows', answer)
  return rows.map((each: object) => Object.values(each))
}
