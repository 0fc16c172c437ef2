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

/** For the few methods that are everybody's, such as `Promise.race`. Returns a function that undoes it. */
export function replace(object: object, name: string, wrap: (original: Method) => Method): () => unknown {
  const original: Method = Reflect.get(object, name)
  const replacement = wrap(original)
  Reflect.set(object, name, replacement)
  return () => Reflect.get(object, name) === replacement && Reflect.set(object, name, original)
}
