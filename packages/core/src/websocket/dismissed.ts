import { now, poll } from '../clock.js'
import { plural } from '../text.js'
import type { StopContext } from '../types.js'

/** A connection that has been asked to close. */
export interface Dismissed {
  readonly bufferedAmount: number
  terminate(): void
}

const TIME_TO_ANSWER = 1000

/** Waits until none is `open`. Each has a moment to answer, counted from when its buffer last held anything. */
export function waitUntilClosed(open: () => Iterable<Dismissed>, stop: StopContext): Promise<void> {
  const deadlines = new Map<Dismissed, number>()
  return poll(() => {
    const next = now() + Math.min(TIME_TO_ANSWER, stop.timeLeft() / 2)
    const all = [...open()]
    for (const connection of all) {
      if (connection.bufferedAmount > 0 || !deadlines.has(connection)) deadlines.set(connection, next)
      else if (now() >= (deadlines.get(connection) ?? 0)) connection.terminate()
    }
    return all.length === 0 || stop.signal.aborted
  }, Infinity)
}

/** For the interrupt: drops the connections whose clients have not read what was sent to them. */
export function abandonUnsent(open: Iterable<Dismissed>, stop: StopContext): void {
  const unsent = [...open].filter((connection) => connection.bufferedAmount > 0)
  for (const connection of unsent) connection.terminate()
  if (unsent.length > 0) stop.abandoned(`unsent data for ${plural(unsent.length, 'WebSocket')}`)
}
