/** The codes of all `@shutdown` packages. */
export type ErrorCode =
  | 'ERR_SHUTDOWN_INVALID_ARGUMENT'
  | 'ERR_SHUTDOWN_UNSUPPORTED_VERSION'
  | 'ERR_SHUTDOWN_CHILD_KILLED'
  | 'ERR_SHUTDOWN_STOPPING'
  | 'ERR_SHUTDOWN_EXITING'
  // Tasks
  | 'ERR_SHUTDOWN_STORE_FORMAT'
  | 'ERR_SHUTDOWN_STORE_UNAVAILABLE'
  | 'ERR_SHUTDOWN_STEP_REPEATED'
  | 'ERR_SHUTDOWN_STEP_TIMEOUT'
  | 'ERR_SHUTDOWN_TASK_CANCELLED'
  | 'ERR_SHUTDOWN_TASK_CONFLICT'
  | 'ERR_SHUTDOWN_TASK_CRASHED'
  | 'ERR_SHUTDOWN_TASK_FAILED'
  | 'ERR_SHUTDOWN_TASK_INTERRUPTED'
  | 'ERR_SHUTDOWN_TASK_LOST'
  | 'ERR_SHUTDOWN_TASK_NOT_FOUND'
  | 'ERR_SHUTDOWN_TASK_NOT_JSON'
  | 'ERR_SHUTDOWN_TASK_TOO_LARGE'
  // Queues
  | 'ERR_SHUTDOWN_ACKNOWLEDGED_EARLY'
  | 'ERR_SHUTDOWN_CONSUMER_CANCELLED'
  | 'ERR_SHUTDOWN_UNSETTLED'

/** A process can hold several copies of core, such as its ES module and its CommonJS build. */
const BRAND: unique symbol = Symbol.for('@shutdown/core.error')

/** Every error that these packages make. Its `code` is stable; its message is not. */
export class ShutdownError extends Error {
  override readonly name: string = 'ShutdownError'
  readonly code: ErrorCode

  constructor(code: ErrorCode, message: string, options?: { cause?: unknown }) {
    super(message, options)
    this.code = code
    Object.defineProperty(this, BRAND, { value: true })
  }

  static override [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore lint/complexity/noThisInStatic: a subclass inherits this, and keeps the usual rule
    const { prototype } = this
    if (prototype === ShutdownError.prototype) return BRAND in Object(value)
    return Object.prototype.isPrototypeOf.call(prototype, value as object)
  }
}

export function invalidArgument(message: string): ShutdownError {
  return new ShutdownError('ERR_SHUTDOWN_INVALID_ARGUMENT', message)
}

/** For a library that lacks a private member which one of our hooks needs. */
export function unsupportedVersion(library: string, member: string): ShutdownError {
  const message = `This version of ${library} is not supported: it has no ${member}, which a safe stop needs`
  return new ShutdownError('ERR_SHUTDOWN_UNSUPPORTED_VERSION', message)
}

/** Whether `process.exit()` has thrown this, in order to end its caller. */
export function isExit(error: unknown): boolean {
  return error instanceof ShutdownError && error.code === 'ERR_SHUTDOWN_EXITING'
}
