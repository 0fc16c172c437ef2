import { afterDelay } from './http/app-servers.js'
import { check, checkFunction, checkName, checkOptions } from './input/check.js'
import { parseDuration } from './input/duration.js'
import { checkParticipant, toCloser } from './input/participant.js'
import { readSettings, type Settings } from './input/settings.js'
import { checkRuntime } from './internals.js'
import { Instance } from './process/instance.js'
import { processRoot } from './process/root.js'
import { shared } from './shared.js'
import { Stop } from './stop/order.js'
import { nodes } from './stop/tree.js'
import type { Shutdown, ShutdownOptions } from './types.js'
import { scopes, WorkScope } from './work/scope.js'
import { every, guard, track, WatchedPromise } from './work/track.js'
import { running } from './work/workload.js'

const faces = new WeakMap<Instance, Shutdown>()
/** A process has one tree, so the copy of core that was loaded first makes all its nodes. */
const first = shared('core', () => ({ create, get, part }))

/** Makes a `Shutdown`, tied to this process: to its signals, its crashes and its exit. */
export const createShutdown: (options?: ShutdownOptions) => Shutdown = first.create
/** The process's `Shutdown`: the preload's, or the first that was made. If there is none, it makes one as the preload does. */
export const getShutdown: () => Shutdown = first.get
/** A `Shutdown` that stops with `parent`, and can also be stopped alone. */
export const partOf: (parent: Shutdown) => Shutdown = first.part

function create(options: ShutdownOptions = {}): Shutdown {
  const settings = readSettings(options)
  // A service that has the preload too gets one stop, with its own options.
  const preloaded = processRoot().instances.find(({ isPreload, state }) => isPreload && state === 'running')
  if (!preloaded || settings.signals.length === 0) return start(settings, false)
  processRoot().update(Object.assign(preloaded, { settings, isPreload: false }))
  return faceOf(preloaded)
}

function get(): Shutdown {
  const [oldest] = processRoot().instances
  return oldest ? faceOf(oldest) : start(readSettings({}), true)
}

function part(parent: Shutdown): Shutdown {
  const node = nodes.get(parent) as Instance
  return faceOf(new Instance(node, node.settings, false), node)
}

function start(settings: Settings, isPreload: boolean): Shutdown {
  checkRuntime()
  const instance = new Instance(processRoot(), settings, isPreload)
  processRoot().update(instance)
  if (settings.signals.length > 0 && !process.getBuiltinModule('node:worker_threads').isMainThread) {
    instance.log.warn(
      'a worker thread gets no signal, so nothing drains this one: have the main thread ask it to call stop()',
    )
  }
  return faceOf(instance)
}

/** The public face of an instance: it checks what users pass. `top` is the root's child that it is, or is under. */
function faceOf(instance: Instance, top = instance): Shutdown {
  const root = processRoot()
  const work = ({ owner }: WorkScope): boolean => owner.isUnder(instance)
  const shutdown: Shutdown = faces.get(instance) ?? {
    get state() {
      return instance.state
    },
    get timeout() {
      return instance.settings.limit.ms
    },
    drainSignal: instance.drain.signal,
    log: instance.log,
    use(participant) {
      checkParticipant(participant)
      participant.onUse?.(shutdown)
      return scopes.detach(() => instance.use(participant))
    },
    onDrain(name, fn) {
      checkName(name, 'onDrain(name, fn)')
      checkFunction(fn, 'The callback in onDrain(name, fn)')
      return shutdown.use({ name, onDrain: () => afterDelay().then(() => fn()) })
    },
    onClose(name, resource, closeOptions = {}) {
      checkName(name, 'onClose(name, hook)')
      checkOptions(closeOptions, 'onClose()', ['timeout'])
      const { timeout } = closeOptions
      return instance.onClose({
        name,
        close: toCloser(name, resource),
        timeout: timeout === undefined ? undefined : parseDuration(timeout, `The timeout of ${name}`),
      })
    },
    onReport(fn) {
      checkFunction(fn, 'The argument of onReport(fn)')
      instance.reporters.add(fn)
      return () => void instance.reporters.delete(fn)
    },
    track(name, work) {
      checkName(name, 'track(name, work)')
      checkFunction(work, 'The work in track(name, work)')
      return track(new WorkScope(instance, name), work, instance.log)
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
      return scopes.detach(fn)
    },
    scope(name) {
      if (typeof name !== 'function') checkName(name, 'scope(name)')
      return new WorkScope(instance, name)
    },
    running: () => running(instance === root.instances[0] ? scopes.isWork : work),
    stop(reason) {
      const caller = scopes.current
      const stopped = instance.outside(() => {
        const stop =
          instance.stop ?? new Stop(instance, { log: instance.log, limit: instance.settings.limit, work })
        void stop.report.then(() => root.update(instance))
        // As a callback, such as afterAll(shutdown.stop), it is handed something that is no reason.
        return stop.start({ cause: 'stop', reason: typeof reason === 'string' ? reason : 'stop()' })
      })
      // The stop must not wait for code that waits for the stop.
      const onAwait = (): unknown =>
        caller && ++caller.stopsAwaited && scopes.detach(() => stopped.then(() => caller.stopsAwaited--))
      return new WatchedPromise(stopped, { onAwait })
    },
    exit(code = 0) {
      check(Number.isInteger(code) && code >= 0 && code <= 255, 'The code in exit(code)', '0 to 255', code)
      // After a stop(), the servers that are left still need a drain, and its report still decides the code.
      if (!root.children.has(top)) root.children.add(top) && root.update(top)
      root.exit({ cause: 'exit', reason: `exit(${code})` }, code)
    },
    async [Symbol.asyncDispose]() {
      await shutdown.stop()
    },
  }
  faces.set(instance, shutdown)
  nodes.set(shutdown, instance)
  return shutdown
}
