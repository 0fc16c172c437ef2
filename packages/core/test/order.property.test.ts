import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { drainTime } from '../src/stop/budget.js'
import { FakeClock, nodeOn } from './fake-clock.js'

const behaviour = fc.record({
  ending: fc.constantFrom('finish', 'finish', 'finish', 'reject', 'throw', 'hang'),
  // As a share of the limit.
  takes: fc.oneof(
    fc.constant(0),
    fc.double({ min: 0, max: 0.1, noNaN: true }),
    fc.double({ min: 0, max: 1.2, noNaN: true }),
  ),
})
const moment = fc.double({ min: 0, max: 1.2, noNaN: true })
/** Before the stop, or during it. */
const addedAt = fc.option(moment, { nil: undefined, freq: 2 })
const optional = fc.option(behaviour, { nil: undefined })

const plans = fc.record({
  limit: fc.constantFrom(500, 1500, 3000, 25_000),
  participants: fc.array(
    fc.record({ addedAt, drain: behaviour, interrupt: optional, close: optional, handsBack: fc.boolean() }),
    { maxLength: 3 },
  ),
  jobs: fc.array(fc.record({ addedAt, work: behaviour }), { maxLength: 3 }),
  hooks: fc.array(fc.record({ addedAt, close: behaviour, timeout: fc.option(moment, { nil: undefined }) }), {
    maxLength: 5,
  }),
  signals: fc.array(fc.record({ at: moment, kind: fc.constantFrom('signal', 'stop', 'crash', 'hurry') }), {
    maxLength: 3,
  }),
})

/** Plays a plan, and returns what really happened up to the report, as the steps themselves saw it. */
async function play(plan) {
  const { limit } = plan
  const clock = new FakeClock()
  const calls = []
  const added = []
  const handedBack = []
  const reports = []
  let crashed = false
  let hurriedAt = Infinity
  let seen: object | undefined
  const { node, run, stop } = nodeOn(clock, limit, (line) => {
    if (line.startsWith('stopped'))
      seen = structuredClone({ calls, added, handedBack, crashed, endedAt: clock.now() })
  })

  function act(kind, name, { ending, takes }, signal?: AbortSignal) {
    const call = { kind, name, at: clock.now(), state: node.state }
    // Participants close side by side, and all else in the close one by one.
    const earlier =
      kind === 'hook' || kind === 'participant close' ? ofKind(calls, 'hook', 'participant close') : []
    for (const other of earlier.filter(({ endedAt }) => endedAt === undefined)) {
      other.overtaken ||= kind === 'hook' || other.kind === 'hook' || other.at < call.at
    }
    if (kind === 'hook' || kind === 'participant close')
      for (const drain of ofKind(calls, 'drain'))
        drain.closedUnder ||= drain.abortedAt !== undefined && drain.endedAt === undefined
    calls.push(call)
    signal?.addEventListener('abort', () => Object.assign(call, { abortedAt: clock.now() }))
    const end = (failed) => Object.assign(call, { endedAt: clock.now(), failed })
    if (ending === 'throw') throw new Error(end(true).name)
    return new Promise((resolve, reject) => {
      if (ending === 'hang') return
      clock.after(takes * limit, () =>
        end(ending === 'reject').failed ? reject(new Error(name)) : resolve(undefined),
      )
    })
  }

  function add(kind, name, at, register) {
    const note = () => {
      added.push({ kind, name, state: node.state, at: clock.now() })
      register()
    }
    if (at === undefined) note()
    else clock.after(at * limit, note)
  }

  plan.participants.forEach(({ addedAt, drain, interrupt, close, handsBack }, index) => {
    const name = `participant ${index}`
    const onInterrupt = (stop) => {
      if (handsBack) stop.handedBack(handedBack[handedBack.push(name) - 1])
      return act('interrupt', name, interrupt)
    }
    add('participant', name, addedAt, () =>
      node.use({
        name,
        onDrain: (stop) => act('drain', name, drain, stop.signal),
        onInterrupt: interrupt && onInterrupt,
        onClose: close && (() => act('participant close', name, close)),
      }),
    )
  })
  plan.jobs.forEach(({ addedAt, work }, index) => {
    const name = `job ${index}`
    add('job', name, addedAt, () => run(name, (signal) => act('job', name, work, signal)))
  })
  plan.hooks.forEach(({ addedAt, close, timeout }, index) => {
    const name = `hook ${index}`
    add('hook', name, addedAt, () =>
      node.onClose({ name, close: () => act('hook', name, close), timeout: timeout && timeout * limit }),
    )
  })
  for (const { at, kind } of plan.signals) {
    clock.after(at * limit, () => {
      if (kind === 'hurry') {
        hurriedAt = Math.min(hurriedAt, clock.now())
        return node.stop.hurry()
      }
      crashed ||= kind === 'crash'
      reports.push(stop({ cause: kind, reason: 'again' }))
    })
  }

  reports.push(stop({ cause: 'signal', reason: 'SIGTERM' }))
  await clock.run()
  const [report, ...others] = await Promise.all(reports)
  return { ...seen, report, others, hurriedAt, allCalls: calls, state: node.state }
}

function property(name, check) {
  test(name, () =>
    fc.assert(
      fc.property(plans, async (plan) => check(await play(plan), plan)),
      { seed: Number(process.env.SEED ?? 20_270_102), numRuns: Number(process.env.RUNS ?? 400) },
    ),
  )
}

const ofKind = (list, ...kinds) => list.filter(({ kind }) => kinds.includes(kind))
const names = (list) => list.map(({ name }) => name)

property('a stop ends within its limit, with one report', ({ endedAt, report, others, state }, { limit }) => {
  expect(endedAt).toBeLessThan(limit)
  expect(report).toMatchObject({ reason: 'SIGTERM', duration: endedAt })
  expect(state).toBe('stopped')
  for (const other of others) expect(other).toBe(report)
})

property(
  'no step runs twice, and every drain and close runs, however late it was added',
  ({ allCalls }, plan) => {
    const ids = allCalls.map(({ kind, name }) => `${kind} ${name}`)
    expect(new Set(ids).size).toBe(ids.length)
    expect(ofKind(allCalls, 'hook')).toHaveLength(plan.hooks.length)
    expect(ofKind(allCalls, 'drain')).toHaveLength(plan.participants.length)
    expect(ofKind(allCalls, 'participant close')).toHaveLength(
      plan.participants.filter(({ close }) => close).length,
    )
  },
)

property('every hook added before the report has had its call by then', ({ calls, added }) => {
  const inTime = ofKind(added, 'hook').filter(({ state }) => state !== 'stopped')
  expect(names(ofKind(calls, 'hook'))).toEqual(expect.arrayContaining(names(inTime)))
})

property(
  'drain, interrupt, participants and hooks come in order, the last hook first',
  ({ calls, added }) => {
    const early = names(added.filter(({ state }) => state === 'running'))
    const ranks = { job: 0, drain: 1, interrupt: 2, 'participant close': 3, hook: 4 }
    const ordered = calls.filter(({ name }) => early.includes(name))
    expect(ordered).toEqual(ordered.toSorted((a, b) => ranks[a.kind] - ranks[b.kind]))
    expect(names(ofKind(ordered, 'hook'))).toEqual(early.filter((name) => name.startsWith('hook')).reverse())
  },
)

property(
  'nothing closes or aborts under work before the drain has had its time',
  ({ calls, hurriedAt }, { limit }) => {
    const earliest = Math.min(drainTime(limit), hurriedAt)
    for (const work of ofKind(calls, 'drain', 'job').filter(
      ({ state }) => state === 'running' || state === 'draining',
    )) {
      expect(work.abortedAt ?? Infinity).toBeGreaterThanOrEqual(earliest)
      for (const step of ofKind(calls, 'interrupt', 'participant close', 'hook')) {
        expect(step.at).toBeGreaterThanOrEqual(Math.min(work.endedAt ?? Infinity, earliest))
      }
    }
  },
)

property('the report and its verdict tell the truth', ({ calls, report, handedBack, crashed }) => {
  const interrupted = names(ofKind(calls, 'interrupt'))
  const lost = [
    ...ofKind(calls, 'job').filter((job) => job.abortedAt !== undefined),
    ...ofKind(calls, 'drain').filter(({ name, endedAt, closedUnder }) =>
      interrupted.includes(name) ? !handedBack.includes(name) : endedAt === undefined || closedUnder,
    ),
  ]
  expect(report.cut.toSorted()).toEqual(names(lost).sort())
  expect(report.handedBack).toEqual(handedBack)
  for (const job of ofKind(calls, 'job')) expect(job.endedAt ?? job.abortedAt).toBeDefined()

  const outcomes = calls
    .filter(({ kind }) => kind !== 'job')
    .map(({ kind, name, endedAt, failed, overtaken, closedUnder }) => {
      if (overtaken) return 'timed-out'
      if (kind === 'drain' && (interrupted.includes(name) || endedAt === undefined || closedUnder))
        return 'interrupted'
      if (endedAt === undefined) return 'timed-out'
      return failed ? 'failed' : 'done'
    })
  expect(report.steps.map(({ outcome }) => outcome)).toEqual(outcomes)
  const troubled = outcomes.includes('failed') || outcomes.includes('timed-out')
  expect(report.ok).toBe(!crashed && !troubled && lost.length === 0)
})
