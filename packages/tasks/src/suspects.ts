// How a task that kills its process is told from those that only die with it. A suspect is a task that has died
// twice at the same point. Suspects resume one after another, each in a short trial, and the one that resumed last
// before a death goes first after it. So the cause moves to the front within a few deaths, and then dies alone.
import { keptCrashing, keptDying } from './errors.js'
import { deathsAfter, died } from './rows.js'
import type { Change, Row } from './store.js'

/** For a task that dies with no other that has been through a death. */
const DEATHS_ALONE = 4
/** The trials cannot single out a task that takes longer to kill than the longest of them. */
const DEATHS_AT_MOST = 12

const FIRST_TRIAL = 500
const LONGEST_TRIAL = 30_000
/** After so many, each trial takes twice as many suspects as the last, which bounds the wait. */
const SINGLE_TRIALS = 16

const byLastWrite = (a: Row, b: Row): number => a.updatedAt - b.updatedAt

/** What becomes of the tasks of one dead process. The changes keep their order of resuming in `updatedAt`. */
export function judge(rows: readonly Row[]): Change[] {
  const dead = rows.toSorted(byLastWrite)
  const alone = dead.filter((row) => row.deaths > 0).length === 1
  const culprit = dead.findLast((row) => deathsAfter(row) >= (alone ? DEATHS_ALONE : DEATHS_AT_MOST))
  return dead.map((row) => died(row, row === culprit ? keptDying(row, deathsAfter(row)) : undefined))
}

/**
 * What becomes of a task in whose context the process crashed. That is one death and no proof: the context of an
 * error says who opened a connection, not who broke it.
 */
export function judgeCrash(row: Row, error: unknown): Change {
  const deaths = deathsAfter(row)
  return died(row, deaths >= DEATHS_ALONE ? keptCrashing(row, deaths, error) : undefined)
}

export interface Trial {
  /** The suspects that resume now. */
  ids: string[]
  /** How long the next ones wait, unless all of these record a step or end sooner. */
  duration: number
  /** A death in this trial would fail its task, so nothing else may begin meanwhile. */
  exclusive: boolean
}

function trialDuration({ deaths }: Row): number {
  return Math.min(FIRST_TRIAL * 4 ** (deaths - 2), LONGEST_TRIAL)
}

/**
 * Whether another process holds the trials. It may have died in one, which can take a lease to show.
 * Suspects that resumed here meanwhile would keep the cause from dying alone.
 */
export function isTriedElsewhere(suspects: readonly Row[], owner: string, lease: number): boolean {
  const mayHaveDied = (row: Row): boolean =>
    Date.now() < row.updatedAt / 1000 + trialDuration(row) + lease * 1.1
  return suspects.some((row) => row.status === 'running' && row.owner !== owner && mayHaveDied(row))
}

/** Chooses among the waiting suspects, given the tasks that this process runs. */
export function nextTrial(waiting: readonly Row[], running: readonly Row[]): Trial {
  const count = Math.max(1, running.filter((row) => row.suspect).length - SINGLE_TRIALS + 1)
  const rows = waiting.toSorted((a, b) => byLastWrite(b, a)).slice(0, count)
  return {
    ids: rows.map(({ id }) => id),
    duration: Math.max(...rows.map(trialDuration)),
    exclusive: rows.some((row) => row.deaths + 1 >= DEATHS_ALONE) && running.every((row) => row.deaths === 0),
  }
}
