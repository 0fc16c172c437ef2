// How what was thrown is stored. Anything can be thrown, so nothing here refuses a value.
import { inspect } from 'node:util'
import { type ErrorCode, ShutdownError } from '@shutdown/core'
import type { TaskError } from './types.js'

const MAX_TEXT = 8000
const MAX_CAUSES = 5
const MAX_FIELDS = 20

const BUILT_IN = [TypeError, RangeError, SyntaxError, ReferenceError, URIError]

type Fields = Record<string, unknown>

const isScalar = (value: unknown): boolean =>
  typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value)

const clip = (value: unknown): unknown => (typeof value === 'string' ? value.slice(0, MAX_TEXT) : value)

const text = (value: unknown): string | undefined =>
  typeof value === 'string' || typeof value === 'number' ? `${value}`.slice(0, MAX_TEXT) : undefined

/** Without its cause. */
export function describeError(thrown: unknown): TaskError {
  const fields: Fields = Object(thrown)
  return {
    name: text(fields.name) ?? 'Error',
    message: text(fields.message) ?? text(thrown) ?? inspect(thrown).slice(0, MAX_TEXT),
    code: text(fields.code),
    stack: text(fields.stack),
  }
}

function withCauses(
  thrown: unknown,
  describe: (thrown: unknown) => object,
  left: number = MAX_CAUSES,
): object {
  const { cause }: Fields = Object(thrown)
  const hasCause = cause !== undefined && left > 0
  return { ...describe(thrown), cause: hasCause ? withCauses(cause, describe, left - 1) : undefined }
}

/** A task's error, which is there to be read. */
export function encodeError(thrown: unknown): string {
  return JSON.stringify(withCauses(thrown, describeError))
}

/** A handler branches on such fields, so each keeps its type. `code` and `status` may be getters of a class. */
function describeWithFields(thrown: unknown): object {
  const fields: Fields = typeof thrown === 'object' ? Object(thrown) : {}
  const keys = ['code', 'status', ...Object.keys(fields).slice(0, MAX_FIELDS)]
  const scalars = keys.filter((key) => isScalar(fields[key])).map((key) => [key, clip(fields[key])])
  return { ...describeError(thrown), ...Object.fromEntries(scalars) }
}

/** A step's error, which a later run throws again. */
export function encodeFailure(thrown: unknown): string {
  return JSON.stringify(isScalar(thrown) ? clip(thrown) : withCauses(thrown, describeWithFields))
}

export function reviveFailure(stored: unknown): unknown {
  if (typeof stored !== 'object') return stored
  const { name, message, stack, cause, ...fields } = stored as TaskError
  const options = cause && { cause: reviveFailure(cause) }
  const error =
    name === 'ShutdownError'
      ? new ShutdownError(fields.code as ErrorCode, message, options)
      : new (BUILT_IN.find((kind) => kind.name === name) ?? Error)(message, options)
  return Object.assign(error, fields, error.name === name ? {} : { name }, stack ? { stack } : {})
}
