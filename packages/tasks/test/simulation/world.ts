// A clock that jumps from event to event, and processes that live on it.
import { AsyncLocalStorage, AsyncResource } from 'node:async_hooks'
import { createRequire } from 'node:module'
import { setImmediate as settle } from 'node:timers/promises'
import * as core from '@shutdown/core'
import { build } from 'esbuild'

const require = createRequire(import.meta.url)
const EPOCH = 1_800_000_000_000

/** The package as a function of its globals, so that each process gets a copy with timers of its own. */
export async function compile(entry: string) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    write: false,
    format: 'cjs',
    platform: 'node',
    packages: 'external',
  })
  const globals =
    'setTimeout, setInterval, setImmediate, clearTimeout, clearInterval, performance, Date, Math, process'
  return new Function(
    'module',
    'require',
    'globals',
    `const { ${globals} } = globals\n${outputFiles[0].text}`,
  )
}

export class World {
  now = 0
  readonly storages = []
  /** The last one is due first. */
  readonly #events = []
  #seed: number

  constructor(seed: number) {
    this.#seed = Math.imul(seed, 0x9e3779b1)
  }

  readonly random = (): number => {
    this.#seed = (Math.imul(this.#seed, 1664525) + 1013904223) >>> 0
    return this.#seed / 2 ** 32
  }

  below = (limit: number): number => Math.floor(this.random() * limit)

  pick = (choices) => choices[this.below(choices.length)]

  after(delay: number, callback: () => void): void {
    const at = this.now + delay
    this.#events.splice(this.#events.findLastIndex((event) => event.at > at) + 1, 0, { at, callback })
  }

  /** Resolves to whether the condition came to hold in time. */
  async until(condition: () => boolean, limit: number): Promise<boolean> {
    const deadline = this.now + limit
    for (await settle(); !condition(); await settle()) {
      if (!(this.#events.at(-1)?.at <= deadline)) {
        this.now = deadline
        return false
      }
      const { at, callback } = this.#events.pop()
      this.now = at
      callback()
    }
    return true
  }

  /** Each storage that is left on slows every promise down. */
  [Symbol.dispose](): void {
    for (const storage of this.storages) storage.disable()
  }
}

/** A process with the package loaded. Once it is dead, none of its timers fires. */
export function startProcess(world: World, program) {
  const life = { alive: true, logs: [] }

  function setTimer(callback, delay = 0, repeats = false) {
    const timer = { active: true, ref: () => timer, unref: () => timer }
    const resource = new AsyncResource('Timer')
    const fire = () => {
      if (!life.alive || !timer.active) return
      if (repeats) world.after(delay, fire)
      resource.runInAsyncScope(callback)
    }
    world.after(Math.max(delay, 0), fire)
    return timer
  }

  const clear = (timer) => Object.assign(timer ?? {}, { active: false })

  const sleep = (delay, value?, { signal } = {}) =>
    new Promise((resolve, reject) => {
      signal?.throwIfAborted()
      const abort = () => reject(signal.reason)
      signal?.addEventListener('abort', abort)
      setTimer(() => signal?.removeEventListener('abort', abort) ?? resolve(value), delay)
    })

  const within = (delay, promise) => Promise.race([promise, sleep(delay)])

  const modules = {
    '@shutdown/core': { ...core, within },
    'node:timers/promises': { setTimeout: sleep, setImmediate: () => sleep(0) },
    'node:async_hooks': {
      AsyncLocalStorage: class extends AsyncLocalStorage {
        constructor() {
          super()
          world.storages.push(this)
        }
      },
    },
  }
  const module = { exports: {} }
  program(module, (name) => modules[name] ?? require(name), {
    setTimeout: setTimer,
    setInterval: (callback, delay) => setTimer(callback, delay, true),
    setImmediate: setTimer,
    clearTimeout: clear,
    clearInterval: clear,
    performance: { now: () => world.now },
    Date: class extends Date {
      static now = () => EPOCH + Math.floor(world.now)
    },
    Math: Object.create(Math, { random: { value: world.random } }),
    process: { emit() {} },
  })
  return Object.assign(life, module.exports, { sleep, ...fakeShutdown(life, within, world) })
}

/** As much of core as tasks use, and a stop in its three phases. */
function fakeShutdown(life, within, world: World) {
  const draining = new AbortController()
  const write = (line) => life.logs.push(line)
  let participant = {}
  const shutdown = {
    drainSignal: draining.signal,
    log: { info: write, warn: write, error: write },
    detach: (work) => work(),
    use: (added) => {
      participant = added
    },
    scope() {
      const controller = new AbortController()
      const abort = (reason) => controller.abort(reason)
      return { signal: controller.signal, abort, run: async (work) => work(), release() {} }
    },
  }

  async function stop() {
    if (draining.signal.aborted) return
    draining.abort()
    for (const [phase, time] of Object.entries({ onDrain: 4000, onInterrupt: 500, onClose: 250 })) {
      const deadline = world.now + time
      await within(time, participant[phase]({ timeLeft: () => deadline - world.now, handedBack() {} }))
    }
    life.alive = false
  }
  return { shutdown, stop }
}
