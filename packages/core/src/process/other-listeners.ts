import type { ChildProcess } from 'node:child_process'
import { poll, sleep } from '../clock.js'
import { hasMethods } from '../input/check.js'
import { openHandles } from '../internals.js'
import { LATEST_START } from '../lifecycle/budget.js'
import type { Hold } from '../scopes/hold.js'
import { registry } from '../scopes/registry.js'
import { childHold } from '../scopes/seen/channels.js'
import { anyBusy } from '../scopes/workload.js'
import type { Participant, StopContext } from '../types.js'
import { clusterWorkers } from './cluster.js'
import { passiveListeners } from './listeners.js'
import { backgroundWork } from './start-up.js'
import { codeOf, Turn, takeAllEndings, type Wish } from './turns.js'

export interface Rules {
  /** Whether the listeners would close something that is still in use. */
  mustWait(): boolean
  onExitCode(code: number): void
  /** The service knows nothing of us, so its listener may just set a flag for a loop that we do not see as work. */
  uninvited: boolean
}

/**
 * The signal's other listeners: those of Next.js, Apollo or OpenTelemetry, or a service's old handler. They close
 * things and then exit, so they are called once the participants have drained, each in a turn.
 */
export class OtherListeners implements Participant {
  readonly name = 'signal listeners'
  readonly #rules: Rules
  /** Each listener is called once, however often the signal comes. */
  readonly #heard = new Set<unknown>()
  readonly #calls: [signal: NodeJS.Signals, call: () => unknown][] = []
  readonly #turns: Turn[] = []
  #called = false
  #waitsForBackground = false

  constructor(rules: Rules) {
    this.#rules = rules
  }

  defer(signal: NodeJS.Signals, listener: unknown, call: () => unknown): void {
    if (this.#heard.has(listener)) return
    this.#heard.add(listener)
    if (this.#called) this.#call(signal, call)
    else this.#calls.push([signal, call])
  }

  async onDrain(stop: StopContext): Promise<void> {
    // The other listeners of this signal, and the other participants, are still to be added.
    await sleep(0)
    await poll(() => stop.signal.aborted || !this.#rules.mustWait(), stop.timeLeft() * LATEST_START)
    this.#callAll()
    if (!this.#rules.uninvited) return
    const idle = this.#turns.filter((turn) => !anyBusy((scope, hold) => scope === turn && hold.isOpen()))
    this.#waitsForBackground = true
    const someoneWasTold = (): boolean => idle.filter((turn) => !turn.forgotten).length > passiveListeners()
    await poll(() => stop.signal.aborted || !someoneWasTold() || !backgroundWork(), Infinity)
    this.#waitsForBackground = false
  }

  onInterrupt(stop: StopContext): { cut: [] } {
    for (const work of this.pending()) stop.abandoned(work)
    this.#callAll()
    return { cut: [] }
  }

  pending(): string[] {
    const work = this.#waitsForBackground && backgroundWork()
    return work ? [`the service's own stop: ${work}`] : []
  }

  #callAll(): void {
    this.#called = true
    takeAllEndings((wish) => {
      for (const turn of this.#turns) turn.end(wish)
    })
    for (const [signal, call] of this.#calls.splice(0)) this.#call(signal, call)
  }

  #call(signal: NodeJS.Signals, call: () => unknown): void {
    const turn = new Turn(`a listener for ${signal}`, (wish) => this.#rules.onExitCode(codeFor(wish, signal)))
    this.#turns.push(turn)
    turn.hold(signalledChildren())
    try {
      turn.take(call)
    } catch (error) {
      // It is a crash, as it would have been, but the next listener still gets its turn.
      registry.enter(turn, () =>
        process.nextTick(() => {
          throw error
        }),
      )
    }
  }
}

function codeFor(wish: Wish, signal: NodeJS.Signals): number {
  return typeof wish === 'number' && wish !== codeOf(signal) ? wish : 0
}

/** A launcher such as npm, or a cluster's primary, passes the signal on and has to outlive those who got it. */
function signalledChildren(): Hold {
  const children = openHandles().filter((handle): handle is ChildProcess =>
    hasMethods(handle, 'kill', 'spawn'),
  )
  const workers = children.length > 0 ? clusterWorkers().map((worker) => worker.process) : []
  const running = (): Hold | undefined =>
    children
      .filter((child) => child.killed || workers.includes(child))
      .map(childHold)
      .find((hold) => hold.isOpen())
  return {
    kind: 'seen',
    isOpen: () => running() !== undefined,
    mayReopen: () => children.length > 0,
    describe: () => running()?.describe?.() ?? 'a child process',
  }
}
