import { invalidArgument } from '../errors.js'
import { describeValue } from '../text.js'

export function check(valid: unknown, name: string, expected: string, value: unknown): asserts valid {
  if (!valid) throw invalidArgument(`${name} must be ${expected}, but is ${describeValue(value)}`)
}

export function hasMethods(value: unknown, ...names: PropertyKey[]): boolean {
  return names.every(
    (name) => typeof (value as Record<PropertyKey, unknown> | undefined)?.[name] === 'function',
  )
}

export function checkName(name: unknown, call: string): void {
  check(typeof name === 'string' && name !== '', `The name in ${call}`, 'a string that is not empty', name)
}

export function checkFunction(value: unknown, name: string): void {
  check(typeof value === 'function', name, 'a function', value)
}

/** A misspelt option would otherwise leave its default in force without a word. */
export function checkOptions(options: unknown, call: string, known: readonly string[]): void {
  const isObject = typeof options === 'object' && options !== null && !Array.isArray(options)
  check(isObject, `The options of ${call}`, 'an object', options)
  const unknown = Object.keys(options).find((key) => !known.includes(key))
  if (unknown !== undefined) {
    throw invalidArgument(`${call} has no option ${describeValue(unknown)}: it takes ${known.join(', ')}`)
  }
}
