// Timers, and jobs in the thread pool: files, DNS, crypto, zlib and native addons. An async hook sees them begin.
import type { AsyncHook, HookCallbacks } from 'node:async_hooks'
import { now } from '../../clock.js'
import { hasCallback, isCompressing } from '../../internals.js'
import { type Hold, Loose, SHORT } from '../hold.js'
import { registry } from '../registry.js'
import type { WorkScope } from '../scope.js'
import { seeTimeout, timerHold } from './timers.js'

const { AsyncResource, asyncWrapProviders, createHook, executionAsyncResource } = process.getBuiltinModule(
  'node:async_hooks',
) as typeof import('node:async_hooks') & { asyncWrapProviders: object }

type Seer = (resource: object, id: number) => Hold | undefined

const ignore: Seer = () => undefined

/**
 * One of Node's tick objects, kept for good. A collection that finds none makes V8 forget their shape, after which
 * every `nextTick()` takes a slow path: 2 µs more for each request to Koa on Node 26.
 */
const ticks: object[] = []

export function seeResources(): () => void {
  if (ticks.length === 0) process.nextTick(() => ticks.push(executionAsyncResource()))
  const jobs = new Jobs()
  const seers = new Map<string, Seer>()
  const hook = hookWithoutPromises({
    init(id, type, _trigger, resource) {
      if (type === 'TickObject' || type === 'PROMISE') return
      const see = seers.get(type) ?? seers.set(type, seerFor(type, resource, jobs)).get(type)
      const hold = see?.(resource, id)
      if (hold) registry.add(registry.here, hold)
    },
  }).enable()
  return () => hook.disable()
}

/** Where Node knows the option, promises then stay at full speed. */
function hookWithoutPromises(callbacks: HookCallbacks): AsyncHook {
  return createHook({ ...callbacks, trackPromises: false } as HookCallbacks)
}

function seerFor(type: string, sample: object, jobs: Jobs): Seer {
  const job =
    (what: string, applies: (resource: object) => boolean = () => true): Seer =>
    (resource, id) =>
      jobs.hold(id, resource, what, applies)
  if (type === 'Timeout') return (timer) => seeTimeout(timer as NodeJS.Timeout)
  if (type === 'Immediate') return (timer) => timerHold(timer as NodeJS.Immediate)
  if (type === 'ZLIB') return seeZlib
  if (/^(FSREQ|FILEHANDLECLOSEREQ)/.test(type)) return job('a file operation')
  if (/^(GET\w+INFOREQ|QUERY)WRAP$/.test(type)) return job('a DNS lookup')
  // These two are often called synchronously, and a stop should need no garbage collection to find that out.
  if (type === 'RANDOMBYTESREQUEST' || type === 'SIGNREQUEST') return job('a crypto job', hasCallback)
  if (type in asyncWrapProviders) return /^(?!HTTP).*REQUEST$/.test(type) ? job('a crypto job') : ignore
  if (sample instanceof AsyncResource) return ignore
  // An addon's job looks the same as a callback that the addon keeps for good, so the exit does not wait for it.
  return (resource, id) => {
    const deadline = now() + SHORT
    return { ...jobs.hold(id, resource, `a native job (${type})`, () => now() < deadline), kind: 'seen' }
  }
}

/** One handle serves a whole stream, and is in the thread pool only while it has a chunk. */
function seeZlib(handle: object): Hold {
  const target = new Loose(handle)
  let usedAt = now()
  return {
    kind: 'job',
    target,
    isOpen() {
      const isOpen = isCompressing(target.get() ?? {})
      if (isOpen) usedAt = now()
      return isOpen
    },
    mayReopen: () => now() - usedAt < SHORT,
    describe: () => 'compression',
  }
}

/** Jobs end at their callback. Hearing of callbacks has a cost for each one in the process, so it is on only at need. */
class Jobs {
  readonly #running = new Map<number, WorkScope | undefined>()
  readonly #hook = hookWithoutPromises({
    before: (id) => {
      // From Node 24 on, an addon calls back in no context at all.
      const scope = this.#running.get(id)
      if (scope && !registry.storage.getStore()) registry.storage.enterWith(scope)
    },
    after: (id) => this.#running.delete(id),
  })
  #listening = false

  /** A job that was refused before it began never calls back, but is collected. */
  hold(id: number, resource: object, what: string, applies: (resource: object) => boolean): Hold {
    const target = new Loose(resource)
    this.#running.set(id, registry.current)
    this.#listen(true)
    return {
      kind: 'job',
      target,
      isOpen: () => {
        const job = this.#running.has(id) && target.get()
        return Boolean(job && applies(job))
      },
      onDrop: () => {
        this.#running.delete(id)
        this.#listen(this.#running.size > 0)
      },
      describe: () => what,
    }
  }

  #listen(wanted: boolean): void {
    if (wanted !== this.#listening) this.#hook[wanted ? 'enable' : 'disable']()
    this.#listening = wanted
  }
}
