// How soon another worker has a message that a stopped one did not finish, and how soon an idle one exits.
import { setTimeout as sleep } from 'node:timers/promises'
import * as brokers from '@shutdown/testing/brokers'
import * as queues from '@shutdown/testing/brokers/queues'
import type { Benchmark } from '../benchmark.js'
import { summary, table } from '../report/table.js'

/** `phase` moves the timed part to another point of a poll or a heartbeat. */
type Timing = (site: queues.Site, phase: number) => Promise<number>

const CLIENTS = [
  { name: 'BullMQ 6', driver: queues.bullmq6, needs: [brokers.hasRedis] },
  { name: 'BullMQ 5', driver: queues.bullmq5, needs: [brokers.hasRedis] },
  { name: 'Bull', driver: queues.bull, needs: [brokers.hasRedis] },
  { name: 'RabbitMQ', driver: queues.amqp, needs: [brokers.hasRabbitmq] },
  { name: 'KafkaJS', driver: queues.kafka, needs: [brokers.hasKafka] },
  { name: 'Confluent', driver: queues.confluent, needs: [brokers.hasKafka, brokers.hasConfluent] },
  { name: 'RocketMQ', driver: queues.stockRocketmq, needs: [brokers.hasRocketmq] },
  { name: 'RocketMQ, tuned', driver: queues.rocketmq, needs: [brokers.hasRocketmq] },
  { name: 'SQS, on ElasticMQ', driver: queues.sqs, needs: [brokers.hasElasticmq] },
]
/** Kafka's clients get their own default settings. */
const DEFAULTS = { group: {}, concurrency: 1 }

/** From `drain` milliseconds after the signal to the start on an idle second worker. */
const takeOver =
  (settings: Parameters<typeof queues.holderAndStandby>[1], drain: number): Timing =>
  async (site, phase) => {
    const [holder, standby] = await queues.holderAndStandby(site, { ...DEFAULTS, ...settings })
    await sleep(phase)
    const from = Date.now() + drain
    holder.signal()
    return (await queues.timeOf(standby, 'start m0', 120_000)) - from
  }

/** Under a limit of 3 s, the drain ends after 2 s. */
const TIMINGS: Record<string, Timing> = {
  'The handler ends at its signal, ms': takeOver({ behaviour: 'throws-at-abort', timeout: '3s' }, 2000),
  'The handler ignores it, ms': takeOver({ behaviour: 'stuck', timeout: '3s' }, 2000),
  'The worker just exits, ms': takeOver({ behaviour: 'stuck', justExits: true }, 0),
  async 'An idle worker exits in, ms'(site, phase) {
    const worker = await site.startWorker(DEFAULTS)
    await sleep(1000 + phase)
    return (await worker.stop()).took
  },
}

/** The rounds mostly wait, so they overlap. */
function overlap(
  driver: queues.Driver,
  broker: brokers.Broker,
  length: number,
  timing: Timing,
): Promise<number[]> {
  const play = async (_: unknown, round: number): Promise<number> => {
    await sleep(round * 1300)
    await using site = await queues.openSite(driver, broker)
    return await timing(site, round * 700)
  }
  return Promise.all(Array.from({ length }, play))
}

export const benchmark: Benchmark = {
  rounds: 5,
  async run({ rounds, chosen }) {
    const rows: string[][] = []
    for (const { name, driver, needs } of chosen(CLIENTS)) {
      await using broker = needs.every((isThere) => isThere()) ? await driver.start() : undefined
      const cells = [name]
      for (const timing of Object.values(TIMINGS))
        cells.push(broker ? summary(await overlap(driver, broker, rounds, timing)) : 'not run')
      rows.push(cells)
    }
    return [table(['Client', ...Object.keys(TIMINGS)], rows)]
  },
}
