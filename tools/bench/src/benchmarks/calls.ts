import type { Benchmark } from '../benchmark.js'
import { resultOf, startProgram } from '../launch.js'
import type { Calls, CallsCost } from '../programs/calls.js'
import { figure, signed, summary, table } from '../report/table.js'
import { interleave } from '../rounds.js'

const LOADS = (['track', 'guard'] as const).flatMap((name): Calls[] => [
  { name, calls: 10_000, atOnce: 10 },
  { name, calls: 1_000_000, atOnce: 10 },
  { name, calls: 10_000, atOnce: 10_000 },
  { name, calls: 100_000, atOnce: 100_000 },
])

export const benchmark: Benchmark = {
  rounds: 3,
  async run({ rounds, chosen }) {
    const results = await interleave(chosen(LOADS), rounds, (load) =>
      resultOf<CallsCost>(startProgram('calls', load, { execArgv: ['--expose-gc'] })),
    )
    const rows = results.map(([{ name, calls, atOnce }, samples]) => {
      const all = (what: keyof CallsCost): number[] => samples.map((sample) => sample[what])
      const times = [summary(all('microseconds'), 2), summary(all('runningMs'), 2)]
      return [`\`${name}\``, figure(calls), figure(atOnce), ...times, summary(all('heapKb'), 0, signed)]
    })
    return [
      table(['Through', 'Calls', 'At a time', 'µs a call', '`running()`, ms', 'Heap afterwards, kB'], rows),
    ]
  },
}
