import { setTimeout as sleep } from 'node:timers/promises'

/** Bytes in use once all garbage is gone. It needs `--expose-gc`. */
export async function settledHeap(): Promise<number> {
  if (!gc) throw new Error('Run this with --expose-gc')
  // Ended scopes are swept within a second.
  await sleep(1100)
  for (let pass = 0; pass < 3; pass++) await sleep(20, gc())
  return process.memoryUsage().heapUsed
}
