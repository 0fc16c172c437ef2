import { loadavg } from 'node:os'
import { setTimeout as sleep } from 'node:timers/promises'
import { Child, eventually, freePort, tempFolder } from '@shutdown/testing'
import { call } from '@shutdown/testing/clients'
import type { Target } from '@shutdown/testing/targets'
import { contenders, isOurs, ours } from '../contenders.js'
import { startService } from '../launch.js'
import { missingPrograms, readFailures, startLoad, startNginx, stopLoad, type Tally } from '../proxy.js'
import { figure, table } from '../report/table.js'
import type { Benchmark } from './benchmark.js'

/** For nginx to spread its connections over both replicas again. */
const SETTLE = 200

/** Replaces two replicas in turn, under load. */
async function rollingRestarts(target: Target, restarts: number, keepAlive: boolean): Promise<Tally> {
  using folder = tempFolder()
  const ports = [await freePort(), await freePort()]
  const replicas = new Map<number, Child>()
  const replace = async (port: number): Promise<void> => {
    await replicas.get(port)?.stop()
    const replica = startService(target, port)
    replicas.set(port, replica)
    await replica.port()
  }
  try {
    await Promise.all(ports.map(replace))
    const front = await freePort()
    await using _nginx = startNginx(folder.path, front, ports, keepAlive)
    await eventually(async () => (await call(front, '/')).status === 200, { timeout: 5000 })
    await using wrk = startLoad(folder.path, front)
    const signals: number[] = []
    for (let restart = 0; restart < restarts; restart++) {
      await sleep(SETTLE)
      signals.push(Date.now())
      await replace(Number(ports[restart % ports.length]))
    }
    await sleep(SETTLE)
    const tally = await stopLoad(wrk)
    // The time tells which step of the drain lost it.
    for (const { at, what } of isOurs(target.name) && tally.failed > 0 ? readFailures(folder.path) : []) {
      const signal = signals.findLast((sentAt) => sentAt <= at) ?? Number.NaN
      console.error(`${target.name}, ${at - signal} ms after a signal: ${what}`)
    }
    return tally
  } finally {
    for (const replica of replicas.values()) await replica[Symbol.asyncDispose]()
  }
}

function restartsOf(targets: readonly Target[], restarts: number): Benchmark {
  return {
    title: `POSTs failed behind nginx in ${restarts} restarts`,
    missing: missingPrograms,
    async run({ rounds = restarts, chosen }) {
      const rows: string[][] = []
      for (const target of chosen(targets)) {
        const tallies = [
          await rollingRestarts(target, rounds, true),
          await rollingRestarts(target, rounds, false),
        ]
        rows.push([target.name, ...tallies.flatMap(({ failed, sent }) => [figure(failed), figure(sent)])])
      }
      return table(['Library', 'Failed, keep-alive', 'Of', 'Failed, new connections', 'Of'], rows)
    },
  }
}

export const restarts: Benchmark = restartsOf(contenders, 10)
export const soak: Benchmark = restartsOf(ours, 100)

/** With the replicas, nginx and wrk, this many make a load average of about 10. */
const SPINNERS = 8

export const overload: Benchmark = {
  ...soak,
  title: `${soak.title}, on an overloaded machine`,
  async run(settings) {
    const spinners = Array.from(
      { length: SPINNERS },
      () => new Child('sh', { args: ['-c', 'while :; do :; done'] }),
    )
    try {
      const results = await soak.run(settings)
      return `${results}\n\nThe load average of the last minute was ${loadavg()[0]?.toFixed(1)}.`
    } finally {
      for (const spinner of spinners) await spinner[Symbol.asyncDispose]()
    }
  },
}
