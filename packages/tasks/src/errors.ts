import { describeValue, formatDuration, ShutdownError } from '@shutdown/core'
import { FORMAT, type Row } from './store.js'
import { describeError } from './thrown.js'
import type { TaskError } from './types.js'

export type Named = Pick<Row, 'name' | 'id'>

export function label({ name, id }: Named): string {
  return `task ${name}#${id}`
}

export function notJson(path: string, problem: string): ShutdownError {
  return new ShutdownError('ERR_SHUTDOWN_TASK_NOT_JSON', `${path} is not JSON: it is ${problem}`)
}

export function tooLarge(what: string, limit: string): ShutdownError {
  const fix = 'keep the data elsewhere, and a reference to it in the task'
  return new ShutdownError('ERR_SHUTDOWN_TASK_TOO_LARGE', `${what} is too large, past ${limit}: ${fix}`)
}

export function listTooLarge(count: number, bytes: number): ShutdownError {
  const what = `The first ${count} tasks of this list hold over ${Math.floor(bytes / 2 ** 20)} MiB of JSON`
  const fix = 'Pass values: false, or a smaller limit'
  return new ShutdownError('ERR_SHUTDOWN_TASK_TOO_LARGE', `${what}, an eighth of the heap. ${fix}`)
}

export function stepRepeated(task: Named, name: string): ShutdownError {
  const message = `The step ${describeValue(name)} is used twice in one run of ${label(task)}`
  return new ShutdownError('ERR_SHUTDOWN_STEP_REPEATED', `${message}: give each step a name of its own`)
}

export function stepTimedOut(task: Named, name: string, timeout: number): ShutdownError {
  const message = `The step ${describeValue(name)} of ${label(task)} took over ${formatDuration(timeout)}`
  return new ShutdownError('ERR_SHUTDOWN_STEP_TIMEOUT', message)
}

export function notFound({ name, id }: Named): ShutdownError {
  return new ShutdownError('ERR_SHUTDOWN_TASK_NOT_FOUND', `No ${name} task has the id ${describeValue(id)}`)
}

export function taskFailed(task: Named, cause: TaskError): ShutdownError {
  return new ShutdownError('ERR_SHUTDOWN_TASK_FAILED', `The ${label(task)} failed: ${cause.message}`, {
    cause,
  })
}

export function taskCancelled(task: Named): ShutdownError {
  return new ShutdownError('ERR_SHUTDOWN_TASK_CANCELLED', `The ${label(task)} was cancelled`)
}

export function stoppedWaiting(task: Named): ShutdownError {
  const message = `This process is stopping, and no longer waits for the result of ${label(task)}`
  return new ShutdownError('ERR_SHUTDOWN_TASK_INTERRUPTED', message)
}

export function idTaken(existing: Named, name: string): ShutdownError {
  const other = existing.name === name ? 'with another input' : `named ${describeValue(existing.name)}`
  const message = `The id ${describeValue(existing.id)} belongs to a task ${other}`
  return new ShutdownError('ERR_SHUTDOWN_TASK_CONFLICT', message)
}

export function storeFailed(cause: unknown): ShutdownError {
  // A refused connection to a host with two addresses is an AggregateError, whose message is empty.
  const { message } = (cause instanceof AggregateError ? cause.errors[0] : cause) as Error
  return new ShutdownError('ERR_SHUTDOWN_STORE_UNAVAILABLE', `The task store failed: ${message}`, { cause })
}

export function isOutage(error: unknown): boolean {
  return error instanceof ShutdownError && error.code === 'ERR_SHUTDOWN_STORE_UNAVAILABLE'
}

export function unconfirmed(task: Named, { code, message, cause }: ShutdownError): ShutdownError {
  const advice = 'It may have been recorded all the same; starting it again under that id is safe'
  return new ShutdownError(code, `${message}. The start of ${label(task)} is unconfirmed. ${advice}`, {
    cause,
  })
}

export function newerFormat(format: number): ShutdownError {
  const message = `The task store has format ${format}, newer than this release's format ${FORMAT}`
  return new ShutdownError(
    'ERR_SHUTDOWN_STORE_FORMAT',
    `${message}: upgrade @shutdown/tasks. Nothing was changed`,
  )
}

export function handedOver(task: Named): ShutdownError {
  const message = `This run is handing over: ${label(task)} will resume from what it has recorded`
  return new ShutdownError('ERR_SHUTDOWN_TASK_INTERRUPTED', message)
}

export function leaseLapsed(task: Named): ShutdownError {
  const message = `The lease could not be renewed: ${label(task)} will resume from what it has recorded`
  return new ShutdownError('ERR_SHUTDOWN_TASK_INTERRUPTED', message)
}

export function claimLost(task: Named): ShutdownError {
  const message = `This run no longer holds ${label(task)}: it has ended, been cancelled or been taken over`
  return new ShutdownError('ERR_SHUTDOWN_TASK_LOST', message)
}

export function keptDying(task: Named, deaths: number): ShutdownError {
  const what = `The process died or froze ${deaths} times at the same point of ${label(task)}`
  const causes = 'running out of memory, a call that ends the process, or code that blocks the event loop'
  return new ShutdownError('ERR_SHUTDOWN_TASK_CRASHED', `${what}. Look for ${causes}`)
}

export function keptCrashing(task: Named, deaths: number, cause: unknown): ShutdownError {
  const what = `The process ended ${deaths} times at the same point of ${label(task)}`
  const message = `${what}, at last by an uncaught error of that task's: ${describeError(cause).message}`
  return new ShutdownError('ERR_SHUTDOWN_TASK_CRASHED', message, { cause })
}
