import { join } from 'node:path'
import { eventually, tempFolder } from '@shutdown/testing'
import { hasMongodb, hasPostgres, startMongodb, startPostgres } from '@shutdown/testing/databases'
import { describe, expect, test } from 'vitest'
import { startService } from './support.js'

async function survivesRestart(DATABASE_URL) {
  await using first = await startService({ DATABASE_URL })
  const response = await first.post('{"pages":10}')
  expect(response.status).toBe(202)
  const path = response.headers.get('location')
  await eventually(async () => (await first.get(path)).page > 0)
  expect((await first.stop()).code).toBe(0)

  await using second = await startService({ DATABASE_URL })
  await eventually(async () => (await second.get(path)).status === 'done')
  expect(await second.get(path)).toMatchObject({ page: 10, attempt: 2, result: { total: 5500 } })
  expect((await second.stop()).code).toBe(0)
}

describe.concurrent('a report survives a restart', () => {
  test('on SQLite', async () => {
    using folder = tempFolder()
    await survivesRestart(`sqlite:${join(folder.path, 'reports.db')}`)
  })

  test.skipIf(!hasPostgres())('on PostgreSQL', async () => {
    await using server = await startPostgres()
    await survivesRestart(await server.createDatabase())
  })

  test.skipIf(!hasMongodb())('on MongoDB', async () => {
    await using server = await startMongodb()
    await survivesRestart(await server.createDatabase())
  })
})

test('a bad request is answered with its cause, and a repeated one gives one report', async () => {
  await using service = await startService({ DATABASE_URL: ':memory:' })
  const answer = async (...request) => {
    const response = await service.post(...request)
    return [response.status, await response.json()]
  }
  const key = { 'Idempotency-Key': 'may' }
  expect(await answer('{"pages":0}')).toEqual([400, { error: expect.stringContaining('pages') }])
  expect(await answer('{"title":"  "}')).toEqual([400, { error: expect.stringContaining('title') }])
  expect(await answer('{"title":')).toEqual([400, { error: expect.stringContaining('JSON') }])
  expect(await answer(undefined, key)).toEqual([202, { id: 'may', created: true }])
  expect(await answer(undefined, key)).toEqual([202, { id: 'may', created: false }])
  expect(await answer('{"pages":3}', key)).toEqual([409, { error: expect.stringContaining('another input') }])
  expect((await fetch(`${service.origin}/reports/%00`)).status).toBe(404)
  expect((await fetch(`${service.origin}/readyz`)).status).toBe(200)
  expect(await service.get('/reports?before=nobody')).toEqual({ error: expect.stringContaining('before') })

  await service.post('{"pages":1}', { 'Idempotency-Key': 'june' })
  await eventually(async () => (await service.get('/reports/june')).status === 'done')
  const cancel = async (id) =>
    (await fetch(`${service.origin}/reports/${id}/cancel`, { method: 'POST' })).status
  expect(await Promise.all(['may', 'may', 'june', 'nobody'].map(cancel))).toEqual([200, 200, 409, 404])
})
