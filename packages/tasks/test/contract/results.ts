import { setTimeout as sleep } from 'node:timers/promises'
import { eventually } from '@shutdown/testing'
import { expect, test } from 'vitest'
import { aborted, gate, openApp, range } from '../support.js'

export function results({ newDatabase }) {
  test('result() gives the end of a task that runs in another process, or says why there is none', async () => {
    const address = await newDatabase()
    await using worker = await openApp(address)
    await using web = await openApp(address)
    worker.tasks.define('job', {
      async run(how, { signal }) {
        if (how === 'fail') throw new Error('no report', { cause: new RangeError('no paper') })
        if (how === 'hang') await aborted(signal)
        return how
      },
    })
    const job = web.tasks.client('job')
    for (const id of ['end', 'fail', 'hang']) await job.start(id, { id })
    expect(await job.result('end')).toBe('end')
    await expect(job.result('fail')).rejects.toMatchObject({
      code: 'ERR_SHUTDOWN_TASK_FAILED',
      cause: { message: 'no report', cause: { name: 'RangeError' } },
    })
    await expect(job.result('hang', { signal: AbortSignal.timeout(50) })).rejects.toMatchObject({
      name: 'TimeoutError',
    })
    const waiting = job.result('hang').catch(({ code }) => code)
    await worker.tasks.client('job').cancel('hang')
    expect(await waiting).toBe('ERR_SHUTDOWN_TASK_CANCELLED')
    for (const missing of [
      () => job.result('nobody'),
      () => job.result('a\0'),
      () => web.tasks.client('other').result('end'),
    ]) {
      await expect(missing()).rejects.toMatchObject({ code: 'ERR_SHUTDOWN_TASK_NOT_FOUND' })
    }
  })

  test('parents that wait for children give up their places, and take turns for one afterwards', async () => {
    await using app = await openApp(await newDatabase(), { concurrency: 1 })
    const count = { now: 0, most: 0 }
    async function busy(value) {
      count.most = Math.max(count.most, ++count.now)
      await app.tasks.get('anything')
      count.now--
      return value
    }
    const child = app.tasks.define('child', { run: busy })
    const parent = app.tasks.define('parent', {
      async run() {
        for (const n of range(3)) await child.start(n, { id: `${n}` })
        return busy(await Promise.all(range(3).map((n) => child.result(`${n}`))))
      },
    })
    const starts = await Promise.all(range(4).map(() => parent.start()))
    expect(await Promise.all(starts.map(({ id }) => parent.result(id)))).toEqual(Array(4).fill(range(3)))
    expect(count.most).toBe(1)
  })

  test('hundreds of parents all end, though their children end together and return nothing', async () => {
    await using app = await openApp(await newDatabase())
    const child = app.tasks.define('child', { run: () => sleep(5) })
    const parent = app.tasks.define('parent', {
      async run(_, { id }) {
        const children = await Promise.all(range(3).map((n) => child.start(n, { id: `${id} ${n}` })))
        return Promise.all(children.map((each) => child.result(each.id)))
      },
    })
    const ends = range(200).map(async () => parent.result((await parent.start()).id))
    expect(await Promise.all(ends)).toEqual(Array(200).fill([null, null, null]))
  })

  test('a parent whose wait times out goes on, though its child holds the only place', async () => {
    await using app = await openApp(await newDatabase(), { concurrency: 1 })
    const patience = new AbortController()
    const child = app.tasks.define('child', { run: (_, { signal }) => patience.abort() ?? aborted(signal) })
    const parent = app.tasks.define('parent', {
      async run() {
        const { id } = await child.start()
        return child.result(id, { signal: patience.signal }).catch(() => child.cancel(id))
      },
    })
    expect(await parent.result((await parent.start()).id)).toBe(true)
  })

  test('a stop hands a waiting task over at once, and ends the waits of others at its close', async () => {
    await using app = await openApp(await newDatabase())
    const elsewhere = app.tasks.client('elsewhere')
    const { id } = await elsewhere.start()
    const waiting = { plain: gate(), 'in a step': gate() }
    const parent = app.tasks.define('parent', {
      run(how, { step }) {
        waiting[how].open()
        return how === 'plain' ? elsewhere.result(id) : step('wait', () => elsewhere.result(id))
      },
    })
    for (const how of Object.keys(waiting)) await parent.start(how).then(() => waiting[how].opened)
    const outside = elsewhere.result(id).catch(({ code }) => code)
    const report = await app.shutdown.stop()
    expect(report).toMatchObject({
      ok: true,
      abandoned: [],
      handedBack: [expect.any(String), expect.any(String)],
    })
    expect(report.steps.map(({ phase }) => phase)).not.toContain('interrupt')
    expect(await outside).toBe('ERR_SHUTDOWN_TASK_INTERRUPTED')
  })

  test('a task may not wait for itself', async () => {
    await using app = await openApp(await newDatabase())
    const kind = app.tasks.define('vain', { run: (_, { id }) => kind.result(id) })
    await kind.start()
    const [task] = await eventually(() =>
      kind.list({ status: 'failed' }).then((all) => all.length > 0 && all),
    )
    expect(task.error.message).toContain('another task')
  })
}
