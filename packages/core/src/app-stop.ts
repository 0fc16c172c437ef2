import { partOf } from './shutdown.js'
import type { Shutdown } from './types.js'

/** For a framework whose app has a `close()` of its own: how that call stops the app. */
export class AppStop {
  /** The one that stops the app, and takes its participants and hooks. */
  readonly shutdown: Shutdown
  #isByUser = false

  /** The app has `joined` a `Shutdown` that is not its own, and which goes on without it. */
  constructor(shutdown: Shutdown, joined: boolean) {
    this.shutdown = joined ? partOf(shutdown) : shutdown
  }

  /** Whether the app's `close()` began the stop. */
  get isByUser(): boolean {
    return this.#isByUser
  }

  /** What the app's `close()` does before the framework's own. */
  async stop(reason: string): Promise<void> {
    const { state } = this.shutdown
    this.#isByUser ||= state === 'running'
    // A hook that calls it must not wait for the stop that waits for the hook.
    if (state !== 'closing') await this.shutdown.stop(reason)
  }
}
