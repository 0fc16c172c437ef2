import { registry } from '../scopes/registry.js'
import { createShutdown } from '../shutdown.js'
import type { Participant, Resource, Shutdown } from '../types.js'

type Part = (shutdown: Shutdown) => () => void

/** For a framework whose app has a `close()` of its own: what the app has in a `Shutdown`, and how that call stops it. */
export class AppStop {
  readonly #joined: boolean
  /** Each with the way to take it out of the `Shutdown`. */
  readonly #parts = new Map<Part, () => void>()
  #shutdown: Shutdown
  #isByUser = false

  /** The app has `joined` a `Shutdown` that is not its own, and which goes on without it. */
  constructor(shutdown: Shutdown, joined: boolean) {
    this.#shutdown = shutdown
    this.#joined = joined
  }

  /** The one that stops the app. */
  get shutdown(): Shutdown {
    return this.#shutdown
  }

  /** Whether the app's `close()` began the stop. */
  get isByUser(): boolean {
    return this.#isByUser
  }

  use(participant: Participant): void {
    this.#add((shutdown) => shutdown.use(participant))
  }

  /** Returns a function that removes the hook. */
  onClose(name: string, resource: Resource): () => void {
    return this.#add((shutdown) => shutdown.onClose(name, resource))
  }

  /** What the app's `close()` does before the framework's own. */
  async stop(reason: string): Promise<void> {
    const { state } = this.#shutdown
    // A hook that calls it must not wait for the stop that waits for the hook.
    if (state === 'closing') return
    if (state === 'running') {
      this.#isByUser = true
      if (this.#joined) this.#moveOut()
    }
    registry.current?.awaitStop()
    await this.#shutdown.stop(reason)
  }

  #add(part: Part): () => void {
    this.#parts.set(part, part(this.#shutdown))
    return () => this.#parts.get(part)?.()
  }

  #moveOut(): void {
    const timeout = `${this.#shutdown.timeout}ms`
    this.#shutdown = createShutdown({ timeout, signals: [], crashes: false, logger: false })
    for (const [part, remove] of this.#parts) {
      remove()
      this.#add(part)
    }
  }
}
