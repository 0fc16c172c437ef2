// The tables of docs/benchmarks.md and docs/stacks.md, in Markdown.
import { startRedis } from '@shutdown/testing/brokers'
import { prepareApplications } from './applications/install.js'
import type { APPLICATIONS } from './applications/list.js'
import { prepareServices } from './services.js'
import type { Site } from './site.js'
import type { Stack } from './stacks.js'
import { compare, type Outcome, type Service, verdict } from './trial.js'

const NEEDS = { preload: 'the preload', guard: '`guard`', adapter: '`@shutdown/nest`' }

function describe({ lost, exit, took }: Outcome): string {
  const end = typeof exit === 'number' ? `exit ${exit}` : `killed by ${exit}`
  return `${lost.join(', ') || 'nothing'} (${end} after ${(took / 1000).toFixed(1)} s)`
}

function table(titles: string[], rows: string[][]): string {
  return [titles, titles.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')
}

async function play(
  service: Service,
  site: Site,
  logs: boolean,
): Promise<[without: Outcome, withLibrary: Outcome]> {
  const { without, withLibrary } = await compare(service, site)
  if (logs) console.error(`With no library:\n${without.output}\nWith it:\n${withLibrary.output}`)
  return [without, withLibrary]
}

export async function stacksTable(stacks: Stack[], logs = false): Promise<string> {
  await using redis = await startRedis()
  const site = await prepareServices({ REDIS_PORT: String(redis.port) })
  const rows: string[][] = []
  for (const stack of stacks)
    rows.push([stack.name, ...(await play(stack, site, logs)).map(describe), NEEDS[stack.needs]])
  return table(['Stack', 'Lost with no library', 'Lost with the library', 'It needs'], rows)
}

export async function applicationsTable(applications: typeof APPLICATIONS, logs = false): Promise<string> {
  const site = await prepareApplications(applications)
  const rows: string[][] = []
  for (const application of applications) {
    const [without, preloaded] = await play(application, site, logs)
    const atStake = [...preloaded.kept, ...preloaded.lost].join(', ')
    rows.push([
      application.name,
      atStake,
      describe(without),
      describe(preloaded),
      verdict(preloaded) ?? 'none',
    ])
  }
  return table(
    ['Application', 'At stake', 'Lost with no library', 'Lost with the preload', 'Our last line'],
    rows,
  )
}
