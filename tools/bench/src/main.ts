import { availableParallelism, cpus, totalmem, type } from 'node:os'
import { parseArgs } from 'node:util'
import type { Benchmark, Settings } from './benchmark.js'
import { drawChart } from './report/chart.js'
import { namesOnPage, writeResults } from './report/page.js'

const MACHINE = [
  `Node ${process.versions.node} on ${type()}`,
  `${availableParallelism()} cores of ${cpus()[0]?.model.trim()}`,
  `${Math.round(totalmem() / 2 ** 30)} GiB`,
].join(', ')
const NAMES = namesOnPage()
const USAGE = `Usage: npm run bench -- [${NAMES.join(' | ')}]...
  [--write] [--only REGEXP] [--rounds N] [--turns N] [--beside FOLDER] [--busy N]`

const text = { type: 'string' } as const
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { write: { type: 'boolean' }, only: text, rounds: text, turns: text, beside: text, busy: text },
})

function refuse(message: string): never {
  console.error(`${message}\n${USAGE}`)
  process.exit(2)
}

/** The options that change a figure, as the line under a table shows them. */
const shown: string[] = values.beside ? ['--beside FOLDER'] : []
const [rounds, turns, busy] = (['rounds', 'turns', 'busy'] as const).map((option) => {
  const value = values[option]
  if (value === undefined) return undefined
  shown.push(`--${option} ${value}`)
  return /^[1-9]\d*$/.test(value) ? Number(value) : refuse(`--${option} takes a whole number.`)
})
const only = new RegExp(values.only ?? '')
if (values.write && values.only) refuse('--write needs every row: leave out --only.')
for (const name of positionals) if (!NAMES.includes(name)) refuse(`There is no benchmark named ${name}.`)

async function run(name: string): Promise<string> {
  const { benchmark }: { benchmark: Benchmark } = await import(`./benchmarks/${name}.js`)
  if (benchmark.needs?.some((isThere) => !isThere())) throw new Error('It needs what is missing here.')
  const startedAt = performance.now()
  const count = rounds ?? benchmark.rounds ?? 1
  const chosen: Settings['chosen'] = (all) => all.filter((row) => only.test(row.name))
  const tables = await benchmark.run({ rounds: count, turns, busy, beside: values.beside, only, chosen })
  const command = ['npm run bench --', name, ...shown].join(' ')
  const took = `took ${Math.round((performance.now() - startedAt) / 1000)} s`
  const played = benchmark.rounds ? ` for ${count} round${count > 1 ? 's' : ''}` : ''
  return [...tables, `\`${command}\` ${took}${played}, with ${MACHINE}.`].join('\n\n')
}

// The harness kills what it has started at an exit, and an unhandled signal is none.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1))

for (const name of positionals.length > 0 ? positionals : NAMES) {
  console.log(`## ${name}\n`)
  try {
    const results = await run(name)
    console.log(`${results}\n`)
    if (!values.write) continue
    writeResults(name, results)
    drawChart()
  } catch (error) {
    console.error(`${name} has no results.`, error)
    process.exitCode = 1
  }
}

// A scenario that a peer failed may have left a client waiting.
process.exit()
