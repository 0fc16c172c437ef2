import { setTimeout as sleep } from 'node:timers/promises'
import { call } from '@shutdown/testing/clients'
import { type Benchmark, type Named, named } from '../benchmark.js'
import { resultOf, startProgram } from '../launch.js'
import type { Hello } from '../programs/hello.js'
import { compare } from '../report/table.js'

const SERVICES = [
  { name: 'no library', execArgv: [] },
  { name: '`--import` of the preload', execArgv: ['--import', '@shutdown/core/register'] },
  { name: '`--require` of the preload', execArgv: ['--require', '@shutdown/core/register'] },
]
/** Not close-with-grace, which leaves HTTP to its user. */
const PACKAGES = [
  '@shutdown/core',
  '@godaddy/terminus',
  'http-graceful-shutdown',
  'http-terminator',
  'lightship',
]
/** Longer than the gap that a listener waits for after its last connection. */
const REST = 100
const PLAIN: Hello = { framework: 'core', handler: 'hello' }

const timeOf =
  (part: 'start' | 'stop') =>
  async ({ execArgv }: { execArgv: string[] }): Promise<number> => {
    const startedAt = performance.now()
    await using service = startProgram('hello', PLAIN, { execArgv, cwd: import.meta.dirname })
    const port = await service.port()
    if (part === 'start') return performance.now() - startedAt
    await call(port, '/')
    await sleep(REST)
    return (await service.stop()).took
  }

const importAfter =
  (...loaded: string[]) =>
  ({ name }: Named): Promise<number> =>
    resultOf(startProgram('import', [...loaded, name]))

export const benchmark: Benchmark = {
  rounds: 15,
  async run({ rounds, chosen }) {
    const times = { 'Start to listening, ms': timeOf('start'), 'Signal to exit, ms': timeOf('stop') }
    const imports = { 'First import, ms': importAfter(), 'After `node:http`, ms': importAfter('node:http') }
    return [
      await compare('Service', chosen(SERVICES), times, rounds, 1),
      await compare('Package', chosen(named(PACKAGES)), imports, rounds, 1),
    ]
  },
}
