import { expect, test } from 'vitest'
import { sleep } from '../src/clock.js'
import { drainTime } from '../src/stop/budget.js'
import { FakeClock, nodeOn } from './fake-clock.js'

const never = () => new Promise(() => {})

function setUp(limit = 10_000) {
  const clock = new FakeClock()
  const events = []
  const { node, run, stop } = nodeOn(clock, limit, (line) => events.push({ line, at: clock.now() }))
  const times: Record<string, number> = {}
  return {
    node,
    run,
    events,
    times,
    wait: (ms) => sleep(ms, clock),
    hook: (name, close = () => {}, timeout?) =>
      node.onClose({
        name,
        timeout,
        close: () => Object.assign(times, { [name]: clock.now() }) && close(),
      }),
    async stop() {
      const report = stop({ cause: 'signal', reason: 'SIGTERM' })
      await clock.run()
      return report
    },
  }
}

test.each([
  [1000, 500],
  [3000, 2000],
  [25_000, 20_000],
])('a limit of %i ms drains for %i', (limit, drain) => expect(drainTime(limit)).toBe(drain))

test('a hook that hangs leaves each later one a small share of the time', async () => {
  const { hook, times, stop } = setUp(10_150)
  hook('c')
  hook('b', never)
  hook('a', never)
  expect((await stop()).duration).toBe(10_000)
  expect(times).toEqual({ a: 0, b: 9000, c: 9900 })
})

test('a slow hook has the later ones wait, and is no failure', async () => {
  const { hook, times, wait, stop } = setUp()
  hook('db')
  hook('slow', () => wait(9000))
  expect(await stop()).toMatchObject({ ok: true, duration: 9000 })
  expect(times.db).toBe(9000)
})

test('a hook that a later one had to start under has failed, even if it still ends', async () => {
  const { hook, wait, stop } = setUp()
  hook('db')
  hook('slow', () => wait(9500))
  expect(await stop()).toMatchObject({ ok: false, duration: 9500 })
})

test('work is handed back only by its own participant, and one name at a time', async () => {
  const { node, stop } = setUp()
  const onInterrupt = (stop) => stop.handedBack('job')
  node.use({ name: 'emails', onDrain: never, pending: () => ['job', 'job'], onInterrupt })
  node.use({ name: 'payments', onDrain: never, pending: () => 'job', onInterrupt() {} })
  expect(await stop()).toMatchObject({ ok: false, cut: ['job', 'job'], handedBack: ['job'] })
})

test("a hook's own timeout starts the next, and bounds the wait for it", async () => {
  const { hook, times, stop } = setUp()
  hook('db')
  hook('telemetry', never, 200)
  expect(await stop()).toMatchObject({ ok: false, duration: 1200 })
  expect(times.db).toBe(200)
})

test('work that a hook tracks ends before the next hook', async () => {
  const { run, hook, times, wait, stop } = setUp()
  hook('db')
  hook('mailer', () => void run('last mail', () => wait(300)))
  await stop()
  expect(times.db).toBe(300)
})

test('work that ends during the interrupt is cut, since it may have given up', async () => {
  const { run, wait, stop } = setUp()
  void run('late', () => wait(8500))
  void run('gave up', (signal) => new Promise((resolve) => signal.addEventListener('abort', resolve)))
  expect((await stop()).cut).toEqual(['late', 'gave up'])
})

test('a drain that ends only under the hooks is cut', async () => {
  const { node, hook, wait, stop } = setUp()
  node.use({ name: 'poller', onDrain: () => wait(9200) })
  hook('db', () => wait(500))
  expect(await stop()).toMatchObject({ ok: false, cut: ['poller'] })
})

test('a participant with no onDrain, or one that fails, is waited for while it names work', async () => {
  for (const onDrain of [undefined, () => Promise.reject(new Error('cannot pause'))]) {
    const { node, hook, times, wait, stop } = setUp()
    let pending = ['job 1']
    void wait(1000).then(() => (pending = []))
    node.use({ name: 'worker', onDrain, onClose() {}, pending: () => pending })
    hook('db')
    expect((await stop()).cut).toEqual([])
    expect(times.db).toBe(1000)
  }
})

test("a participant's own account of an interrupt ends the wait for it", async () => {
  const { node, stop } = setUp()
  node.use({ name: 'worker', onDrain: never, onInterrupt: () => ({ cut: [] }), pending: () => 'job 1' })
  expect(await stop()).toMatchObject({ ok: true, duration: 8000 })
})

test('it says every few seconds what it waits for, even if one pending() throws', async () => {
  const { node, run, events, wait, stop } = setUp()
  node.use({ name: 'broken', onDrain: () => wait(4000), pending: () => JSON.parse('{') })
  void run('export', () => wait(7000))
  await stop()
  expect(events.filter(({ line }) => line.startsWith('waiting'))).toMatchObject([
    { at: 3000, line: 'waiting for broken, export' },
    { at: 6000, line: 'waiting for export' },
  ])
})

test('what was removed is neither drained nor closed', async () => {
  const { node, hook, stop } = setUp()
  node.use({ name: 'worker', onDrain: never, onClose: never })()
  hook('db', never)()
  expect(await stop()).toMatchObject({ ok: true, steps: [] })
})
