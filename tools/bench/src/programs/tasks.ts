// One measurement of tasks a second.
import { eventually } from '@shutdown/testing'
import pg from 'pg'
import { CONTENDERS } from '../tasks/contenders.js'
import { LOADS, makeRows, WAITING_LOAD } from '../tasks/loads.js'
import { entry, input, report } from './io.js'

export interface TasksRun {
  library: string
  variant: string
  load: string
  records: number
}

const { url, library, variant, load, records } = input<TasksRun & { url: string }>()
const rows = makeRows(records)
const waiting = new Map<number, () => void>()
let started = 0
let finished = 0

const observer = new pg.Client(url)
await observer.connect()
// @shutdown/tasks asks for lz4 by itself. The peers get it too, as they would on a tuned server.
await observer.query('ALTER ROLE CURRENT_USER SET default_toast_compression = lz4')

function onDone(serial: number): void {
  finished++
  waiting.get(serial)?.()
  waiting.delete(serial)
}

const contender = await entry(entry(CONTENDERS, library), variant)(url, onDone, load === WAITING_LOAD)

/** Starts tasks for `duration`. The clock runs until the database shows all of them done. */
const measure = async (duration: number): Promise<number> => {
  const before = started
  const began = performance.now()
  await entry(
    LOADS,
    load,
  )({
    contender,
    more: () => performance.now() < began + duration,
    nextInput: () => ({ serial: started++, rows }),
    done: ({ serial }) => new Promise((resolve) => waiting.set(serial, resolve)),
  })
  const allDone = async (): Promise<boolean> =>
    finished === started && (await observer.query(`${contender.unfinished} LIMIT 1`)).rowCount === 0
  await eventually(allDone, { interval: 2, timeout: 120_000 })
  return ((started - before) * 1000) / (performance.now() - began)
}

await measure(500)
report(await measure(2000))
