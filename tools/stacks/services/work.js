// What every service does for work: it waits, and then writes to the suite's collector, as it would to a database.
import { setTimeout as sleep } from 'node:timers/promises'

export const HOST = '127.0.0.1'
export const PORT = Number(process.env.PORT)

export async function work(name, ms = 1500) {
  console.log(`began ${name}`)
  await sleep(ms)
  await save(name)
  return name
}

export async function save(name) {
  await (await fetch(`${process.env.COLLECTOR}/saved`, { method: 'POST', body: name })).text()
}

/** What a service does in its own stop, such as to flush a buffer. */
export async function cleanUp(name = 'clean-up') {
  await sleep(300)
  await save(name)
}

export const ready = () => console.log('Ready')
