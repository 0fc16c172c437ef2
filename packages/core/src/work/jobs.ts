// Jobs in the thread pool: files, DNS, crypto, zlib and native addons. An async hook sees them begin, and timers too.
import type { AsyncHook } from 'node:async_hooks'
import { now } from '../clock.js'
import { hasCallback, isCompressing } from '../internals.js'
import { collected } from './collector.js'
import { DOUBT, type Hold, type Standing, scopes, type WorkScope } from './scope.js'
import { seeImmediate, seeTimeout } from './timers.js'

const { AsyncResource, asyncWrapProviders, createHook, executionAsyncResource } =
  process.getBuiltinModule('node:async_hooks')

const CRYPTO = 'a crypto job'

type OnInit = (resource: never, scope: WorkScope, id: number) => void

/**
 * One of Node's tick objects, kept for good. A collection that finds none makes V8 forget their shape, after which
 * every `nextTick()` takes a slow path, which costs a request to Koa 2 µs.
 */
const ticks: object[] = []

export function seeCallbacks(): () => void {
  if (ticks.length === 0) process.nextTick(() => ticks.push(executionAsyncResource()))
  const byType = new Map<string, OnInit | undefined>()
  const hook = createHook({
    trackPromises: false,
    init(id, type, _trigger, resource) {
      if (type === 'TickObject') return
      if (!byType.has(type)) byType.set(type, handlerFor(type, resource))
      byType.get(type)?.(resource as never, scopes.here, id)
    },
  }).enable()
  return () => void hook.disable()
}

function handlerFor(type: string, sample: object): OnInit | undefined {
  if (type === 'Timeout') return seeTimeout
  if (type === 'Immediate') return seeImmediate
  if (type === 'ZLIB') return seeZlib
  if (/^(FSREQ|FILEHANDLECLOSEREQ)/.test(type)) return seeJob('a file operation', 'job')
  if (/^(GET\w+INFOREQ|QUERY)WRAP$/.test(type)) return seeJob('a DNS lookup', 'job')
  if (type in asyncWrapProviders) return /^(?!HTTP).*REQUEST$/.test(type) ? seeJob(CRYPTO, 'job') : undefined
  // Each addon that is written in Rust keeps a callback of this name for good.
  if (sample instanceof AsyncResource || type === 'CustomGC') return undefined
  // It may not be in the thread pool at all, so the exit does not wait for it.
  return seeJob(`a native job (${type})`, undefined)
}

/** One handle serves a whole stream, and is in the thread pool only while it has a chunk. */
function seeZlib(handle: object, scope: WorkScope): void {
  const target = new WeakRef(handle)
  let usedAt = now()
  const check = (): Standing => {
    if (!isCompressing(target.deref() ?? {})) return now() - usedAt < DOUBT ? 'resting' : 'ended'
    usedAt = now()
    return 'owed'
  }
  scope.hold({ kind: 'job', check, what: 'compression' })
}

/** The scope of each job that has yet to call back. */
const running = new Map<number, WorkScope>()
/** Hearing of callbacks has a cost for each one in the process, so it ends after this many with no job running. */
const IDLE_CALLBACKS = 200
let callbacksLeft = 0

const callbacks: AsyncHook = createHook({
  trackPromises: false,
  before(id) {
    // An addon calls back in no context at all.
    const scope = running.get(id)
    if (scope) scopes.switchTo(scope)
  },
  after(id) {
    running.delete(id)
    if (running.size === 0 && --callbacksLeft === 0) callbacks.disable()
  },
})

function seeJob(what: string, kind: Hold['kind']): OnInit {
  const isCrypto = what === CRYPTO
  return (job: object | undefined, scope, id) => {
    if (callbacksLeft === 0) callbacks.enable()
    callbacksLeft = IDLE_CALLBACKS
    running.set(id, scope)
    const check = (): Standing => {
      if (job && isCrypto && !hasCallback(job)) running.delete(id)
      // A job that was refused before it began never calls back, but is collected.
      if (job && running.has(id)) collected.register(job, running.delete.bind(running, id))
      job = undefined
      return running.has(id) ? 'owed' : 'ended'
    }
    if (!isCrypto) scope.noteIo()
    scope.hold({ kind, mayBeVoid: !isCrypto, check, what })
  }
}
