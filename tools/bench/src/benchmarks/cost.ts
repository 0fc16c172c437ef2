import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { prepareServices } from '@shutdown/stacks/services'
import { type DatabaseServer, startMongodb, startPostgres } from '@shutdown/testing/databases'
import { startProgram } from '../launch.js'
import { cpuPerRequest, excess, Metered } from '../metered.js'
import { figure, type Row, signed, table } from '../report/table.js'
import { median } from '../statistics.js'
import type { Benchmark, Settings } from './benchmark.js'

/** What each request does. Its name is that of a handler in `programs/handlers.ts`. */
interface Load {
  name: string
  /** Of warm-up, and as many again that are measured. */
  turns: number
  /** The last bytes of an answer. */
  ending?: string
  database?(): Promise<DatabaseServer>
}

/** How the server gets the library. */
interface Way {
  name: string
  mode: 'bare' | 'graceful' | 'unfollowed'
  preload?: string
  adapter?: string
}

/** One server's round: microseconds of CPU for a request, and milliseconds for the stop. */
type Sample = Record<'cpu' | 'stop', number>

const LOADS: readonly Load[] = [
  { name: 'hello', turns: 400 },
  { name: 'pg', turns: 200, database: startPostgres },
  { name: 'mongoose', turns: 120, database: startMongodb },
  { name: 'graphql', turns: 80, ending: '"hello"}]}}' },
  { name: 'next', turns: 25, ending: '0\r\n\r\n' },
]
const BARE: Way = { name: 'bare', mode: 'bare' }
const WAYS: readonly Way[] = [
  { name: 'control', mode: 'bare' },
  { name: 'adapter', mode: 'graceful' },
  { name: 'preload', mode: 'bare', preload: import.meta.resolve('@shutdown/core/register') },
  { name: 'follow: false', mode: 'unfollowed' },
]

function waysOf(checkout: string): Way[] {
  const url = (path: string): string => pathToFileURL(resolve(checkout, 'packages', path)).href
  return [
    { name: 'other adapter', mode: 'graceful', adapter: url('express/dist/index.js') },
    { name: 'other preload', mode: 'bare', preload: url('core/dist/register.js') },
  ]
}

async function playRound(load: Load, ways: Way[], source: string, turns: number): Promise<Sample[]> {
  const servers = ways.map(({ mode, preload, adapter }) => {
    const child = startProgram('hello', {
      execArgv: preload ? ['--import', preload] : [],
      args: ['express', mode, ...(load.name === 'hello' ? [] : [load.name, source])],
      env: { ADAPTER: adapter, NODE_ENV: 'production', NEXT_TELEMETRY_DISABLED: '1' },
    })
    return new Metered(child, load.ending)
  })
  try {
    const cpus = await cpuPerRequest(servers, turns, turns)
    const samples: Sample[] = []
    for (const server of servers)
      samples.push({ cpu: Number(cpus[samples.length]), stop: await server.timeToStop() })
    return samples
  } finally {
    for (const server of servers) await server[Symbol.asyncDispose]()
  }
}

async function measure(
  load: Load,
  others: Way[],
  { rounds = 6, turns = load.turns }: Settings,
): Promise<Row[]> {
  await using database = await load.database?.()
  const source = load.name === 'next' ? (await prepareServices()).folder : await database?.createDatabase()
  const results: Sample[][] = []
  while (results.length < rounds) results.push(await playRound(load, [BARE, ...others], source ?? '', turns))

  return others.map(({ name }, index) => {
    const pairs = results.map(
      ([bare, ...rest]) => ({ bare, way: rest[index] }) as Record<'bare' | 'way', Sample>,
    )
    return [
      `${load.name}, ${name}`,
      figure(median(pairs.map(({ bare }) => bare.cpu)), 1),
      signed(median(pairs.map(({ bare, way }) => way.cpu - bare.cpu)), 2),
      excess(pairs.map(({ bare, way }) => way.cpu / bare.cpu)),
      signed(median(pairs.map(({ bare, way }) => way.stop - bare.stop)), 1),
    ]
  })
}

export const cost: Benchmark = {
  title: 'CPU per request on Express, and a stop with nothing running',
  async run(settings) {
    const ways = [...WAYS, ...(settings.beside ? waysOf(settings.beside) : [])]
    const rows: Row[] = []
    for (const load of LOADS) {
      const wanted = ways.filter(
        ({ name }) => settings.chosen([{ name: `${load.name}, ${name}` }]).length > 0,
      )
      if (wanted.length > 0) rows.push(...(await measure(load, wanted, settings)))
    }
    return table(
      ['Request, way', 'Bare, µs', 'Added, µs', 'Added (95% interval)', 'Added to the stop, ms'],
      rows,
    )
  },
}
