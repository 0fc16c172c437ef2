// How long a step pauses before its next try.
import { parseDuration } from '@shutdown/core'
import type { Policy } from './options.js'
import type { StepError } from './types.js'

const FIRST_PAUSE = 500
const LONGEST_PAUSE = 30_000
/** A task holds its place through a pause, so a server is not obeyed for longer. */
const LONGEST_ASKED = 600_000

type Answer = { headers?: { get?(name: string): unknown; 'retry-after'?: unknown }; response?: Answer }

/** Clients of HTTP APIs put the headers on the error or on its response, as an object or as `Headers`. */
function retryAfter(error: unknown): number {
  const answer: Answer = Object(error)
  const headers = answer.headers ?? answer.response?.headers
  const value = String(
    typeof headers?.get === 'function' ? headers.get('retry-after') : headers?.['retry-after'],
  )
  const asked = Number.isNaN(Number(value)) ? Date.parse(value) - Date.now() : Number(value) * 1000
  return Math.min(asked || 0, LONGEST_ASKED)
}

/** Doubles, and varies so that steps which one rate limit refused do not come back together. */
function usualPause(error: unknown, tries: number): number {
  const growing = Math.min(FIRST_PAUSE * 2 ** (tries - 1), LONGEST_PAUSE)
  return Math.max(growing, retryAfter(error)) + (growing * Math.random()) / 4
}

/** In milliseconds, or false if the step has failed for good. */
export function pauseAfter(error: unknown, tries: number, { retries, backoff }: Policy): number | false {
  if (tries > retries) return false
  const pause = backoff?.(error as StepError, tries)
  if (pause === undefined) return usualPause(error, tries)
  // Digits as text are a Retry-After header, which counts seconds.
  const limits = { bareMinimum: typeof pause === 'string' ? Infinity : 0 }
  return pause !== false && parseDuration(pause, 'The pause that backoff returned', limits)
}
