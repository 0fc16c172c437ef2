// Reports the cost of many calls of track() or of a guarded function, and of running() while they are open.
import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { createShutdown } from '@shutdown/core'
import { input, report } from './io.js'

export interface Calls {
  name: 'track' | 'guard'
  calls: number
  atOnce: number
}
export type CallsCost = Record<'microseconds' | 'heapKb' | 'runningMs', number>

const { name, calls, atOnce } = input<Calls>()
const shutdown = createShutdown()
const job = async (): Promise<void> => {}
const call = name === 'guard' ? shutdown.guard('job', job) : () => shutdown.track('job', job)
const begin = (length: number): Promise<unknown> => Promise.all(Array.from({ length }, () => call()))

async function timeCalls(count: number, length: number): Promise<number> {
  const startedAt = performance.now()
  for (let started = 0; started < count; started += length) await begin(length)
  return ((performance.now() - startedAt) * 1000) / count
}

/** Bytes in use once all garbage is gone. */
async function settledHeap(): Promise<number> {
  assert.ok(gc, 'Run this with --expose-gc')
  // Ended scopes are swept within a second.
  await sleep(1100)
  for (let pass = 0; pass < 3; pass++) await sleep(20, gc())
  return process.memoryUsage().heapUsed
}

await timeCalls(20_000, 100)
const heap = await settledHeap()
const microseconds = await timeCalls(calls, atOnce)
const heapKb = ((await settledHeap()) - heap) / 1000

void begin(atOnce)
const askedAt = performance.now()
const { length } = shutdown.running()
const runningMs = performance.now() - askedAt
assert.equal(length, atOnce)
report({ microseconds, heapKb, runningMs } satisfies CallsCost)
