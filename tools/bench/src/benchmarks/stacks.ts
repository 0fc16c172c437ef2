import { STACKS } from '@shutdown/stacks/stacks'
import { stacksTable } from '@shutdown/stacks/tables'
import { hasRedis } from '@shutdown/testing/brokers'
import type { Benchmark } from '../benchmark.js'

export const benchmark: Benchmark = {
  needs: [hasRedis],
  run: async ({ chosen }) => [await stacksTable(chosen(STACKS))],
}
