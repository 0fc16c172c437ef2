import { shadow } from '@shutdown/core'

let excused: WeakSet<object> | undefined

/**
 * Keeps the error that ends a run from being an unhandled rejection. A handler that begins several async functions
 * and awaits them in turn gets it from the first, and never reaches the others. Node has no public way to pass over
 * one rejection: a listener would take them all from the app, and from Node's own handling.
 */
export function excuse<Reason extends Error>(reason: Reason): Reason {
  if (!excused) {
    excused = new WeakSet()
    shadow(
      process,
      'emit',
      (emit, args) => (args[0] === 'unhandledRejection' && isExcused(args[1])) || emit(...args),
    )
  }
  excused.add(reason)
  return reason
}

/** What Node aborts by a signal rejects with an error whose cause is the signal's reason. */
function isExcused(error: unknown): boolean {
  return [error, (error as Error | undefined)?.cause].some((each) => excused?.has(each as object))
}
