export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b)
  const middle = (sorted.length - 1) / 2
  return ((sorted[Math.floor(middle)] ?? Number.NaN) + (sorted[Math.ceil(middle)] ?? Number.NaN)) / 2
}

export function shuffle<T>(items: readonly T[]): T[] {
  const drawn = items.map((item) => ({ item, lot: Math.random() }))
  return drawn.sort((a, b) => a.lot - b.lot).map(({ item }) => item)
}

/**
 * Measures each row in each column, and resolves to the samples of each cell. Every cell has a turn in each round, in a
 * new order, so that a busy minute costs all the same.
 */
export async function grid<Row, Column, Sample>(
  rows: readonly Row[],
  columns: readonly Column[],
  rounds: number,
  measure: (row: Row, column: Column) => Promise<Sample>,
): Promise<[Row, Sample[][]][]> {
  const results = rows.map((row): [Row, Sample[][]] => [row, columns.map(() => [])])
  const turns = results.flatMap(([row, cells]) =>
    columns.map((column, index) => async () => cells[index]?.push(await measure(row, column))),
  )
  for (let round = 0; round < rounds; round++) for (const takeTurn of shuffle(turns)) await takeTurn()
  return results
}

/** A grid of one column. */
export async function interleave<Row, Sample>(
  rows: readonly Row[],
  rounds: number,
  measure: (row: Row) => Promise<Sample>,
): Promise<[Row, Sample[]][]> {
  return (await grid(rows, [undefined], rounds, measure)).map(([row, cells]) => [row, cells.flat()])
}
