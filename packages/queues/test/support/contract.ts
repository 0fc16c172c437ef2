import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { tempFolder } from '@shutdown/testing'
import type { Broker } from '@shutdown/testing/brokers'
import { numbered, openSite, rollingRestarts, said, timeOf } from '@shutdown/testing/brokers/queues'
import { afterAll, beforeAll, describe, test, vi } from 'vitest'

// These tests mostly wait: for a drain to run out, a poll to end, or invisibility to pass.
vi.setConfig({ maxConcurrency: 8 })

/** What every client promises, shown on real worker processes. `more` adds a client's own tests on the same broker. */
export function keepsTheContract(driver, more?) {
  let broker: Broker
  beforeAll(async () => {
    broker = await driver.start()
  })
  afterAll(() => broker?.[Symbol.asyncDispose]())

  const open = (queueArguments?) => openSite(driver, broker, queueArguments)
  const handedBack = (site) => new RegExp(`stopped .*handed back: ${driver.label} ${site.name} `)
  const { attemptAfter } = driver
  const held = numbered(driver.slots)
  const SHORT = { timeout: '3s' }

  /** A worker with every slot in use, on the messages in `held`. */
  async function busyWorker(site, settings) {
    await site.publish(held)
    const worker = await site.startWorker({ concurrency: driver.slots, ...settings })
    for (const id of held) await worker.waitFor(`start ${id}`)
    return worker
  }

  describe.concurrent('side by side', () => {
    // First, as some of them take long.
    more?.({ open, port: () => broker.port })

    test('running messages finish with the database open, are never delivered again, and nothing new starts', async ({
      expect,
    }) => {
      await using site = await open()
      const worker = await busyWorker(site, { behaviour: 'slow' })
      await site.publish(['waiting'])
      expect((await worker.stop()).code, worker.output).toBe(0)
      expect(worker.stderr).toContain('stopped cleanly')
      expect(said('start', worker)).toEqual(held)
      expect(said('done', worker)).toEqual(held)
      expect(said('aborted', worker)).toEqual([])
      expect(await site.leftOver()).toEqual(['waiting'])
    })

    test('what a handler began and did not await finishes with the database open', async ({ expect }) => {
      await using site = await open()
      const worker = await busyWorker(site, { behaviour: 'leaves-work' })
      expect((await worker.stop()).code, worker.output).toBe(0)
      expect(said('saved', worker)).toEqual(held)
    })

    test.for(['stuck', 'throws-at-abort', 'returns-at-abort', 'late-return', 'late-throw'])(
      'a handler that outlasts the drain (%s) is aborted, and a second worker has its message, once, within 1 s',
      async (behaviour, { expect }) => {
        await using site = await open()
        // A Kafka consumer also has to commit and leave its group in the tenth of the limit that the interrupt has.
        const first = await busyWorker(site, { behaviour, timeout: driver.label === 'kafka' ? '8s' : '5s' })
        const second = await site.startWorker()
        expect((await first.stop()).code, first.output).toBe(0)
        expect(first.stderr).toMatch(handedBack(site))
        // A handler that still runs as the database closes is named, and that stop is not called clean.
        expect(first.stderr).toMatch(behaviour === 'stuck' ? `abandoned: ${driver.label}` : 'stopped cleanly')
        expect(first.stdout).not.toContain('client error')
        expect(said('aborted', first)).toEqual(held)

        const takenAt = await timeOf(second, 'start m')
        expect(takenAt - (await timeOf(first, 'database closed'))).toBeLessThan(1000)
        for (const id of held) await second.waitFor(`start ${id} attempt ${attemptAfter.handBack}`)
        expect((await second.stop()).code).toBe(0)
        expect(said('done', second)).toEqual(held)
        if (behaviour.startsWith('late')) expect(await site.leftOver()).toEqual([])
      },
    )

    test('a message that an open fetch brings during the stop goes to the next worker unstarted', async ({
      expect,
    }) => {
      await using site = await open()
      using folder = tempFolder()
      const gate = join(folder.path, 'gate')
      await site.publish(['first'])
      const worker = await site.startWorker({ gate, concurrency: 1 })
      await worker.waitFor('done first')
      worker.signal('SIGUSR2')
      await worker.waitFor('blocked')
      await site.publish(['late'])
      writeFileSync(gate, '')
      expect((await worker.exited).code, worker.output).toBe(0)
      expect(said('start', worker)).toEqual(['first'])
      // In Kafka a fetch takes nothing out of the queue, and an SQS poll may have ended or been aborted by then.
      if (!['kafka', 'sqs'].includes(driver.label)) expect(worker.stderr).toMatch(handedBack(site))
      const attempt = driver.label === 'sqs' ? '' : attemptAfter.handBack
      await (await site.startWorker()).waitFor(`start late attempt ${attempt}`, 7000)
    })

    test('a handler that throws has its message retried once, and crashes nothing', async ({ expect }) => {
      await using site = await open()
      const worker = await busyWorker(site, { behaviour: 'throws-once' })
      for (const id of held) await worker.waitFor(`done ${id}`)
      expect((await worker.stop()).code, worker.output).toBe(0)
      expect(said('start', worker)).toEqual([...held, ...held].sort())
      expect(await site.leftOver()).toEqual([])
    })

    test('a handler that throws during the drain uses an attempt, and the exit is clean', async ({
      expect,
    }) => {
      await using site = await open()
      const first = await busyWorker(site, { behaviour: 'throws-in-drain' })
      expect((await first.stop()).code, first.output).toBe(0)
      expect(said('start', first)).toEqual(held)
      const second = await site.startWorker()
      for (const id of held) await second.waitFor(`start ${id} attempt ${attemptAfter.failure}`)
    })

    test('a handler in which an unawaited call rejects goes on, and its message is acknowledged', async ({
      expect,
    }) => {
      await using site = await open()
      await site.publish(['m0'])
      const worker = site.spawnWorker({ behaviour: 'crashes-and-goes-on' })
      expect((await worker.exited).code, worker.output).toBe(1)
      expect(worker.stderr).toContain('boom')
      expect([said('done', worker), said('aborted', worker), await site.leftOver()]).toEqual([['m0'], [], []])
    })

    test('a handler that cannot go on after its crash fails and uses an attempt, and the others finish', async ({
      expect,
    }) => {
      await using site = await open()
      await site.publish(held)
      const first = site.spawnWorker({ behaviour: 'm0-crashes', concurrency: driver.slots })
      expect((await first.exited).code, first.output).toBe(1)
      expect(first.stderr).toContain('boom')
      expect(first.stderr).not.toMatch(/interrupting|handed back/)
      expect(said('done', first)).toEqual(held.slice(1))
      const second = await site.startWorker()
      await second.waitFor(`start m0 attempt ${attemptAfter.failure}`)
      await second.stop()
      expect(said('start', second)).toEqual(['m0'])
    })

    test('an idle worker exits long before its limit', async ({ expect }) => {
      await using site = await open()
      await site.publish(['m0'])
      const worker = await site.startWorker({ timeout: '60s' })
      await worker.waitFor('done m0')
      const { code, took } = await worker.stop()
      expect(code, worker.output).toBe(0)
      expect(took).toBeLessThan(driver.poll + 3000)
    })

    test('after stop(), even with a hand-back, nothing holds the process open', async ({ expect }) => {
      await using site = await open()
      const worker = await busyWorker(site, { behaviour: 'stuck', timeout: '5s' })
      expect((await worker.stop('SIGHUP')).code, worker.output).toBe(0)
      expect(worker.stderr).toMatch(handedBack(site))
    })

    test('a worker that is signalled as it starts exits cleanly', async ({ expect }) => {
      await using site = await open()
      const worker = await site.startWorker()
      expect((await worker.stop()).code, worker.output).toBe(0)
      expect(worker.stderr).toContain('stopped cleanly')
    })
  })

  test("the hand-back and the exit fit into PM2's 1.5 s", async ({ expect }) => {
    await using site = await open()
    const first = await busyWorker(site, {
      behaviour: 'stuck',
      timeout: '1.5s',
      closeWhenQueued: held.length,
    })
    const { code, took } = await first.stop('SIGINT')
    expect(code, first.output).toBe(0)
    // PM2 kills after 1.6 s.
    expect(took).toBeLessThan(1600)
    expect(first.stderr).toMatch(handedBack(site))
    // Left to the broker, that would take 10 s or more.
    const second = await site.startWorker()
    for (const id of held) await second.waitFor(`start ${id} attempt ${attemptAfter.handBack}`, 6000)
  })

  test('of 5,000 messages over ten rolling restarts, none is lost and none handled twice', async ({
    expect,
  }) => {
    await using site = await open()
    const { published, workers } = await rollingRestarts(site)
    for (const worker of workers) expect((await worker.exited).code, worker.stderr).toBe(0)
    expect(said('start', ...workers)).toEqual(published)
    expect(said('done', ...workers)).toEqual(published)
    expect(said('inherited', ...workers), "an earlier handler's AsyncLocalStorage context").toEqual([])
    expect(await site.leftOver()).toEqual([])
  }, 180_000)

  // These come last, and one after the other: the second leaves no broker.
  test.for(['frozen', 'killed'])(
    'with the broker %s, later hooks run, and the process exits within the limit naming the consumer',
    async (fate, { expect }) => {
      await using busySite = await open()
      await using idleSite = await open()
      await idleSite.publish(['m0'])
      const [busy, idle] = await Promise.all([
        busyWorker(busySite, { behaviour: 'slow', ...SHORT }),
        idleSite.startWorker(SHORT),
      ])
      await idle.waitFor('done m0')
      await Promise.all([busySite.disconnect(), idleSite.disconnect()])

      using _thaw = fate === 'frozen' ? broker.freeze() : void (await broker.kill())
      const exits = await Promise.all([busy.stop(), idle.stop()])
      for (const worker of [busy, idle]) {
        expect(worker.stdout).toContain('database closed')
        // Core's last line, which the watchdog would have forestalled at the limit.
        expect(worker.stderr).toMatch(/stopped .*in \d/)
      }
      expect(busy.stderr).toContain(`${driver.label} ${busySite.name}`)
      if (exits[1].code !== 0) expect(idle.stderr).toContain(`${driver.label} ${idleSite.name}`)
      expect(exits.map(({ signal }) => signal)).toEqual([null, null])
      // A channel that has closed has handed its messages back. Everywhere else the acknowledgements are lost.
      expect(exits[0].code, busy.output).toBe(driver.client === 'amqp' && fate === 'killed' ? 0 : 1)
    },
  )
}
