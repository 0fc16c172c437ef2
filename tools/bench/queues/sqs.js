// sqsConsumer() beside sqs-consumer, on ElasticMQ: messages a second, and what ten restarts lose or double.
import { startNode } from '@shutdown/testing'
import { hasElasticmq } from '@shutdown/testing/brokers'
import { numbered, openSite, sqs } from '@shutdown/testing/brokers/queues'
import { figure, table } from '../dist/report/table.js'
import { interleave, median } from '../dist/statistics.js'
import { lostAndTwice } from './measures.js'

const ROUNDS = 5
const WORKER = new URL('sqs-worker.js', import.meta.url)
const CONTENDERS = ['sqsConsumer', 'handleMessage', 'handleMessageBatch']
/** `longest` is the time of the slowest handler in ten, in milliseconds. */
const LOADS = {
  'One at a time': { concurrency: 1, longest: 0, count: 500 },
  'Ten at a time': { concurrency: 10, longest: 0, count: 2500 },
  'Ten, handlers of 2 to 20 ms': { concurrency: 10, longest: 20, count: 750 },
}

if (!hasElasticmq()) process.exit(1)
// The harness kills what it has started at an exit, and an unhandled signal is none.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1))
const broker = await sqs.start()

async function withSite(contender, load, use) {
  const site = await openSite(sqs, broker)
  const workers = []
  async function startWorker() {
    const args = [JSON.stringify({ contender, port: broker.port, queue: site.name, ...load })]
    const worker = startNode(WORKER, { args })
    workers.push(worker)
    await worker.waitFor('ready')
    return worker
  }
  try {
    return await use({ ...site, startWorker })
  } finally {
    await Promise.all([site, ...workers].map((each) => each[Symbol.asyncDispose]()))
  }
}

const rate = (contender, load) =>
  withSite(contender, load, async (site) => {
    await site.publish(numbered(load.count))
    const [, perSecond] = await (await site.startWorker()).waitFor(/rate (\S+)\n/, 120_000)
    return Number(perSecond)
  })

const rows = CONTENDERS.map((contender) => [contender])
for (const load of Object.values(LOADS)) {
  const rates = await interleave(CONTENDERS, ROUNDS, (contender) => rate(contender, load))
  for (const row of rows) row.push(figure(median(rates.get(row[0]))))
}
for (const row of rows) row.push(await withSite(row[0], { concurrency: 10, longest: 10 }, lostAndTwice))
console.log(table(['Consumer', ...Object.keys(LOADS), 'Lost, twice'], rows))
await broker[Symbol.asyncDispose]()
