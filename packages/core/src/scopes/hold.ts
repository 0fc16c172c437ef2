/** Something that keeps a scope busy for as long as it is open. */
export interface Hold {
  /**
   * - `known`: the work itself, which is an open response or a handler's promise.
   * - `expected`: work that may be going on, such as a handler that has yet to answer a client that has left.
   * - `seen` and `timer`: I/O that it has begun.
   * - `request` and `job`: the same, for outgoing requests and the thread pool. An exit waits for these a little,
   *   whoever began them.
   */
  readonly kind: 'known' | 'expected' | 'seen' | 'timer' | 'request' | 'job'
  /** Once this is false, the hold is dropped. */
  isOpen(): boolean
  /** Keeps a hold that is not open from being dropped. */
  mayReopen?(): boolean
  /** Called when it is dropped, open or not. */
  onDrop?(): void
  /** What the scope waits for, such as `a reply from api.example.com`. */
  describe?(): string
  /** For what may never end: the object without which it cannot. The hold ends when that is collected. */
  readonly target?: Loose<object>
}

export function isIo({ kind }: Hold): boolean {
  return kind !== 'known' && kind !== 'expected'
}

/** What cannot be told from something that is meant to last, such as a timer, counts as work for this long. */
export const SHORT = 5000

/** A reference that starts out strong, since a weak one is costly and most are dropped within milliseconds. */
export class Loose<T extends object> {
  #strong: T | undefined
  #weak: WeakRef<T> | undefined

  constructor(target: T) {
    this.#strong = target
  }

  get(): T | undefined {
    return this.#strong ?? this.#weak?.deref()
  }

  clear(): void {
    this.#strong = this.#weak = undefined
  }

  loosen(): void {
    if (this.#strong) this.#weak = new WeakRef(this.#strong)
    this.#strong = undefined
  }
}
