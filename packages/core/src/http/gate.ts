import type { Socket } from 'node:net'
import { timers } from '../clock.js'

/** Stands between the parser and the handlers. It is open until the stop. */
export class Gate {
  mode: 'open' | 'holding' | 'pacing' | 'shut' = 'open'
  readonly waiting: (() => void)[] = []

  enqueue(socket: Socket, dispatch: () => void): void {
    // Whoever opens the gate has an async context of their own, such as another request's user.
    const inOwnContext = process.getBuiltinModule('node:async_hooks').AsyncLocalStorage.snapshot()
    let released = false
    const release = (): void => {
      if (released) return
      released = true
      socket.off('end', release)
      // On a tick of its own, so that a handler that throws takes no other request with it.
      inOwnContext(() => process.nextTick(() => this.mode === 'shut' || dispatch()))
    }
    // A client that sends and hangs up has made its request, and Node is about to discard its body.
    socket.setMaxListeners(0).prependListener('end', release)
    if (this.waiting.push(release) === 1) timers.setImmediate(() => this.mode === 'pacing' && this.pace())
  }

  /** Requests wait, so that the loop turns fast enough to empty the accept queue. */
  hold(): void {
    if (this.mode !== 'shut') this.mode = 'holding'
  }

  /** Requests wait only for the end of the turn, so that a pipelined batch is known before its first answer. */
  pace(): void {
    if (this.mode === 'shut') return
    this.mode = 'pacing'
    for (const release of this.waiting.splice(0)) release()
  }

  /** No request passes any more. */
  shut(): void {
    this.mode = 'shut'
  }
}
