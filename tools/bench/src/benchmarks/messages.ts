// CPU for a message, with a bare client and with a wrapped one.
import { hasKafka, hasRabbitmq, hasRedis, hasRocketmq } from '@shutdown/testing/brokers'
import { amqp, bullmq6, kafka, numbered, openSite, rocketmq } from '@shutdown/testing/brokers/queues'
import type { Benchmark } from '../benchmark.js'
import { resultOf, startProgram } from '../launch.js'
import type { Consume } from '../programs/consume.js'
import { summary, table } from '../report/table.js'
import { interleave } from '../rounds.js'

/** `count` messages give a steady time. */
const CLIENTS = [
  { name: 'BullMQ 6', driver: bullmq6, count: 20_000 },
  { name: 'RabbitMQ', driver: amqp, count: 20_000 },
  { name: 'KafkaJS', driver: kafka, count: 100_000 },
  { name: 'RocketMQ, tuned', driver: rocketmq, count: 5000 },
]

export const benchmark: Benchmark = {
  rounds: 3,
  needs: [hasRedis, hasRabbitmq, hasKafka, hasRocketmq],
  async run({ rounds, chosen }) {
    const rows: string[][] = []
    for (const { name, driver, count } of chosen(CLIENTS)) {
      await using broker = await driver.start()
      const results = await interleave([false, true], rounds, async (wrapped) => {
        await using site = await openSite(driver, broker)
        for (const ids = numbered(count); ids.length > 0;) await site.publish(ids.splice(0, 20_000))
        const input: Consume = { client: driver.client, wrapped, port: broker.port, queue: site.name, count }
        return await resultOf(startProgram('consume', input))
      })
      rows.push([name, ...results.map(([, times]) => summary(times, 1))])
    }
    return [table(['Client', 'Bare, µs', 'Wrapped, µs'], rows)]
  },
}
