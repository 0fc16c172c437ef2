// The parts of the service under test. Each piece of work says `began X`, and later `saved X` or `lost X`.
import { setTimeout as sleep } from 'node:timers/promises'
import { getShutdown, Shutdown } from '@shutdown/nest'
import { createRequireOf, decorate, load } from './nest.js'

const { Controller, Get, Injectable, Sse, StreamableFile, UseInterceptors, Version } = load('@nestjs/common')
const { concat, fromEvent, interval, map, NEVER, of, take, takeUntil, timer } = load('rxjs')

let open = true
let release
/** Resolves a while into the drain, so that work which waits for it is surely running at the signal. */
const released = new Promise((resolve) => {
  release = resolve
})

/** Its timer is in no scope. So the stop sees no I/O of the work that waits for it, and has only its promise. */
export function releaseWorkSoon() {
  setTimeout(release, 400)
}

export async function work(name, longer = 0) {
  console.log(`began ${name}`)
  await released
  if (longer) await sleep(longer)
  console.log(`${open ? 'saved' : 'lost'} ${name}`)
  return name
}

const forever = (name) => {
  console.log(`began ${name}`)
  return sleep(60_000)
}

const passThrough = { intercept: (_, next) => next.handle() }

export const Database = decorate(
  class Database {
    onModuleDestroy() {
      open = false
      console.log('hook onModuleDestroy')
    }
    beforeApplicationShutdown(signal) {
      console.log(`hook beforeApplicationShutdown ${signal}`)
    }
    async onApplicationShutdown(signal) {
      await sleep(50)
      console.log(`hook onApplicationShutdown ${signal}`)
    }
  },
  [Injectable()],
)

export const parts = {
  requests() {
    class Orders {
      slow() {
        return work('request')
      }
      left() {
        return work('left')
      }
      async file() {
        return new StreamableFile(Buffer.from(await work('file')))
      }
      stuck() {
        return forever('stuck')
      }
      events() {
        return concat(of({ data: 'hello' }), NEVER)
      }
      ticks() {
        const draining = fromEvent(getShutdown().drainSignal, 'abort')
        return timer(0, 50).pipe(
          map((tick) => ({ data: `tick ${tick}` })),
          takeUntil(draining),
        )
      }
      second() {
        return 'version 2'
      }
    }
    const routes = {
      slow: [Get('slow'), UseInterceptors(passThrough)],
      left: [Get('left')],
      file: [Get('file')],
      stuck: [Get('reset/:token')],
      events: [Sse('events')],
      ticks: [Sse('ticks')],
      second: [Get('versioned'), Version('2')],
    }
    return { controllers: [decorate(Orders, [Controller()], routes)] }
  },

  gateway({ gatewayPort = 0, gatewayOptions = {} }) {
    const { SubscribeMessage, WebSocketGateway } = load('@nestjs/websockets')
    class Chat {
      async plain() {
        return { event: 'reply', data: await work('plain') }
      }
      async intercepted() {
        return { event: 'reply', data: await work('intercepted') }
      }
      count() {
        console.log('began count')
        return interval(200).pipe(
          take(4),
          map((data) => ({ event: 'reply', data })),
        )
      }
      async handleDisconnect() {
        await sleep(100)
        console.log(`${open ? 'saved' : 'lost'} disconnect`)
      }
    }
    const messages = {
      plain: [SubscribeMessage('plain')],
      intercepted: [SubscribeMessage('intercepted'), UseInterceptors(passThrough)],
      count: [SubscribeMessage('count')],
    }
    return { providers: [decorate(Chat, [WebSocketGateway(gatewayPort, gatewayOptions)], messages)] }
  },

  bull({ redis, queue, farewell }) {
    const { BullModule, getQueueToken, Process, Processor } = load('@nestjs/bull')
    class Mailer {
      constructor(jobs) {
        this.jobs = jobs
      }
      process(job) {
        return job.name === 'stuck' ? forever('stuck') : work(job.name)
      }
      async onModuleDestroy() {
        if (farewell) await this.jobs.add('farewell', {})
      }
    }
    return {
      imports: [
        BullModule.forRoot({ redis: { host: '127.0.0.1', port: redis } }),
        BullModule.registerQueue({ name: queue }),
      ],
      providers: [decorate(Mailer, [Processor(queue)], { process: [Process('*')] }, [getQueueToken(queue)])],
    }
  },

  bullmq({ redis, queue }) {
    const { BullModule, Processor, WorkerHost } = load('@nestjs/bullmq')
    class Mailer extends WorkerHost {
      process(job) {
        return job.name === 'stuck' ? forever('stuck') : work(job.name)
      }
    }
    const connection = { host: '127.0.0.1', port: redis }
    return {
      imports: [BullModule.forRoot({ connection }), BullModule.registerQueue({ name: queue })],
      providers: [decorate(Mailer, [Processor(queue)])],
    }
  },

  schedule({ stuck }) {
    const { Cron, Interval, ScheduleModule, SchedulerRegistry, Timeout } = load('@nestjs/schedule')
    const { CronJob } = createRequireOf('@nestjs/schedule')('cron')
    class Jobs {
      constructor(registry) {
        this.registry = registry
      }
      cron() {
        return work('cron')
      }
      interval() {
        return work('interval')
      }
      timeout() {
        return stuck ? forever('timeout') : work('timeout')
      }
      /** From inside a request, whose scope the job's timers must not keep busy. */
      add() {
        const job = CronJob.from({ cronTime: '* * * * * *', onTick: () => work('added cron'), start: true })
        this.registry.addCronJob('added', job)
        this.registry.addInterval(
          'added',
          setInterval(() => work('added interval'), 100),
        )
      }
    }
    const jobs = {
      cron: [Cron('* * * * * *')],
      interval: [Interval(100)],
      timeout: [Timeout(100)],
      add: [Get('add')],
    }
    const Class = decorate(Jobs, [Controller()], jobs, [SchedulerRegistry])
    return { imports: [ScheduleModule.forRoot()], controllers: [Class] }
  },

  messages({ topic, microservice }) {
    const { Ctx, EventPattern, MessagePattern, Payload } = load('@nestjs/microservices')
    const acknowledge = (context) =>
      microservice.options.noAck === false && context.getChannelRef().ack(context.getMessage())
    class Billing {
      async charge(_, context) {
        void work('receipt', 300)
        await work('message')
        acknowledge(context)
        return 'message'
      }
      paid() {
        return work('event')
      }
      alsoPaid() {
        return work('second handler')
      }
      /** Several overlap, so a steady stream of them never leaves the service idle. */
      async step(name) {
        console.log(`began ${name}`)
        await sleep(300)
        console.log(`${open ? 'saved' : 'lost'} ${name}`)
        return name
      }
      async noted(name, context) {
        await this.step(name)
        acknowledge(context)
      }
      linger() {
        return work('linger').then(() => sleep(3500))
      }
    }
    const patterns = {
      charge: [MessagePattern('charge'), UseInterceptors(passThrough)],
      paid: [EventPattern('paid')],
      alsoPaid: [EventPattern('paid')],
      step: [MessagePattern('step')],
      linger: [MessagePattern('linger')],
      noted: [EventPattern(topic ?? 'noted')],
    }
    for (const method of ['noted', 'charge'])
      for (const [index, Parameter] of [Payload, Ctx].entries()) Parameter()(Billing.prototype, method, index)
    // Each test on a broker has patterns of its own. On Kafka, each would need a topic.
    const own = {
      noted: patterns.noted,
      charge: [MessagePattern(`${topic}/charge`), UseInterceptors(passThrough)],
    }
    if (microservice.options.consumer) delete own.charge
    const used = topic ? own : patterns
    return { controllers: [decorate(Billing, [Controller()], used)] }
  },

  grpc() {
    const { GrpcMethod } = load('@nestjs/microservices')
    class Billing {
      async charge({ text }) {
        return { text: await work(text) }
      }
      refund({ text }) {
        void work(text)
        return { text }
      }
    }
    const methods = {
      charge: [GrpcMethod('Billing'), UseInterceptors(passThrough)],
      refund: [GrpcMethod('Billing')],
    }
    return { controllers: [decorate(Billing, [Controller()], methods)] }
  },

  terminus({ terminus }) {
    const { HealthCheck, HealthCheckService, TerminusModule } = load('@nestjs/terminus')
    class Health {
      constructor(health) {
        this.health = health
      }
      check() {
        return this.health.check([])
      }
    }
    const Class = decorate(Health, [Controller()], { check: [Get('health'), HealthCheck()] }, [
      HealthCheckService,
    ])
    return { imports: [TerminusModule.forRoot(terminus)], controllers: [Class] }
  },

  graphql({ driver }) {
    const { GraphQLModule } = load('@nestjs/graphql')
    async function* ticks() {
      for (let tick = 0; ; tick++) yield { tick: await (tick === 0 ? tick : new Promise(() => {})) }
    }
    const options = {
      typeDefs: 'type Query { nothing: Int } type Subscription { tick: Int }',
      resolvers: { Subscription: { tick: { subscribe: ticks } } },
      ...(driver === 'apollo'
        ? {
            driver: load('@nestjs/apollo').ApolloDriver,
            subscriptions: { 'graphql-ws': true },
            playground: false,
          }
        : { driver: load('@nestjs/mercurius').MercuriusDriver, subscription: true }),
    }
    return { imports: [GraphQLModule.forRoot(options)] }
  },

  failingHook({ hook }) {
    class Cache {
      async [hook]() {
        throw new Error('no flush')
      }
    }
    return { providers: [decorate(Cache, [Injectable()])] }
  },

  injection() {
    class Mail {
      constructor(shutdown) {
        shutdown.onClose('mail', () => console.log('hook mail'))
        shutdown.every('digest', 50, () => work('digest'))
      }
    }
    return { providers: [decorate(Mail, [Injectable()], {}, [Shutdown])] }
  },

  slowStart() {
    // Nothing else keeps the process alive before it listens.
    setInterval(() => {}, 1000)
    return { providers: [{ provide: 'migration', useValue: { onModuleInit: () => work('migration') } }] }
  },
}
