import { expect, test } from 'vitest'
import { newId } from '../src/ids.js'
import { range } from './support.js'

test('default ids are distinct UUIDs of version 7, which begin with their time', () => {
  const began = Date.now()
  const ids = range(10_000).map(newId)
  const times = [began, ...ids.map((id) => Number.parseInt(id.slice(0, 13).replace('-', ''), 16)), Date.now()]
  const form = /^[\da-f]{8}-[\da-f]{4}-7[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/
  expect(ids.filter((id) => !form.test(id))).toEqual([])
  expect(new Set(ids).size).toBe(ids.length)
  expect(times).toEqual(times.toSorted((a, b) => a - b))
})
