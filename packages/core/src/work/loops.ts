// Loops that live as long as their client, although a request may be the first to connect it.
import { scopes, type WorkScope } from './scope.js'

/** Each is known by the stack of its `connect()`. So far there is only MongoDB's monitor. */
const LOOPS = /mongodb.lib.sdam.monitor/

let left: WorkScope | undefined

export function detachIfLoop(): void {
  if (!scopes.current || !LOOPS.test(String(new Error().stack))) return
  left = scopes.current
  scopes.storage.enterWith(scopes.detached)
  queueMicrotask(() => {
    left = undefined
  })
}

/** The code that has begun a loop goes on in the same call, and gets its scope back at its next `await`. */
export function scopeOfAwait(): WorkScope {
  if (left && !LOOPS.test(String(new Error().stack))) {
    scopes.storage.enterWith(left)
    left = undefined
  }
  return scopes.here
}
