export interface Clock {
  now(): number
  /** Calls back after `ms`, or for 0 once the event loop has polled. Returns a function that cancels it. */
  after(ms: number, callback: () => void): () => void
}

/** Taken at import, so that a stop still ends in a test that has switched to fake timers. */
export const timers: typeof import('node:timers') = { ...process.getBuiltinModule('node:timers') }

/** Fake timers replace the global one, but not this. */
const { performance } = process.getBuiltinModule('node:perf_hooks')

/** Milliseconds since the process began. */
export function now(): number {
  return performance.now()
}

/** Its timers hold the process open, or a hook that hangs on nothing would let it exit with 0. */
export const systemClock: Clock = {
  now,
  after(ms, callback) {
    if (ms <= 0) {
      const immediate = timers.setImmediate(callback)
      return () => timers.clearImmediate(immediate)
    }
    const timer = timers.setTimeout(callback, Math.ceil(ms))
    return () => timers.clearTimeout(timer)
  },
}

export function sleep(ms: number, clock: Clock = systemClock): Promise<void> {
  return new Promise((resolve) => clock.after(ms, resolve))
}

/** Waits for `promise`, but no longer than `ms`. */
export function within<T>(ms: number, promise: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const cancel = systemClock.after(ms, () => resolve(undefined))
    promise.then(resolve, reject).finally(cancel)
  })
}

/** How often to look at what sends no event when it ends. */
export const POLL_INTERVAL = 5

/** Resolves once the condition holds, or after `ms`. */
export async function poll(condition: () => boolean, ms: number): Promise<void> {
  const deadline = now() + ms
  while (!condition() && now() < deadline) await sleep(Math.min(POLL_INTERVAL, deadline - now()))
}
