// The scopes that users ask for by name: `track`, and `every` and `guard` on top of it.
import { timers } from '../clock.js'
import { isExit, ShutdownError } from '../errors.js'
import type { Log, Scope, Shutdown } from '../types.js'
import { uncounted } from './awaits.js'
import { scopes } from './scope.js'

export function track<T>(
  scope: Scope,
  work: (signal: AbortSignal) => T | PromiseLike<T>,
  log: Log,
): Promise<T> {
  let isAwaited = false
  const onError = (error: unknown): void => {
    // A crash has been logged already.
    if (scope.crash?.error === error || isExit(error)) return
    timers.setImmediate(() => isAwaited || log.error(`${scope.name} failed`, error))
  }
  const onAwait = (): void => {
    isAwaited = true
  }
  return watched(
    scope.run(() => work(scope.signal)),
    onAwait,
    onError,
  )
}

export function every(
  shutdown: Shutdown,
  name: string,
  ms: number,
  tick: (signal: AbortSignal) => unknown,
): () => void {
  if (shutdown.state !== 'running') return () => {}
  scopes.hasRun = true
  let ticking = false
  async function onTime(): Promise<void> {
    if (ticking) return
    ticking = true
    await shutdown.track(name, tick).catch((error) => shutdown.log.error(`${name} failed`, error))
    ticking = false
  }
  const timer = scopes.detach(() => setInterval(onTime, ms))
  const cancel = (): void => {
    clearInterval(timer)
    shutdown.drainSignal.removeEventListener('abort', cancel)
  }
  shutdown.drainSignal.addEventListener('abort', cancel)
  return cancel
}

export function guard<This, Args extends unknown[], T>(
  shutdown: Shutdown,
  name: string,
  fn: (this: This, ...args: Args) => T | PromiseLike<T>,
): (this: This, ...args: Args) => Promise<T> {
  scopes.hasRun = true
  return function (...args) {
    if (shutdown.state === 'running') return shutdown.track(name, () => fn.apply(this, args))
    // Its caller may take success for an acknowledgement.
    const skipped = new ShutdownError(
      'ERR_SHUTDOWN_STOPPING',
      `${name} did not run, as the process is stopping`,
    )
    return watched(Promise.reject(skipped))
  }
}

/** A promise like `source` that tells when somebody waits for it. Its rejection is never unhandled. */
export function watched<T>(
  source: Promise<T>,
  onAwait?: () => void,
  onError?: (error: unknown) => void,
): Promise<T> {
  const result = new WatchedPromise<T>((resolve, reject) => {
    const fail = (error: unknown): void => {
      Promise.prototype.then.call(result, undefined, () => {})
      reject(error)
      onError?.(error)
    }
    uncounted(() => source.then(resolve, fail))
  })
  return Object.assign(result, { onAwait })
}

/** It is a subclass, as `await` skips a plain promise's `then`. */
class WatchedPromise<T> extends Promise<T> {
  static override readonly [Symbol.species]: PromiseConstructor = Promise
  onAwait: (() => void) | undefined

  // biome-ignore lint/suspicious/noThenProperty: this is a promise
  override then<A = T, B = never>(
    onValue?: ((value: T) => A | PromiseLike<A>) | null,
    onError?: ((reason: unknown) => B | PromiseLike<B>) | null,
  ): Promise<A | B> {
    this.onAwait?.()
    return super.then(onValue, onError)
  }
}
