import { checkArgument, checkOptions, hasMethods, parseDuration } from '@shutdown/core'
import { encode } from './json.js'
import { type Json, type Query, STATUSES, type Store } from './store.js'
import type {
  ListOptions,
  ResultOptions,
  RetryOptions,
  StepOptions,
  TaskDefinition,
  TasksOptions,
} from './types.js'

const MAX_LIST = 10_000

export interface Settings {
  store: Store
  concurrency: number
  lease: number
  retention: number
}

export type Handlers = TaskDefinition<unknown, unknown, unknown>

export interface Definition {
  handlers: Handlers
  /** The state of a task that has not begun. */
  state: Json
}

/** How a step is tried. */
export interface Policy extends Pick<StepOptions, 'backoff'> {
  retries: number
  timeout?: number
}

const ONE_TRY: Policy = { retries: 0 }

export function readSettings(options: TasksOptions): Settings {
  checkOptions(options, 'createTasks()', ['store', 'concurrency', 'lease', 'retention'])
  const { store, concurrency = 16, lease = '10s', retention = '7d' } = options
  const stores = 'sqliteStore(path), postgresStore(pool) or mongodbStore(db)'
  checkArgument(hasMethods(store, 'orphans'), 'store', stores, store)
  checkArgument(
    Number.isSafeInteger(concurrency) && concurrency > 0,
    'concurrency',
    'a whole number above 0',
    concurrency,
  )
  return {
    store,
    concurrency,
    lease: parseDuration(lease, 'lease', { minimum: 200, bareMinimum: 200 }),
    retention: parseDuration(retention, 'retention', { minimum: 100, maximum: Infinity, bareMinimum: 1000 }),
  }
}

export function readListOptions(options: ListOptions): Pick<Query, 'statuses' | 'limit' | 'values'> {
  checkOptions(options, 'list()', ['status', 'limit', 'before', 'values'])
  const { status = STATUSES, limit = 100, values = true } = options
  const statuses = [...new Set([status].flat())]
  for (const each of statuses)
    checkArgument(STATUSES.includes(each), 'status', `one of ${STATUSES.join(', ')}`, each)
  checkArgument(
    Number.isInteger(limit) && limit > 0 && limit <= MAX_LIST,
    'limit',
    `a whole number from 1 to ${MAX_LIST}`,
    limit,
  )
  checkBoolean(values, 'values')
  return { statuses, limit, values }
}

export function readPolicy(options: StepOptions | undefined): Policy {
  if (options === undefined) return ONE_TRY
  checkOptions(options, 'step()', ['retries', 'backoff', 'timeout'])
  const { retries = 0, backoff, timeout } = options
  const isCount = retries === Infinity || (Number.isInteger(retries) && retries >= 0)
  checkArgument(isCount, 'retries', 'a whole number, 0 or more', retries)
  if (backoff !== undefined) {
    checkArgument(typeof backoff === 'function', 'backoff', "a function, such as () => '5s'", backoff)
    checkArgument(options.retries !== undefined, 'retries', 'given beside backoff', options.retries)
  }
  if (timeout === undefined) return { retries, backoff }
  return { retries, backoff, timeout: parseDuration(timeout, 'timeout', { minimum: 1 }) }
}

export function readFromStart(options: RetryOptions): boolean {
  // ids.map(retry) passes an index.
  if (typeof options === 'number') return false
  checkOptions(options, 'retry()', ['fromStart'])
  const { fromStart = false } = options
  checkBoolean(fromStart, 'fromStart')
  return fromStart
}

export function readSignal(options: ResultOptions): AbortSignal | undefined {
  checkOptions(options, 'result()', ['signal'])
  const { signal } = options
  checkArgument(
    signal === undefined || hasMethods(signal, 'throwIfAborted'),
    'signal',
    'an AbortSignal',
    signal,
  )
  return signal
}

export function readDefinition(definition: Handlers): Definition {
  checkOptions(definition, 'define()', ['state', 'run', 'onStatus'])
  const { run, onStatus = run } = definition
  checkArgument(typeof run === 'function', 'run', 'a function', run)
  checkArgument(typeof onStatus === 'function', 'onStatus', 'a function', onStatus)
  return { handlers: definition, state: encode(definition.state, 'state') }
}

function checkBoolean(value: unknown, name: string): void {
  checkArgument(typeof value === 'boolean', name, 'true or false', value)
}
