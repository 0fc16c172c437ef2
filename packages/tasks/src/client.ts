import { randomUUIDv7 } from 'node:crypto'
import { getHeapStatistics } from 'node:v8'
import { checkArgument, checkOptions, type ShutdownError } from '@shutdown/core'
import { checkKey, isKey } from './arguments.js'
import { idTaken, isOutage, label, listTooLarge, notFound, unconfirmed } from './errors.js'
import { sameJson, sizeOf, snapshot } from './json.js'
import type { Ledger } from './ledger.js'
import { readFromStart, readListOptions, readSignal } from './options.js'
import type { Results } from './results.js'
import {
  cancelled,
  type NewTask,
  newRow,
  restarted,
  retried,
  toCount,
  toRecordedStep,
  toSummary,
  toTask,
} from './rows.js'
import { currentRun } from './run.js'
import type { Runner, RunnerParts } from './runner.js'
import { latestByName } from './steps.js'
import { type Change, type Json, type Query, type Row, UNFINISHED } from './store.js'
import type { ListOptions, RecordedStep, RetryOptions, Started, Task, TaskKind, TaskStatus } from './types.js'

/** Whole tasks are read so many at a time, as each may hold 3 MiB. */
const LIST_PAGE = 32

export interface ClientParts extends Pick<RunnerParts, 'shutdown' | 'ledger' | 'definitions'> {
  runner: Runner
  results: Results
}

/** An id from a URL may be anything; one that no task can have is simply not found. */
function canExist(id: string): boolean {
  checkArgument(typeof id === 'string', 'id', 'a string', id)
  return isKey(id)
}

/** A task waits for a store that is down, since that is no fault of its own. Any other caller is told. */
export function patiently<T>(call: () => Promise<T>): Promise<T> {
  return currentRun()?.outlastOutage(call) ?? call()
}

export async function findRow(ledger: Ledger, id: string): Promise<Row | undefined> {
  return canExist(id) ? ledger.use((store) => store.get(id)) : undefined
}

/** Refuses a list that could fill the heap, before it does. */
async function readWhole(ledger: Ledger, query: Query): Promise<Row[]> {
  const budget = getHeapStatistics().heap_size_limit / 8
  const rows: Row[] = []
  for (let size = 0, more = true; more;) {
    const limit = Math.min(LIST_PAGE, query.limit - rows.length)
    const page = await ledger.use((store) =>
      store.find({ ...query, limit, before: rows.at(-1) ?? query.before }),
    )
    rows.push(...page)
    size += sizeOf(...page.flatMap(({ input, state, result }) => [input, state, result]))
    if (size > budget) throw listTooLarge(rows.length, budget)
    more = page.length === limit && rows.length < query.limit
  }
  return rows
}

/** The methods for the tasks of one name, whether or not this process defines it. */
export function createClient(name: string, parts: ClientParts): TaskKind {
  const { shutdown, ledger, definitions, runner, results } = parts
  const initialState = (): Json => definitions.get(name)?.state ?? null

  async function find(id: string): Promise<Row | undefined> {
    const row = await findRow(ledger, id)
    return row?.name === name ? row : undefined
  }

  /** Resolves to the task that has the id already, if one has. */
  async function insert(task: NewTask, input: unknown): Promise<Row | undefined> {
    for (;;) {
      try {
        const inserting = definitions.has(name)
          ? runner.start(task, input)
          : ledger.insert(newRow(task, null), task.isFresh)
        if (await inserting) return undefined
      } catch (error) {
        // Only the reply may have been lost.
        task.isFresh = false
        throw isOutage(error) ? unconfirmed(task, error as ShutdownError) : error
      }
      const existing = await findRow(ledger, task.id)
      // It can have expired since the insert was refused.
      if (existing) return existing
    }
  }

  /** Changes a task that has one of `statuses`, and looks again if another process changed it first. */
  function move(
    id: string,
    statuses: readonly TaskStatus[],
    to: (row: Row) => Change | Promise<Change>,
  ): Promise<Row | undefined> {
    return shutdown.scope(`a change to ${label({ name, id })}`).run(async () => {
      for (;;) {
        const row = await find(id)
        if (!row || !statuses.includes(row.status)) return undefined
        if (await ledger.update(await to(row))) return row
      }
    })
  }

  async function restart(row: Row): Promise<Change> {
    await ledger.use((store) => store.forgetSteps(row, 'all'))
    return restarted(row, initialState())
  }

  async function resume(row: Row): Promise<Change> {
    await ledger.use((store) => store.forgetSteps(row, 'failed'))
    return retried(row)
  }

  async function list(options: ListOptions): Promise<Task[]> {
    const chosen = readListOptions(options)
    const before = options.before === undefined ? undefined : await find(options.before)
    const expected = `the id of a stored ${name} task`
    checkArgument(before || options.before === undefined, 'before', expected, options.before)
    const query: Query = { ...chosen, names: [name], suspect: [false, true], order: 'newest', before }
    if (!query.values) return (await ledger.use((store) => store.find(query))).map(toSummary) as Task[]
    return (await readWhole(ledger, query)).map((row) => toTask(row, initialState()))
  }

  async function steps(id: string): Promise<RecordedStep[]> {
    const row = await find(id)
    if (!row) return []
    const records = latestByName(await ledger.use((store) => store.steps(row, false)))
    return Array.from(records.values(), (record) => toRecordedStep(record, row))
  }

  return {
    name,

    async start(value, options = {}): Promise<Started> {
      checkOptions(options, 'start()', ['id', 'transaction'])
      const { id = randomUUIDv7(), transaction } = options
      checkKey(id, 'id')
      const { json: input, copy } = snapshot(value, 'input')
      const task: NewTask = { id, name, input, state: initialState(), isFresh: id !== options.id }
      const existing = await shutdown
        .scope(() => `the start of ${label(task)}`)
        .run(() =>
          transaction === undefined
            ? patiently(() => insert(task, copy))
            : ledger.insertIn(transaction, newRow(task, null)),
        )
      if (existing && (existing.name !== name || !sameJson(existing.input, input)))
        throw idTaken(existing, name)
      return { id, created: !existing }
    },

    async get(id) {
      const row = await patiently(() => find(id))
      return row && toTask(row, initialState())
    },

    async result(id, options = {}) {
      const signal = readSignal(options)
      if (!canExist(id)) throw notFound({ name, id })
      return results.of({ name, id }, signal)
    },

    list: (options: ListOptions = {}) => patiently(() => list(options)),

    steps: (id) => patiently(() => steps(id)),

    count: async () => toCount(await patiently(() => ledger.use((store) => store.count(name)))),

    async retry(id, options: RetryOptions = {}) {
      const to = readFromStart(options) ? restart : resume
      return (await patiently(() => move(id, ['failed', 'cancelled'], to))) !== undefined
    },

    async cancel(id) {
      const row = await patiently(() => move(id, UNFINISHED, cancelled))
      // A run in another process learns of it at its next write or renewal.
      if (row) runner.disown(row)
      return row !== undefined
    },
  }
}
