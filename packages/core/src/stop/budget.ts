/** How long the drain may take: the limit, less a reserve for interrupt and close. */
export function drainTime(limit: number): number {
  return limit - Math.max(limit / 5, Math.min(1000, limit / 2))
}

/** What the steps leave over at the end, to say the last line, flush it and exit inside the limit. */
export function exitMargin(limit: number): number {
  return Math.min(150, limit / 10)
}

/** What a step that is slow must leave of the time for the `later` ones: a small share each, and half at most. */
export function shareOfLater(timeLeft: number, later: number): number {
  return Math.min(timeLeft / 2, later * Math.min(500, timeLeft / 10))
}

/** How much of the drain one part of it may spend waiting for another, which may be waiting in turn. */
export const LATEST_START = 0.75
