import { checkArgument } from '@shutdown/core'

const MAX_KEY_LENGTH = 200
const KEY = `a string of 1 to ${MAX_KEY_LENGTH} characters, none of them a control character`

/** Whether every store can hold this name or id as it is. */
export function isKey(key: unknown): key is string {
  return typeof key === 'string' && key !== '' && key.length <= MAX_KEY_LENGTH && !/[\p{Cc}\p{Cs}]/u.test(key)
}

export function checkKey(key: unknown, name: string): void {
  checkArgument(isKey(key), name, KEY, key)
}

/** For an error about a store's argument: an address may hold a password. */
export function hideAddress(value: unknown): unknown {
  return typeof value === 'string' ? value.replace(/:\/\/.*/s, '://…') : value
}
