import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { head, RawClient } from '@shutdown/testing/clients'
import type { Target } from '@shutdown/testing/targets'
import type { Benchmark } from '../benchmark.js'
import { contenders, snippet } from '../contenders.js'
import { startProgram, startService } from '../launch.js'
import { compare, summary } from '../report/table.js'
import { interleave } from '../rounds.js'

/** A connection that was used within the last 500 ms is not idle yet: its client may be about to use it again. */
const REST = 600

async function withIdleConnections(target: Target, signal: NodeJS.Signals = 'SIGTERM'): Promise<number> {
  await using service = startService(target)
  await using idlers = startProgram('idlers', { port: await service.port(), count: 10_000 })
  await idlers.waitFor('all idle')
  // Real clients are on other machines, and take no CPU from the service as their connections close.
  idlers.signal('SIGSTOP')
  await sleep(REST)
  return (await service.stop(signal)).took
}

async function afterLastResponse(target: Target, connection: string): Promise<number> {
  await using service = startService(target)
  const client = await RawClient.connect(await service.port())
  client.send(head('/work', `Connection: ${connection}`))
  await service.waitFor('work started')
  service.signal()
  await Promise.race([client.waitFor('done'), client.ended])
  const answeredAt = performance.now()
  assert.match(client.received, /done$/, `${target.name} lost the request`)
  return (await service.exited).at - answeredAt
}

const COLUMNS: Record<string, (target: Target) => Promise<number>> = {
  '10,000 idle connections, ms': withIdleConnections,
  'Last response, keep-alive, ms': (target) => afterLastResponse(target, 'keep-alive'),
  'Last response, `Connection: close`, ms': (target) => afterLastResponse(target, 'close'),
}

export const benchmark: Benchmark = {
  rounds: 3,
  async run({ rounds, chosen }) {
    const floor = (
      await interleave([snippet], rounds, (target) => withIdleConnections(target, 'SIGKILL'))
    ).flatMap(([, ms]) => ms)
    const times = await compare('Library', chosen(contenders), COLUMNS, rounds)
    return [times, `With the idle connections, \`SIGKILL\` takes ${summary(floor)} ms.`]
  },
}
