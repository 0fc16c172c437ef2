// The long form: SIMULATION_SEEDS=5000 vitest run packages/tasks/test/simulation
import { join } from 'node:path'
import { tempFolder } from '@shutdown/testing'
import { expect, test } from 'vitest'
import { hasRelease, ROOT, unpackRelease } from './releases.js'
import { Database } from './simulation/database.js'
import { play } from './simulation/story.js'
import { compile, startProcess, World } from './simulation/world.js'
import { range } from './support.js'

const SEEDS = Number(process.env.SIMULATION_SEEDS ?? 30)
const INDEX = 'packages/tasks/src/index.ts'
/** What the `year` example does, on a day when nothing goes wrong. */
const CALM = { moves: ['step', 'children'], blows: [] }

const program = await compile(join(ROOT, INDEX))

async function firstProblems(program, seeds, mix?) {
  for (const seed of range(seeds)) {
    const problems = await play(program, seed, mix)
    if (problems.length > 0) return `Seed ${seed}: ${problems.join('; ')}`
  }
}

test.for([
  ['a calm day', SEEDS / 3, CALM],
  ['cancels, retries, stops, deaths and outages', SEEDS],
])(
  'through %s, every task ends, no recorded step runs twice, and every place comes back',
  { timeout: 60_000 + SEEDS * 1000 },
  async ([, seeds, mix]) => expect(await firstProblems(program, Math.ceil(seeds), mix)).toBeUndefined(),
)

test.skipIf(!hasRelease('943b424'))('the simulation finds the lost wake-up of commit 943b424', async () => {
  using folder = tempFolder()
  unpackRelease('943b424', folder.path)
  const found = await firstProblems(await compile(join(folder.path, INDEX)), 10, CALM)
  expect(found).toMatch(/never ended, and is running.* places of/)
})

test('a task that makes no progress is logged once for each stall, with what it waits for', async () => {
  using world = new World(1)
  const process = startProcess(world, program)
  const store = new Database(world).connect(process, 0)
  const tasks = process.createTasks(process.shutdown, { store, lease: '10m' })
  const job = tasks.define('job', {
    async run(minutes, { step }) {
      for (const [index, each] of minutes.entries())
        await step(`part ${index}`, () => process.sleep(each * 60_000))
    },
  })
  void job.start([3, 3, 3], { id: 'steady' })
  void job
    .start([6, 6], { id: 'slow' })
    .then(() => tasks.define('parent', { run: () => job.result('slow') }).start(null, { id: 'a' }))
  await world.until(() => false, 12 * 60_000)
  expect(process.logs).toEqual([
    'The task job#slow has made no progress for 5 minutes. It waits for the step "part 0" (try 1)',
    'The task parent#a has made no progress for 5 minutes. It waits for task job#slow',
    'The task job#slow has made no progress for 5 minutes. It waits for the step "part 1" (try 1)',
  ])
})
