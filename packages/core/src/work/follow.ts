import { timers } from '../clock.js'
import { unsupportedVersion } from '../errors.js'
import { seeAwaits } from './awaits.js'
import { seeChannels } from './channels.js'
import { seeCallbacks } from './jobs.js'
import { NOBODY, scopes, WorkScope } from './scope.js'
import { scopeOfAwait, seeSockets } from './sockets.js'

let users = 0
let undos: (() => unknown)[] = []

/** Switches the hooks on, until every function that this has returned has been called. */
export function follow(): () => void {
  if (users++ === 0) {
    undos = [...seeAwaits(() => scopeOfAwait().suspend()), seeCallbacks(), ...seeSockets(), ...seeChannels()]
    scopes.isFollowed = true
    checkHooks()
  }
  return () => {
    if (--users > 0) return
    for (const undo of undos) undo()
    for (const scope of scopes.live) scope.dropAwaits()
    scopes.isFollowed = false
    scopes.storage.disable()
  }
}

/** A runtime can have these functions and never call a hook, and every stop would then lose work without a word. */
function checkHooks(): void {
  const probe = new WorkScope(NOBODY, 'a check of the hooks')
  const timer = scopes.enter(probe, () => timers.setTimeout(() => {}, 1))
  void scopes.enter(probe, () => Promise.resolve().then())
  const seesTimer = probe.due.length === 1
  timers.clearTimeout(timer)
  probe.isForgotten = true
  if (!probe.isSuspended) throw unsupportedVersion('Node', 'working v8.promiseHooks')
  if (!seesTimer || probe.due.length > 0) throw unsupportedVersion('Node', 'working async hook for timers')
}
