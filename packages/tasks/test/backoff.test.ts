import { expect, test } from 'vitest'
import { pauseAfter } from '../src/backoff.js'

const inSeconds = (error, policy = {}) => Math.floor(pauseAfter(error, 1, { retries: 1, ...policy }) / 1000)

test.for([
  [{ headers: { 'retry-after': '20' } }, 20],
  [{ headers: new Headers({ 'Retry-After': '20' }) }, 20],
  [{ response: new Response(null, { headers: { 'Retry-After': '20' } }) }, 20],
  [{ headers: { 'retry-after': '86400' } }, 600],
  [{ headers: { 'retry-after': 'Fri, 01 Jan 2100 00:00:00 GMT' } }, 600],
  [{ headers: { 'retry-after': 'Thu, 01 Jan 1970 00:00:00 GMT' } }, 0],
  [{ headers: { 'retry-after': 'soon' } }, 0],
  [{ headers: new Headers() }, 0],
  [null, 0],
])('the pause is what Retry-After asks for, within bounds: %#', ([error, seconds]) => {
  expect(inSeconds(error)).toBe(seconds)
})

test('backoff decides the pause, unless it returns nothing or the tries are used up', () => {
  const error = { headers: { 'retry-after': '20' } }
  expect(['2 min', 3000, undefined].map((pause) => inSeconds(error, { backoff: () => pause }))).toEqual([
    120, 3, 20,
  ])
  expect(pauseAfter(error, 2, { retries: 1, backoff: () => '1s' })).toBe(false)
})
