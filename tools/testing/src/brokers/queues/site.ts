import type { Child } from '../../child.js'
import { startNode } from '../../node.js'
import { eventually } from '../../support.js'
import type { Broker } from '../broker.js'
import type { Driver, TestQueue } from './drivers.js'
import type { WorkerSettings } from './worker.js'

/** A fresh queue on a broker, and the worker processes on it. They all end when it is disposed. */
export interface Site extends Omit<TestQueue, 'close'>, AsyncDisposable {
  name: string
  /** Does not wait for it to connect. */
  spawnWorker(settings?: WorkerSettings): Child
  startWorker(settings?: WorkerSettings): Promise<Child>
  /** Closes this process's own connection, before the broker is ended. */
  disconnect(): Promise<unknown>
}

const WORKER = new URL('worker.js', import.meta.url)
/** Counted for each broker, since RocketMQ starts with a fixed list of topics. */
const opened = new WeakMap<Broker, number>()

export async function openSite(driver: Driver, broker: Broker, queueArguments?: object): Promise<Site> {
  const count = opened.get(broker) ?? 0
  opened.set(broker, count + 1)
  const name = `queue${count}`
  const { close, ...queue } = await driver.open(broker.port, name, queueArguments)
  const workers: Child[] = []
  let closed: Promise<unknown> | undefined

  const site: Site = {
    ...queue,
    name,
    spawnWorker(settings) {
      const all = { client: driver.client, port: broker.port, queue: name, concurrency: 2, ...settings }
      const worker = startNode(WORKER, { args: [JSON.stringify(all)] })
      workers.push(worker)
      return worker
    },
    async startWorker(settings) {
      const worker = site.spawnWorker(settings)
      await worker.waitFor('ready @')
      return worker
    },
    disconnect() {
      closed ??= close()
      return closed
    },
    async [Symbol.asyncDispose]() {
      await Promise.all([site.disconnect(), ...workers.map((worker) => worker[Symbol.asyncDispose]())])
    },
  }
  return site
}

/** The ids in the lines of one kind, such as `start` or `done`. */
export function said(kind: string, ...workers: Child[]): string[] {
  const lines = workers.flatMap((worker) => [...worker.stdout.matchAll(new RegExp(`^${kind} (\\S+)`, 'gm'))])
  return lines.map(([, id]) => `${id}`).sort()
}

/** When the worker printed a line that begins so. */
export async function timeOf(worker: Child, start: string, timeout?: number): Promise<number> {
  const [, time] = await worker.waitFor(new RegExp(`^${start}.*@(\\d+)\\n`, 'm'), timeout)
  return Number(time)
}

export function numbered(count: number, prefix = 'm'): string[] {
  return Array.from({ length: count }, (_, index) => `${prefix}${index}`)
}

/** Two workers that have both joined, and one message, which the first of them has begun. */
export async function holderAndStandby(site: Site, settings: WorkerSettings): Promise<[Child, Child]> {
  const [one, other] = await Promise.all([site.startWorker(settings), site.startWorker(settings)])
  await site.joinedBy?.(2)
  await site.publish(['m0'])
  await eventually(() => said('start', one, other).length > 0)
  return said('start', one).length > 0 ? [one, other] : [other, one]
}

/** Two workers take 5,000 messages while each is replaced five times, always in the middle of a batch. */
export async function rollingRestarts(site: Site): Promise<{ published: string[]; workers: Child[] }> {
  const start = (): Promise<Child> => site.startWorker({ concurrency: 10 })
  const workers: Child[] = await Promise.all([start(), start()])
  const published: string[] = []
  // The list grows as it is read.
  for (const [round, oldest] of workers.entries()) {
    if (round === 10) break
    await site.joinedBy?.(2)
    const ids = numbered(500, `r${round}-`)
    published.push(...ids)
    const publishing = site.publish(ids)
    await oldest.waitFor(/^start /m)
    await Promise.race([oldest.waitFor(`start r${round}-`).catch(() => {}), publishing])
    oldest.signal()
    workers.push(await start())
    await Promise.all([publishing, site.joinedBy && oldest.exited])
  }
  await eventually(() => new Set(said('done', ...workers)).size >= published.length, { interval: 200 })
  await Promise.all(workers.map((worker) => worker.stop()))
  return { published: published.sort(), workers }
}
