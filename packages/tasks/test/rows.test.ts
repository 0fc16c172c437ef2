import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import * as rows from '../src/rows.js'
import { onEachStore, openStore } from './support.js'

const fresh = (id) => rows.newRow({ id, name: 'job', input: null, state: '0' }, null)

const MOVES = {
  pending: [(row) => rows.claimed(row, 'a'), (row) => rows.claimed(row, 'b'), rows.cancelled],
  interrupted: [(row) => rows.claimed(row, 'a'), (row) => rows.claimed(row, 'b'), rows.cancelled],
  running: [
    ...Array(4).fill((row) => rows.checkpointed(row, `${Number(row.state) + 1}`)),
    ...Array(2).fill((row) =>
      rows.advanced(row, [{ name: `${row.claim}.${row.step}`, failed: false, result: '1', at: 1 }]),
    ),
    (row) => rows.completed(row, `${row.claim}`),
    (row) => rows.failed(row, 'oops'),
    rows.released,
    (row) => rows.died(row),
    rows.cancelled,
  ],
  failed: [rows.retried],
  cancelled: [rows.retried],
  done: [],
}

onEachStore(({ newDatabase }) => {
  test('writes made from stale rows, late or twice, never undo a checkpoint, a claim or a result, and record no step', async () => {
    await using store = await openStore(await newDatabase())
    let count = 0
    const move = fc.record({ age: fc.nat(3), choice: fc.nat(), resend: fc.option(fc.nat(), { freq: 2 }) })
    await fc.assert(
      fc.property(fc.array(move, { minLength: 15, maxLength: 30 }), async (moves) => {
        const seen = [fresh(`t${count++}`)]
        const sent = []
        const steps = new Set()
        await store.insert(seen)
        for (const { age, choice, resend } of moves) {
          const before = seen.at(-1)
          const from = seen.at(-1 - Math.min(age % 3, seen.length - 1))
          const possible = MOVES[from.status]
          const change =
            resend !== null && sent.length
              ? sent[resend % sent.length]
              : possible[choice % possible.length]?.(from)
          if (!change) continue
          const isCurrent = !sent.includes(change) && from === before
          sent.push(change)
          const applied = (await store.update([change])).length === 1
          const after = await store.get(before.id)
          if (isCurrent) expect([applied, after]).toEqual([true, change.row])
          if (!applied || before.status === 'done' || change.from.claim < before.claim)
            expect(after).toEqual(before)
          expect(Number(after.state)).toBeGreaterThanOrEqual(Number(before.state))
          if (after.status === 'running' && after.owner !== before.owner)
            expect(after.claim).toBe(before.claim + 1)
          if (applied) seen.push(after)
          if (applied && change.steps) steps.add(change.steps[0].name)
        }
        expect(new Set((await store.steps(seen[0])).map(({ name }) => name))).toEqual(steps)
      }),
      { seed: 1, numRuns: 30 },
    )
  })
})
