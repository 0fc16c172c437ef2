// Each library with the quickest recovery that its documentation offers. Where that rests on a timeout, it is 10 s,
// like the lease. Each imports only its own code, so that a restart pays for no other.
import { setTimeout as sleep } from 'node:timers/promises'
import type { Store } from '@shutdown/tasks'

const SILENCE_SECONDS = 10
/** Steps that a task has recorded before it is interrupted. */
const RECORDED = 5

export interface Job {
  /** How many run at a time. */
  count: number
  /** One step of real work. */
  work(serial: number, signal?: AbortSignal): Promise<void>
}

export interface Contender {
  server: 'none' | 'postgres' | 'mongodb' | 'redis'
  /** Its work is resumed only by a restart of the process that began it. */
  restarts?: boolean
  /** Begins to serve, stops on SIGTERM, and gives a way to start a job. */
  serve(address: string, job: Job): Promise<(serial: number) => Promise<unknown>>
}

async function workUntilAborted(
  { work }: Job,
  serial: number,
  signal: AbortSignal | undefined,
): Promise<never> {
  for (;;) await work(serial, signal)
}

function onSigterm(stop: () => Promise<unknown>): void {
  process.once('SIGTERM', () => stop().then(() => process.exit()))
}

const shutdownTasks =
  (open: (address: string) => Promise<Store>): Contender['serve'] =>
  async (address, { count, work }) => {
    const [{ createShutdown }, { createTasks }] = await Promise.all([
      import('@shutdown/core'),
      import('@shutdown/tasks'),
    ])
    const job = createTasks(createShutdown(), { store: await open(address), concurrency: count }).define(
      'job',
      {
        async run(serial: number, { step }) {
          for (let index = 0; ; index++)
            await step(`part ${index}`, () => (index < RECORDED ? sleep(1) : work(serial)))
        },
      },
    )
    return (serial) => job.start(serial)
  }

export const CONTENDERS: Record<string, Contender> = {
  '@shutdown/tasks, SQLite': {
    server: 'none',
    serve: shutdownTasks(async (path) => (await import('@shutdown/tasks/sqlite')).sqliteStore(path)),
  },
  '@shutdown/tasks, PostgreSQL': {
    server: 'postgres',
    serve: shutdownTasks(async (connectionString) => {
      const [{ Pool }, { postgresStore }] = await Promise.all([
        import('pg'),
        import('@shutdown/tasks/postgres'),
      ])
      return postgresStore(new Pool({ connectionString }))
    }),
  },
  '@shutdown/tasks, MongoDB': {
    server: 'mongodb',
    serve: shutdownTasks(async (url) => {
      const [{ MongoClient }, { mongodbStore }] = await Promise.all([
        import('mongodb'),
        import('@shutdown/tasks/mongodb'),
      ])
      return mongodbStore(new MongoClient(url).db())
    }),
  },
  'DBOS, restarted at once': {
    server: 'postgres',
    restarts: true,
    async serve(url, { work }) {
      const [{ DBOS }, { launchDbos }] = await Promise.all([
        import('@dbos-inc/dbos-sdk'),
        import('./dbos.js'),
      ])
      const job = DBOS.registerWorkflow(async function job(serial: number): Promise<void> {
        for (let index = 0; ; index++)
          await DBOS.runStep(() => (index < RECORDED ? sleep(1) : work(serial)), { name: 'part' })
      })
      await launchDbos(url)
      onSigterm(() => DBOS.shutdown())
      return (serial) => DBOS.startWorkflow(job)(serial)
    },
  },
  BullMQ: {
    server: 'redis',
    async serve(port, job) {
      const { Queue, WaitingError, Worker } = await import('bullmq')
      const connection = { host: '127.0.0.1', port: Number(port) }
      const worker = new Worker<number>(
        'job',
        (taken, token, signal) =>
          workUntilAborted(job, taken.data, signal).catch(async () => {
            await taken.moveToWait(token)
            throw new WaitingError()
          }),
        { connection, concurrency: job.count, lockDuration: SILENCE_SECONDS * 1000, stalledInterval: 1000 },
      )
      onSigterm(() => Promise.all([worker.close(), worker.cancelAllJobs()]))
      const queue = new Queue<number>('job', { connection })
      return (serial) => queue.add('job', serial)
    },
  },
  'pg-boss': {
    server: 'postgres',
    async serve(connectionString, job) {
      const { PgBoss } = await import('pg-boss')
      const checks = { superviseIntervalSeconds: 1, monitorIntervalSeconds: 1 }
      const boss = await new PgBoss({ connectionString, useListenNotify: true, ...checks }).start()
      await boss.createQueue('job', { notify: true, heartbeatSeconds: SILENCE_SECONDS })
      const polling = { pollingIntervalSeconds: 0.5, notifyPollingIntervalSeconds: 0.5 }
      // A worker takes no more until its whole batch has ended, so there are several.
      await boss.work<{ serial: number }>(
        'job',
        { localConcurrency: 16, batchSize: job.count, ...polling },
        (batch) => Promise.all(batch.map(({ data, signal }) => workUntilAborted(job, data.serial, signal))),
      )
      onSigterm(() => boss.stop({ graceful: false }))
      return (serial) => boss.send('job', { serial })
    },
  },
  'graphile-worker': {
    server: 'postgres',
    async serve(connectionString, job) {
      const [{ Pool }, { Logger, run }] = await Promise.all([import('pg'), import('graphile-worker')])
      const settings = { concurrentJobs: job.count, pollInterval: 250, gracefulShutdownAbortTimeout: 0 }
      const runner = await run({
        noHandleSignals: true,
        pgPool: new Pool({ connectionString }),
        preset: {
          worker: {
            logger: new Logger(() => () => {}),
            localQueue: { size: job.count },
            ...settings,
          },
        },
        taskList: { job: (serial, { abortSignal }) => workUntilAborted(job, Number(serial), abortSignal) },
      })
      // Its stop does not wait until an aborted job is recorded as failed, so the pool and the process outlive it.
      onSigterm(() => runner.stop().then(() => sleep(500)))
      return (serial) => runner.addJob('job', serial)
    },
  },
}
