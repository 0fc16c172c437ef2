// The time from the signal to the exit, with much work open. All of it is let go once the stop has begun.
import assert from 'node:assert/strict'
import { once } from 'node:events'
import { type Child, eventually } from '@shutdown/testing'
import { call, head, openWebSocket } from '@shutdown/testing/clients'
import type { Target } from '@shutdown/testing/targets'
import type { Benchmark } from '../benchmark.js'
import { openClients, openMany } from '../clients.js'
import { ours } from '../contenders.js'
import { startProgram, startService } from '../launch.js'
import { figure, summary, table } from '../report/table.js'
import { interleave, median } from '../rounds.js'

/** Each of `served` says whether a client got all that it was due. */
async function stop(service: Child, served: Promise<boolean>[]): Promise<number> {
  service.signal()
  await service.waitFor('stopping')
  const { took } = await service.stop('SIGWINCH')
  assert.match(service.stderr, /stopped cleanly/)
  assert.ok((await Promise.all(served)).every(Boolean), 'An answer was lost')
  return took
}

async function hold(port: number, count: number): Promise<Promise<boolean>[]> {
  const served = (await openClients(port, count)).map(async (client) => {
    await Promise.race([client.send(head('/hold')).waitFor('released'), client.ended])
    client.socket.end()
    await client.ended
    return client.received.endsWith('released')
  })
  await eventually(async () => Number((await call(port, '/held')).body) === count)
  return served
}

async function requests(target: Target, count: number): Promise<number> {
  await using service = startService(target)
  const warmUp = await hold(await service.port(), count)
  // Not through `signal()`, which would start the clock.
  process.kill(service.pid, 'SIGWINCH')
  await Promise.all(warmUp)
  return await stop(service, await hold(await service.port(), count))
}

async function scopes(overWebSockets: boolean, count: number): Promise<number> {
  await using service = startProgram('scopes', { overWebSockets, count })
  const port = await service.port()
  const clients = await openMany(overWebSockets ? count : 0, () => openWebSocket(port))
  const served = clients.map(async ({ socket, closeCode }) => {
    socket.send('go')
    const hasReply = await Promise.race([once(socket, 'message'), closeCode.then(() => false)])
    return hasReply !== false && (await closeCode) === 1001
  })
  await service.waitFor('all begun')
  return await stop(service, served)
}

const LOADS = [
  ...ours.map((target) => ({
    name: `requests on ${target.name}`,
    counts: [1000, 10_000],
    time: (count: number) => requests(target, count),
  })),
  { name: 'guarded calls', counts: [1000, 10_000, 100_000], time: (count: number) => scopes(false, count) },
  { name: 'WebSocket messages', counts: [1000, 10_000], time: (count: number) => scopes(true, count) },
].flatMap((load) => load.counts.map((count) => ({ ...load, count })))

export const benchmark: Benchmark = {
  rounds: 3,
  async run({ rounds, chosen }) {
    const results = await interleave(chosen(LOADS), rounds, ({ time, count }) => time(count))
    const rows = results.map(([{ name, count }, ms]) => [
      name,
      figure(count),
      summary(ms),
      figure((median(ms) * 1000) / count),
    ])
    return [table(['Work', 'Open at the signal', 'Signal to exit, ms', 'µs for each'], rows)]
  },
}
