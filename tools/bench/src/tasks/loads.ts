import { AT_A_TIME, type Contender, type Input } from './contenders.js'

export interface Driver {
  contender: Contender
  /** Whether to start more. */
  more(): boolean
  nextInput(): Input
  done(input: Input): Promise<void>
}

const times = <T>(make: () => T): T[] => Array.from({ length: AT_A_TIME }, make)

export const WAITING_LOAD = '64 callers, each waits until done'

export const LOADS: Record<string, (driver: Driver) => Promise<unknown>> = {
  [WAITING_LOAD]: ({ contender, more, nextInput, done }) =>
    Promise.all(
      times(async () => {
        while (more()) {
          const input = nextInput()
          await Promise.all([done(input), contender.start(input)])
        }
      }),
    ),

  '64 callers, none waits': ({ contender, more, nextInput }) =>
    Promise.all(
      times(async () => {
        while (more()) await contender.start(nextInput())
      }),
    ),

  'one caller, 64 in each call': async ({ contender, more, nextInput }) => {
    while (more()) await contender.startMany(times(nextInput))
  },
}

/** By the number of records in them. */
export const INPUTS: Record<string, number> = { '100 B': 1, '64 KB': 750 }

export function makeRows(count: number): unknown[] {
  return Array.from({ length: count }, (_, index) => ({
    customer: crypto.randomUUID(),
    month: '2026-12',
    amount: (index * 7919) % 100_000,
  }))
}
