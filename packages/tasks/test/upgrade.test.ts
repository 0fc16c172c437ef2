// A rolling deploy: replicas of earlier releases, built from the repository's history, beside today's.
import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { eventually, tempFolder } from '@shutdown/testing'
import { build } from 'esbuild'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { hasRelease, ROOT, unpackRelease } from './releases.js'
import { onEachStore, openApp, range, ready, said, startReplica, stepsOf } from './support.js'

const FIRST = '95bcb0f'
/** The first that has steps. It records no failure, and no time. */
const SECOND = '943b424'

/** Today's test program, bundled with the packages of the release. */
async function buildRelease(commit, folder) {
  unpackRelease(commit, folder)
  symlinkSync(join(ROOT, 'packages/tasks/node_modules'), join(folder, 'node_modules'))
  const source = (path) => join(folder, 'packages', path)
  const stores = ['sqlite', 'postgres', 'mongodb'].map((name) => [
    `@shutdown/tasks/${name}`,
    source(`tasks/src/stores/${name}.ts`),
  ])
  await build({
    entryPoints: [join(ROOT, 'packages/tasks/test/fixtures/replica.js')],
    alias: {
      '@shutdown/core': source('core/src/index.ts'),
      '@shutdown/tasks': source('tasks/src/index.ts'),
      ...Object.fromEntries(stores),
    },
    external: ['pg', 'mongodb', 'libsql'],
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node26',
    outdir: folder,
    outExtension: { '.js': '.mjs' },
  })
  return join(folder, 'replica.mjs')
}

describe.skipIf(![FIRST, SECOND].every(hasRelease))('', () => {
  let folders = []
  let [release, second] = [{}, {}]
  beforeAll(async () => {
    folders = [tempFolder(), tempFolder()]
    // That release cannot work under MongoDB's strict API.
    release = { program: await buildRelease(FIRST, folders[0].path), strict: false }
    second = { program: await buildRelease(SECOND, folders[1].path) }
  })
  afterAll(() => {
    for (const folder of folders) folder[Symbol.dispose]()
  })

  onEachStore(({ newDatabase }) => {
    const tasksOf = (prefix, input) => range(4).map((n) => ['checkpoints', `${prefix}${n}`, input])

    test('side by side, and through hand-overs in both directions, nothing is lost or runs twice', async () => {
      const address = await newDatabase()
      const input = { steps: 60, each: 100 }
      const starts = [...tasksOf('old', input), ...tasksOf('new', input)]
      await using old = startReplica(address, { ...release, starts: starts.slice(0, 4) })
      await old.waitFor('step old0 0')
      await using current = startReplica(address, { starts: starts.slice(4) })
      // By now a replica that holds no lock would have been taken for dead.
      await current.waitFor('step new0 15')
      expect([...said('run (old).*', current), ...said('run (new).*', old)]).toEqual([])

      expect((await current.stop()).code).toBe(0)
      await old.waitFor('run new')
      await using last = await ready(startReplica(address))
      expect((await old.stop()).code).toBe(0)
      const all = [current, old, last]
      await eventually(() => said('done .*', ...all).length === starts.length)
      for (const [, id] of starts) expect(stepsOf(id, ...all)).toEqual(range(input.steps))
    })

    test('steps pass in both directions, and the old replica takes no failure for a result', async () => {
      const address = await newDatabase()
      await using maker = startReplica(address, {
        ...second,
        starts: [['steps', 'a', { steps: 20, each: 50 }]],
      })
      await maker.waitFor('step a 1')
      expect((await maker.stop()).code).toBe(0)

      await using current = startReplica(address, { trap: 'refuse', starts: [['fallback', 'b']] })
      await Promise.all([current.waitFor('chose other'), current.waitFor('run a')])
      await using old = await ready(startReplica(address, second))
      expect((await current.stop()).code).toBe(0)
      await old.waitFor('chose')
      expect(said('step b (.*)', old).concat(said('chose (.*)', old))).toEqual([['best'], ['best']])
      await eventually(() => said('done a .*', maker, current, old).length > 0)
      expect((await old.stop()).code).toBe(0)
      expect(stepsOf('a', maker, current, old)).toEqual(range(20))

      await using last = startReplica(address)
      await last.waitFor('chose best')
      expect(said('step b .*', last)).toEqual([])
      await using reader = await openApp(address)
      expect(await reader.tasks.client('steps').steps('a')).toEqual(
        range(20).map((n) => ({ name: `part ${n}`, status: 'done', at: expect.any(Date) })),
      )
    })

    test.for(['old', 'new'])('when the %s one is killed, the other resumes its tasks', async (victim) => {
      const address = await newDatabase()
      const [dies, lives] = victim === 'old' ? [release, {}] : [{}, release]
      await using heir = await ready(startReplica(address, { ...lives, lease: '2s' }))
      const starts = tasksOf('t', { steps: 10, each: 50 })
      await using doomed = startReplica(address, { ...dies, lease: '2s', starts })
      await doomed.waitFor('step t3 1')
      await doomed.stop('SIGKILL')
      await eventually(() => said('done .*', doomed, heir).length === starts.length)
      for (const [, id] of starts) {
        expect(new Set(stepsOf(id, doomed, heir))).toEqual(new Set(range(10)))
        expect(stepsOf(id, doomed, heir).length).toBeLessThanOrEqual(11)
      }
    })
  })
})
