// Each measure gets a client's driver and a way to open a fresh queue, and resolves to its cells, by title.
import { setTimeout as sleep } from 'node:timers/promises'
import { startNode } from '@shutdown/testing'
import { holderAndStandby, numbered, rollingRestarts, said, timeOf } from '@shutdown/testing/brokers/queues'
import { figure } from '../dist/report/table.js'
import { interleave, median } from '../dist/statistics.js'

const ROUNDS = 5
const CONSUME = new URL('consume.js', import.meta.url)
/** Kafka's clients get their own default settings. */
const DEFAULTS = { group: {}, concurrency: 1 }
/** How many messages give a steady CPU time. */
const MESSAGES = { bullmq: 20_000, bull: 20_000, amqp: 20_000, kafka: 100_000, rocketmq: 5000, sqs: 5000 }

const range = (times) => {
  const [middle, least, most] = [median(times), Math.min(...times), Math.max(...times)].map((ms) =>
    figure(ms),
  )
  return `${middle} ms (${least} to ${most})`
}

/** The rounds mostly wait, so they overlap. Each begins its timed part at another point of a poll or a heartbeat. */
const rounds = (withSite, measure) =>
  Promise.all(
    Array.from({ length: ROUNDS }, (_, round) =>
      sleep(round * 1300).then(() => withSite((site) => measure(site, round * 700))),
    ),
  )

async function takeOver(site, phase, settings, drain) {
  const [holder, standby] = await holderAndStandby(site, { ...DEFAULTS, ...settings })
  await sleep(phase)
  const from = Date.now() + drain
  holder.signal()
  return (await timeOf(standby, 'start m0', 120_000)) - from
}

export async function lostAndTwice(site) {
  const { published, workers } = await rollingRestarts(site)
  const starts = said('start', ...workers)
  const lost = published.length - new Set(said('done', ...workers)).size
  const twice = starts.length - new Set(starts).size + (await site.leftOver()).length
  return `${lost}, ${twice}`
}

export const measures = {
  /** From the end of the drain, 2 s into a limit of 3 s, to the start on an idle second worker. */
  async handback(_driver, withSite) {
    const time = async (behaviour) =>
      range(
        await rounds(withSite, (site, phase) => takeOver(site, phase, { behaviour, timeout: '3s' }, 2000)),
      )
    return {
      'Handler ends at its signal': await time('throws-at-abort'),
      'Handler does not': await time('stuck'),
    }
  },

  /** The same from the signal, for a worker that it simply kills. */
  async killed(_driver, withSite) {
    const settings = { behaviour: 'stuck', justExits: true }
    return {
      'Worker just exits': range(await rounds(withSite, (site, phase) => takeOver(site, phase, settings, 0))),
    }
  },

  async idle(_driver, withSite) {
    const times = await rounds(withSite, async (site, phase) => {
      const worker = await site.startWorker(DEFAULTS)
      await sleep(1000 + phase)
      return (await worker.stop()).took
    })
    return { 'Idle exit': range(times) }
  },

  /** Bare and wrapped take turns. */
  async cpu({ client, label }, withSite) {
    const count = MESSAGES[label]
    const times = await interleave([false, true], ROUNDS, (wrapped) =>
      withSite(async (site, { port }) => {
        const ids = numbered(count)
        while (ids.length > 0) await site.publish(ids.splice(0, 20_000))
        const args = [JSON.stringify({ client, wrapped, port, queue: site.name, count })]
        const child = startNode(CONSUME, { args })
        const [, time] = await child.waitFor(/cpu (\S+)\n/, 120_000).finally(() => child.kill())
        return Number(time)
      }),
    )
    const [bare, wrapped] = [...times.values()].map((samples) => `${figure(median(samples), 1)} µs`)
    return { 'CPU, bare': bare, 'CPU, wrapped': wrapped }
  },

  restarts: (_driver, withSite) => withSite(async (site) => ({ 'Lost, twice': await lostAndTwice(site) })),

  /** Last, as it leaves no broker. */
  async dead(_driver, withSite) {
    const exit = (fail) =>
      withSite(async (site, broker) => {
        await site.publish(['m0'])
        const worker = await site.startWorker({ behaviour: 'slow', timeout: '3s' })
        await Promise.all([worker.waitFor('start m0'), site.disconnect()])
        const frozen = await fail(broker)
        const { code, signal, took } = await worker.stop()
        frozen?.[Symbol.dispose]()
        return `exit ${code ?? signal} in ${figure(took / 1000, 1)} s`
      })
    return {
      'Broker frozen': await exit((broker) => broker.freeze()),
      'Broker killed': await exit((broker) => broker.kill()),
    }
  },
}
