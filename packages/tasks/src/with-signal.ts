const TAKE = Symbol('take the signal')

type Taking = { [TAKE](): AbortSignal }

/** One for all: a getter of each context's own is slow to make, and V8 keeps it in its old generation. */
const SIGNAL: PropertyDescriptor & ThisType<Taking> = {
  enumerable: true,
  configurable: true,
  get() {
    return this[TAKE]()
  },
}

/** Gives a context the property `signal`, which calls `take` when it is read. */
export function withSignal<T extends object>(
  context: T,
  take: () => AbortSignal,
): T & { signal: AbortSignal } {
  ;(context as Taking)[TAKE] = take
  return Object.defineProperty(context, 'signal', SIGNAL) as T & { signal: AbortSignal }
}
