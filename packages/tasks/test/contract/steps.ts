import { setTimeout as sleep } from 'node:timers/promises'
import { eventually } from '@shutdown/testing'
import { expect, test } from 'vitest'
import { aborted, gate, openApp, range } from '../support.js'

export function steps({ newDatabase }) {
  test('tasks that resume together each get their own steps, in order', async () => {
    await using app = await openApp(await newDatabase(), { concurrency: 60 })
    const kind = app.tasks.define('many', {
      async run(n, { step, attempt }) {
        const values = []
        for (const name of ['b', 'a']) values.push(await step(name, () => `${name}${n} in run ${attempt}`))
        if (attempt === 1) throw new Error('no paper')
        return values
      },
    })
    const ids = (await Promise.all(range(60).map((n) => kind.start(n)))).map(({ id }) => id)
    for (const id of ids) await app.until(id, 'failed')
    await Promise.all(ids.map((id) => kind.retry(id)))
    expect(await Promise.all(ids.map((id) => kind.result(id)))).toEqual(
      range(60).map((n) => [`b${n} in run 1`, `a${n} in run 1`]),
    )
    const row = await app.store.get(ids[0])
    const asked = [row, row, { ...row, createdAt: 1 }].map((task) => app.store.steps(task))
    expect((await Promise.all(asked)).map((steps) => steps.map(({ name }) => name).join())).toEqual([
      'b,a',
      'b,a',
      '',
    ])
  })

  test('a recorded step never runs again, and gives the same value on every run, until fromStart', async () => {
    await using app = await openApp(await newDatabase())
    const paid = []
    const seen = []
    const kind = app.tasks.define('report', {
      state: 'new',
      async run(_, { step, state, checkpoint, attempt }) {
        const pay = (name, value) => step(name, () => paid.push(name) && value)
        seen.push([
          state,
          await pay(`$it's "é"`, { at: new Date(0) }),
          await pay('nothing'),
          await pay('null', null),
        ])
        await checkpoint('begun')
        if (attempt < 3) throw new Error('no paper')
      },
    })
    const { id } = await kind.start()
    for (const options of [undefined, { fromStart: true }]) {
      await app.until(id, 'failed')
      expect(paid).toHaveLength(3)
      expect(await kind.retry(id, options)).toBe(true)
    }
    await app.until(id, 'done')
    expect(paid).toHaveLength(6)
    const values = [{ at: '1970-01-01T00:00:00.000Z' }, undefined, null]
    expect(seen).toEqual(['new', 'begun', 'new'].map((state) => [state, ...values]))
  })

  test('in a stop, running steps finish unhurt and are recorded, and no new one begins', async () => {
    const address = await newDatabase()
    await using leaver = await openApp(address)
    const events = []
    const definition = {
      async run(_, { step, signal, checkpoint }) {
        const draft = (n) =>
          step(`draft ${n}`, async () => {
            events.push('draft')
            await aborted(leaver.shutdown.drainSignal)
            await sleep(40 * n, undefined, { signal })
            await checkpoint(n)
            return step(`part of draft ${n}`, () => n)
          })
        const polish = (n) => step(`polish ${n}`, () => events.push('polish') && n)
        try {
          return await Promise.all(range(6).map((n) => draft(n).then(polish)))
        } finally {
          events.push(`cleaning up in state ${(await leaver.tasks.get('a')).state}`)
        }
      },
    }
    await leaver.tasks.define('report', definition).start(undefined, { id: 'a' })
    await eventually(() => events.length === 6)
    expect(await leaver.shutdown.stop()).toMatchObject({
      ok: true,
      handedBack: ['task report#a'],
      abandoned: [],
    })
    expect(events.splice(0)).toEqual([...Array(6).fill('draft'), 'cleaning up in state 5'])

    await using heir = await openApp(address)
    expect(await heir.tasks.define('report', definition).result('a')).toEqual(range(6))
    expect(events.slice(0, -1)).toEqual(Array(6).fill('polish'))
  })

  test('a step that fails for good keeps the results of those that run beside it', async () => {
    await using app = await openApp(await newDatabase())
    const paid = []
    const kind = app.tasks.define('report', {
      run: (_, { step, signal, attempt }) =>
        Promise.all([
          step('bad', () => (attempt === 1 ? Promise.reject(new Error('refused')) : 'good')),
          step('slow', () => paid.push('slow') && sleep(200, 'slow', { signal })),
        ]),
    })
    const { id } = await kind.start()
    await expect(kind.result(id)).rejects.toMatchObject({ cause: { message: 'refused' } })
    await kind.retry(id)
    expect([await kind.result(id), paid]).toEqual([['good', 'slow'], ['slow']])
  })

  test('a step that failed for good fails alike in a later run, with no call, until retry()', async () => {
    const address = await newDatabase()
    await using leaver = await openApp(address)
    const [paid, seen] = [[], []]
    const refusal = { message: 'slow down', code: 8, status: 429 }
    const definition = {
      async run(_, { step, attempt }) {
        const pay = (name) =>
          step(name, () => {
            if (paid.push(name) === 1) throw Object.assign(new Error(), refusal)
            return name
          })
        const text = await pay('%best').catch((error) => seen.push(error) && pay('other'))
        await step('mail', () => aborted(leaver.shutdown.drainSignal).then(() => {}))
        if (attempt === 2) throw new Error(`no paper for ${text}`)
        return text
      },
    }
    const began = Date.now()
    const { id } = await leaver.tasks.define('report', definition).start()
    await eventually(async () => (await leaver.tasks.client('report').steps(id)).length === 2)
    await leaver.shutdown.stop()

    await using heir = await openApp(address)
    const report = heir.tasks.define('report', definition)
    await expect(report.result(id)).rejects.toThrow('no paper for other')
    expect([paid, seen]).toMatchObject([
      ['%best', 'other'],
      [refusal, refusal],
    ])
    const listed = async () => (await report.steps(id)).map(({ name, status }) => `${name} ${status}`)
    expect(await listed()).toEqual(['%best failed', 'other done', 'mail done'])
    const times = [began, ...(await report.steps(id)).map(({ at }) => at.getTime()), Date.now() + 1000]
    expect(times).toEqual(times.toSorted((a, b) => a - b))

    expect(await Promise.all([id, 'nobody'].map(report.retry))).toEqual([true, false])
    expect(await report.result(id)).toBe('%best')
    expect(await listed()).toEqual(['other done', 'mail done', '%best done'])
    expect([await report.steps('nobody'), await heir.tasks.client('other').steps(id)]).toEqual([[], []])
  })

  test('a try that outlasts its timeout is left behind, and backoff says whether another follows', async () => {
    await using app = await openApp(await newDatabase())
    const [asked, late] = [[], gate()]
    const backoff = ({ code }, tries) => asked.push([code, tries]) < 3 && '1ms'
    const kind = app.tasks.define('slow', {
      state: 'kept',
      async run(_, { step, checkpoint }) {
        const deaf = ({ signal }) => aborted(signal).then(() => checkpoint('late').catch(late.open))
        const error = await step('call', (context) => deaf(context).then(() => gate().opened), {
          timeout: '20ms',
          retries: 9,
          backoff,
        }).catch(({ message }) => message)
        return [error, await step('quick', ({ signal }) => signal.aborted, { timeout: '1m' })]
      },
    })
    await kind.start(undefined, { id: 'a' })
    expect(await kind.result('a')).toEqual(['The step "call" of task slow#a took over 20 ms', false])
    expect(asked).toEqual([1, 2, 3].map((tries) => ['ERR_SHUTDOWN_STEP_TIMEOUT', tries]))
    expect([(await late.opened).code, (await kind.get('a')).state]).toEqual([
      'ERR_SHUTDOWN_STEP_TIMEOUT',
      'kept',
    ])
  })

  test('a step is tried again after growing pauses, and a stop does not sit one out', async () => {
    await using app = await openApp(await newDatabase())
    const tries = { twice: [], endless: [] }
    const kind = app.tasks.define('flaky', {
      run: (retries, { id, step }) =>
        step('call', () => Promise.reject(new Error(`try ${tries[id].push(performance.now())}`)), {
          retries,
        }),
    })
    await Promise.all([kind.start(2, { id: 'twice' }), kind.start(1000, { id: 'endless' })])
    expect((await app.until('twice', 'failed')).error.message).toBe('try 3')
    const [first, second, third] = tries.twice
    expect(second - first).toBeGreaterThan(490)
    expect(third - second).toBeGreaterThan(990)
    const report = await app.shutdown.stop()
    expect(report.handedBack).toEqual(['task flaky#endless'])
    expect(report.steps.map(({ phase }) => phase)).not.toContain('interrupt')
  })

  test('a repeated name, a bad argument and a result that is not JSON are refused by name', async () => {
    await using app = await openApp(await newDatabase())
    const kind = app.tasks.define('careless', {
      async run(_, { step }) {
        const calls = [
          step('a', () => 1),
          step('a', () => 2),
          step('', () => 1),
          step('b', Promise.resolve()),
          step('c', () => 1, { retries: '3' }),
          step('d', () => 1, { retry: 3 }),
          step('e', () => ({ seen: new Set() })),
          step('f', () => Buffer.from('pdf')),
          step('g', () => 1, { timeout: 'soon' }),
          step('h', () => 1, { backoff: () => '1s' }),
          step('i', () => Promise.reject(new Error('429')), { retries: 1, backoff: () => '20' }),
        ]
        return (await Promise.allSettled(calls)).map(
          ({ value, reason }) => value ?? `${reason.code} ${reason.message}`,
        )
      },
    })
    const refusals = [
      /STEP_REPEATED .*"a"/,
      /name of a step/,
      /a function/,
      /retries must/,
      /"retry"/,
      /step\("e"\)\.seen/,
      /step\("f"\) is not JSON: it is an instance of Buffer/,
      /timeout is "soon"/,
      /retries must be given beside backoff/,
      /backoff returned is "20".*write "20s"/,
    ]
    expect(await kind.result((await kind.start()).id)).toEqual([
      1,
      ...refusals.map((each) => expect.stringMatching(each)),
    ])
  })

  test('a step that nobody awaits is recorded before its task is done, or logged if it fails', async () => {
    await using app = await openApp(await newDatabase())
    const kind = app.tasks.define('hasty', {
      run(_, { step }) {
        void step('mail', () => sleep(50, 'sent'))
        void step('fax', () => Promise.reject(new Error('no paper')))
      },
    })
    const { id } = await kind.start()
    await kind.result(id)
    expect(await kind.steps(id)).toMatchObject([
      { name: 'fax', status: 'failed' },
      { name: 'mail', status: 'done' },
    ])
    expect(app.logs.join()).toMatch(/The step "fax" .* failed.*no paper/s)
  })

  test('what a step returns after it could have seen an abort is not recorded', async () => {
    await using app = await openApp(await newDatabase(), { timeout: '1500ms' })
    const other = app.tasks.client('elsewhere')
    await other.start(undefined, { id: 'never' })
    const ways = {
      'by the signal of its task': (context) => aborted(context.signal),
      'by its own signal': (_, own) => aborted(own.signal),
      'by a wait': () => other.result('never').catch(() => {}),
    }
    let began = 0
    const kind = app.tasks.define('stream', {
      run: (_, context) =>
        context.step('text', (own) => ++began && ways[context.id](context, own).then(() => 'half a te')),
    })
    for (const id of Object.keys(ways)) await kind.start(undefined, { id })
    await eventually(() => began === 3)
    await app.shutdown.stop()
    for (const id of Object.keys(ways)) {
      await app.until(id, 'interrupted')
      expect(await kind.steps(id)).toEqual([])
    }
  })

  test('thousands of steps side by side are all recorded, and expire with their task', async () => {
    const address = await newDatabase()
    await using app = await openApp(address)
    const definition = {
      run: (count, { step }) => Promise.all(range(count).map((n) => step(`${n}`, () => n))),
    }
    const [kind, other] = ['wide', 'other'].map((name) => app.tasks.define(name, definition))
    await Promise.all([kind.start(2500, { id: 'a' }), other.start(1, { id: 'b' })])
    expect(await Promise.all([kind.result('a'), other.result('b')])).toEqual([range(2500), [0]])
    const rows = await Promise.all(['a', 'b'].map((id) => app.store.get(id)))
    const counts = () => Promise.all(rows.map(async (row) => (await app.store.steps(row)).length))
    expect(await counts()).toEqual([2500, 1])

    await using tidy = await openApp(address, { retention: '100ms' })
    tidy.tasks.define('wide', definition)
    await eventually(async () => !(await kind.get('a')))
    expect(await counts()).toEqual([0, 1])
  })
}
