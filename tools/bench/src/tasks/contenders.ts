import { createShutdown } from '@shutdown/core'
import { createTasks } from '@shutdown/tasks'
import { postgresStore } from '@shutdown/tasks/postgres'
import pg from 'pg'

export const AT_A_TIME = 64

export interface Input {
  serial: number
  rows: unknown[]
}

export interface Contender {
  start(input: Input): Promise<unknown>
  /** Through the library's call for many at once, if it has one. */
  startMany(inputs: Input[]): Promise<unknown>
  /** SQL that returns a row while any task is not recorded as done. */
  unfinished: string
}

/**
 * All commit synchronously to ordinary tables, and call `onDone` from the handler. If a caller `waits` for that,
 * ours calls it only once the result is recorded. The peers have no such event, which favours them.
 */
type Setup = (url: string, onDone: (serial: number) => void, waits: boolean) => Promise<Contender>

const shutdownTasks: Setup = async (connectionString, onDone, waits) => {
  const store = postgresStore(new pg.Pool({ connectionString }))
  const job = createTasks(createShutdown(), { store, concurrency: AT_A_TIME }).define('job', {
    run({ serial }: Input) {
      if (!waits) onDone(serial)
      return serial
    },
    onStatus: waits ? (task) => task.status === 'done' && onDone(Number(task.result)) : undefined,
  })
  return {
    start: (input) => job.start(input),
    startMany: (inputs) => Promise.all(inputs.map((input) => job.start(input))),
    unfinished: "SELECT FROM shutdown_tasks WHERE status IN ('pending', 'running', 'interrupted')",
  }
}

/** Woken by NOTIFY, and fetching batches without a pause while there is work. */
const pgBoss =
  (workers: number): Setup =>
  async (connectionString, onDone) => {
    const { PgBoss } = await import('pg-boss')
    const boss = await new PgBoss({ connectionString, useListenNotify: true }).start()
    await boss.createQueue('job', { notify: true })
    const options = {
      localConcurrency: workers,
      batchSize: AT_A_TIME / workers,
      burstWhenBatchFull: true,
      pollingIntervalSeconds: 0.5,
      notifyPollingIntervalSeconds: 0.5,
    }
    await boss.work<Input>('job', options, async (jobs) => {
      for (const job of jobs) onDone(job.data.serial)
    })
    return {
      start: (input) => boss.send('job', input),
      startMany: (inputs) =>
        boss.insert(
          'job',
          inputs.map((data) => ({ data })),
        ),
      unfinished: "SELECT FROM pgboss.job WHERE name = 'job' AND state < 'completed'",
    }
  }

/** With the batching that its page on performance advises. */
const graphileWorker =
  (maxPoolSize: number): Setup =>
  async (connectionString, onDone) => {
    const { Logger, makeWorkerUtils, run } = await import('graphile-worker')
    const logger = new Logger(() => () => {})
    const batching = { localQueue: { size: 500 }, completeJobBatchDelay: 0, failJobBatchDelay: 0 }
    const preset = {
      worker: { connectionString, concurrentJobs: AT_A_TIME, maxPoolSize, logger, ...batching },
    }
    await run({ preset, taskList: { job: (input) => onDone((input as Input).serial) } })
    // A pool of their own keeps the callers from starving the workers.
    const utils = await makeWorkerUtils({ preset })
    return {
      start: (input) => utils.addJob('job', input),
      startMany: (inputs) => utils.addJobs(inputs.map((payload) => ({ identifier: 'job', payload }))),
      unfinished: 'SELECT FROM graphile_worker._private_jobs',
    }
  }

/** Each library's settings. The table shows whichever was faster for each load. */
export const CONTENDERS: Record<string, Record<string, Setup>> = {
  '@shutdown/tasks': { default: shutdownTasks },
  'graphile-worker': { 'small pool': graphileWorker(10), 'large pool': graphileWorker(AT_A_TIME + 1) },
  'pg-boss': { 'one worker': pgBoss(1), 'four workers': pgBoss(4) },
}
