import { setImmediate as nextTurn } from 'node:timers/promises'
import { checkOptions, hasMethods, type Participant, within } from '@shutdown/core'
import type { Handler } from './handler.js'
import { checkClient, checkConcurrency, checkHandler } from './input.js'
import { ConfluentClient, type ConfluentConsumer } from './kafka-confluent.js'
import { KafkajsClient, type KafkajsConsumer } from './kafka-kafkajs.js'
import { CALL, type Client, Reader } from './kafka-reader.js'
import { consumerParticipant, type Source } from './participant.js'

/** A consumer of `kafkajs`, or of the KafkaJS API in `@confluentinc/kafka-javascript`. */
export interface KafkaConsumer<Payload> {
  run(config?: { eachMessage?: (payload: Payload) => Promise<void> }): Promise<void>
  disconnect(): Promise<void>
}

/** It gets what the client's `eachMessage` would get. */
export type KafkaHandler<Payload> = Handler<Payload>

export interface KafkaOptions {
  /** How many partitions are handled at a time. The messages of one partition always run in order. Default: 1. */
  concurrency?: number
}

/** Runs a consumer that has connected and subscribed, from the moment it is passed to `use()`, and disconnects it. */
export function kafkaConsumer<Payload>(
  consumer: KafkaConsumer<Payload>,
  handler: KafkaHandler<Payload>,
  options: KafkaOptions = {},
): Participant {
  checkClient(consumer, CALL, 'a Kafka consumer', [
    'run',
    'subscribe',
    'commitOffsets',
    'paused',
    'disconnect',
  ])
  checkHandler(handler, CALL)
  checkOptions(options, CALL, ['concurrency'])
  const { concurrency = 1 } = options
  checkConcurrency(concurrency)

  // Neither client tells its group or its subscription, so the name is made of the topics that have had messages.
  const topics = new Set<string>()
  const name = (): string => `kafka ${[...topics].join(' ') || 'consumer'}`
  const api = consumer as unknown as ConfluentConsumer & KafkajsConsumer
  const client = hasMethods(api, 'assignment') ? new ConfluentClient(api) : new KafkajsClient(api)
  return consumerParticipant(name, (inbox, giveUp) => {
    const reader = new Reader(api, handler as Handler<unknown>, topics, inbox)
    return groupMember(name, client, reader, () => client.run(reader, concurrency, giveUp))
  })
}

/** At the stop it leaves the group, which gives its partitions to the others. */
function groupMember(name: () => string, client: Client, reader: Reader, run: () => Promise<void>): Source {
  let joined: Promise<void> | undefined
  let left: Promise<true> | undefined

  async function leave(): Promise<true> {
    // KafkaJS would go on joining after a disconnect(), and then consume.
    await joined?.catch(() => {})
    await reader.commit(name(), async () => client.commitEarlier?.())
    await client.disconnect()
    return true
  }

  return {
    start: () => (joined = run()),
    stopFetching: () => (left = leave()),
    async flush(stop) {
      // The commit of a message begins a few promises after the message has left the inbox.
      await nextTurn()
      await reader.committed()
      // A member cannot leave while it waits for a rebalance. That delays the others until its session ends, but loses nothing.
      if (!(await within(stop.timeLeft() * 0.9, Promise.resolve(left))))
        stop.abandoned(`${name()} membership of its group`)
    },
  }
}
