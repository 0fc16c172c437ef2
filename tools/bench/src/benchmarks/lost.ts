// Plays core's own tests of unawaited work in popular libraries, with core and with a stop by hand in its place.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { startNode, tempFolder } from '@shutdown/testing'
import { hasRedis } from '@shutdown/testing/brokers'
import { hasMongodb, hasPostgres } from '@shutdown/testing/databases'
import type { Benchmark } from '../benchmark.js'
import { table } from '../report/table.js'

interface Test {
  ancestorTitles: string[]
  title: string
  status: string
  failureMessages: string[]
}

const FILES = ['libraries', 'drivers'].map((name) => `packages/core/test/${name}.test.ts`)
/** Those that expect work to be saved, need no scope of their own, and are no variant of another. */
const TESTS = 'unawaited work is finished| finishes (?!.*(scopes|traced))| waits for an acknowledgement'
/** The count of `saved` lines was short. Any other failure says nothing about the work. */
const NOT_SAVED = /expected \w+ to be [1-9]/

function outcome({ status, title, failureMessages }: Test): string {
  if (status === 'passed') return 'kept'
  if (NOT_SAVED.test(failureMessages.join())) return '**lost**'
  throw new Error(`"${title}" failed for another reason:\n${failureMessages}`)
}

function nameOf({ ancestorTitles: [suite = ''], title }: Test): string {
  const name = suite.startsWith('unawaited') ? `Work ${title}` : `${suite}: ${title}`
  return name
    .replace(/finishes |waits for |, beside .*|: {.*/g, '')
    .replace('a pool of threads that already run', 'piscina')
}

async function play(only: RegExp, env: NodeJS.ProcessEnv): Promise<Map<string, string>> {
  using folder = tempFolder()
  const file = join(folder.path, 'report.json')
  const pattern = `^(?=.*(${only.source})).*(${TESTS})`
  const args = ['run', ...FILES, '-t', pattern, '--reporter=json', `--outputFile=${file}`]
  const cwd = join(import.meta.dirname, '../../../..')
  await using vitest = startNode('node_modules/vitest/vitest.mjs', { args, cwd, env })
  await vitest.exited
  const files: { name: string; assertionResults: Test[] }[] = JSON.parse(
    readFileSync(file, 'utf8'),
  ).testResults
  const tests = files.sort((a, b) => b.name.localeCompare(a.name)).flatMap((each) => each.assertionResults)
  const played = tests.filter(({ status }) => status === 'passed' || status === 'failed')
  if (played.length === 0) throw new Error(`No test ran:\n${vitest.output}`)
  return new Map(played.map((test) => [nameOf(test), outcome(test)]))
}

export const benchmark: Benchmark = {
  needs: [hasPostgres, hasMongodb, hasRedis],
  async run({ only }) {
    const preload = new URL('../programs/without-core.js', import.meta.url)
    const without = await play(only, { NODE_OPTIONS: `--import ${preload}` })
    const rows = Array.from(await play(only, {}), ([name, ours]) => [
      name,
      without.get(name) ?? 'not run',
      ours,
    ])
    return [table(['Work that nobody awaits', '`server.close()` by hand', 'With the library'], rows, 3)]
  },
}
