import type { Duration } from '@shutdown/core'
import type { Storable, Stored } from './json-types.js'
import type { Store } from './store.js'

export type TaskStatus = 'pending' | 'running' | 'interrupted' | 'done' | 'failed' | 'cancelled'

export interface TaskError {
  name: string
  message: string
  code?: string
  stack?: string
  cause?: TaskError
}

/** A task without its input, state and result. */
export interface TaskSummary {
  id: string
  name: string
  status: TaskStatus
  /** Set when `failed`. */
  error: TaskError | undefined
  /** How often a process has taken it up. */
  attempt: number
  createdAt: Date
  updatedAt: Date
}

/** A task as the store has it. */
export interface Task<Input = unknown, State = unknown, Result = unknown> extends TaskSummary {
  input: Input
  /** The last checkpoint, or the definition's `state` before the first. */
  state: State
  /** Set when `done`. */
  result: Result | undefined
}

export interface StepOptions {
  /** How many more times to call a function that throws or times out. Default: 0. */
  retries?: number
  /**
   * The pause before the next try, or false for no more. `tries` is 1 after the first.
   * Default, and for `undefined`: a growing pause, or the error's `Retry-After` if that is longer.
   */
  backoff?(error: StepError, tries: number): Duration | false | undefined
  /** The limit of each try. Default: none. */
  timeout?: Duration
}

/** What a step's function threw, with the fields that clients of HTTP APIs set. */
export interface StepError extends Error {
  code?: unknown
  status?: unknown
}

export interface StepContext {
  /** Aborts with the task's signal, and at the try's `timeout`. */
  readonly signal: AbortSignal
}

export interface RecordedStep {
  name: string
  status: 'done' | 'failed'
  at: Date
}

/** The number of tasks in each status. */
export interface TaskCount extends Record<TaskStatus, number> {
  /** When the oldest unfinished task was created. */
  oldest: Date | undefined
}

export interface TaskContext<State = undefined> {
  readonly id: string
  /** Where this run begins: the last checkpoint, or the definition's `state`. */
  readonly state: State
  /** 1 on the first run, and higher on each later one, so it can fence writes of your own. */
  readonly attempt: number
  /** Aborts when the task is handed over, cancelled, or lost to another process. */
  readonly signal: AbortSignal
  /** Resolves once `state` is recorded. Rejects when this run must end: let that error through. */
  readonly checkpoint: (state: Storable<State>) => Promise<void>
  /**
   * Calls `work` and records its result or its error. A later run gets that back, and does not call `work`.
   * It also rejects when this run must end: let that error through.
   */
  readonly step: <T>(
    name: string,
    work: (context: StepContext) => T,
    options?: StepOptions,
  ) => Promise<Stored<Awaited<T>>>
}

export interface TaskDefinition<Input, State, Result> {
  /** The state of a task that has made no checkpoint yet. */
  state?: State
  run(input: Input, context: TaskContext<Stored<State>>): Result | PromiseLike<Result>
  /** Called after each change of status that this process records. A stop waits for it; a failure is logged. */
  onStatus?(task: Task<NoInfer<Input>, NoInfer<Stored<State>>>): unknown
}

export interface StartOptions {
  /** Starting the same id again gives the same task. Default: a UUID of version 7. */
  id?: string
  /** A pg client, a MongoDB session or a function that runs SQL. The task exists if and when that commits. */
  transaction?: RunSql | object
}

/** Runs a statement in a transaction of yours, and resolves to its rows. `$1`, `$2`… each come once, in order. */
export type RunSql = (sql: string, values: (string | null)[]) => PromiseLike<unknown>

export interface Started {
  id: string
  /** False when a task of this id was there already. */
  created: boolean
}

export interface ListOptions {
  status?: TaskStatus | readonly TaskStatus[]
  /** Default: 100. At most 10,000. */
  limit?: number
  /** For the next page: the id of the last task of this one. */
  before?: string
  /** False leaves out each task's input, state and result. Default: true. */
  values?: boolean
}

export interface ResultOptions {
  /** Ends the wait, and not the task. */
  signal?: AbortSignal
}

export interface RetryOptions {
  /** Forgets the task's checkpoint and recorded steps. Default: false. */
  fromStart?: boolean
}

/** The tasks of one name. */
export interface TaskKind<Input = unknown, State = unknown, Result = unknown> {
  readonly name: string
  /** Resolves once the task is recorded. From then on it survives this process. */
  start(input: Storable<Input>, options?: StartOptions): Promise<Started>
  get(id: string): Promise<Task<Input, State, Result> | undefined>
  /** Waits until the task has ended. Rejects if it failed, was cancelled or does not exist. */
  result(id: string, options?: ResultOptions): Promise<Result>
  /** Newest first. */
  list(options: ListOptions & { values: false }): Promise<TaskSummary[]>
  list(options?: ListOptions): Promise<Task<Input, State, Result>[]>
  /** The recorded steps of a task, oldest first. */
  steps(id: string): Promise<RecordedStep[]>
  count(): Promise<TaskCount>
  /** Resumes a `failed` or `cancelled` task where it ended, and forgets its failed steps. False if there is no such task. */
  retry(id: string, options?: RetryOptions): Promise<boolean>
  retry(id: string): Promise<boolean>
  /** Ends an unfinished task, wherever it runs. False if there is no such task. */
  cancel(id: string): Promise<boolean>
}

export interface TasksOptions {
  /** From `sqliteStore`, `postgresStore` or `mongodbStore`. */
  store: Store
  /** How many tasks this process runs at a time, new and resumed together. Default: 16. */
  concurrency?: number
  /** How long a process may be silent before others take its tasks. Default: 10 s. */
  lease?: Duration
  /** How long a finished task is kept; `Infinity` for ever. Default: 7 days. */
  retention?: Duration
}

/** Refuses a handler that expects, say, a Date in its input, where it will get a string. */
type ArrivesAsDeclared<Input> = [Stored<Input>] extends [Input]
  ? unknown
  : { 'The input arrives as JSON, so declare it as': Stored<Input> }

export interface Tasks {
  /** From this call on, the process also takes up the waiting tasks of this name. */
  define<Input = void, State = undefined, Result = void>(
    name: string,
    definition: TaskDefinition<Input, State, Result> & NoInfer<ArrivesAsDeclared<Input>>,
  ): TaskKind<Input, Stored<State>, Stored<Result>>
  /** The methods that `define` returns, for a process that must never run the task. */
  client<Input = unknown, State = unknown, Result = unknown>(
    name: string,
  ): TaskKind<Stored<Input>, Stored<State>, Stored<Result>>
  /** Reads a task of any name, defined here or not. */
  get(id: string): Promise<Task | undefined>
}
