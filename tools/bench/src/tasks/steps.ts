import { createShutdown } from '@shutdown/core'
import { createTasks, type TaskContext } from '@shutdown/tasks'
import { postgresStore } from '@shutdown/tasks/postgres'
import pg from 'pg'
import { AT_A_TIME } from './contenders.js'

/** Gives a function that runs one task of so many steps, and resolves when its end is recorded. */
type Setup = (url: string) => Promise<(steps: number) => Promise<unknown>>

const resultOf = async (index: number): Promise<object> => ({ index, text: 'x'.repeat(80) })

const shutdownTasks =
  (record: (context: TaskContext<object>, index: number) => Promise<unknown>): Setup =>
  async (connectionString) => {
    const store = postgresStore(new pg.Pool({ connectionString }))
    const job = createTasks(createShutdown(), { store, concurrency: AT_A_TIME }).define('job', {
      state: {},
      async run(steps: number, context) {
        for (let index = 0; index < steps; index++) await record(context, index)
      },
    })
    return async (steps) => job.result((await job.start(steps)).id)
  }

const dbos =
  (poolSize: number): Setup =>
  async (url) => {
    const [{ DBOS }, { launchDbos }] = await Promise.all([import('@dbos-inc/dbos-sdk'), import('./dbos.js')])
    const job = DBOS.registerWorkflow(async function job(steps: number): Promise<void> {
      for (let index = 0; index < steps; index++) await DBOS.runStep(() => resultOf(index), { name: 'part' })
    })
    await launchDbos(url, poolSize)
    return job
  }

export const CONTENDERS: Record<string, Setup> = {
  '`step`': shutdownTasks(({ step }, index) => step(`part ${index}`, () => resultOf(index))),
  '`checkpoint`': shutdownTasks(async ({ checkpoint }, index) => checkpoint(await resultOf(index))),
  'DBOS, 10 connections': dbos(10),
  'DBOS, 65 connections': dbos(AT_A_TIME + 1),
}
