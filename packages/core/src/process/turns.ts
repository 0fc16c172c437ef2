import { PromiseHold } from '../scopes/promises.js'
import { registry } from '../scopes/registry.js'
import { type Owner, WorkScope } from '../scopes/scope.js'
import { shadow } from '../shadow.js'
import { shared } from '../shared.js'

/** What a turn's code asks for: an exit code, or death by a signal that it raises itself. */
export type Wish = number | NodeJS.Signals

/** 128 and the signal's number is how a program says that it has obeyed the signal. */
export function codeOf(signal: NodeJS.Signals): number {
  return 128 + process.getBuiltinModule('node:os').constants.signals[signal]
}

/** `process.exit` from before any turn. The watchdog's thread looks it up by this name too. */
export function exitProcess(code?: number): never {
  return shared('exit', () => process.exit).call(process, code)
}

/** No `Shutdown` claims a turn, so the exit's stop waits for it. */
const NOBODY: Owner = { claimed: false, isOf: () => false }

/** Code that is not ours, and expects to be the one that ends the process. It gets a scope, and ends only that. */
export class Turn extends WorkScope {
  readonly #onWish: (wish: Wish) => void
  #hasEnded = false

  constructor(name: string, onWish: (wish: Wish) => void) {
    super(NOBODY, name)
    this.#onWish = onWish
    shared('turns', takeOverEndings)
  }

  override get isTurn(): boolean {
    return true
  }

  /** Its timers are then mostly its own deadline for the stop. The exit waits for the rest of it. */
  override holdsUpStop(): boolean {
    return !this.awaitsStop
  }

  take(listener: () => unknown): void {
    // A listener may call an async function and drop its promise, as that of Next.js does to wait for after().
    const begun: Promise<unknown>[] = []
    const stopWatching = process.getBuiltinModule('node:v8').promiseHooks.onInit((promise, parent) => {
      if (!parent) begun.push(promise)
    })
    try {
      if (this.follow(registry.enter(this, listener), 'unknown')) return
    } finally {
      stopWatching()
    }
    for (const promise of begun) this.hold(new PromiseHold(promise, 'unknown', 'expected'))
  }

  /** Without us nothing of it would run after this, so its own deadline, for one, has no more say. */
  end(wish: Wish): void {
    if (this.#hasEnded) return
    this.#hasEnded = true
    this.forget()
    this.#onWish(wish)
  }
}

interface Endings {
  /** Takes the calls that come from no turn, if it is set. */
  fallback: ((wish: Wish) => void) | undefined
}

/** From now on, `process.exit()` outside a turn goes to `fallback`. A listener may leave the exit to other code. */
export function takeAllEndings(fallback: (wish: Wish) => void): void {
  shared('turns', takeOverEndings).fallback = fallback
}

function takeOverEndings(): Endings {
  const endings: Endings = { fallback: undefined }
  const grant = (wish: Wish): boolean => {
    const scope = registry.storage.getStore() as Partial<Turn> | undefined
    const end = scope?.end?.bind(scope) ?? endings.fallback
    end?.(wish)
    return end !== undefined
  }
  shared('exit', () => process.exit)
  shadow(process, 'exit', (exit, args) => grant(Number(args[0] ?? process.exitCode ?? 0)) || exit(...args))
  shadow(process, 'kill', (kill, args) => {
    const [pid, signal = 'SIGTERM'] = args
    const isOwnEnd = pid === process.pid && /^SIG(TERM|INT|HUP|USR2)$/.test(String(signal))
    return (isOwnEnd && grant(signal as NodeJS.Signals)) || kill(...args)
  })
  return endings
}
