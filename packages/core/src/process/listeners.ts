import type { EventEmitter } from 'node:events'
import type { Method } from '../shadow.js'

const emitter: EventEmitter = process

/** What we do about one event of `process`. */
export interface Interest {
  /** Our own listener, which is first in line. */
  listener?: Method
  /** Stands in for each of the others, present and future. */
  wrap?: Wrap
}

/** `call` calls the listener as Node would have. */
export type Wrap = (call: Method, listener: Method) => Method

/** Our listeners on `process`: one for each event, however many `Shutdown`s ask for it. */
export class ProcessListeners {
  readonly #interests = new Map<string, Interest>()

  /** Replaces all that was wanted before. An event that stays keeps its listener, so no signal finds none. */
  want(interests: ReadonlyMap<string, Interest>): void {
    emitter.off('newListener', this.#onNewListener).off('removeListener', this.#onRemoval)
    for (const [event, { listener }] of this.#interests) {
      if (interests.has(event)) continue
      if (listener) emitter.off(event, listener)
      this.#interests.delete(event)
    }
    for (const [event, interest] of interests) {
      if (this.#interests.has(event)) continue
      this.#interests.set(event, interest)
      if (interest.listener) emitter.prependListener(event, interest.listener)
      this.#wrapOthers(event)
    }
    if (interests.size > 0)
      emitter.on('newListener', this.#onNewListener).on('removeListener', this.#onRemoval)
  }

  /** How many others would keep a signal from killing the process. */
  countOthers(signal: string): number {
    const ours = this.#interests.get(signal)?.listener
    return emitter.listeners(signal).filter((listener) => listener !== ours).length - passiveListeners()
  }

  #wrapOthers(event: string): void {
    const { listener: ours, wrap } = this.#interests.get(event) ?? {}
    // tsx hides a listener of its own from listeners(), and kills the process if that one does not answer at once.
    const visible = emitter.listeners(event)
    if (wrap) standInFor(event, wrap, (listener) => listener === ours || !visible.includes(listener))
  }

  /** Ghost, for one, removes all listeners before it adds its own. */
  readonly #onRemoval = (event: string, removed: Method): void => {
    if (this.#interests.get(event)?.listener === removed) emitter.prependListener(event, removed)
  }

  readonly #onNewListener = (event: string): void => {
    if (this.#interests.get(event)?.wrap) process.nextTick(() => this.#wrapOthers(event))
  }
}

const STAND_IN: unique symbol = Symbol('stand-in')

/** Node looks through `listener` in `listeners()` and `off()`, which is how its own `once()` works. */
type Listener = Method & { listener?: Method; [STAND_IN]?: true }

/**
 * Puts what `wrap` returns in the place of each listener of `process` that has none yet, unless it is to be spared.
 * To their owners nothing changes: they are still listed, removed and called as before.
 */
export function standInFor(event: string, wrap: Wrap, spare?: (listener: Method) => boolean): void {
  const listeners = (emitter.rawListeners(event) as Listener[]).filter((raw) => !spare?.(raw.listener ?? raw))
  if (listeners.every((raw) => raw[STAND_IN])) return
  // Not the emitter's own methods: Next.js replaces those of `process`, and would take this for a real removal.
  const { on, off } = process.getBuiltinModule('node:events').prototype
  const standIn = (raw: Listener): Listener => {
    const listener = raw.listener ?? raw
    const call: Method = (...args) => {
      if (raw.listener) emitter.off(event, wrapped)
      return raw.apply(process, args)
    }
    const wrapped: Listener = Object.assign(wrap(call, listener), { listener, [STAND_IN]: true } as const)
    return wrapped
  }
  for (const raw of listeners) off.call(emitter, event, raw)
  for (const raw of listeners) on.call(emitter, event, raw[STAND_IN] ? raw : standIn(raw))
}

/**
 * The package signal-exit, which many others use, listens for every signal and lets it kill the process unless
 * somebody else listens too. Its versions 3 and 4 each publish how many listeners they have.
 */
export function passiveListeners(): number {
  const counters = [
    Reflect.get(process, '__signal_exit_emitter__'),
    Reflect.get(globalThis, Symbol.for('signal-exit emitter')),
  ] as ({ count: number } | undefined)[]
  return counters.reduce((sum, counter) => sum + (counter?.count ?? 0), 0)
}
