import { isDeepStrictEqual } from 'node:util'
import { runInNewContext } from 'node:vm'
import { ShutdownError } from '@shutdown/core'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { decode, encode, snapshot } from '../src/json.js'
import { encodeError, encodeFailure, reviveFailure } from '../src/thrown.js'

const circular = { list: [] }
circular.list.push(circular)

test.for([
  [{ seen: new Set() }, 'input.seen is not JSON: it is an instance of Set'],
  [[1, Number.NaN], 'input[1] is not JSON: it is NaN'],
  [{ 'a b': [Buffer.alloc(2 ** 30)] }, 'input["a b"][0] is not JSON: it is an instance of Buffer'],
  [10n, 'input is not JSON: it is a BigInt'],
  [{ send() {} }, 'input.send is not JSON: it is a function'],
  [{ row: { toJSON: () => 1n } }, 'input.row is not JSON: it is an object whose toJSON failed'],
  [circular, 'input.list[0] is not JSON: it is a circular reference'],
])('the error names the part that is not JSON: %#', ([value, message]) => {
  expect(() => encode(value, 'input')).toThrow(message)
})

test('whatever is accepted comes back the same, and all JSON is accepted', async () => {
  const anything = fc.anything({
    withBigInt: true,
    withMap: true,
    withBoxedValues: true,
  })
  // These two become 0 and null.
  const isExact = (value) => !fc.stringify(value).match(/-0\b|[[,]undefined/)
  const accepted = (value) => {
    try {
      return [encode(value, 'input')]
    } catch (error) {
      expect(error.code).toBe('ERR_SHUTDOWN_TASK_NOT_JSON')
      return []
    }
  }
  await fc.assert(
    fc.property(anything.filter(isExact), fc.json({ stringUnit: 'binary' }), (value, json) => {
      for (const text of accepted(value)) expect(decode(text)).toEqual(value)
      expect(accepted(JSON.parse(json))).toEqual([json])
    }),
    { seed: 1, numRuns: 500 },
  )
  expect(encode(runInNewContext('({ from: ["another realm"] })'), 'input')).toBe('{"from":["another realm"]}')
})

test('what returned nothing is null in an array, as from Promise.all', () => {
  expect(snapshot([undefined, [1, undefined]], 'result')).toEqual({
    json: '[null,[1,null]]',
    copy: [null, [1, null]],
  })
})

test('a value with toJSON is stored as JSON.stringify gives it', async () => {
  const converting = (value) => ({ toJSON: () => value })
  const examples = [
    [new Date(Number.NaN)],
    [new URL('https://example.com')],
    [{ toJSON: (key) => `at ${key}` }],
    [converting(undefined)],
  ]
  const anything = fc.anything({ withDate: true, withMap: true, withSparseArray: true })
  await fc.assert(
    fc.property(fc.oneof(fc.date(), anything.map(converting)), (part) => {
      for (const value of [part, [part], { part }]) {
        const { json, copy } = snapshot(value, 'input')
        expect(json).toBe(JSON.stringify(value) ?? null)
        expect(copy).toStrictEqual(decode(json))
      }
    }),
    { seed: 1, numRuns: 300, examples },
  )
})

test("a first run's copy of the input is what a resume would parse", async () => {
  const special = JSON.parse('{"a":-0,"__proto__":{"b":1},"toString":[2],"7":null}')
  await fc.assert(
    fc.property(fc.jsonValue(), (value) => {
      const { json, copy } = snapshot({ value, absent: undefined }, 'input')
      expect(isDeepStrictEqual(copy, decode(json))).toBe(true)
      expect(json).toBe(JSON.stringify({ value }))
    }),
    { seed: 1, numRuns: 500, examples: [[special]] },
  )
})

test('the limit is 1 MiB to the byte, and a value far past it is refused without being written out', () => {
  expect(encode('x'.repeat(2 ** 20 - 2), 'input')).toHaveLength(2 ** 20)
  let doubling = []
  for (let level = 0; level < 100; level++) doubling = [doubling, doubling]
  let deep = []
  for (let level = 0; level < 100_000; level++) deep = [deep]
  for (const value of ['x'.repeat(2 ** 20 - 1), 'é'.repeat(2 ** 19), doubling, deep, new Array(2 ** 30)]) {
    expect(() => encode(value, 'input')).toThrow(/input is too large/)
  }
})

test('anything that can be thrown is recorded', () => {
  const messages = ['text', undefined, { status: 1n }, new Error('x'.repeat(1e7))].map(
    (thrown) => decode(encodeError(thrown)).message,
  )
  expect(messages).toEqual(['text', 'undefined', '{ status: 1n }', 'x'.repeat(8000)])
})

test('an error keeps its causes, and a circle of them ends', () => {
  const refused = Object.assign(new Error('connect failed'), { code: 'ECONNREFUSED' })
  const stored = decode(encodeError(new TypeError('fetch failed', { cause: refused })))
  expect(stored).toMatchObject({
    name: 'TypeError',
    cause: { message: 'connect failed', code: 'ECONNREFUSED' },
  })
  refused.cause = refused
  expect(encodeError(refused).match(/"cause"/g)).toHaveLength(5)
})

test("a step's error comes back with the fields that a handler branches on", () => {
  const again = (thrown) => reviveFailure(decode(encodeFailure(thrown)))
  class Refusal extends Error {
    name = 'Refusal'
    statusCode = 429
    request = { secret: 'key' }
    get status() {
      return 429
    }
  }
  const cause = Object.assign(new TypeError('fetch failed'), { code: 14 })
  const thrown = new Refusal('slow down', { cause })
  const error = again(thrown)
  expect({ ...error }).toEqual({ name: 'Refusal', status: 429, statusCode: 429 })
  expect([error.message, error.stack]).toEqual(['slow down', thrown.stack])
  expect([error.cause instanceof TypeError, error.cause.code]).toEqual([true, 14])
  expect(again(new ShutdownError('ERR_SHUTDOWN_STEP_TIMEOUT', 'late'))).toBeInstanceOf(ShutdownError)
  expect(['text', 0, false].map(again)).toEqual(['text', 0, false])
  expect([null, undefined].map(again)).toMatchObject([{ message: 'null' }, { message: 'undefined' }])
})
