// Prints the tables of docs/stacks.md and docs/benchmarks.md.
import { parseArgs } from 'node:util'
import { startRedis } from '@shutdown/testing/brokers'
import { prepareApplications } from './applications/install.js'
import { APPLICATIONS } from './applications/list.js'
import { prepareServices } from './services.js'
import type { Site } from './site.js'
import { STACKS } from './stacks.js'
import { compare, type Outcome, type Service, verdict } from './trial.js'

const NEEDS = { preload: 'the preload', guard: '`guard`', adapter: '`@shutdown/nest`' }

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { applications: { type: 'boolean' }, logs: { type: 'boolean' } },
})

/** Arguments choose by a part of the name. */
function chosen<T extends Service>(all: T[]): T[] {
  const wanted = all.filter(({ name }) => new RegExp(positionals.join('|'), 'i').test(name))
  if (wanted.length === 0)
    throw new Error(`No such name. There are: ${all.map(({ name }) => name).join('; ')}`)
  return wanted
}

function describe({ lost, exit, took }: Outcome): string {
  const end = typeof exit === 'number' ? `exit ${exit}` : `killed by ${exit}`
  return `${lost.join(', ') || 'nothing'} (${end} after ${(took / 1000).toFixed(1)} s)`
}

function printRow(...cells: string[]): void {
  console.log(`| ${cells.join(' | ')} |`)
}

function printHead(...titles: string[]): void {
  printRow(...titles)
  printRow(...titles.map(() => '---'))
}

async function play(service: Service, site: Site): Promise<[without: Outcome, withLibrary: Outcome]> {
  const { without, withLibrary } = await compare(service, site)
  if (values.logs) console.error(`With no library:\n${without.output}\nWith it:\n${withLibrary.output}`)
  return [without, withLibrary]
}

if (values.applications) {
  const applications = chosen(APPLICATIONS)
  const site = await prepareApplications(applications)
  printHead('Application', 'At stake', 'Lost with no library', 'Lost with the preload', 'Our last line')
  for (const application of applications) {
    const [without, preloaded] = await play(application, site)
    const atStake = [...preloaded.kept, ...preloaded.lost].join(', ')
    printRow(application.name, atStake, describe(without), describe(preloaded), verdict(preloaded) ?? 'none')
  }
} else {
  const stacks = chosen(STACKS)
  await using redis = await startRedis()
  const site = await prepareServices({ REDIS_PORT: String(redis.port) })
  printHead('Stack', 'Lost with no library', 'Lost with the library', 'It needs')
  for (const stack of stacks)
    printRow(stack.name, ...(await play(stack, site)).map(describe), NEEDS[stack.needs])
}
