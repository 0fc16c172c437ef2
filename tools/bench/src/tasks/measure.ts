// One measurement in a process of its own. It prints tasks a second.
import { eventually } from '@shutdown/testing'
import pg from 'pg'
import { CONTENDERS } from './contenders.js'
import { INPUTS, LOADS, makeRows, WAITING_LOAD } from './loads.js'

const [url = '', library = '', variant, loadName = '', inputName = '', seconds] = process.argv.slice(2)
const setup = CONTENDERS[library]?.[Number(variant)]
const load = LOADS[loadName]
if (!setup || !load) throw new Error('This is run by main.js')

const rows = makeRows(INPUTS[inputName] ?? 0)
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

const contender = await setup(url, onDone, loadName === WAITING_LOAD)

/** Starts tasks for `duration`. The clock runs until the database shows all of them done. */
const measure = async (duration: number): Promise<number> => {
  const before = started
  const began = performance.now()
  await load({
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
console.log(`rate ${await measure(Number(seconds) * 1000)}`)
process.exit()
