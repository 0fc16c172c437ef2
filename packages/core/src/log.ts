import { escapeControls, jsonLine } from './text.js'
import type { Log, Logger } from './types.js'

const PREFIX = '[shutdown] '
/** Pino and the loggers made from it, such as Fastify's, carry this. */
const TAKES_FIELDS: unique symbol = Symbol.for('pino.serializers')

// Unlike a write to process.stderr, console.error does not throw when the pipe has closed.
const print = (line: string): void => console.error('%s', line)
let isInTree = false

/** In a tree of processes, each line says whose it is. */
function toStderr(line: string): void {
  isInTree ||= process.send !== undefined || process.getActiveResourcesInfo().includes('ProcessWrap')
  print(isInTree ? line.replace(PREFIX, `${PREFIX}pid ${process.pid}: `) : line)
}

function toJson(level: string): (...args: unknown[]) => void {
  return (...args) => print(jsonLine(level, String(args.pop()).slice(PREFIX.length), args[0]))
}

const STDERR: Logger = { info: toStderr, warn: toStderr, error: toStderr }
const JSON_LINES = {
  info: toJson('info'),
  warn: toJson('warn'),
  error: toJson('error'),
  [TAKES_FIELDS]: true,
}
/** What `SHUTDOWN_LOG` can name. */
export const LOGGERS: ReadonlyMap<string, Logger | false> = new Map<string, Logger | false>([
  ['text', STDERR],
  ['json', JSON_LINES],
  ['off', false],
])

export interface OwnLog extends Log {
  /** A line with fields, which a logger that takes them gets too. */
  record(level: keyof Logger, message: string, fields: object): void
  /** For what Node itself would have printed. A logger that is off or broken does not hide it. */
  crash(message: string, error?: unknown): void
}

/** Every line is one string, the one call that pino, winston and console have in common. */
export function createLog(loggers: () => Iterable<Logger | false | undefined>): OwnLog {
  const write = (level: keyof Logger, line: string, fields?: object, onFailure?: () => void): void => {
    for (const target of Array.from(loggers(), (logger) => logger ?? STDERR)) {
      const args = target && fields && TAKES_FIELDS in target ? [fields, line] : [line]
      // A hook may have closed the logger, or its sink may be down, and the stop has to go on without it.
      if (target) (async () => Reflect.apply(target[level], target, args))().catch(() => onFailure?.())
      else onFailure?.()
    }
  }
  return {
    info: (message) => write('info', format(message)),
    warn: (message, error) => write('warn', format(message, error)),
    error: (message, error) => write('error', format(message, error)),
    record: (level, message, fields) => write(level, format(message), fields),
    crash(message, error) {
      const line = format(message, error)
      write('error', line, undefined, () => toStderr(line))
    },
  }
}

function format(message: string, error?: unknown): string {
  return `${PREFIX}${escapeControls(message)}${error === undefined ? '' : `: ${describeError(error)}`}`
}

/** With its stack and causes. Later lines are indented, so that none can pass for a line of its own. */
export function describeError(error: unknown): string {
  const text = process.getBuiltinModule('node:util').inspect(error, { depth: 1 })
  return text.split('\n').map(escapeControls).join('\n  ')
}
