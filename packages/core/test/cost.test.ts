// What the books cost a service, in memory. The benchmarks measure time.
import { once } from 'node:events'
import { createServer } from 'node:net'
import { Load } from '@shutdown/testing/clients'
import { expect, onTestFinished, test } from 'vitest'
import { afterAnswer, expectPromptExit, expectSaved } from './support.js'

async function readingAfter(child, reading, requests) {
  const load = new Load(await child.port(), '/').add(8)
  await load.reach(requests)
  await load.stop()
  child.signal('SIGWINCH')
  return Number((await child.waitFor(new RegExp(`heap ${reading} (\\d+)\\s`)))[1])
}

test('the heap stays flat while each request writes to a collector that never replies', async () => {
  const collector = createServer((socket) => socket.on('error', () => {}).resume())
  onTestFinished(() => collector.close())
  await once(collector.listen(0, '127.0.0.1'), 'listening')
  await using child = await afterAnswer(
    `log.write('a line')`,
    `const log = (await import('node:net')).connect(${collector.address().port}, '127.0.0.1').on('data', () => {})
     let readings = 0
     process.on('SIGWINCH', () => setTimeout(() => console.log('heap ' + ++readings + ' ' + (gc(), process.memoryUsage().heapUsed)), 1200))`,
    { execArgv: ['--expose-gc'] },
  )
  const warm = await readingAfter(child, 1, 6000)
  expect((await readingAfter(child, 2, 10_000)) - warm).toBeLessThan(500_000)
  await child.stop()
  expect(child.stderr).toContain('stopped cleanly')
})

test('a request that has ended does not reach the old generation', async () => {
  await using child = await afterAnswer(
    'response.payload = Array(1000).fill(0)',
    `let readings = 0
     const old = () => process.getBuiltinModule('node:v8').getHeapSpaceStatistics().find((s) => s.space_name === 'old_space')
     process.on('SIGWINCH', () => {
       for (const type of readings++ ? ['minor', 'minor'] : ['major']) gc({ type })
       console.log('heap ' + readings + ' ' + old().space_used_size)
     })`,
    { execArgv: ['--expose-gc', '--jitless', '--initial-old-space-size=500'] },
  )
  const before = await readingAfter(child, 1, 200)
  expect((await readingAfter(child, 2, 1000)) - before).toBeLessThan(2_000_000)
})

test('thousands of scopes that wait in line all finish', async () => {
  await using child = await afterAnswer(
    `let line = new Promise((resolve) => shutdown.drainSignal.addEventListener('abort', resolve))
     for (let i = 1; i <= 20_000; i++) shutdown.track('job', () => (line = line.then(() => new Promise(setImmediate))).then(() => i % 10_000 || save()))`,
  )
  await expectSaved(child, 2)
})

test('a stop asks for one collection at a time', async () => {
  await using child = await afterAnswer(
    'await lock',
    `const lock = new Promise((resolve) => (shutdown.drainSignal.onabort = () => setTimeout(resolve, 700)))
     const vm = process.getBuiltinModule('node:vm'), { measureMemory } = vm
     let running = 0
     vm.measureMemory = (options) => (console.log('collections: ' + ++running), measureMemory(options).finally(() => running--))`,
  )
  await expectPromptExit(child)
  expect([...new Set(child.stdout.match(/collections: \d/g))]).toEqual(['collections: 1'])
})
