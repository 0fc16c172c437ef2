import { invalidArgument } from '../errors.js'
import { describeValue } from '../text.js'
import type { Participant, Resource } from '../types.js'
import { check, checkFunction, checkName, hasMethods } from './check.js'

const PHASES = ['onDrain', 'onInterrupt', 'onClose'] as const

/** What people hand to `use()` unwrapped, each known by its methods. */
const WRAPPERS: [methods: string[], fix: string][] = [
  [['listen', 'getConnections'], 'wrap it: use(httpServer(server))'],
  [['handleUpgrade'], 'wrap it: use(webSockets(wss))'],
  [['of', 'attach'], 'wrap it: use(socketIo(io))'],
  [['kill', 'spawn'], 'wrap it: use(childProcess(child))'],
  [['listen'], 'an app takes gracefulShutdown from @shutdown/express, @shutdown/koa or @shutdown/fastify'],
  [['run', 'pause'], 'wrap it: use(bullmqWorker(worker)), from @shutdown/queues/bullmq'],
  [['process', 'add'], 'wrap it: use(bullQueue(queue)), from @shutdown/queues/bull'],
  [
    ['drain', 'add'],
    'a BullMQ Queue takes onClose(name, () => queue.close()), its Worker use(bullmqWorker(worker))',
  ],
  [['consume', 'ack'], 'wrap it: use(amqpConsumer(channel, queue, handler)), from @shutdown/queues/amqp'],
  [['receive', 'ack'], 'wrap it: use(rocketmqConsumer(consumer, handler)), from @shutdown/queues/rocketmq'],
]

export function checkParticipant(participant: Participant): void {
  // A Fastify app has an onClose of its own, so a method alone does not make a participant.
  const hasPhase = PHASES.some((phase) => participant?.[phase] !== undefined)
  const wrapper = WRAPPERS.find(([methods]) => hasMethods(participant, ...methods))?.[1]
  if (!hasPhase || (wrapper && !participant.name)) {
    const fix = wrapper ?? 'for a resource, call onClose(name, fn)'
    const given = describeValue(participant)
    throw invalidArgument(`use() takes { name, onDrain, onInterrupt or onClose }, but got ${given}; ${fix}`)
  }
  checkName(participant.name, 'use({ name })')
  for (const key of [...PHASES, 'onUse', 'afterClose', 'pending'] as const)
    if (participant[key] !== undefined) checkFunction(participant[key], `${key} of ${participant.name}`)
}

export function toCloser(name: string, resource: Resource): () => unknown {
  if (typeof resource === 'function') return () => resource()
  const dispose = [Symbol.asyncDispose, Symbol.dispose].find((key) => hasMethods(resource, key))
  const expected = 'a function, such as () => db.close(), or a disposable'
  check(dispose, `The hook in onClose(${describeValue(name)}, hook)`, expected, resource)
  return () => Reflect.get(resource, dispose).call(resource)
}
