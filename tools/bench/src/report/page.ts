// docs/benchmarks.md, whose results lie between pairs of markers.
import { readFileSync, writeFileSync } from 'node:fs'

export const DOCS: URL = new URL('../../../../docs/', import.meta.url)
const PAGE = new URL('benchmarks.md', DOCS)

function split(name: string): [before: string, results: string, after: string] {
  const parts = new RegExp(`^(.*<!-- ${name} -->\n)(.*)(<!-- /${name} -->.*)$`, 's').exec(
    readFileSync(PAGE, 'utf8'),
  )
  if (!parts) throw new Error(`docs/benchmarks.md has no markers for ${name}`)
  const [, before = '', results = '', after = ''] = parts
  return [before, results, after]
}

export function writeResults(name: string, markdown: string): void {
  const [before, , after] = split(name)
  writeFileSync(PAGE, `${before}\n${markdown}\n\n${after}`)
}

/** The page is the list of benchmarks, and gives their order. */
export function namesOnPage(): string[] {
  return readFileSync(PAGE, 'utf8').match(/(?<=^<!-- )\w+(?= -->$)/gm) ?? []
}

/** The first cell of each row in a benchmark's tables, without its range, by the name of the row. */
export function readFirstColumn(name: string): Map<string, string> {
  const rows = split(name)[1].matchAll(/^\| (.+?) \| (.+?) [(|]/gm)
  return new Map(Array.from(rows, ([, row = '', cell = '']) => [row, cell]))
}
