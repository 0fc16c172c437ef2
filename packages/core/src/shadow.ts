export type Method = (...args: unknown[]) => unknown

/**
 * Replaces a method on one object that is not ours, never on its prototype.
 * `replacement` gets the original, bound, and the arguments of the call.
 */
export function shadow<T extends object>(
  object: T,
  name: keyof T & string,
  replacement: (original: Method, args: unknown[]) => unknown,
): void {
  const original = (object[name] as Method).bind(object)
  const value = (...args: unknown[]): unknown => replacement(original, args)
  Object.defineProperty(object, name, { value, configurable: true, writable: true })
}
