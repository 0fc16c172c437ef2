import { eventually } from '@shutdown/testing'
import { expect, test } from 'vitest'
import { onEachStore, openStore, range, ready, said, startReplica, stepsOf, until } from './support.js'

onEachStore(({ kind, newDatabase }) => {
  // Where the store has locks, the lease is far longer than any wait of these tests.
  const lease = kind === 'mongodb' ? '1s' : '10m'

  test.for([
    ['kill', 'checkpoints'],
    ['memory', 'steps'],
  ])('after a death by %s, a task with %s goes on where it was', async ([trap, name]) => {
    const address = await newDatabase()
    await using heir = await ready(startReplica(address, { lease }))
    const starts = [[name, 'a', { steps: 6, each: 10, trapAt: 3 }]]
    await using doomed = startReplica(address, { lease, trap, starts }, ['--max-old-space-size=64'])
    expect((await doomed.exited).signal).toBe(trap === 'kill' ? 'SIGKILL' : 'SIGABRT')
    await heir.waitFor('done a')
    expect(stepsOf('a', doomed, heir)).toEqual(range(6))
  })

  test('after kill -9 all tasks resume at once, in a process that starts only afterwards', async () => {
    const address = await newDatabase()
    const starts = range(16).map((n) => ['steps', `t${n}`, { steps: 1, each: 600_000 }])
    await using doomed = startReplica(address, { lease, starts })
    await eventually(() => said('run .*', doomed).length === 16)
    await doomed.stop('SIGKILL')
    await using heir = startReplica(address, { lease })
    await eventually(() => said('run .*', heir).length === 16)
    await using store = await openStore(address)
    expect(await store.get('t15')).toMatchObject({ claim: 2, deaths: 1, suspect: false })
  })

  test('a crash is a death for the task whose code it came from, and counts against no other', async () => {
    const address = await newDatabase()
    await using store = await openStore(address)
    const starts = [
      ['deaf', 'bystander', { takes: 600_000 }],
      ['opener', 'opener'],
    ]
    await using first = startReplica(address, { timeout: '2s', starts })
    expect((await first.exited).code).toBe(1)
    expect(await store.get('opener')).toMatchObject({ status: 'interrupted', deaths: 1, error: null })
    await using second = startReplica(address, { timeout: '2s' })
    await second.waitFor('run bystander')
    expect((await until(store, 'opener', 'done')).result).toBe('"ok"')
    expect((await second.stop('SIGUSR2')).code).toBe(1)
    expect(second.stderr).toContain('A bug in some route')
    expect(await store.get('bystander')).toMatchObject({ status: 'interrupted', claim: 2, deaths: 0 })
  })

  test('a step that blocks every event loop for longer than the lease ends done', async () => {
    const address = await newDatabase()
    const settings = { lease: '1500ms', trap: 'block', blockFor: 2200 }
    await using one = await ready(startReplica(address, settings))
    await using two = await ready(startReplica(address, settings))
    await using first = startReplica(address, {
      ...settings,
      starts: [['steps', 'a', { steps: 2, each: 1, trapAt: 0 }]],
    })
    await eventually(() => said('(done|failed) a .*', first, one, two).length > 0)
    expect(said('(done|failed) a .*', first, one, two)).toEqual([['done']])
    expect(first.stdout).toContain('refused a ERR_SHUTDOWN_TASK_LOST')
  })

  test('SIGTERM hands a task over at its next checkpoint, before the database closes, and no step is done twice', async () => {
    const address = await newDatabase()
    await using heir = await ready(startReplica(address))
    await using leaver = startReplica(address, {
      watch: 'a',
      starts: [['checkpoints', 'a', { steps: 30, each: 50 }]],
    })
    await leaver.waitFor('step a 2')
    expect((await leaver.stop()).code).toBe(0)
    expect(leaver.stdout).toMatch(
      /step a \d+\nrefused a ERR_SHUTDOWN_TASK_INTERRUPTED\ninterrupted a \nclosing/,
    )
    await heir.waitFor('done a')
    expect(stepsOf('a', leaver, heir)).toEqual(range(30))
  })

  test('tasks with no checkpoint run until the interrupt, and are released only once they have settled or it ends', async () => {
    const address = await newDatabase()
    const starts = [
      ['deaf', 'long', { takes: 60_000 }],
      ['deaf', 'short', { takes: 700 }],
      ['tidy', 'tidy'],
    ]
    await using replica = startReplica(address, { timeout: '4s', starts, watch: 'long' })
    await replica.waitFor('run tidy')
    expect((await replica.stop()).code).toBe(0)
    expect(replica.stdout).toContain('tidied while running')
    expect(replica.stdout).toContain('closing with long interrupted')
    await using store = await openStore(address)
    expect(await store.get('short')).toMatchObject({ status: 'done' })
    expect(await store.get('tidy')).toMatchObject({
      status: 'interrupted',
      result: null,
      suspect: false,
      deaths: 0,
    })
  })

  test('a process frozen past its lease has its checkpoint and its result refused', async () => {
    async function overtaken(task, lastWords) {
      const address = await newDatabase()
      await using store = await openStore(address)
      await using frozen = startReplica(address, { lease: '1s', trap: 'freeze', starts: [task] })
      await frozen.waitFor('run a')
      await using heir = startReplica(address, { lease: '1s' })
      await heir.waitFor('run a')
      // The heir is still at work, so only the claim's number tells the two apart.
      frozen.signal('SIGCONT')
      await frozen.waitFor(lastWords)
      expect((await frozen.stop()).code).toBe(0)
      const row = await until(store, 'a', 'done')
      expect(JSON.parse(row.result).pid).toBe(heir.pid)
      return { frozen, heir }
    }
    const [{ frozen, heir }] = await Promise.all([
      overtaken(['steps', 'a', { steps: 12, each: 50, trapAt: 2 }], 'refused a ERR_SHUTDOWN_TASK_LOST'),
      overtaken(['deaf', 'a', { takes: 400 }], 'returned a'),
    ])
    expect(stepsOf('a', frozen)).toEqual([0, 1, 2])
    expect(stepsOf('a', heir)).toEqual(range(12).slice(2))
  })

  test.for([
    ['kills its process', { how: 'kill' }],
    ['repeats its checkpoints and then kills its process', { how: 'kill', replays: 2 }],
  ])('a task that %s every time ends failed, and those beside it go on', async ([, input]) => {
    const address = await newDatabase()
    await using store = await openStore(address)
    const starts = [
      ['steps', 'busy', { steps: 100_000, each: 20 }],
      ['deaf', 'before', { takes: 600_000 }],
      ['poison', 'poison', input],
      ['deaf', 'after', { takes: 600_000 }],
    ]
    const statuses = () => Promise.all(starts.map(async ([, id]) => (await store.get(id))?.status))
    const settled = async () => `${await statuses()}` === 'running,running,failed,running'
    for (let life = 0; !(await settled()); life++) {
      expect(life).toBeLessThan(11)
      await using replica = startReplica(address, { lease, starts: life === 0 ? starts : [] })
      await eventually(async () => !replica.running || (await settled()))
    }
    expect(JSON.parse((await store.get('poison')).error).code).toBe('ERR_SHUTDOWN_TASK_CRASHED')
  })

  test('a script ends by itself, once its tasks are done', async () => {
    const address = await newDatabase()
    const starts = range(5).map((n) => ['steps', `t${n}`, { steps: 2, each: 20 }])
    await using script = startReplica(address, { script: true, concurrency: 2, starts })
    // MongoDB's client is the app's, and holds the process until the app closes it.
    if (kind === 'mongodb')
      await eventually(() => script.stdout.match(/^done /gm)?.length === 5).then(() => script.signal())
    expect((await script.exited).code).toBe(0)
    expect(script.stdout.match(/^done /gm)).toHaveLength(5)
  })
})
