// The time from a signal to one replica until the last of its jobs does real work again, in another.
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { type Child, tempFolder } from '@shutdown/testing'
import { hasRedis, startRedis } from '@shutdown/testing/brokers'
import { hasMongodb, hasPostgres, startMongodb, startPostgres } from '@shutdown/testing/databases'
import type { Benchmark, Named } from '../benchmark.js'
import { startProgram } from '../launch.js'
import type { Replica } from '../programs/replica.js'
import { figure, summary, table } from '../report/table.js'
import { grid } from '../rounds.js'
import { CONTENDERS, type Contender } from '../tasks/recovery.js'

const PATIENCE = 20_000
/** A replica that has not carried on by then is waiting for a timeout, and the next one may begin. */
const ALONE_FOR = 2500

interface Blow {
  title: string
  signal: NodeJS.Signals
  count: number
  stepLength: number
}

const BLOWS: Blow[] = [
  { title: 'SIGTERM, 16 jobs', signal: 'SIGTERM', count: 16, stepLength: 100 },
  { title: 'kill -9, 16 jobs', signal: 'SIGKILL', count: 16, stepLength: 600_000 },
  { title: 'kill -9, 1,000 jobs', signal: 'SIGKILL', count: 1000, stepLength: 600_000 },
]

async function newServer(kind: Contender['server']): Promise<AsyncDisposable & { address: string }> {
  if (kind === 'none') {
    const folder = tempFolder()
    return {
      address: join(folder.path, 'tasks.db'),
      [Symbol.asyncDispose]: async () => folder[Symbol.dispose](),
    }
  }
  const server = await { postgres: startPostgres, mongodb: startMongodb, redis: startRedis }[kind]()
  return Object.assign(server, {
    address: 'createDatabase' in server ? await server.createDatabase() : `${server.port}`,
  })
}

/** Milliseconds, or Infinity. */
async function measure(contender: Named & Contender, blow: Blow, onStruck: () => void): Promise<number> {
  const { name, restarts } = contender
  await using server = await newServer(contender.server)
  const launch = (role: Replica['role']): Child =>
    startProgram<Replica>('replica', { ...blow, name, address: server.address, role })
  await using first = launch('first')
  await first.waitFor('all working', 60_000)
  await using standby = restarts ? undefined : launch('heir')
  await standby?.waitFor('serving')
  // The blow falls anywhere between two polls or renewals.
  await sleep(300 + Math.random() * 700)

  const struckAt = performance.now()
  const exit = first.stop(blow.signal)
  onStruck()
  await using restarted = restarts ? await exit.then(() => launch('heir')) : undefined
  const heir = (standby ?? restarted) as Child
  return await heir.waitFor('all working', PATIENCE).then(
    () => performance.now() - struckAt,
    (error) => (heir.running ? Infinity : Promise.reject(error)),
  )
}

/** Resolves when the next may begin, which can be before its time is known. */
function begin(contender: Named & Contender, blow: Blow): Promise<{ time: Promise<number> }> {
  return new Promise((resolve, reject) => {
    const next = (): void => resolve({ time })
    const time = measure(contender, blow, () => setTimeout(next, ALONE_FOR))
    time.then(next, reject)
  })
}

const seconds = (ms: number): string => (ms === Infinity ? `over ${PATIENCE / 1000}` : figure(ms / 1000, 2))

export const benchmark: Benchmark = {
  rounds: 3,
  needs: [hasPostgres, hasMongodb, hasRedis],
  async run({ rounds, chosen }) {
    const contenders = Object.entries(CONTENDERS).map(([name, contender]) => ({ name, ...contender }))
    const rows: string[][] = []
    for (const [{ name }, cells] of await grid(chosen(contenders), BLOWS, rounds, begin)) {
      const times = await Promise.all(cells.map((cell) => Promise.all(cell.map(({ time }) => time))))
      rows.push([name, ...times.map((cell) => summary(cell, 2, seconds))])
    }
    return [table(['Library', ...BLOWS.map(({ title }) => `${title}, s`)], rows)]
  },
}
