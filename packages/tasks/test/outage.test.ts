import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { eventually } from '@shutdown/testing'
import { describe, expect, test } from 'vitest'
import { newRow } from '../src/rows.js'
import { BACKENDS, gate, openApp, openStore, range, STORES, startReplica } from './support.js'

// Each test has a server of its own to take down.
for (const name of STORES) {
  const { present, start } = BACKENDS[name]
  describe.skipIf(!present()).concurrent(name, () => {
    test('while the store is down a start is refused by name, and when it is back no task has failed or died', async () => {
      await using server = await start()
      const address = await server.createDatabase()
      await using one = await openApp(address, { lease: '4s' })
      await using two = await openApp(address, { lease: '4s' })
      const down = gate()
      const steps = { a: [], b: [] }
      const signals = []
      const definition = {
        state: 0,
        async run(_, { id, state, checkpoint, signal }) {
          signals.push(signal)
          for (let step = state; step < 4; step++) {
            if (step === 2) await down.opened
            steps[id].push(step)
            await checkpoint(step + 1)
          }
        },
      }
      const kinds = [one, two].map(({ tasks }) => tasks.define('steps', definition))
      const last = one.tasks.define('last', { run: () => down.opened.then(() => 'kept') })
      await Promise.all([
        kinds[0].start(null, { id: 'a' }),
        kinds[1].start(null, { id: 'b' }),
        last.start(null, { id: 'c' }),
      ])
      await eventually(async () => (await kinds[0].list()).every(({ state }) => state === 2))

      await server.crash()
      const result = two.tasks.client('last').result('c')
      down.open()
      await expect(last.start()).rejects.toMatchObject({ code: 'ERR_SHUTDOWN_STORE_UNAVAILABLE' })
      // Neither could renew in time, so neither may go on as if the task were surely its own.
      await eventually(() => signals.every((signal) => signal.aborted))
      expect(one.logs.filter((line) => line.includes('The task store failed'))).toHaveLength(1)
      await server.start()

      await Promise.all(['a', 'b'].map((id) => one.until(id, 'done')))
      expect(await one.until('c', 'done')).toMatchObject({ result: 'kept', attempt: 1 })
      expect(await result).toBe('kept')
      expect(steps).toEqual({ a: range(4), b: range(4) })
    })

    test('a stop while the store is down ends on time, and fails only if a task could not be handed back', async () => {
      await using server = await start()
      const [busyAddress, idleAddress] = [await server.createDatabase(), await server.createDatabase()]
      const settings = { timeout: '3s', lease: '2s' }
      await using busy = startReplica(busyAddress, {
        ...settings,
        starts: [['steps', 'a', { steps: 50, each: 20 }]],
      })
      await using idle = startReplica(idleAddress, { ...settings, starts: [['steps', 'b', { steps: 0 }]] })
      await idle.waitFor('done b')
      await busy.waitFor('step a 1')
      await server.crash()
      const exits = await Promise.all([busy.stop(), idle.stop()])
      expect(exits[0].code).toBe(1)
      // The app's own MongoClient may hang in close(), and fail the exit by itself.
      expect(idle.stderr).toMatch(
        /stopped cleanly|stopped with errors in [^;]+; timed out: database \(close\)\n/,
      )
      if (name !== 'mongodb') expect(exits[1].code).toBe(0)
      expect(exits[0].took).toBeLessThan(4000)
      expect(busy.stderr).toMatch(/cut.*task steps#a/i)

      await server.start()
      await using heir = startReplica(busyAddress, settings)
      await heir.waitFor('done a')
    })
  })
}

test
  .skipIf(!BACKENDS.mongodb.present())
  .concurrent('what MongoDB has confirmed is there after it is killed', async () => {
    await using server = await BACKENDS.mongodb.start()
    for (const _ of range(5)) {
      const address = `${await server.createDatabase()}?serverSelectionTimeoutMS=2000`
      await using store = await openStore(address)
      const confirmed = []
      let writing = true
      const writers = range(8).map(async () => {
        while (writing)
          confirmed.push(
            ...(await store.insert([newRow({ id: randomUUID(), name: 'job' }, null)]).catch(() => [])),
          )
      })
      await eventually(() => confirmed.length > 200)
      await server.crash()
      writing = false
      const newest = confirmed.slice(-50)
      await Promise.all([server.start(), ...writers])
      for (const id of newest) expect(await store.get(id)).toBeDefined()
    }
  })

test('a task that blocks the event loop past the lease goes on, if nobody has taken it', async () => {
  await using server = await BACKENDS.sqlite.start()
  await using app = await openApp(await server.createDatabase(), { lease: '500ms' })
  const kind = app.tasks.define('heavy', {
    async run(_, { checkpoint, signal }) {
      for (const step of range(2)) {
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 700)
        await sleep(100, undefined, { signal })
        await checkpoint(step)
      }
    },
  })
  expect(await app.until((await kind.start()).id, 'done')).toMatchObject({ attempt: 1 })
})
