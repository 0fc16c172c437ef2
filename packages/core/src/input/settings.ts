import { LOGGERS } from '../log.js'
import { findLimit, type Limit } from '../platform.js'
import type { Logger, ShutdownOptions } from '../types.js'
import { check, checkOptions, hasMethods } from './check.js'
import { parseDuration } from './duration.js'

export const SHUTDOWN_OPTIONS: readonly string[] = [
  'timeout',
  'signals',
  'crashes',
  'follow',
  'stallTimeout',
  'logger',
]

export interface Settings {
  limit: Limit
  signals: readonly NodeJS.Signals[]
  /** These start a stop only where they would have killed the process. */
  fatalSignals: readonly NodeJS.Signals[]
  crashes: boolean
  follow: boolean
  stallTimeout: number | undefined
  logger: Logger | false | undefined
}

export function loggerFromEnvironment(): Logger | false | undefined {
  const name = process.env.SHUTDOWN_LOG?.trim().toLowerCase()
  check(!name || LOGGERS.has(name), 'SHUTDOWN_LOG', 'text, json or off', process.env.SHUTDOWN_LOG)
  return LOGGERS.get(name ?? '')
}

export function readSettings(options: ShutdownOptions): Settings {
  checkOptions(options, 'createShutdown()', SHUTDOWN_OPTIONS)
  const {
    timeout,
    signals,
    crashes = true,
    follow = true,
    stallTimeout,
    logger = loggerFromEnvironment(),
  } = options
  if (signals !== undefined) checkSignals(signals)
  check(typeof crashes === 'boolean', 'crashes', 'true or false', crashes)
  check(typeof follow === 'boolean', 'follow', 'true or false', follow)
  const isLogger = logger === undefined || logger === false || hasMethods(logger, 'info', 'warn', 'error')
  check(isLogger, 'logger', 'false, or an object with info, warn and error methods', logger)
  return {
    limit: findLimit(timeout),
    signals: signals ?? ['SIGTERM', 'SIGINT'],
    fatalSignals: signals || process.platform === 'win32' ? [] : ['SIGUSR2', 'SIGHUP'],
    crashes,
    follow,
    stallTimeout:
      stallTimeout === undefined
        ? undefined
        : parseDuration(stallTimeout, 'stallTimeout', { minimum: 50, bareMinimum: 200 }),
    logger,
  }
}

function checkSignals(signals: readonly string[]): void {
  check(Array.isArray(signals), 'signals', "an array, such as ['SIGTERM']", signals)
  for (const signal of signals) {
    const exists = Object.hasOwn(process.getBuiltinModule('node:os').constants.signals, signal)
    const catchable = exists && signal !== 'SIGKILL' && signal !== 'SIGSTOP'
    check(catchable, 'Each of signals', "a signal that a process can catch, such as 'SIGTERM'", signal)
  }
}
