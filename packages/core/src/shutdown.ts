import { check, checkName, checkOptions } from './input/check.js'
import { parseDuration } from './input/duration.js'
import { checkParticipant, toCloser } from './input/participant.js'
import { readSettings, type Settings } from './input/settings.js'
import { checkRuntime } from './internals.js'
import { Guest } from './process/guest.js'
import { processHost } from './process/host.js'
import { registry } from './scopes/registry.js'
import { type Owner, WorkScope } from './scopes/scope.js'
import { every, guard, track } from './scopes/track.js'
import type { Shutdown, ShutdownOptions } from './types.js'

/** Makes a `Shutdown`, tied to this process: to its signals, its crashes and its exit. */
export function createShutdown(options: ShutdownOptions = {}): Shutdown {
  const settings = readSettings(options)
  // A service that has the preload too gets one stop, with its own options.
  const preloaded = processHost().guests.find(
    (guest) => guest.uninvited && guest.shutdown.state === 'running',
  )
  if (!preloaded || settings.signals.length === 0) return start(settings, false)
  preloaded.invite(settings)
  return preloaded.shutdown
}

/** The process's `Shutdown`: the preload's, or the first that was made. If there is none, it makes one as the preload does. */
export function getShutdown(): Shutdown {
  return processHost().guests[0]?.shutdown ?? start(readSettings({}), true)
}

/** The public face of a `Guest`: it checks what users pass. */
function start(settings: Settings, uninvited: boolean): Shutdown {
  checkRuntime()
  const owner: Owner = { isOf: (candidate) => candidate === shutdown, claimed: true }
  const trackedOwner: Owner = { ...owner, tracked: true }

  const shutdown: Shutdown = {
    get state() {
      return guest.lifecycle.state
    },
    get drainSignal() {
      return guest.lifecycle.drainSignal
    },
    get timeout() {
      return guest.settings.limit.ms
    },
    get log() {
      return guest.log
    },
    use(participant) {
      checkParticipant(participant)
      participant.onUse?.(shutdown)
      return guest.lifecycle.use(participant)
    },
    onDrain(name, fn) {
      checkName(name, 'onDrain(name, fn)')
      checkFunction(fn, 'The callback in onDrain(name, fn)')
      return shutdown.use({ name, onDrain: () => fn() })
    },
    onClose(name, resource, closeOptions = {}) {
      checkName(name, 'onClose(name, hook)')
      checkOptions(closeOptions, 'onClose()', ['timeout'])
      const { timeout } = closeOptions
      return guest.lifecycle.onClose({
        name,
        close: toCloser(name, resource),
        timeout: timeout === undefined ? undefined : parseDuration(timeout, `The timeout of ${name}`),
      })
    },
    onReport(fn) {
      checkFunction(fn, 'The argument of onReport(fn)')
      return guest.onReport(fn)
    },
    track(name, work) {
      checkName(name, 'track(name, work)')
      check(
        typeof work === 'function',
        'The work in track(name, work)',
        'a function, such as () => send()',
        work,
      )
      return track(new WorkScope(trackedOwner, name), work, guest.log)
    },
    every(name, interval, tick) {
      checkName(name, 'every(name, interval, tick)')
      const ms = parseDuration(interval, `The interval of ${name}`, { minimum: 1 })
      checkFunction(tick, 'The tick in every(name, interval, tick)')
      return every(shutdown, name, ms, tick)
    },
    guard(name, fn) {
      checkName(name, 'guard(name, fn)')
      checkFunction(fn, 'The callback in guard(name, fn)')
      return guard(shutdown, name, fn)
    },
    detach(fn) {
      checkFunction(fn, 'The argument of detach(fn)')
      return registry.detach(fn)
    },
    scope(name) {
      if (typeof name !== 'function') checkName(name, 'scope(name)')
      return new WorkScope(owner, name)
    },
    stop(reason) {
      if (registry.current?.isTurn) registry.current.awaitStop()
      // As a callback, such as afterAll(shutdown.stop), it is handed something that is no reason.
      return guest.stop({ cause: 'stop', reason: typeof reason === 'string' ? reason : 'stop()' })
    },
    exit(code = 0) {
      check(Number.isInteger(code) && code >= 0 && code <= 255, 'The code in exit(code)', '0 to 255', code)
      // After a stop(), the servers that are left need one that can still drain them.
      if (processHost().guests.length === 0) start({ ...guest.settings, logger: false }, false)
      processHost().exitWith(guest, code)
    },
    async [Symbol.asyncDispose]() {
      await shutdown.stop()
    },
  }
  const guest = new Guest(shutdown, settings, uninvited, processHost())
  guest.moveIn()
  if (settings.signals.length > 0 && !process.getBuiltinModule('node:worker_threads').isMainThread) {
    guest.log.warn(
      'a worker thread gets no signal, so nothing drains this one: have the main thread ask it to call stop()',
    )
  }
  return shutdown
}

function checkFunction(value: unknown, name: string): void {
  check(typeof value === 'function', name, 'a function', value)
}
