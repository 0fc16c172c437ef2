import { type Broker, startRedis } from '@shutdown/testing/brokers'
import { afterAll, beforeAll, test } from 'vitest'
import { prepareServices } from '../dist/services.js'
import type { Site } from '../dist/site.js'
import { STACKS } from '../dist/stacks.js'
import { compare } from '../dist/trial.js'

let redis: Broker
let site: Site
beforeAll(async () => {
  redis = await startRedis()
  site = await prepareServices({ REDIS_PORT: String(redis.port) })
})
afterAll(() => redis?.[Symbol.asyncDispose]())

test.concurrent.for(STACKS)(
  '$name loses nothing, and exits by itself',
  { timeout: 120_000 },
  async (stack, { expect }) => {
    const { without, withLibrary } = await compare(stack, site)
    const { lost, exit, output } = withLibrary
    expect({ lost, exit }, output).toEqual({ lost: [], exit: stack.ownExit ?? 0 })
    if (stack.endless) expect(output).toContain(`abandoned: ${stack.endless}`)
    else {
      expect(output).toContain('stopped cleanly')
      expect(output).not.toContain('still running')
    }
    // The trial can tell. Only Next.js waits for all of this work by itself.
    if (!stack.name.startsWith('Next.js'))
      expect(without.lost.length > 0 || without.exit === 'SIGKILL').toBe(true)
  },
)
