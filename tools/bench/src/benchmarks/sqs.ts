// Messages a second with sqsConsumer() and with sqs-consumer, on ElasticMQ.
import { hasElasticmq } from '@shutdown/testing/brokers'
import { numbered, openSite, sqs } from '@shutdown/testing/brokers/queues'
import { type Benchmark, type Named, named } from '../benchmark.js'
import { resultOf, startProgram } from '../launch.js'
import type { SqsWorker } from '../programs/sqs.js'
import { compare } from '../report/table.js'

const CONSUMERS = ['@shutdown/queues', 'sqs-consumer, handleMessage', 'sqs-consumer, handleMessageBatch']

export const benchmark: Benchmark = {
  rounds: 3,
  needs: [hasElasticmq],
  async run({ rounds, chosen }) {
    await using broker = await sqs.start()
    const rate =
      (concurrency: number, longest: number, count: number) =>
      async ({ name }: Named) => {
        await using site = await openSite(sqs, broker)
        await site.publish(numbered(count))
        const input: SqsWorker = { name, port: broker.port, queue: site.name, concurrency, longest, count }
        return await resultOf(startProgram('sqs', input))
      }
    const loads = {
      'One at a time': rate(1, 0, 250),
      'Ten at a time': rate(10, 0, 2500),
      'Ten, with handlers of 2 to 20 ms': rate(10, 20, 750),
    }
    return [await compare('Consumer', chosen(named(CONSUMERS)), loads, rounds)]
  },
}
