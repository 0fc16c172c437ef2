import type { Named } from '../benchmark.js'
import { grid, median } from '../rounds.js'

export type Row = readonly string[]

/** The columns after the first `words` hold figures. */
export function table(titles: Row, rows: readonly Row[], words = 1): string {
  const rule = titles.map((_, column) => (column < words ? '---' : '--:'))
  return [titles, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')
}

export function figure(value: number, digits = 0): string {
  return value.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits })
}

export function signed(value: number, digits = 0): string {
  return `${value < 0 ? '−' : '+'}${figure(Math.abs(value), digits)}`
}

/** The median of a cell's rounds, and their range. */
export function summary(values: readonly number[], digits = 0, format: typeof figure = figure): string {
  const [middle, least, most] = [median(values), Math.min(...values), Math.max(...values)].map((value) =>
    format(value, digits),
  )
  return least === most ? `${middle}` : `${middle} (${least} to ${most})`
}

/** Measures and draws a table in which each cell is one figure. `columns` has each one's measure, by its title. */
export async function compare<Subject extends Named>(
  corner: string,
  subjects: readonly Subject[],
  columns: Record<string, (subject: Subject) => Promise<number>>,
  rounds: number,
  digits = 0,
): Promise<string> {
  const results = await grid(subjects, Object.values(columns), rounds, (row, measure) => measure(row))
  const rows = results.map(([{ name }, cells]) => [name, ...cells.map((cell) => summary(cell, digits))])
  return table([corner, ...Object.keys(columns)], rows)
}
