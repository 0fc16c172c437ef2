import type { TaskStatus } from './types.js'

/**
 * The version of what is stored. A release opens every earlier format, and refuses a later one.
 * A table that earlier releases can ignore needs no new version, so that they can run beside this one.
 */
export const FORMAT = 1

/** How long a store waits for its database, in milliseconds: a little less than the ledger waits for the store. */
export const STORE_TIMEOUT = 9000

export const WAITING: readonly TaskStatus[] = ['pending', 'interrupted']
export const UNFINISHED: readonly TaskStatus[] = [...WAITING, 'running']
export const FINISHED: readonly TaskStatus[] = ['done', 'failed', 'cancelled']
export const STATUSES: readonly TaskStatus[] = [...UNFINISHED, ...FINISHED]

/** JSON text, which no store looks into. Null stands for `undefined`. */
export type Json = string | null

export interface Row {
  id: string
  name: string
  status: TaskStatus
  input: Json
  state: Json
  result: Json
  error: Json
  /** The process that claimed it last. Null while it has not begun, or is to begin again. */
  owner: string | null
  /** Counts the claims, and fences the writes of each. */
  claim: number
  /** Counts this claim's writes of checkpoints and steps, so that one which arrives late cannot undo a newer one. */
  step: number
  /** Whether its process died twice or more at the same point of it, and it has made no progress since. */
  suspect: boolean
  /** How many times in a row it died in the state that `diedIn` is a hash of. */
  deaths: number
  diedIn: string | null
  /** Microseconds since 1970, like `updatedAt`. */
  createdAt: number
  updatedAt: number
}

/** What the app gave, which may be large. */
export const VALUES: readonly (keyof Row)[] = ['input', 'state', 'result']

/** What every change writes. The state is written only by a checkpoint, and the rest never changes. */
export const CHANGING = [
  'status',
  'result',
  'error',
  'owner',
  'claim',
  'step',
  'suspect',
  'deaths',
  'diedIn',
  'updatedAt',
] as const satisfies (keyof Row)[]

/** Tells a task from an earlier one of the same id, which has expired. */
export type TaskKey = Pick<Row, 'id' | 'createdAt'>

export interface StepRecord {
  name: string
  /** If so, `result` is what the step threw. */
  failed: boolean
  result: Json
  /** Microseconds since 1970. Null if the release that recorded it kept no time. */
  at: number | null
}

/**
 * A failure is stored under this and the step's name. No step's name has a control character, so a release that
 * knows nothing of failures never takes one for a result, and still deletes it with its task.
 */
export const FAILURE_MARK = '\x01'

export const storedName = ({ name, failed }: StepRecord): string => (failed ? FAILURE_MARK + name : name)

export function toStepRecord(stored: string, result: Json, at: number | null): StepRecord {
  const failed = stored.startsWith(FAILURE_MARK)
  return { name: failed ? stored.slice(1) : stored, failed, result, at }
}

export interface Tally {
  status: TaskStatus
  count: number
  /** The earliest `createdAt`. */
  oldest: number
}

export interface Change {
  /** What the row becomes. */
  row: Row
  /** It applies only to a row of the same `id` and `createdAt`, this status and claim, and no later step. */
  from: Pick<Row, 'status' | 'claim' | 'step'>
  writesState: boolean
  /** They are recorded only if the change applies. */
  steps?: readonly StepRecord[]
}

export interface Query {
  names: readonly string[]
  statuses: readonly TaskStatus[]
  suspect: readonly boolean[]
  /** By `createdAt`, then `id`. */
  order: 'oldest' | 'newest'
  /** Only rows that sort before this one. */
  before?: TaskKey
  limit: number
  /** False gives null for each input, state and result. */
  values?: boolean
}

/** Resolves to the task that has the row's id already, if one has. */
export type InsertInTransaction = (row: Row) => Promise<Pick<Row, 'id' | 'name' | 'input'> | undefined>

/**
 * What a database does for the ledger; every decision is made above it. A write is durable when it resolves,
 * and may or may not have happened when it rejects. Only `count` costs more for there being finished rows.
 */
export interface Store {
  /** Creates what is missing, and resolves to the stored format. It changes nothing in a ledger of another format. */
  open(): Promise<number>
  /**
   * Adds the rows whose ids are free, and resolves to those ids. No id comes twice in one call.
   * With `areFresh`, each id is random and has never been sent, so the store need not look whether it is free.
   */
  insert(rows: readonly Row[], areFresh?: boolean): Promise<string[]>
  /** Checks a transaction of the app's, and gives a way to insert in it. */
  join(transaction: unknown): InsertInTransaction
  /** Makes each change whose condition holds, and resolves to their ids. No id comes twice in one call. */
  update(changes: readonly Change[]): Promise<string[]>
  get(id: string): Promise<Row | undefined>
  find(query: Query): Promise<Row[]>
  /** Those of the ids whose tasks are waiting or running. */
  unfinished(ids: readonly string[]): Promise<string[]>
  /** One tally for each status that tasks of this name have. */
  count(name: string): Promise<Tally[]>
  /** A task's recorded steps, by their claim and then their time. With `values` false, each result is null. */
  steps(task: TaskKey, values?: boolean): Promise<StepRecord[]>
  /** Deletes the steps that a task recorded up to this claim: all of them, or those that failed. */
  forgetSteps(task: TaskKey & Pick<Row, 'claim'>, which: 'all' | 'failed'): Promise<void>
  /** Has the owner's lease last at least `duration` milliseconds from now, by the database's clock. */
  renew(owner: string, duration: number): Promise<void>
  /**
   * Makes sure that the owner holds a lock which ends with this process, where the database has such locks.
   * `onLost` is called if it ends sooner: the lock must then be taken again at once.
   */
  lock(owner: string, onLost: () => void): Promise<void>
  /** Ends the lease of each process whose lock shows it dead, and resolves to whether there was one. */
  endDeadLeases(): Promise<boolean>
  /** The running rows of an owner. */
  owned(owner: string): Promise<Pick<Row, 'id' | 'claim'>[]>
  /** Running rows whose owner has no lease. */
  orphans(limit: number): Promise<Row[]>
  /** The names that have waiting rows. */
  waitingNames(): Promise<string[]>
  /**
   * Deletes leases that have run out, and tasks that finished before `time`, with their steps. It resolves to how
   * many tasks and steps it deleted. From `limit` on, there may be more.
   */
  purge(names: readonly string[], time: number, limit: number): Promise<number>
  /** Lets go of its locks, and of what it opened itself. A later call opens that again. */
  close(): Promise<void>
}
