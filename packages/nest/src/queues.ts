import { type Participant, shadow } from '@shutdown/core'
import { bullQueue } from '@shutdown/queues/bull'
import { bullmqWorker } from '@shutdown/queues/bullmq'
import { type App, type BullQueue, bullQueues, eachWorker } from './internals.js'

/** Makes a participant of each worker of @nestjs/bullmq, and of each queue of @nestjs/bull. */
export function drainQueues(app: App, use: (participant: Participant) => void): void {
  eachWorker(app, (worker) => use(bullmqWorker(worker)))
  for (const queue of bullQueues(app)) use(closedWithNest(queue))
}

/** A Bull queue is also how jobs are added, so it stays open for Nest's hooks, and closes when Nest would close it. */
function closedWithNest(queue: BullQueue): Participant {
  const participant = bullQueue(queue)
  return {
    ...participant,
    onClose: (stop) => shadow(queue, 'onApplicationShutdown', () => participant.onClose?.(stop)),
  }
}
