// Tasks a second, from start to done, 64 at a time, on one PostgreSQL.
import { hasPostgres } from '@shutdown/testing/databases'
import type { Benchmark } from '../benchmark.js'
import type { TasksRun } from '../programs/tasks.js'
import { figure, summary, table } from '../report/table.js'
import { grid, median } from '../rounds.js'
import { CONTENDERS } from '../tasks/contenders.js'
import { INPUTS, LOADS } from '../tasks/loads.js'
import { rateOf } from '../tasks/rate.js'

const LIBRARIES = Object.keys(CONTENDERS)
const SETUPS = Object.entries(CONTENDERS).flatMap(([library, variants]) =>
  Object.keys(variants).map((variant) => ({ library, variant })),
)
const ROWS = Object.keys(LOADS).flatMap((load) =>
  Object.entries(INPUTS).map(([size, records]) => ({ name: `${load}, ${size}`, load, records })),
)

export const benchmark: Benchmark = {
  rounds: 2,
  needs: [hasPostgres],
  async run({ rounds, chosen }) {
    const results = await grid(chosen(ROWS), SETUPS, rounds, (row, setup) =>
      rateOf<TasksRun>('tasks', { ...row, ...setup }),
    )
    const rows = results.map(([{ name }, cells]) => {
      const best = LIBRARIES.map((library) =>
        cells
          .filter((_, index) => SETUPS[index]?.library === library)
          .reduce((a, b) => (median(b) > median(a) ? b : a)),
      )
      const [ours = 0, ...peers] = best.map(median)
      return [name, ...best.map((rates) => summary(rates)), `${figure(ours / Math.max(...peers), 1)}×`]
    })
    return [table(['Load and input', ...LIBRARIES, 'Against the faster peer'], rows)]
  },
}
