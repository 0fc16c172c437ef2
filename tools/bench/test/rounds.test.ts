import { readdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { namesOnPage } from '../src/report/page.js'
import { compare } from '../src/report/table.js'
import { grid, median } from '../src/rounds.js'

test('the median of an even number of values lies between the middle two', () => {
  expect([median([10, 9, 100]), median([10, 9, 100, 11])]).toEqual([10, 10.5])
})

test('every cell has a turn before any has the next', async () => {
  let turn = 0
  const results = await grid(['a', 'b'], [1, 2], 2, async (row, column) => `${row}${column}${turn++ >> 2}`)
  expect(results.map(([row, cells]) => `${row}: ${cells.join(' ')}`)).toEqual([
    'a: a10,a11 a20,a21',
    'b: b10,b11 b20,b21',
  ])
})

test('a cell shows the median and the range of its rounds', async () => {
  const times = [30, 1000, 20]
  expect(await compare('Library', [{ name: 'a' }], { ms: async () => times.pop() }, 3)).toBe(
    '| Library | ms |\n| --- | --: |\n| a | 30 (20 to 1,000) |',
  )
})

test('the page has markers for each benchmark, and for no other', () => {
  const files = readdirSync(new URL('../src/benchmarks', import.meta.url))
  expect(namesOnPage().sort()).toEqual(files.map((file) => file.replace('.ts', '')).sort())
})
