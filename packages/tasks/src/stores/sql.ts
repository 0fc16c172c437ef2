// What the two SQL stores share.
import {
  type Change,
  FAILURE_MARK,
  type Json,
  type Row,
  type StepRecord,
  type Tally,
  toStepRecord,
  VALUES,
} from '../store.js'
import type { TaskStatus } from '../types.js'

export type Value = string | number | boolean | null

/** The fields of a row, in the order of the table's columns, with PostgreSQL's types. */
export const TYPES = {
  id: 'text',
  name: 'text',
  status: 'text',
  owner: 'text',
  claim: 'bigint',
  step: 'bigint',
  suspect: 'boolean',
  deaths: 'bigint',
  diedIn: 'text',
  createdAt: 'bigint',
  updatedAt: 'bigint',
  error: 'text',
  result: 'text',
  state: 'text',
  input: 'text',
} as const satisfies Record<keyof Row, string>

export const FIELDS = Object.keys(TYPES) as (keyof Row)[]

export const column = (field: string): string =>
  field.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)

export const COLUMNS: string = FIELDS.map(column).join(', ')

/** What to select for `toRow`. */
export const selection = (values: boolean, read: (field: string) => string = column): string =>
  FIELDS.map((field) => (values || !VALUES.includes(field) ? read(field) : 'NULL')).join(', ')

/** The one index beside the primary key. It leads with the status, so finished rows are never in the way. */
export const BY_STATUS = '(status, name, suspect, created_at, id)'

/** 0 when none is recorded. */
export const toFormat = (rows: readonly unknown[][]): number => Number(rows[0]?.[0])

export const literals = (statuses: readonly TaskStatus[]): string =>
  statuses.map((status) => `'${status}'`).join(', ')

/** Reads the values of `COLUMNS`, as SQLite gives them or as PostgreSQL's text. */
export function toRow(values: readonly unknown[]): Row {
  const row: Record<string, unknown> = {}
  FIELDS.forEach((field, index) => {
    const value = values[index]
    const type = TYPES[field]
    row[field] =
      type === 'bigint' ? Number(value) : type === 'boolean' ? value === 'true' || value === 1 : value
  })
  return row as unknown as Row
}

export const toClaim = ([id, claim]: readonly unknown[]): Pick<Row, 'id' | 'claim'> => ({
  id: String(id),
  claim: Number(claim),
})

export const toStep = ([name, result, at]: readonly unknown[]): StepRecord =>
  toStepRecord(String(name), result as Json, at === null ? null : Number(at))

export const toTally = ([status, count, oldest]: readonly unknown[]): Tally => ({
  status: status as TaskStatus,
  count: Number(count),
  oldest: Number(oldest),
})

/** What the stored names match, by LIKE, of the steps to forget. */
export const STEP_NAMES = { all: '%', failed: `${FAILURE_MARK}%` } as const

export const firstColumn = (rows: readonly unknown[][]): string[] => rows.map(([value]) => String(value))

/** The state to write, if the change writes one. */
export const newState = ({ row, writesState }: Change): Value => (writesState ? row.state : null)
