// One measurement of steps a second.
import { CONTENDERS } from '../tasks/steps.js'
import { entry, input, report } from './io.js'

export interface StepsRun {
  name: string
  atATime: number
  steps: number
}

const { url, name, atATime, steps } = input<StepsRun & { url: string }>()
const runTask = await entry(CONTENDERS, name)(url)

/** Starts tasks for `duration`. The clock runs until all of them are done. */
const measure = async (length: number, duration: number): Promise<number> => {
  const began = performance.now()
  let done = 0
  const caller = async (): Promise<void> => {
    for (; performance.now() < began + duration; done += length) await runTask(length)
  }
  await Promise.all(Array.from({ length: atATime }, caller))
  return (done * 1000) / (performance.now() - began)
}

await measure(20, 500)
report(await measure(steps, 2000))
