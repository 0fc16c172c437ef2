import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { currentScope } from '@shutdown/core'
import { expect, test, vi } from 'vitest'
import { inProcess, service } from './support.js'

test('track returns what the work returns, and hands a failure to whoever awaits it without logging', async () => {
  const { shutdown, lines } = inProcess()
  expect(await shutdown.track('sum', () => 1 + 1)).toBe(2)
  await expect(shutdown.track('parse', () => JSON.parse('{'))).rejects.toThrow(SyntaxError)
  await shutdown.stop()
  expect(lines.join()).not.toContain('parse')
})

test('a tracked failure that nobody awaits is logged and crashes nothing', async () => {
  await using child = await service(
    `createShutdown().track('mail', async () => { throw new Error('no route') })`,
  )
  await child.waitFor(/mail failed: Error: no route/)
  expect((await child.stop()).code).toBe(0)
})

test('a million tracked calls that leave a listener on their signal leave nothing behind', async () => {
  await using child = await service(
    `const shutdown = createShutdown()
     const heap = () => (gc(), process.memoryUsage().heapUsed)
     const before = heap()
     for (let i = 0; i < 1e6; i++) await shutdown.track('job', (signal) => i % 10 || signal.addEventListener('abort', () => i))
     console.log('growth', heap() - before)`,
    { execArgv: ['--expose-gc'] },
  )
  expect(Number((await child.waitFor(/growth (-?\d+)/))[1])).toBeLessThan(1_000_000)
})

test('the state and drainSignal follow the stop', async () => {
  const { shutdown } = inProcess()
  const seen = [[shutdown.state, shutdown.drainSignal.aborted]]
  const note = () => seen.push([shutdown.state, shutdown.drainSignal.aborted])
  shutdown.use({ name: 'worker', onDrain: note })
  shutdown.onClose('db', note)
  await shutdown.stop()
  note()
  expect(seen).toEqual([
    ['running', false],
    ['draining', true],
    ['closing', true],
    ['stopped', true],
  ])
})

test('onDrain is called as the drain begins, and awaited before the hooks', async () => {
  const { shutdown } = inProcess()
  const events = []
  shutdown.onDrain('poller', () => sleep(30, events.push(shutdown.state)).then(() => events.push('stopped')))
  shutdown.onDrain('removed', () => events.push('removed'))()
  shutdown.onClose('db', () => events.push('closed'))
  await shutdown.stop()
  expect(events).toEqual(['draining', 'stopped', 'closed'])
})

test('ticks never overlap, go on after a failure, and end with the running one at the drain', async () => {
  const { shutdown, lines } = inProcess()
  const events = []
  shutdown.every('sync', 1, async () => {
    events.push('start')
    await sleep(20)
    if (events.push('end') === 2) throw new Error('first tick')
  })
  shutdown.onClose('db', () => events.push('closed'))
  await vi.waitUntil(() => events.length >= 5 && events.at(-1) === 'start', { interval: 1, timeout: 10_000 })
  await shutdown.stop()
  await sleep(30)
  expect(events.join()).toMatch(/^(start,end,)+closed$/)
  expect(lines.filter((line) => line.includes('sync failed: Error: first tick'))).toHaveLength(1)
})

test('an interval that was cancelled, or made during the stop, never ticks', async () => {
  const { shutdown } = inProcess()
  const tick = vi.fn()
  shutdown.every('cancelled', 1, tick)()
  shutdown.onClose('db', () => sleep(20, shutdown.every('late', 1, tick)))
  await sleep(20)
  await shutdown.stop()
  expect(tick).not.toHaveBeenCalled()
})

test('disposables close, hooks get no arguments, and `await using` stops', async () => {
  const closed = []
  {
    await using shutdown = inProcess().shutdown
    shutdown.onClose('sync', { [Symbol.dispose]: () => closed.push('sync') })
    shutdown.onClose('async', { [Symbol.asyncDispose]: async () => void closed.push('async') })
    shutdown.onClose('function', (...args) => closed.push(args))
  }
  expect(closed).toEqual([[], 'async', 'sync'])
})

test('a resource that is added after the stop is closed at once', async () => {
  const { shutdown } = inProcess()
  const report = await shutdown.stop('test')
  await new Promise((resolve) => shutdown.onClose('db', () => resolve(undefined)))
  expect(await shutdown.stop()).toBe(report)
  expect(report).toMatchObject({ reason: 'test', ok: true, steps: [] })
})

test('a guarded callback keeps its this, arguments and result, and rejects without running once the drain has begun', async () => {
  const { shutdown } = inProcess()
  const events = []
  const job = {
    name: 'digest',
    tick: shutdown.guard('digest', async function (this: { name: string }, n: number) {
      await sleep(50)
      return events.push(`${this.name} ${n} in ${currentScope()?.name}`)
    }),
  }
  shutdown.onClose('db', () => events.push('closed'))
  const results = [job.tick(1), shutdown.stop().then(({ ok }) => ok), job.tick(2).catch(({ code }) => code)]
  // Nobody awaits this one, which must be no unhandled rejection.
  void job.tick(3)
  expect(await Promise.all(results)).toEqual([1, true, 'ERR_SHUTDOWN_STOPPING'])
  expect(events).toEqual(['digest 1 in digest', 'closed'])
})

test("stop() waits for its own scopes, and for no other Shutdown's", async () => {
  const [first, second] = [inProcess().shutdown, inProcess({ timeout: '600ms' }).shutdown]
  void second.track('stuck', () => new Promise(() => {}))
  expect(await first.stop()).toMatchObject({ ok: true, cut: [], abandoned: [] })
  expect(await second.stop()).toMatchObject({ ok: false, cut: ['stuck'] })
})

test('a released scope is not cut, and is abandoned only if it still runs', async () => {
  const { shutdown } = inProcess({ timeout: '600ms' })
  const [obedient, deaf] = ['obedient', 'deaf'].map((name) => shutdown.scope(name))
  void obedient.run(() => once(obedient.signal, 'abort'))
  void deaf.run(() => new Promise(() => {}))
  shutdown.use({ name: 'queue', onInterrupt: () => [obedient, deaf].map((scope) => scope.release()) })
  expect(await shutdown.stop()).toMatchObject({ ok: true, cut: [], abandoned: ['deaf'] })
})

test('running() lists the busy scopes, oldest first, with what each waits for', async () => {
  const { shutdown } = inProcess()
  const jobs = [shutdown.track('export', () => sleep(100))]
  await sleep(20)
  jobs.push(
    shutdown.track('mail', () => new Promise((resolve) => shutdown.detach(() => setTimeout(resolve, 50)))),
  )
  const running = shutdown.running()
  expect(running).toMatchObject([
    { name: 'export', waitsFor: 'a timer' },
    { name: 'mail', waitsFor: 'its promise' },
  ])
  expect(running[0].age - running[1].age).toBeGreaterThan(15)
  await Promise.all(jobs)
  expect(shutdown.running()).toEqual([])
  await shutdown.stop()
})
