import { defineConfig } from 'vitest/config'

const TESTS = '{packages,apps,tools}/*/test/**'
/** These build Next.js or start a Java broker, and have a command of their own: `npm run test:slow`. */
const SLOW = `${TESTS}/*.slow.test.ts`

export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === 'slow' ? SLOW : `${TESTS}/*.test.ts`],
    exclude: ['**/node_modules', ...(mode === 'slow' ? [] : [SLOW])],
    // A line for each test as it ends, since some files take minutes.
    reporters: ['verbose'],
    // The tests time real processes, so one file has the machine at a time.
    fileParallelism: false,
    maxConcurrency: 4,
    testTimeout: 60_000,
    hookTimeout: 300_000,
  },
}))
