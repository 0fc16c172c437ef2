// The entry points that need a database or a broker to run. Here they are compiled and loaded.
import { amqpConsumer } from '@shutdown/queues/amqp'
import { bullQueue } from '@shutdown/queues/bull'
import { bullmqWorker } from '@shutdown/queues/bullmq'
import { kafkaConsumer } from '@shutdown/queues/kafka'
import { rocketmqConsumer } from '@shutdown/queues/rocketmq'
import { sqsConsumer } from '@shutdown/queues/sqs'
import { mongodbStore } from '@shutdown/tasks/mongodb'
import { postgresStore } from '@shutdown/tasks/postgres'

const entries = [
  amqpConsumer,
  bullQueue,
  bullmqWorker,
  kafkaConsumer,
  rocketmqConsumer,
  sqsConsumer,
  mongodbStore,
  postgresStore,
]
// @ts-expect-error: this would compile if one of them had no types
entries satisfies string[]
console.log(entries.map((entry) => typeof entry).join())
