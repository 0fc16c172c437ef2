import { ShutdownError } from '@shutdown/core'

export function acknowledgedEarly(): ShutdownError {
  return new ShutdownError(
    'ERR_SHUTDOWN_ACKNOWLEDGED_EARLY',
    'Its handler acknowledged it and then did not finish. Leave the acknowledgement to the return',
  )
}

/** The broker has taken a message, or all future messages, away from a consumer. */
export function cancelled(why: string, cause?: unknown): ShutdownError {
  return new ShutdownError('ERR_SHUTDOWN_CONSUMER_CANCELLED', why, cause === undefined ? {} : { cause })
}

export function lostLock(): ShutdownError {
  return cancelled('The job has lost its lock, and another worker may be running it')
}

export function unsettled(consumer: string, count: number): ShutdownError {
  const message = `${consumer} could not settle ${count} of its messages with the broker`
  return new ShutdownError('ERR_SHUTDOWN_UNSETTLED', message)
}

export function unconfirmed(consumer: string): ShutdownError {
  const message = `${consumer} was closed before the broker had answered, so its last messages may come again`
  return new ShutdownError('ERR_SHUTDOWN_UNSETTLED', message)
}
