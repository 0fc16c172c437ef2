import { type Broker, hasRedis, startRedis } from '@shutdown/testing/brokers'
import { call } from '@shutdown/testing/clients'
import Bull from 'bull'
import { Queue } from 'bullmq'
import { afterAll, beforeAll, describe, test } from 'vitest'
import { expectCleanStop, spreadOver, start, VERSIONS } from './support.js'

const APPS = spreadOver('express', 'context')

const CLIENTS = {
  bullmq: (name, connection) => new Queue(name, { connection }),
  bull: (name, redis) => new Bull(name, { redis }),
}

describe.skipIf(!hasRedis()).concurrent.each(Object.keys(CLIENTS))('@nestjs/%s', (client) => {
  let redis: Broker
  let queues = 0
  beforeAll(async () => {
    redis = await startRedis()
  })
  afterAll(() => redis[Symbol.asyncDispose]())

  function openQueue() {
    const queue = CLIENTS[client](`mail${++queues}`, { host: '127.0.0.1', port: redis.port })
    const plan = { parts: [client], redis: redis.port, queue: queue.name }
    return { queue, plan, [Symbol.asyncDispose]: () => queue.close() }
  }

  test.for(APPS)(
    'the running job completes and the next one waits: Nest $version, $platform',
    async (app, { expect }) => {
      await using mail = openQueue()
      await mail.queue.addBulk(['first', 'second'].map((name) => ({ name, data: {} })))
      await using service = start({ ...app, ...mail.plan, hooks: 'before' })
      await service.port()
      await service.waitFor('began first')
      expectCleanStop(expect, service, await service.stop())
      expect(await mail.queue.getJobCounts()).toMatchObject({ completed: 1, waiting: 1, active: 0 })
    },
  )

  test.for(VERSIONS)(
    'a job that outlasts the drain goes back to its queue: Nest %i',
    async (version, { expect }) => {
      await using mail = openQueue()
      await mail.queue.add('stuck', {})
      await using service = start({ version, ...mail.plan, options: { timeout: '3s' } })
      await service.waitFor('began stuck')
      expect((await service.stop()).code, service.output).toBe(0)
      expect(await mail.queue.getJobCounts()).toMatchObject({ waiting: 1, active: 0, failed: 0 })
      expect(service.stdout).toContain('hook onApplicationShutdown')
    },
  )

  test.runIf(client === 'bull')("Nest's hooks can still add a job", async ({ expect }) => {
    await using mail = openQueue()
    await using service = start({ ...mail.plan, farewell: true })
    await service.port()
    expectCleanStop(expect, service, await service.stop())
    expect(await mail.queue.getWaiting()).toMatchObject([{ name: 'farewell' }])
  })
})

describe.concurrent('@nestjs/schedule', () => {
  test.for(APPS)(
    'running ticks end and no new one begins: Nest $version, $platform',
    async (app, { expect }) => {
      await using service = start({ ...app, parts: ['schedule'] })
      const port = await service.port()
      const added = app.platform === 'context' ? [] : ['added cron', 'added interval']
      if (added.length > 0) await call(port, '/add')
      for (const name of ['cron', 'interval', 'timeout', ...added]) await service.waitFor(`began ${name}`)
      expectCleanStop(expect, service, await service.stop())
    },
  )

  test.for(VERSIONS)(
    'a tick that outlasts the drain is cut, under the name of its method: Nest %i',
    async (version, { expect }) => {
      await using service = start({ version, parts: ['schedule'], stuck: true, options: { timeout: '2s' } })
      await service.waitFor('began timeout')
      expect((await service.stop()).code).toBe(1)
      expect(service.stderr).toMatch(/cut.*Jobs\.timeout/)
    },
  )
})
