// One replica. It says when every job has begun a step of real work in it.
import { setTimeout as sleep } from 'node:timers/promises'
import { CONTENDERS } from '../tasks/recovery.js'
import { entry, input } from './io.js'

export interface Replica {
  name: string
  address: string
  role: 'first' | 'heir'
  count: number
  stepLength: number
}

const { name, address, role, count, stepLength } = input<Replica>()
const working = new Set<number>()

const start = await entry(CONTENDERS, name).serve(address, {
  count,
  work(serial, signal) {
    if (!working.has(serial) && working.add(serial).size === count) console.log('all working')
    return sleep(stepLength, undefined, { signal })
  },
})

if (role === 'first') await Promise.all(Array.from({ length: count }, (_, serial) => start(serial)))
setInterval(() => {}, 60_000)
console.log('serving')
