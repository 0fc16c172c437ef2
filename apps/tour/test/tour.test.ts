import { startNode } from '@shutdown/testing'
import { expect, test } from 'vitest'

test('the tour loses nothing, and shows what the snippet loses', { timeout: 90_000 }, async () => {
  await using tour = startNode(new URL('../dist/main.js', import.meta.url), { env: { NO_COLOR: '1' } })
  expect((await tour.exited).code, tour.output).toBe(0)
  expect(tour.stdout).toMatch(/A slow download +✓ 32.0 of 32 MB +✗/)
  expect(tour.stdout).toMatch(/A token stream +✓ 20 of 20 tokens/)
  expect(tour.stdout).toMatch(/Work that nobody awaits +✓ saved/)
  expect(tour.stdout).toMatch(/Mails waiting in p-queue +✓ 7 of 7 sent +✗ [0-6] of 7 sent/)
  expect(tour.stdout).toContain('zero lost')
})
