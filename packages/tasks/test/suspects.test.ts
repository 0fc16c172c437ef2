// The rules that find a task which kills its process, played on a clock of their own.
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import * as rows from '../src/rows.js'
import { judge, judgeCrash, nextTrial } from '../src/suspects.js'
import { range } from './support.js'

const fresh = (id) => rows.newRow({ id, name: 'job', input: null, state: '0' }, 'owner')

/** One life of a process in which no task makes progress. Gives each row that ran with the time of its start. */
function life(waiting, killsAfter) {
  const started = []
  const start = (row, at) => started.push({ row: rows.claimed(row, 'owner').row, at })
  const deathAt = () => Math.min(...started.map(({ row, at }) => at + (killsAfter[row.id] ?? Infinity)))
  let [suspects, others] = [true, false].map((suspect) => waiting.filter((row) => row.suspect === suspect))
  for (let now = 0; now < deathAt() && suspects.length + others.length > 0;) {
    const trial =
      suspects.length > 0
        ? nextTrial(
            suspects,
            started.map(({ row }) => row),
          )
        : { ids: [], duration: 0 }
    for (const id of trial.ids)
      start(
        suspects.find((row) => row.id === id),
        now,
      )
    suspects = suspects.filter(({ id }) => !trial.ids.includes(id))
    if (!trial.exclusive) for (const row of others.splice(0)) start(row, now)
    now += trial.duration
  }
  return { started, deathAt: deathAt() }
}

/** Plays until a life has no death. `heldUp` is the time until the last task began in that one. */
function play(count, killsAfter) {
  const all = new Map(range(count).map((n) => [`${n}`, rows.released(fresh(`${n}`)).row]))
  const keep = (changes) => changes.map(({ row }) => all.set(row.id, row) && row)
  const having = (status) => [...all.values()].filter((row) => row.status === status)
  for (let deaths = 0, time = 0; deaths < 100; deaths++) {
    const { started, deathAt } = life(having('interrupted'), killsAfter)
    const heldUp = time + Math.max(0, ...started.map(({ at }) => at))
    if (deathAt === Infinity) return { deaths, heldUp, failed: having('failed').map(({ id }) => id) }
    time += deathAt
    if (keep(judge(started.map(({ row }) => row))).some(({ status }) => status === 'failed')) {
      keep(
        having('interrupted')
          .filter(({ suspect }) => suspect)
          .map(rows.pardoned),
      )
    }
  }
  throw new Error('It never ends')
}

test('among tasks that never make progress, exactly those that kill their process are failed', async () => {
  const poisons = fc.dictionary(fc.nat(15).map(String), fc.integer({ min: 1, max: 29_000 }), { maxKeys: 3 })
  await fc.assert(
    fc.property(fc.integer({ min: 16, max: 100 }), poisons, (count, killsAfter) => {
      expect(play(count, killsAfter).failed.sort()).toEqual(Object.keys(killsAfter).sort())
    }),
    { seed: 1, numRuns: 200 },
  )
})

test.for([30, 400, 1000, 1500])(
  'one of 16 that kills after %i ms holds the others up for under 30 s',
  (after) => {
    const RESTART = 1500
    for (const place of range(16)) {
      const { deaths, heldUp } = play(16, { [place]: after })
      expect(heldUp + deaths * RESTART).toBeLessThan(30_000)
    }
  },
)

test('however many tasks were killed twice from outside, all have resumed within 15 s', () => {
  const kill = (running) => judge(running).map(({ row }) => row)
  const suspects = kill(
    kill(range(1000).map((n) => fresh(`${n}`))).map((row) => rows.claimed(row, 'owner').row),
  )
  const { started } = life(suspects, {})
  expect(started).toHaveLength(1000)
  expect(started.at(-1).at).toBeLessThan(15_000)
})

test('a task on its own fails exactly when it has died four times with no progress, whatever else befalls it', async () => {
  const EVENTS = {
    death: (row) => judge([row])[0],
    crash: (row) => judgeCrash(row, new Error('A bug in a callback')),
    'hand-over': rows.released,
    'same state': (row) => rows.checkpointed(row, row.state),
    checkpoint: (row) => rows.checkpointed(row, `${Number(row.state) + 1}`),
    step: (row) => rows.advanced(row, []),
  }
  const events = fc.array(fc.constantFrom('death', 'death', ...Object.keys(EVENTS)), { size: 'medium' })
  await fc.assert(
    fc.property(events, (history) => {
      let row = fresh('a')
      let deaths = 0
      for (const event of history) {
        row = EVENTS[event](row).row
        deaths =
          event === 'checkpoint' || event === 'step'
            ? 0
            : deaths + Number(event === 'death' || event === 'crash')
        expect([row.suspect, row.status === 'failed']).toEqual([deaths > 1, deaths === 4])
        if (row.status === 'failed') return
        if (row.status === 'interrupted') row = rows.claimed(row, 'owner').row
      }
    }),
    { seed: 1, numRuns: 500 },
  )
})
