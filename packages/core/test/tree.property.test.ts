// Stops of subtrees, beside each other and inside each other.
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { sleep } from '../src/clock.js'
import { FakeClock, nodeOn } from './fake-clock.js'

const LIMIT = 20_000
const time = fc.integer({ min: 0, max: 1000 })
const plans = fc.array(
  fc.record({
    parent: fc.nat(),
    work: fc.option(time, { nil: undefined }),
    drain: time,
    hook: time,
    hookFails: fc.constantFrom(false, false, false, true),
    stopAt: fc.option(
      time.map((ms) => ms * 2),
      { nil: undefined, freq: 2 },
    ),
  }),
  { minLength: 1, maxLength: 7 },
)

/** The first node is the root, which is always stopped. */
async function play(plan) {
  const clock = new FakeClock()
  const parts = []
  for (const [index, { parent, work, drain, hook, hookFails, stopAt }] of plan.entries()) {
    const part = { ...nodeOn(clock, LIMIT, () => {}, parts[parent % index]?.node), calls: [], hookFails }
    const act = (kind, ms) => async () => {
      const call = { kind, at: clock.now(), stop: part.node.stop }
      part.calls.push(call)
      await sleep(ms, clock)
      call.endedAt = clock.now()
      if (kind === 'hook' && hookFails) throw new Error('failed')
    }
    if (work !== undefined) void part.run('job', act('job', work * 3))
    part.node.use({ name: 'worker', onDrain: act('drain', drain) })
    part.node.onClose({ name: `hook ${index}`, close: act('hook', hook) })
    const stop = () => {
      part.stoppedAt = clock.now()
      part.taken = parts.filter(({ node }) => node.isUnder(part.node) && !node.stop)
      part.running = parts.filter(({ node }) => node.isUnder(part.node) && node.state !== 'stopped')
      void part
        .stop({ cause: 'stop', reason: 'stop()' })
        .then((report) => Object.assign(part, { report, endedAt: clock.now() }))
    }
    if (index === 0 || stopAt !== undefined) clock.after(stopAt ?? 2000, stop)
    parts.push(part)
  }
  await clock.run()
  return parts
}

function property(name, check) {
  const options = { seed: Number(process.env.SEED ?? 20_270_104), numRuns: Number(process.env.RUNS ?? 200) }
  test(name, () =>
    fc.assert(
      fc.property(plans, async (plan) => check(await play(plan))),
      options,
    ),
  )
}

const callOf = ({ calls }, kind) => calls.find((call) => call.kind === kind)
const stopped = (parts) => parts.filter(({ taken }) => taken?.length > 0)

property('each node is drained and closed once, by the first stop above it', (parts) => {
  for (const part of parts) {
    expect(part.calls.filter(({ kind }) => kind !== 'job').map(({ kind }) => kind)).toEqual(['drain', 'hook'])
    const above = parts.filter(({ node, stoppedAt }) => part.node.isUnder(node) && stoppedAt !== undefined)
    expect(callOf(part, 'drain').at).toBe(Math.min(...above.map(({ stoppedAt }) => stoppedAt)))
  }
})

property(
  "no hook runs before all work of its stop's subtree, and every stop inside it, has ended",
  (parts) => {
    for (const { taken, running } of stopped(parts)) {
      const before = running.flatMap((part) =>
        part.calls.filter(({ kind }) => kind !== 'hook' || !taken.includes(part)),
      )
      for (const part of taken)
        expect(callOf(part, 'hook').at).toBeGreaterThanOrEqual(
          Math.max(...before.map(({ endedAt }) => endedAt)),
        )
    }
  },
)

property(
  'the hooks of one stop run one at a time, the last added first, whichever node has them',
  (parts) => {
    for (const { taken } of stopped(parts)) {
      const hooks = taken.map((part) => callOf(part, 'hook'))
      for (const [index, later] of hooks.slice(1).entries())
        expect(hooks[index].at).toBeGreaterThanOrEqual(later.endedAt)
    }
  },
)

property('a report answers for all that was still running under its node, and for nothing else', (parts) => {
  for (const { node, report, running, stoppedAt, endedAt } of stopped(parts)) {
    expect(endedAt - stoppedAt).toBeLessThan(LIMIT)
    if (running.some(({ hookFails }) => hookFails)) expect(report.ok).toBe(false)
    if (!parts.some((part) => part.node.isUnder(node) && part.hookFails)) expect(report.ok).toBe(true)
  }
})
