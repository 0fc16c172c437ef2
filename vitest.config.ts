import { defineConfig } from 'vitest/config'

const TESTS = '{packages,apps,tools}/*/test/**'
/** These take minutes, mostly on real stacks or Java brokers, and have a command of their own: `npm run test:slow`. */
const SLOW = `${TESTS}/*.slow.test.ts`
/** These mostly wait for a database or a browser, so two files can share the machine. */
const WAITING = [
  'packages/{tasks,nest}/test/**/*.test.ts',
  'apps/reports/test/**/*.test.ts',
  'tools/docs-check/test/*.test.ts',
]

const project = (name: string, include: string[], exclude: string[], maxWorkers: number) => ({
  test: {
    name,
    include,
    exclude: ['**/node_modules', ...exclude],
    maxWorkers,
    sequence: { groupOrder: maxWorkers },
    maxConcurrency: 4,
    testTimeout: 60_000,
    hookTimeout: 300_000,
  },
})

export default defineConfig(({ mode }) => ({
  test: {
    // A line for each test as it ends, since some files take minutes.
    reporters: ['verbose'],
    // The other tests time real processes, so one file has the machine at a time.
    projects:
      mode === 'slow'
        ? [project('slow', [SLOW], [], 1)]
        : [
            project('timed', [`${TESTS}/*.test.ts`], [SLOW, ...WAITING], 1),
            project('waiting', WAITING, [SLOW], 2),
          ],
  },
}))
