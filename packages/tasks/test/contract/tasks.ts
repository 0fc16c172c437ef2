import { AsyncLocalStorage } from 'node:async_hooks'
import { setTimeout as sleep } from 'node:timers/promises'
import { eventually } from '@shutdown/testing'
import { expect, test } from 'vitest'
import { aborted, directly, gate, openApp, range } from '../support.js'

const echo = { run: (input) => input }

export function tasks({ newDatabase }) {
  test('a task is running when start() resolves, and ends done with its state and result', async () => {
    await using app = await openApp(await newDatabase())
    const finish = gate()
    const seen = []
    const report = app.tasks.define('report', {
      state: { page: 0 },
      async run(input, { state, checkpoint }) {
        await finish.opened
        await checkpoint({ page: state.page + 1 })
        return { month: input.month }
      },
      onStatus: ({ status, input }) => seen.push([status, input.month]),
    })
    const input = { month: 'May' }
    const starting = report.start(input)
    input.month = 'changed after the call'
    const { id, created } = await starting
    expect(created).toBe(true)
    expect(await report.get(id)).toMatchObject({ status: 'running', state: { page: 0 } })
    finish.open()
    expect(await app.until(id, 'done')).toEqual({
      id,
      name: 'report',
      status: 'done',
      input: { month: 'May' },
      state: { page: 1 },
      result: { month: 'May' },
      attempt: 1,
      createdAt: expect.any(Date),
      updatedAt: expect.any(Date),
    })
    await app.shutdown.stop()
    expect(seen).toEqual([
      ['running', 'May'],
      ['done', 'May'],
    ])
  })

  test('awkward values and ids come back exactly', async () => {
    await using app = await openApp(await newDatabase())
    const kind = app.tasks.define(`$it's "é"`, {
      async run(input, { checkpoint }) {
        await checkpoint(input)
        return input
      },
    })
    const keys = JSON.parse('{"$set":1,"a.b":2,"__proto__":{"x":1},"":3,"\\u0000":4}')
    const values = [
      undefined,
      null,
      '',
      0,
      false,
      'NULL',
      'a\0b\ud800 😀\\"{}',
      1e308,
      2 ** 53,
      keys,
      'é'.repeat(524_287),
    ]
    const ids = [
      "'; DROP TABLE x; --",
      '$id',
      'NULL',
      '{a,"b"}\\',
      '😀',
      '007',
      'a',
      'A',
      'a ',
      '__proto__',
      'x'.repeat(200),
    ]
    await Promise.all(values.map((value, index) => kind.start(value, { id: ids[index] })))
    for (const [index, value] of values.entries()) {
      const { input, state, result } = await app.until(ids[index], 'done')
      expect([input, state, result].map((each) => JSON.stringify(each))).toEqual(
        Array(3).fill(JSON.stringify(value)),
      )
    }
    expect(await kind.get('a\0')).toBeUndefined()
  })

  test('input that is not JSON or too large is refused, and nothing is recorded', async () => {
    await using app = await openApp(await newDatabase())
    const kind = app.tasks.define('echo', echo)
    await expect(kind.start({ total: 1n })).rejects.toMatchObject({ code: 'ERR_SHUTDOWN_TASK_NOT_JSON' })
    await expect(kind.start('x'.repeat(2 ** 20))).rejects.toMatchObject({
      code: 'ERR_SHUTDOWN_TASK_TOO_LARGE',
    })
    await expect(kind.start(1, { id: 'a\0' })).rejects.toThrow(/id must be/)
    expect(await kind.list()).toEqual([])
  })

  test('a bad state or result fails the task and keeps its last checkpoint', async () => {
    await using app = await openApp(await newDatabase())
    const kind = app.tasks.define('bad', {
      async run(part, { checkpoint }) {
        await checkpoint('good')
        if (part === 'state') await checkpoint({ seen: new Set() })
        return { ratio: Number.NaN }
      },
    })
    for (const [part, message] of [
      ['state', /^state\.seen .* Set/],
      ['result', /^result\.ratio .* NaN/],
    ]) {
      const task = await app.until((await kind.start(part)).id, 'failed')
      expect(task).toMatchObject({ state: 'good', error: { message: expect.stringMatching(message) } })
    }
  })

  test('an id started many times, in several processes, gives one task', async () => {
    const address = await newDatabase()
    await using one = await openApp(address)
    await using two = await openApp(address)
    let runs = 0
    const kinds = [one, two].map(({ tasks }) => tasks.define('once', { run: () => ++runs }))
    const inputs = [
      { a: 1, b: [2] },
      { b: [2], a: 1, c: undefined },
    ]
    const starts = await Promise.all(range(20).map((n) => kinds[n % 2].start(inputs[n % 2], { id: 'x' })))
    expect(starts.filter(({ created }) => created)).toHaveLength(1)
    await one.until('x', 'done')

    const conflict = { code: 'ERR_SHUTDOWN_TASK_CONFLICT' }
    const other = one.tasks.define('other', echo)
    await expect(kinds[0].start({ a: 2 }, { id: 'x' })).rejects.toMatchObject(conflict)
    await expect(other.start(inputs[0], { id: 'x' })).rejects.toMatchObject(conflict)
    expect(await other.get('x')).toBeUndefined()
    expect(await other.cancel('x')).toBe(false)
    expect(await kinds[1].get('x')).toMatchObject({ status: 'done', input: inputs[0], result: 1 })
    expect(runs).toBe(1)
  })

  test('a handler that throws is failed, and retry() resumes it from its checkpoint', async () => {
    await using app = await openApp(await newDatabase())
    const kind = app.tasks.define('flaky', {
      state: 0,
      async run(_, { state, checkpoint }) {
        if (state > 0) return state
        await checkpoint(7)
        throw Object.assign(new RangeError('no\0paper'), { code: 'E_PAPER' })
      },
    })
    const { id } = await kind.start()
    const { error } = await app.until(id, 'failed')
    expect(error).toMatchObject({ name: 'RangeError', message: 'no\0paper', code: 'E_PAPER' })
    expect((await Promise.all([kind.retry(id), kind.retry(id)])).sort()).toEqual([false, true])
    expect(await app.until(id, 'done')).toMatchObject({ result: 7, error: undefined, attempt: 2 })
    expect([await kind.retry(id), await kind.cancel(id), await kind.retry('nobody')]).toEqual([
      false,
      false,
      false,
    ])
  })

  test('cancel() from another process ends a task that checkpoints without a pause, and one that never does', async () => {
    const address = await newDatabase()
    await using worker = await openApp(address)
    await using web = await openApp(address)
    const reasons = []
    const definition = {
      async run(busy, { checkpoint, signal }) {
        signal.addEventListener('abort', () => reasons.push(signal.reason.code))
        for (let step = 0; busy; step++) await checkpoint(step)
        await aborted(signal)
      },
    }
    const [there, here] = [worker, web].map(({ tasks }) => tasks.define('endless', definition))
    const ids = [(await there.start(true)).id, (await there.start(false)).id]
    await eventually(async () => (await here.get(ids[0])).state > 2)
    for (const id of ids) expect(await here.cancel(id)).toBe(true)
    await eventually(() => reasons.length === 2)
    expect(reasons).toEqual(Array(2).fill('ERR_SHUTDOWN_TASK_LOST'))
    expect(await worker.shutdown.stop()).toMatchObject({ ok: true, handedBack: [] })
    expect(await here.list({ status: 'cancelled' })).toHaveLength(2)
  })

  test('a cancelled run cannot write over its retry', async () => {
    await using app = await openApp(await newDatabase())
    const [first, second, began] = [gate(), gate(), gate()]
    let refusal = ''
    const kind = app.tasks.define('slow', {
      async run(_, { attempt, checkpoint }) {
        began.open()
        await (attempt === 1 ? first : second).opened
        await checkpoint(attempt).catch((error) => (refusal = error.code))
        return attempt
      },
    })
    const { id } = await kind.start()
    await began.opened
    await kind.cancel(id)
    await kind.retry(id)
    await app.until(id, 'running')
    first.open()
    expect(await eventually(() => refusal)).toBe('ERR_SHUTDOWN_TASK_LOST')
    second.open()
    expect(await app.until(id, 'done')).toMatchObject({ state: 2, result: 2 })
  })

  test('a cancelled task that hangs gives up its place, and fails no stop', async () => {
    await using app = await openApp(await newDatabase(), { concurrency: 1, timeout: '1s' })
    const [began, never] = [gate(), gate()]
    const kind = app.tasks.define('deaf', {
      run: (hangs, { step }) => step('call', () => (hangs ? (began.open() ?? never.opened) : 'ok')),
    })
    await Promise.all([kind.start(true, { id: 'a' }), kind.start(false, { id: 'b' }), began.opened])
    await kind.cancel('a')
    expect(await kind.result('b')).toBe('ok')
    expect(await app.shutdown.stop()).toMatchObject({ ok: true, cut: [] })
    never.open()
  })

  test('past concurrency tasks are pending, and run in the order of their starts', async () => {
    await using app = await openApp(await newDatabase(), { concurrency: 1 })
    const finish = gate()
    const order = []
    const kind = app.tasks.define('queue', { run: (n) => finish.opened.then(() => order.push(n)) })
    const starts = await Promise.all(range(20).map((n) => kind.start(n)))
    expect(await kind.list({ status: 'pending' })).toHaveLength(19)
    await kind.cancel(starts[5].id)
    finish.open()
    await app.until(starts[19].id, 'done')
    expect(order).toEqual(range(20).filter((n) => n !== 5))
  })

  test('a finished run keeps its place only while `concurrency` earlier outcomes are unrecorded', async () => {
    const held = []
    let holding = true
    function wrap(store) {
      const update = store.update.bind(store)
      const hold = () => new Promise((resolve) => (holding ? held.push(resolve) : resolve()))
      return Object.assign(store, { update: (changes) => hold().then(() => update(changes)) })
    }
    await using app = await openApp(await newDatabase(), { wrap, concurrency: 1 })
    const ran = []
    const kind = app.tasks.define('quick', { run: (id) => ran.push(id) })
    const start = (id) => kind.start(id, { id }).then(() => kind.get(id))

    await start('a')
    await eventually(() => held.length === 1)
    expect(await start('b')).toMatchObject({ status: 'running' })
    await eventually(() => ran.includes('b'))
    held[0]()
    await eventually(() => held.length === 2)
    expect(await start('c')).toMatchObject({ status: 'running' })
    expect(await start('d')).toMatchObject({ status: 'pending' })
    holding = false
    held[1]()
    await app.until('d', 'done')
    expect(ran).toEqual(['a', 'b', 'c', 'd'])
  })

  test('a default id that is given again finds its task, and fails no start beside it', async () => {
    await using app = await openApp(await newDatabase())
    const kind = app.tasks.client('echo')
    const { id } = await kind.start(0)
    expect(id).toMatch(/^[\da-f]{8}-[\da-f]{4}-7[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/)
    const starts = await Promise.all([kind.start(1), kind.start(0, { id }), kind.start(2)])
    expect(starts.map(({ created }) => created)).toEqual([true, false, true])
    expect(await kind.count()).toMatchObject({ pending: 3 })
    expect(app.logs).toEqual([])
  })

  test('a task whose start of a child loses its reply gets one child, under the default id', async () => {
    let childInserts = 0
    function wrap(store) {
      const insert = store.insert.bind(store)
      store.insert = async (rows, areFresh) => {
        const inserted = await insert(rows, areFresh)
        if (rows[0].name === 'child' && ++childInserts === 1) throw new Error('read ECONNRESET')
        return inserted
      }
      return store
    }
    await using app = await openApp(await newDatabase(), { wrap })
    const child = app.tasks.client('child')
    const parent = app.tasks.define('parent', { run: async () => (await child.start(1)).id })
    const id = await parent.result((await parent.start()).id)
    expect(await child.list()).toMatchObject([{ id }])
    expect(childInserts).toBe(2)
  })

  test('list() pages through tasks, newest first', async () => {
    await using app = await openApp(await newDatabase())
    const kind = app.tasks.define('odd', { run: (n) => n % 2 || Promise.reject(new Error('even')) })
    await app.tasks.define('other', echo).start(99)
    await Promise.all(range(7).map((n) => kind.start(n)))
    await eventually(async () => (await kind.list({ status: ['done', 'failed'] })).length === 7)
    const page = await kind.list({ limit: 4 })
    const rest = await kind.list({ before: page.at(-1).id })
    expect([...page, ...rest].map(({ input }) => input)).toEqual([6, 5, 4, 3, 2, 1, 0])
    expect((await kind.list({ status: 'done' })).map(({ input }) => input)).toEqual([5, 3, 1])
    await expect(kind.list({ status: 'generating' })).rejects.toThrow(/status must be one of/)
  })

  test('a start during or after a stop is pending; an unknown name is named and left until it is defined', async () => {
    const address = await newDatabase()
    await using old = await openApp(address)
    const kind = old.tasks.define('late', echo)
    const stopping = old.shutdown.stop()
    await kind.start(1, { id: 'during' })
    expect((await stopping).ok).toBe(true)
    await kind.start(2, { id: 'after' })

    await using next = await openApp(address)
    await eventually(() => next.logs.some((line) => line.includes('Tasks named "late" are waiting')))
    expect((await kind.list()).map(({ status }) => status)).toEqual(['pending', 'pending'])
    next.tasks.define('late', echo)
    expect((await next.until('during', 'done')).result).toBe(1)
    expect((await next.until('after', 'done')).result).toBe(2)
  })

  test('a stop aborts the signal at the next checkpoint, even one that is swallowed or not awaited', async () => {
    await using app = await openApp(await newDatabase())
    const signals = []
    const kind = app.tasks.define('careless', {
      async run(awaits, { checkpoint, signal }) {
        signals.push(signal)
        await aborted(app.shutdown.drainSignal)
        const before = signal.aborted
        if (awaits) await checkpoint(before).catch(() => {})
        else void checkpoint(before)
        await aborted(signal)
        return 'half a result'
      },
    })
    await Promise.all([kind.start(true, { id: 'a' }), kind.start(false, { id: 'b' })])
    await eventually(() => signals.length === 2)
    const report = await app.shutdown.stop()
    expect(report.ok).toBe(true)
    expect(report.handedBack.sort()).toEqual(['task careless#a', 'task careless#b'])
    expect(await kind.list()).toMatchObject(
      Array(2).fill({ status: 'interrupted', state: false, result: undefined }),
    )
  })

  test('a stop waits for onStatus, in order, and one that fails harms nothing', async () => {
    await using app = await openApp(await newDatabase())
    const seen = []
    const kind = app.tasks.define('mirrored', {
      run() {},
      async onStatus({ status }) {
        await sleep(status === 'running' ? 100 : 10)
        seen.push(status)
        throw new Error('the other table is locked')
      },
    })
    await kind.start()
    expect((await app.shutdown.stop()).ok).toBe(true)
    expect(seen).toEqual(['running', 'done'])
    expect(app.logs.join()).toContain('the other table is locked')
  })

  test('finished tasks expire, and unfinished ones never do', async () => {
    await using app = await openApp(await newDatabase(), { retention: '200ms', concurrency: 1 })
    const finish = gate()
    const kind = app.tasks.define('brief', { run: (waits) => (waits ? finish.opened : undefined) })
    for (const id of ['done', 'running', 'pending']) await kind.start(id !== 'done', { id })
    await eventually(async () => !(await kind.get('done')))
    expect((await kind.list()).map(({ status }) => status)).toEqual(['pending', 'running'])
    finish.open()
  })

  test('a lost reply to any write leaves nothing running, and repeats no step', async () => {
    const lost = new Set()
    const losing = (store, method, kindOf) => {
      const real = store[method].bind(store)
      store[method] = async (writes) => {
        const answer = await real(writes)
        if (lost.has(kindOf(writes[0]))) return answer
        lost.add(kindOf(writes[0]))
        throw new Error('read ECONNRESET')
      }
      return store
    }
    const kindOfChange = ({ from, row }) => `${from.status} to ${row.status}`
    const wrap = (store) =>
      losing(
        losing(store, 'insert', () => 'start'),
        'update',
        kindOfChange,
      )
    await using app = await openApp(await newDatabase(), { wrap, lease: '3s' })
    const seen = []
    const kind = app.tasks.define('unlucky', {
      async run(_, { checkpoint }) {
        seen.push('step')
        await checkpoint(1)
      },
      onStatus: ({ status }) => status === 'done' && seen.push(status),
    })
    await expect(kind.start(undefined, { id: 'x' })).rejects.toThrow(/task unlucky#x is unconfirmed/)
    await eventually(() => seen.includes('done'))
    expect(seen).toEqual(['step', 'done'])
    expect([...lost]).toEqual([
      'start',
      'running to interrupted',
      'interrupted to running',
      'running to running',
      'running to done',
    ])
  })

  test("a handler never sees the async context of somebody's request", async () => {
    await using app = await openApp(await newDatabase(), { concurrency: 1 })
    const tenant = new AsyncLocalStorage()
    const kind = app.tasks.define('whose', { run: () => tenant.getStore() ?? 'nobody' })
    const ids = ['a', 'b', 'c']
    await Promise.all(ids.map((id) => tenant.run(id, () => kind.start(undefined, { id }))))
    for (const id of ids) expect((await app.until(id, 'done')).result).toBe('nobody')
  })

  test('waiting tasks are taken up from a store that is slower than the polling', async () => {
    function wrap(store) {
      const find = store.find.bind(store)
      return Object.assign(store, { find: (query) => sleep(400).then(() => find(query)) })
    }
    await using app = await openApp(await newDatabase(), { wrap, concurrency: 1 })
    const finish = gate()
    const kind = app.tasks.define('far', { run: () => finish.opened })
    for (const id of ['a', 'b']) await kind.start(undefined, { id })
    finish.open()
    expect(await app.until('b', 'done')).toMatchObject({ attempt: 1 })
  })

  test('a table that was dropped is made again', async () => {
    const address = await newDatabase()
    await using app = await openApp(address)
    const kind = app.tasks.define('echo', echo)
    await app.until((await kind.start(1)).id, 'done')
    await directly(address, 'DROP TABLE shutdown_tasks', (db) => db.dropCollection('shutdown_tasks'))
    await eventually(() => kind.start(2, { id: 'again' }))
    await eventually(async () => (await kind.list({ status: 'done' })).length > 0)
    expect(await kind.list()).toMatchObject([{ result: 2 }])
  })

  test('replicas that create the ledger at the same moment all succeed', async () => {
    const address = await newDatabase()
    const apps = await Promise.all(range(5).map(() => openApp(address)))
    const starts = await Promise.allSettled(apps.map(({ tasks }) => tasks.define('echo', echo).start(1)))
    for (const app of apps) await app[Symbol.asyncDispose]()
    expect(starts.map(({ status, reason }) => reason ?? status)).toEqual(Array(5).fill('fulfilled'))
  })
}
