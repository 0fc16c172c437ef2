// Recorded steps a second on one PostgreSQL, and whether a long task pays more for each than a short one.
import { hasPostgres } from '@shutdown/testing/databases'
import type { Benchmark } from '../benchmark.js'
import type { StepsRun } from '../programs/steps.js'
import { figure, summary, table } from '../report/table.js'
import { interleave, median } from '../rounds.js'
import { AT_A_TIME } from '../tasks/contenders.js'
import { rateOf } from '../tasks/rate.js'
import { CONTENDERS } from '../tasks/steps.js'

const LOADS: readonly StepsRun[] = [
  ...Object.keys(CONTENDERS).map((name) => ({ name, atATime: AT_A_TIME, steps: 100 })),
  ...[100, 10_000].map((steps) => ({ name: '`step`', atATime: 1, steps })),
]

export const benchmark: Benchmark = {
  rounds: 3,
  needs: [hasPostgres],
  async run({ rounds, chosen }) {
    const results = await interleave(chosen(LOADS), rounds, (load) => rateOf('steps', load))
    const peer = Math.max(
      ...results.map(([{ name }, rates]) => (name.startsWith('DBOS') ? median(rates) : 0)),
    )
    const rows = results.map(([{ name, atATime, steps }, rates]) => {
      const ratio = peer > 0 && atATime === AT_A_TIME ? `${figure(median(rates) / peer, 1)}×` : ''
      return [name, figure(atATime), figure(steps), summary(rates), ratio]
    })
    return [
      table(
        ['Recorded by', 'Tasks at a time', 'Steps in each', 'Steps a second', 'Against the faster DBOS'],
        rows,
      ),
    ]
  },
}
