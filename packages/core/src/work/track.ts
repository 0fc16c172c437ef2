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
  // A crash has been logged already.
  const onUnheard = (error: unknown): unknown =>
    scope.crash?.error === error || isExit(error) || log.error(`${scope.name} failed`, error)
  return new WatchedPromise(
    scope.run(() => work(scope.signal)),
    { onUnheard },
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
    return new WatchedPromise(Promise.reject(skipped), {})
  }
}

interface Watcher {
  /** Called when the first caller waits for the promise. */
  onAwait?(): unknown
  /** Called with a rejection for which nobody waits. It is never unhandled. */
  onUnheard?(error: unknown): unknown
}

/** A promise like `source`. It is a subclass, as `await` skips a plain promise's `then`. */
export class WatchedPromise<T> extends Promise<T> {
  static override readonly [Symbol.species]: PromiseConstructor = Promise
  #watcher: Watcher | undefined

  constructor(source: Promise<T>, watcher: Watcher) {
    super((resolve, reject) => uncounted(() => source.then(resolve, reject)))
    this.#watcher = watcher
    uncounted(() =>
      super.then(undefined, (error) => timers.setImmediate(() => this.#watcher?.onUnheard?.(error))),
    )
  }

  // biome-ignore lint/suspicious/noThenProperty: this is a promise
  override then<A = T, B = never>(
    onValue?: ((value: T) => A | PromiseLike<A>) | null,
    onError?: ((reason: unknown) => B | PromiseLike<B>) | null,
  ): Promise<A | B> {
    this.#watcher?.onAwait?.()
    this.#watcher = undefined
    return super.then(onValue, onError)
  }
}
