// The figures for queue consumers in docs/benchmarks.md, as a table with one row for each client.
import { parseArgs } from 'node:util'
import {
  hasConfluent,
  hasElasticmq,
  hasKafka,
  hasRabbitmq,
  hasRedis,
  hasRocketmq,
} from '@shutdown/testing/brokers'
import * as queues from '@shutdown/testing/brokers/queues'
import { table } from '../dist/report/table.js'
import { measures } from './measures.js'

const CLIENTS = [
  ['BullMQ 6', queues.bullmq6, hasRedis],
  ['BullMQ 5', queues.bullmq5, hasRedis],
  ['Bull', queues.bull, hasRedis],
  ['RabbitMQ', queues.amqp, hasRabbitmq],
  ['KafkaJS', queues.kafka, hasKafka],
  ['Confluent', queues.confluent, () => hasKafka() && hasConfluent()],
  ['RocketMQ', queues.stockRocketmq, hasRocketmq],
  ['RocketMQ, tuned', queues.rocketmq, hasRocketmq],
  ['SQS', queues.sqs, hasElasticmq],
]

const { values, positionals } = parseArgs({ allowPositionals: true, options: { only: { type: 'string' } } })
const known = Object.keys(measures)
const unknown = positionals.find((name) => !known.includes(name))
if (unknown) {
  console.error(`There is no measure named ${unknown}.`)
  console.error(`Usage: node tools/bench/queues/main.js [${known.join(' | ')}]... [--only REGEXP]`)
  process.exit(2)
}
const chosen = known.filter((name) => positionals.length === 0 || positionals.includes(name))

// The harness kills what it has started at an exit, and an unhandled signal is none.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1))

async function measureClient(driver) {
  const broker = await driver.start()
  async function withSite(use) {
    const site = await queues.openSite(driver, broker)
    return use(site, broker).finally(() => site[Symbol.asyncDispose]())
  }
  try {
    const cells = {}
    for (const name of chosen) Object.assign(cells, await measures[name](driver, withSite))
    return cells
  } finally {
    await broker[Symbol.asyncDispose]()
  }
}

const rows = []
for (const [client, driver, isAvailable] of CLIENTS) {
  if (!new RegExp(values.only ?? '').test(client)) continue
  if (isAvailable()) rows.push({ Client: client, ...(await measureClient(driver)) })
  else process.exitCode = 1
}
if (rows.length > 0) console.log(table(Object.keys(rows[0]), rows.map(Object.values)))
