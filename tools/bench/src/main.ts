import { availableParallelism, cpus, totalmem, type } from 'node:os'
import { parseArgs } from 'node:util'
import type { Benchmark, Settings } from './benchmarks/benchmark.js'
import { cost } from './benchmarks/cost.js'
import { cpu, query } from './benchmarks/cpu.js'
import { exit } from './benchmarks/exit.js'
import { idle } from './benchmarks/idle.js'
import { importTime } from './benchmarks/import.js'
import { preload } from './benchmarks/preload.js'
import { overload, restarts, soak } from './benchmarks/restarts.js'
import { scale } from './benchmarks/scale.js'
import { scenarios } from './benchmarks/scenarios.js'
import { scopes } from './benchmarks/scopes.js'
import { recovery, steps, tasks } from './benchmarks/tasks.js'
import { drawChart } from './report/chart.js'
import { writeResults } from './report/page.js'

const USUAL: Record<string, Benchmark> = {
  scenarios,
  restarts,
  cpu,
  query,
  exit,
  idle,
  import: importTime,
  preload,
  scale,
  scopes,
  tasks,
  steps,
  recovery,
}
const ALL: Record<string, Benchmark> = { ...USUAL, soak, overload, cost }

const MACHINE = [
  `Node ${process.versions.node} on ${type()}`,
  `${availableParallelism()} cores of ${cpus()[0]?.model.trim()}`,
  `${Math.round(totalmem() / 2 ** 30)} GiB`,
].join(', ')

function refuse(message: string): never {
  console.error(
    `${message}\nUsage: npm run bench -- [${Object.keys(ALL).join(' | ')}]... [--write] [--rounds N] [--only REGEXP] [--turns N] [--beside FOLDER]`,
  )
  process.exit(2)
}

function count(option: string, text: string | undefined): number | undefined {
  if (text === undefined) return undefined
  return /^[1-9]\d*$/.test(text) ? Number(text) : refuse(`--${option} takes a whole number.`)
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    write: { type: 'boolean' },
    rounds: { type: 'string' },
    only: { type: 'string' },
    turns: { type: 'string' },
    beside: { type: 'string' },
  },
})
if (values.write && values.only) refuse('--write needs every library: leave out --only.')

/** Those that change a figure. */
const OPTIONS = (['rounds', 'turns'] as const)
  .map((name) => (values[name] ? ` --${name} ${values[name]}` : ''))
  .join('')

const names = positionals.length > 0 ? positionals : Object.keys(USUAL)
const queue = names.map(
  (name) => [name, ALL[name] ?? refuse(`There is no benchmark named ${name}.`)] as const,
)
const settings: Settings = {
  rounds: count('rounds', values.rounds),
  turns: count('turns', values.turns),
  beside: values.beside,
  chosen: (all) => all.filter(({ name }) => new RegExp(values.only ?? '').test(name)),
}

// The harness kills what it has started at an exit, and an unhandled signal is none.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1))

for (const [name, benchmark] of queue) {
  console.log(`## ${benchmark.title}\n`)
  const missing = benchmark.missing?.()
  if (missing) {
    console.log(`Not run: ${missing}.\n`)
    process.exitCode = 1
    continue
  }
  const startedAt = performance.now()
  const tables = await benchmark.run(settings)
  const seconds = Math.round((performance.now() - startedAt) / 1000)
  const results = `${tables}\n\n\`npm run bench -- ${name}${OPTIONS}\` took ${seconds} s with ${MACHINE}.`
  console.log(`${results}\n`)
  if (values.write) {
    writeResults(name, results)
    drawChart()
  }
}

// A scenario that a peer failed may have left a client waiting.
process.exit()
