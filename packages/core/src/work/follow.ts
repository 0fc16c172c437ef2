import { timers } from '../clock.js'
import { unsupportedVersion } from '../errors.js'
import { shared } from '../shared.js'
import { seeAwaits } from './awaits.js'
import { seeChannels } from './channels.js'
import { seeCallbacks } from './jobs.js'
import { scopeOfAwait } from './loops.js'
import { NOBODY, scopes, WorkScope } from './scope.js'
import { seeSockets } from './sockets.js'

const following = shared('following', () => ({ users: 0, undos: [] as (() => void)[] }))

/** Switches the hooks on, until every function that this has returned has been called. */
export function follow(): () => void {
  if (following.users++ === 0) {
    following.undos = [seeAwaits(() => scopeOfAwait().suspend()), seeCallbacks(), seeSockets(), seeChannels()]
    scopes.isFollowed = true
    checkHooks()
  }
  return () => {
    if (--following.users > 0) return
    for (const undo of following.undos) undo()
    for (const scope of scopes.live) scope.dropAwaits()
    scopes.isFollowed = false
    scopes.storage.disable()
  }
}

/** A runtime can have these functions and never call a hook, and every stop would then lose work without a word. */
function checkHooks(): void {
  const probe = new WorkScope(NOBODY, 'a check of the hooks')
  const timer = scopes.enter(probe, () => {
    void Promise.resolve().then()
    return timers.setTimeout(() => {}, 1)
  })
  const seesTimer = probe.hasCallbackDue
  timers.clearTimeout(timer)
  if (!probe.isSuspended) throw unsupportedVersion('Node', 'working v8.promiseHooks')
  if (!seesTimer || probe.hasCallbackDue) throw unsupportedVersion('Node', 'working async hook for timers')
}
