import { hasPostgres, startPostgres } from '@shutdown/testing/databases'
import { ours } from '../contenders.js'
import { startProgram } from '../launch.js'
import { cpuPerRequest, excess, Metered } from '../metered.js'
import { figure, signed, table } from '../report/table.js'
import { interleave, median } from '../statistics.js'
import type { Benchmark, Settings } from './benchmark.js'

const WARM_UP_TURNS = 400

/** Microseconds of CPU for each request. `control` is a second bare process. */
type Round = Record<'bare' | 'control' | 'graceful', number>

/** Each process happens to be compiled and laid out in its own way, so every round starts new ones. */
async function playRound(framework: string, turns: number, databaseUrl?: string): Promise<Round> {
  const handler = databaseUrl ? ['pg', databaseUrl] : []
  const start = (mode: string): Metered =>
    new Metered(startProgram('hello', { args: [framework, mode, ...handler] }))
  await using first = start('bare')
  await using second = start('graceful')
  await using third = start('bare')
  const [bare = 0, graceful = 0, control = 0] = await cpuPerRequest(
    [first, second, third],
    WARM_UP_TURNS,
    turns,
  )
  return { bare, graceful, control }
}

async function measure(
  { rounds = 12, chosen }: Settings,
  turns: number,
  databaseUrl?: string,
): Promise<string> {
  const results = await interleave(chosen(ours), rounds, ({ name }) =>
    playRound(name.replace(/.*\//, ''), turns, databaseUrl),
  )
  return table(
    ['Entry point', 'Bare, µs', 'Added, µs', 'Added (95% interval)', 'Control: bare again (95% interval)'],
    Array.from(results, ([{ name }, samples]) => [
      name,
      figure(median(samples.map((round) => round.bare)), 1),
      signed(median(samples.map((round) => round.graceful - round.bare)), 2),
      excess(samples.map((round) => round.graceful / round.bare)),
      excess(samples.map((round) => round.control / round.bare)),
    ]),
  )
}

export const cpu: Benchmark = {
  title: 'CPU per hello-world request',
  run: (settings) => measure(settings, 400),
}

export const query: Benchmark = {
  title: 'CPU per request that makes one query',
  missing: () => (hasPostgres() ? undefined : 'it needs PostgreSQL'),
  async run(settings) {
    await using postgres = await startPostgres()
    return await measure(settings, 150, await postgres.createDatabase())
  },
}
