import { setTimeout as sleep } from 'node:timers/promises'
import { Child, eventually, freePort, tempFolder } from '@shutdown/testing'
import { call } from '@shutdown/testing/clients'
import type { Target } from '@shutdown/testing/targets'
import type { Benchmark } from '../benchmark.js'
import { contenders, isOurs } from '../contenders.js'
import { startService, together } from '../launch.js'
import { hasNginxAndWrk, readFailures, startLoad, startNginx, stopLoad, type Tally } from '../proxy.js'
import { figure, table } from '../report/table.js'
import { grid } from '../rounds.js'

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
  await using _replicas = together(replicas)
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
}

export const benchmark: Benchmark = {
  rounds: 10,
  needs: [hasNginxAndWrk],
  async run({ rounds, busy = 0, chosen }) {
    const spin = (): Child => new Child('sh', { args: ['-c', 'while :; do :; done'] })
    await using _spinners = together(Array.from({ length: busy }, spin))
    const results = await grid(chosen(contenders), [true, false], 1, (target, keepAlive) =>
      rollingRestarts(target, rounds, keepAlive),
    )
    const cells = ({ failed, sent }: Tally): string[] => [figure(failed), figure(sent)]
    const rows = results.map(([{ name }, tallies]) => [name, ...tallies.flat().flatMap(cells)])
    return [table(['Library', 'Failed, keep-alive', 'Of', 'Failed, new connections', 'Of'], rows)]
  },
}
