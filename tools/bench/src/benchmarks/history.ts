// What claiming and renewing cost with a million finished tasks in the ledger, and with none.
import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import type { Store } from '@shutdown/tasks'
import { mongodbStore } from '@shutdown/tasks/mongodb'
import { postgresStore } from '@shutdown/tasks/postgres'
import { sqliteStore } from '@shutdown/tasks/sqlite'
import { tempFolder } from '@shutdown/testing'
import { hasMongodb, hasPostgres, startMongodb, startPostgres } from '@shutdown/testing/databases'
import { MongoClient } from 'mongodb'
import pg from 'pg'
import type { Benchmark } from '../benchmark.js'
import { figure, table } from '../report/table.js'
import { interleave, median } from '../rounds.js'

type Row = Parameters<Store['insert']>[0][number]

const FINISHED = 1_000_000
const BATCH = 5000

function row(status: Row['status']): Row {
  const time = Date.now() * 1000
  const values = { input: '{"month":"2026-12"}', state: null, result: null, error: null }
  const claim = { owner: null, claim: 0, step: 0, suspect: false, deaths: 0, diedIn: null }
  return { id: randomUUID(), name: 'job', status, ...values, ...claim, createdAt: time, updatedAt: time }
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now()
  await work()
  return performance.now() - began
}

/** Milliseconds to find and claim one waiting task, and for the renewal with the two reads that go with it. */
async function sample(store: Store): Promise<Record<'claim' | 'renew', number>> {
  const move = (from: Row, status: Row['status']): Promise<unknown> =>
    store.update([
      {
        row: { ...from, status, owner: 'me' },
        from: { status: from.status, claim: 0, step: 0 },
        writesState: false,
      },
    ])
  const task = row('pending')
  await store.insert([task])
  const claim = await timed(async () => {
    const [found] = await store.find({
      names: ['job'],
      statuses: ['pending', 'interrupted'],
      suspect: [false],
      order: 'oldest',
      limit: 16,
    })
    if (found?.id !== task.id) throw new Error('The waiting task was not found')
    await move(found, 'running')
  })
  const renew = await timed(async () => {
    await store.renew('me', 10_000)
    await store.owned('me')
    await store.orphans(200)
  })
  await move({ ...task, status: 'running' }, 'done')
  return { claim, renew }
}

async function measure(rounds: number, empty: Store, full: Store): Promise<string[]> {
  await Promise.all([empty.open(), full.open()])
  for (let count = 0; count < FINISHED; count += BATCH)
    await full.insert(Array.from({ length: BATCH }, () => row('done')))
  const results = await interleave([empty, full], rounds, sample)
  await Promise.all([empty.close(), full.close()])
  return (['claim', 'renew'] as const).flatMap((call) =>
    results.map(([, samples]) => figure(median(samples.map((ms) => ms[call])), 2)),
  )
}

const STORES: Record<string, (rounds: number) => Promise<string[]>> = {
  async SQLite(rounds) {
    using folder = tempFolder()
    const open = (file: string): Store => sqliteStore(join(folder.path, file))
    return await measure(rounds, open('empty.db'), open('full.db'))
  },
  async PostgreSQL(rounds) {
    await using server = await startPostgres()
    const open = async (): Promise<Store> =>
      postgresStore(new pg.Pool({ connectionString: await server.createDatabase() }).on('error', () => {}))
    return await measure(rounds, await open(), await open())
  },
  async MongoDB(rounds) {
    await using server = await startMongodb()
    await using client = new MongoClient(await server.createDatabase())
    return await measure(rounds, mongodbStore(client.db('empty')), mongodbStore(client.db('full')))
  },
}

export const benchmark: Benchmark = {
  rounds: 500,
  needs: [hasPostgres, hasMongodb],
  async run({ rounds, only }) {
    const rows: string[][] = []
    for (const [name, play] of Object.entries(STORES))
      if (only.test(name)) rows.push([name, ...(await play(rounds))])
    return [table(['Store', 'Claim, ms', 'With a million', 'Renew, ms', 'With a million'], rows)]
  },
}
