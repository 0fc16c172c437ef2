// How many rows go to PostgreSQL in one statement.
import type { Value } from './sql.js'

const TEXT_OID = 25

export type Columns<T> = [name: string, type: string, read: (item: T) => Value][]

/**
 * Adds the items to `parameters`, and returns SQL for a table of them that is named `given`. Most columns have one
 * value in the whole batch, and send only that. The others, and always the first, send an array.
 */
export function batchOf<T>(columns: Columns<T>, items: readonly T[], parameters: unknown[]): string {
  const selected: string[] = []
  for (const [name, type, read] of columns) {
    const values = items.map(read)
    if (selected.length > 0 && values.every((value) => value === values[0])) {
      selected.push(`$${parameters.push(values[0])}::${type} AS ${name}`)
    } else {
      const array = type === 'text' ? textArray(values as (string | null)[]) : `{${values.map(String)}}`
      selected.push(`unnest($${parameters.push(array)}::${type}[]) AS ${name}`)
    }
  }
  return `(SELECT ${selected}) AS given`
}

/** A `text[]` in the binary wire format, which spares both sides escaping every quote in the JSON. */
export function textArray(texts: readonly (string | null)[]): Buffer {
  const header = [1 /* dimension */, 1 /* may hold nulls */, TEXT_OID, texts.length, 1 /* first index */]
  const size = texts.reduce((sum, text) => sum + 4 + (text ? Buffer.byteLength(text) : 0), 4 * header.length)
  const buffer = Buffer.allocUnsafe(size)
  let offset = header.reduce((at, word) => buffer.writeInt32BE(word, at), 0)
  for (const text of texts) {
    const length = text === null ? -1 : buffer.write(text, offset + 4)
    offset = buffer.writeInt32BE(length, offset) + Math.max(length, 0)
  }
  return buffer
}
