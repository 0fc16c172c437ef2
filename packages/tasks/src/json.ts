import { isDeepStrictEqual } from 'node:util'
import { describeValue } from '@shutdown/core'
import { notJson, tooLarge } from './errors.js'
import type { Json } from './store.js'
import { describeError } from './thrown.js'

const MAX_BYTES = 1024 * 1024
const MAX_SIZE = '1 MiB of JSON'
const MAX_DEPTH = 200

type Convertible = { toJSON?: unknown }

/** A value as it was at one moment. `copy` is what parsing `json` would give, at a fraction of the cost. */
export interface Snapshot {
  json: Json
  copy: unknown
}

/**
 * Refuses what `JSON.stringify` would lose without a word, such as a Map or NaN.
 * A value with `toJSON` has said how it wants to be stored.
 */
export function snapshot(value: unknown, what: string): Snapshot {
  const copy = value === undefined ? undefined : copyJson(value, what)
  if (copy === undefined) return { json: null, copy }
  const json = JSON.stringify(copy)
  if (json.length * 3 > MAX_BYTES && Buffer.byteLength(json) > MAX_BYTES) throw tooLarge(what, MAX_SIZE)
  return { json, copy }
}

export function encode(value: unknown, what: string): Json {
  return snapshot(value, what).json
}

export function decode<T>(json: Json): T {
  return (json === null ? undefined : JSON.parse(json)) as T
}

export function sizeOf(...values: Json[]): number {
  return values.reduce((sum, json) => sum + (json?.length ?? 0), 0)
}

/** Whether two texts hold the same value, in any order of keys. */
export function sameJson(a: Json, b: Json): boolean {
  return a === b || isDeepStrictEqual(decode(a), decode(b))
}

function copyJson(root: unknown, what: string): unknown {
  const parents: object[] = []
  const keys: (string | number)[] = []
  // Never more than the size of the text, so that a huge value is refused before all of it is visited.
  let bytes = 0

  function refuse(problem: string): never {
    const steps = keys
      .slice(0, parents.length)
      .map((key) => (/^[a-z_$][\w$]{0,59}$/i.test(`${key}`) ? `.${key}` : `[${describeValue(key)}]`))
    throw notJson(what + steps.join(''), problem)
  }

  function copy(value: unknown): unknown {
    bytes += typeof value === 'string' ? value.length + 2 : 1
    if (bytes > MAX_BYTES) throw tooLarge(what, MAX_SIZE)
    if (typeof value === 'string' || typeof value === 'boolean' || value === null) return value
    // JSON has no negative zero.
    if (Number.isFinite(value)) return value || 0
    // A Buffer has toJSON, but nobody means the list of numbers that it gives.
    if (ArrayBuffer.isView(value)) refuse(`${describeValue(value)}; convert it to a string, such as Base64`)
    if (typeof (value as Convertible | undefined)?.toJSON === 'function') return copyConverted(value)
    if (typeof value !== 'object') refuse(typeof value === 'bigint' ? 'a BigInt' : describeValue(value))
    if (parents.includes(value)) refuse('a circular reference')
    if (parents.push(value) > MAX_DEPTH) throw tooLarge(what, `${MAX_DEPTH} levels of nesting`)
    const copied = Array.isArray(value) ? copyArray(value) : copyObject(value)
    parents.pop()
    return copied
  }

  function copyConverted(value: unknown): unknown {
    const key = keys[parents.length - 1] ?? ''
    let converted: unknown[]
    try {
      converted = Object.values(JSON.parse(JSON.stringify({ [key]: value })))
    } catch (error) {
      refuse(`${describeValue(value)} whose toJSON failed: ${describeError(error).message}`)
    }
    return converted.length > 0 ? copy(converted[0]) : undefined
  }

  function copyArray(array: unknown[]): unknown[] {
    const copied: unknown[] = []
    for (let index = 0; index < array.length; index++) {
      keys[parents.length - 1] = index
      // As from Promise.all over work that returns nothing.
      copied.push(copy(array[index] ?? null) ?? null)
    }
    return copied
  }

  function copyObject(object: object): object {
    if (!isPlain(object)) {
      parents.pop()
      refuse(`${describeValue(object)}; convert it to a string, a number or a plain object`)
    }
    let copied: Record<string, unknown> = {}
    for (const key of Object.keys(object)) {
      const member = object[key]
      // An optional property that is undefined reads the same when it is left out.
      if (member === undefined) continue
      bytes += key.length
      keys[parents.length - 1] = key
      const value = copy(member)
      if (value === undefined) continue
      // Assigning to __proto__ would set the prototype.
      if (key === '__proto__') copied = { ...copied, [key]: value }
      else copied[key] = value
    }
    return copied
  }

  return copy(root)
}

/** By the length of its prototype chain, since Jest's and `node:vm`'s objects have another `Object`. */
function isPlain(value: object): value is Record<string, unknown> {
  const prototype: object | null = Object.getPrototypeOf(value)
  return prototype === Object.prototype || prototype === null || Object.getPrototypeOf(prototype) === null
}
