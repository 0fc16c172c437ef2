import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { prepareServices } from '@shutdown/stacks/services'
import {
  type DatabaseServer,
  hasMongodb,
  hasPostgres,
  startMongodb,
  startPostgres,
} from '@shutdown/testing/databases'
import type { Benchmark, Settings } from '../benchmark.js'
import { startProgram, together } from '../launch.js'
import { cpuPerRequest, Metered } from '../metered.js'
import type { Hello } from '../programs/hello.js'
import { figure, type Row, signed, summary, table } from '../report/table.js'
import { interleave, median } from '../rounds.js'

/** What each request does. */
interface Load {
  handler: Hello['handler']
  frameworks: readonly Hello['framework'][]
  /** Of warm-up. Half as many are measured. */
  turns: number
  /** The last bytes of an answer. */
  ending?: string
  database?(): Promise<DatabaseServer>
}

/** How the server gets the library. */
interface Way extends Pick<Hello, 'graceful' | 'options' | 'adapter'> {
  name: string
  execArgv?: string[]
}

/** The bare server's microseconds of CPU for a request, and what a way adds: to that, and to the stop. */
type Sample = Record<'bare' | 'percent' | 'stopMs', number>

const EVERY = ['Express', 'core', 'Koa', 'Fastify'] as const
const LOADS: readonly Load[] = [
  { handler: 'hello', frameworks: EVERY, turns: 400 },
  { handler: 'pg', frameworks: EVERY, turns: 200, database: startPostgres },
  { handler: 'mongoose', frameworks: ['Express'], turns: 120, database: startMongodb },
  { handler: 'graphql', frameworks: ['Express'], turns: 80, ending: '"hello"}]}}' },
  { handler: 'next', frameworks: ['Express'], turns: 25, ending: '0\r\n\r\n' },
]
const ADAPTER: Way = { name: 'adapter', graceful: true }
const CONTROL: Way = { name: 'control' }
const ON_EXPRESS: readonly Way[] = [
  ADAPTER,
  { name: 'preload', execArgv: ['--import', import.meta.resolve('@shutdown/core/register')] },
  { name: 'follow: false', graceful: true, options: { follow: false } },
]

function otherAdapter(checkout: string): Way {
  const adapter = pathToFileURL(resolve(checkout, 'packages/express/dist/index.js')).href
  return { ...ADAPTER, name: 'other adapter', adapter }
}

const env = { NODE_ENV: 'production', NEXT_TELEMETRY_DISABLED: '1' }

/** Each process happens to be compiled and laid out in its own way, so every round starts new ones. */
async function playRound(hello: Hello, ways: Way[], turns: number, ending?: string): Promise<Sample[]> {
  const start = ({ execArgv, ...way }: Way): Metered =>
    new Metered(startProgram<Hello>('hello', { ...hello, ...way }, { execArgv, env }), ending)
  const servers = [{ name: 'bare' }, ...ways].map(start)
  await using _servers = together(servers)
  const [bare = 0, ...cpus] = await cpuPerRequest(servers, turns, Math.ceil(turns / 2))
  const stops: number[] = []
  for (const server of servers) stops.push(await server.timeToStop())
  const addedToStop = (index: number): number => Number(stops[index + 1]) - Number(stops[0])
  return cpus.map((cpu, index) => ({ bare, percent: (cpu / bare - 1) * 100, stopMs: addedToStop(index) }))
}

async function measure(load: Load, columns: Way[], settings: Settings): Promise<Row[]> {
  const { handler, frameworks, ending } = load
  const { rounds, only, turns = load.turns } = settings
  const cases = frameworks.flatMap((framework) => {
    const name = `${handler} on ${framework}`
    const possible = framework === 'Express' ? columns : [ADAPTER, CONTROL]
    const ways = possible.filter((way) => only.test(`${name}, ${way.name}`))
    return ways.length > 0 ? { name, framework, ways } : []
  })
  if (cases.length === 0) return []
  await using database = await load.database?.()
  const source = handler === 'next' ? (await prepareServices()).folder : await database?.createDatabase()
  const results = await interleave(cases, rounds, ({ framework, ways }) =>
    playRound({ framework, handler, source }, ways, turns, ending),
  )
  return results.map(([{ name, ways }, played]) => {
    const cell = (way: Way, what: keyof Sample): string => {
      const values = played.flatMap((samples) => samples[ways.indexOf(way)]?.[what] ?? [])
      return values.length > 0 ? summary(values, 0, signed) : ''
    }
    const bare = figure(median(played.flat().map((sample) => sample.bare)))
    return [name, bare, ...columns.map((way) => cell(way, 'percent')), cell(ADAPTER, 'stopMs')]
  })
}

export const benchmark: Benchmark = {
  rounds: 3,
  needs: [hasPostgres, hasMongodb],
  async run(settings) {
    const other = settings.beside ? [otherAdapter(settings.beside)] : []
    const columns = [...ON_EXPRESS, ...other, CONTROL]
    const rows: Row[] = []
    for (const load of LOADS) rows.push(...(await measure(load, columns, settings)))
    return [table(['Request', 'Bare, µs', ...columns.map(({ name }) => `${name}, %`), 'Stop, ms'], rows)]
  },
}
