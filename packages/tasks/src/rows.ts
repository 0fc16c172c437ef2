// Every way in which a row can change. Nothing here reads or writes a store.
import { createHash } from 'node:crypto'
import { decode } from './json.js'
import {
  type Change,
  type Json,
  type Row,
  STATUSES,
  type StepRecord,
  type Tally,
  UNFINISHED,
} from './store.js'
import { encodeError } from './thrown.js'
import type { RecordedStep, Task, TaskCount, TaskSummary } from './types.js'

const INNOCENT = { suspect: false, deaths: 0, diedIn: null } as const

const hash = (state: Json): string => createHash('sha256').update(`${state}`).digest('base64url')

let lastTime = 0

/** Microseconds that never repeat, so that tasks started within a millisecond keep their order. */
export function now(): number {
  lastTime = Math.max(Date.now() * 1000, lastTime + 1)
  return lastTime
}

export interface NewTask extends Pick<Row, 'id' | 'name' | 'input' | 'state'> {
  /** Whether its id is random and has never been sent to the store. */
  isFresh?: boolean
}

/** With an owner, it is claimed by the write that records it. */
export function newRow(task: NewTask, owner: string | null): Row {
  const time = now()
  return {
    id: task.id,
    name: task.name,
    status: owner ? 'running' : 'pending',
    input: task.input,
    state: task.state,
    result: null,
    error: null,
    owner,
    claim: owner ? 1 : 0,
    step: 0,
    ...INNOCENT,
    createdAt: time,
    updatedAt: time,
  }
}

function change(row: Row, fields: Partial<Row>, step: number = row.step): Change {
  return {
    row: { ...row, ...fields, updatedAt: now() },
    from: { status: row.status, claim: row.claim, step },
    writesState: 'state' in fields,
  }
}

/** A task that has not begun takes the state of today's definition, if that has one. */
export function stateOf(row: Row, initial: Json): Json {
  return row.owner === null ? (initial ?? row.state) : row.state
}

export function claimed(row: Row, owner: string, initial: Json = null): Change {
  const state = stateOf(row, initial)
  const fields = { status: 'running', owner, claim: row.claim + 1, step: 0 } as const
  return change(row, state === row.state ? fields : { ...fields, state })
}

function progressed(row: Row, fields: Partial<Row>): Change {
  // It applies at its own step too, so that it can be sent again when the reply is lost.
  return change(row, { ...fields, step: row.step + 1 }, row.step + 1)
}

/** A handler that ignores its state repeats its checkpoints, and is a suspect again when it is back where it died. */
export function checkpointed(row: Row, state: Json): Change {
  return progressed(row, { state, suspect: row.deaths > 1 && hash(state) === row.diedIn })
}

/** Progress that no later run can repeat, so the task cannot die at the same point as before. */
export function advanced(row: Row, steps: readonly StepRecord[] = []): Change {
  return { ...progressed(row, { suspect: false, diedIn: null }), steps }
}

export function completed(row: Row, result: Json): Change {
  return change(row, { status: 'done', result })
}

export function failed(row: Row, error: unknown): Change {
  return change(row, { status: 'failed', error: encodeError(error) })
}

export function released(row: Row): Change {
  return change(row, { status: 'interrupted' })
}

/** How many times in a row it has died at the same point, if it dies now. */
export function deathsAfter(row: Row): number {
  return hash(row.state) === row.diedIn ? row.deaths + 1 : 1
}

/** Its process died. With a verdict, the task is taken for the cause. */
export function died(row: Row, verdict?: Error): Change {
  const deaths = deathsAfter(row)
  const error = verdict ? encodeError(verdict) : null
  const status = verdict ? 'failed' : 'interrupted'
  return change(row, { status, error, suspect: deaths > 1, deaths, diedIn: hash(row.state) })
}

/** Another task was found to be the cause of its deaths. */
export function pardoned(row: Row): Change {
  return change(row, { suspect: false, deaths: 1 })
}

export function cancelled(row: Row): Change {
  // At any step, or a task that checkpoints quickly would always be one ahead of its cancellation.
  return change(row, { status: 'cancelled' }, Number.MAX_SAFE_INTEGER)
}

export function retried(row: Row): Change {
  return change(row, { status: 'pending', error: null, ...INNOCENT })
}

export function restarted(row: Row, state: Json): Change {
  return change(row, { status: 'pending', error: null, ...INNOCENT, owner: null, state })
}

export function toSummary(row: Row): TaskSummary {
  return {
    id: row.id,
    name: row.name,
    status: row.status,
    error: decode(row.error),
    attempt: row.claim,
    createdAt: new Date(row.createdAt / 1000),
    updatedAt: new Date(row.updatedAt / 1000),
  }
}

export function toTask<Input, State, Result>(row: Row, initial: Json = null): Task<Input, State, Result> {
  return Object.assign(toSummary(row), {
    input: decode<Input>(row.input),
    state: decode<State>(stateOf(row, initial)),
    result: decode<Result>(row.result),
  })
}

export function toRecordedStep({ name, failed, at }: StepRecord, task: Row): RecordedStep {
  return { name, status: failed ? 'failed' : 'done', at: new Date((at ?? task.createdAt) / 1000) }
}

export function toCount(tallies: readonly Tally[]): TaskCount {
  const counts = STATUSES.map((status) => [
    status,
    tallies.find((each) => each.status === status)?.count ?? 0,
  ])
  const times = tallies.filter(({ status }) => UNFINISHED.includes(status)).map(({ oldest }) => oldest)
  const oldest = times.length > 0 ? new Date(Math.min(...times) / 1000) : undefined
  return { ...Object.fromEntries(counts), oldest }
}
