import { ClientProxyFactory, Transport } from '@nestjs/microservices'
import { eventually } from '@shutdown/testing'
import * as brokers from '@shutdown/testing/brokers'
import { kafka } from '@shutdown/testing/brokers/queues'
import { firstValueFrom } from 'rxjs'
import { afterAll, beforeAll, describe, test, vi } from 'vitest'
import { expectAllFinished, lines, start, VERSIONS } from './support.js'

vi.setConfig({ maxConcurrency: 10 })

const host = '127.0.0.1'

/** `keeps` says that the broker holds a message until a service takes it. */
const TRANSPORTS = [
  { name: 'REDIS', has: brokers.hasRedis, boot: brokers.startRedis, options: (port) => ({ host, port }) },
  {
    name: 'NATS',
    has: brokers.hasNats,
    boot: brokers.startNats,
    options: (port) => ({ servers: [`${host}:${port}`] }),
  },
  {
    name: 'MQTT',
    has: brokers.hasMosquitto,
    boot: brokers.startMosquitto,
    options: (port) => ({ url: `mqtt://${host}:${port}` }),
  },
  {
    name: 'RMQ',
    keeps: true,
    has: brokers.hasRabbitmq,
    boot: brokers.startRabbitmq,
    options: (port, queue) => ({
      urls: [`amqp://${host}:${port}`],
      queue,
      noAck: false,
      prefetchCount: 10,
      // A heartbeat would pass for a reply.
      socketOptions: { heartbeatIntervalInSeconds: 60 },
      queueOptions: { durable: true },
    }),
  },
  {
    name: 'KAFKA',
    keeps: true,
    has: brokers.hasKafka,
    boot: brokers.startKafka,
    prepare: async (port, topic) => (await kafka.open(port, topic)).close(),
    options: (port, groupId) => ({
      client: { brokers: [`${host}:${port}`], logLevel: 0 },
      consumer: { groupId, maxWaitTimeInMs: 200 },
      subscribe: { fromBeginning: true },
    }),
  },
]

async function connect({ transport, options }) {
  const client = ClientProxyFactory.create({
    transport,
    options: { ...options, producerOnlyMode: true, noAck: true },
  })
  await client.connect()
  return client
}

describe.concurrent.each(TRANSPORTS)(
  'a microservice on $name',
  ({ name, keeps, has, boot, prepare, options }) => {
    if (!has()) return
    let broker: brokers.Broker
    beforeAll(async () => {
      broker = await boot()
    })
    afterAll(() => broker?.[Symbol.asyncDispose]())

    // Kafka answers every write.
    test.skipIf(name === 'KAFKA')(
      'a reply or an acknowledgement, which the broker does not answer, holds no stop up',
      async ({ expect }) => {
        const microservice = { transport: Transport[name], options: options(broker.port, 'lone') }
        await using service = start({ topic: 'lone', microservice, parts: ['messages'] })
        await service.port()
        const client = await connect(microservice)
        // After an event on RabbitMQ, the handler's own `ack` is the last write.
        const method = name === 'RMQ' ? 'emit' : 'send'
        const reply = firstValueFrom(client[method]('lone/charge', {}), { defaultValue: undefined })
        await service.waitFor('began message')
        const exit = await service.stop()
        expect(await reply).toBe(method === 'send' ? 'message' : undefined)
        await client.close()
        expectAllFinished(expect, service, exit)
        expect(exit.took, service.output).toBeLessThan(5000)
      },
    )

    test.for(VERSIONS)(
      'under a stream of events, it takes no more, and finishes those it has: Nest %i',
      async (version, { expect }) => {
        const topic = `noted${version}`
        await prepare?.(broker.port, topic)
        const microservice = { transport: Transport[name], options: options(broker.port, topic) }
        const plan = { version, topic, microservice, parts: ['messages'] }
        await using service = start(plan)
        await service.port()
        const client = await connect(microservice)
        const sent = []
        const stream = setInterval(
          () => sent.push(firstValueFrom(client.emit(topic, `event ${sent.length}`), { defaultValue: 0 })),
          100,
        )
        await service.waitFor('saved event')
        const exit = await service.stop().finally(() => clearInterval(stream))
        await Promise.all(sent)
        await client.close()
        expectAllFinished(expect, service, exit)
        expect(service.stderr).not.toContain('refuses')
        if (!keeps) return

        await using next = start(plan)
        const saved = () => [service, next].flatMap((each) => lines(each, 'saved event'))
        await eventually(() => saved().length >= sent.length)
        expect(saved().sort()).toEqual(sent.map((_, index) => `saved event ${index}`).sort())
      },
    )
  },
)
