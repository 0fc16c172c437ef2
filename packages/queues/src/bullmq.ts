import { setImmediate as nextTurn } from 'node:timers/promises'
import { hasMethods, type Participant, type Scope, type StopContext } from '@shutdown/core'
import type { Delivery } from './delivery.js'
import { lostLock, unconfirmed } from './errors.js'
import type { Inbox } from './inbox.js'
import { checkClient, refuse } from './input.js'
import { BullmqInternals, type BullmqJob, type BullmqProcessor } from './internals.js'
import { consumerParticipant, type Source } from './participant.js'

/** A `Worker` of BullMQ 5 or 6, whatever its data, result and backend. */
export interface BullmqWorker {
  readonly name: string
  readonly closing?: Promise<void> | undefined
  pause(doNotWaitActive?: boolean): Promise<void>
  resume(): unknown
  isRunning(): boolean
  waitUntilReady(): Promise<unknown>
  cancelJob(id: string, reason?: string): boolean
  on(event: 'lockRenewalFailed', listener: (ids: string[]) => void): unknown
}

/** Lets a BullMQ worker finish its jobs, hands back those that outlast the drain, and closes it. */
export function bullmqWorker(worker: BullmqWorker): Participant {
  checkClient(worker, 'bullmqWorker()', 'a BullMQ Worker', ['run', 'pause', 'isRunning'])
  if (!hasMethods(worker, 'cancelJob'))
    refuse('bullmqWorker()', 'a Worker of BullMQ 5.64 or newer', 'an older one')
  const internals = new BullmqInternals(worker)
  return consumerParticipant(
    () => `bullmq ${worker.name}`,
    (inbox) => new WrappedWorker(worker, internals, inbox),
  )
}

class WrappedWorker implements Source {
  readonly #worker: BullmqWorker
  readonly #internals: BullmqInternals
  readonly #inbox: Inbox
  /** By job id. */
  readonly #deliveries = new Map<string, Delivery>()
  #loopEnded: Promise<void> | undefined
  #awaitsOutcomes = false

  constructor(worker: BullmqWorker, internals: BullmqInternals, inbox: Inbox) {
    this.#worker = worker
    this.#internals = internals
    this.#inbox = inbox
    internals.wrapProcessor(
      (processor) => (job, token, signal) => this.#process(processor, job, token, signal),
    )
    worker.on('lockRenewalFailed', (ids) => {
      for (const id of ids) this.#deliveries.get(id)?.withdraw(lostLock())
    })
  }

  stopFetching(): Promise<void> {
    this.#worker.resume = async () => {}
    this.#loopEnded = this.#worker.pause(true).then(() => this.#internals.endMainLoop())
    return this.#loopEnded
  }

  async flush(stop: StopContext): Promise<void> {
    // BullMQ forgets a job a few promises after its processor has ended.
    await nextTurn()
    const earlier = this.#internals.runningJobs()
    // The main loop waits for the processors that began before use(), and for no other.
    if (earlier.length === 0) await this.#outcomesStored()
    await Promise.all(earlier.map(({ id, token }) => this.#handBackEarlier(id, token, stop)))
    // Closing a connection that is still opening leaves a rejection unhandled in older releases.
    if (!this.#worker.closing) await this.#worker.waitUntilReady()
  }

  async close(interrupted: boolean): Promise<void> {
    // A worker that closes drops the outcomes that Redis has not taken, and its main loop then ends as if all were well.
    const dropsOutcomes = this.#awaitsOutcomes
    await this.#internals.close(interrupted)
    if (dropsOutcomes) throw unconfirmed(`bullmq ${this.#worker.name}`)
  }

  async #outcomesStored(): Promise<void> {
    this.#awaitsOutcomes = true
    await this.#loopEnded
    this.#awaitsOutcomes = false
  }

  async #process(
    processor: BullmqProcessor,
    job: BullmqJob,
    token: string,
    ownSignal: AbortSignal | undefined,
  ): Promise<unknown> {
    const delivery: Delivery = this.#inbox.accept({
      name: () => this.#nameOf(job.id),
      handBack: () => moveToWait(job, token, delivery.isSuspect),
    })
    this.#deliveries.set(job.id, delivery)
    const outcome = await delivery.attempt((scope) =>
      processor(job, token, this.#signalFor(job, scope, ownSignal)),
    )
    if (this.#deliveries.get(job.id) === delivery) this.#deliveries.delete(job.id)
    // By this name BullMQ knows that the job has been moved, and records nothing.
    if (!outcome) throw Object.assign(new Error('The job was handed back'), { name: 'WaitingError' })
    // BullMQ sends the outcome, and the stop waits for that with the main loop.
    return delivery.settle(() => {
      if (!outcome.failed) return outcome.value
      throw outcome.error ?? new Error('The job failed without an error')
    })
  }

  /** BullMQ has a signal only for a processor that declares three parameters. There, `cancelJob()` has to go on working. */
  #signalFor(job: BullmqJob, { signal }: Scope, ownSignal: AbortSignal | undefined): AbortSignal {
    if (ownSignal) signal.addEventListener('abort', () => this.#worker.cancelJob(job.id, signal.reason))
    return ownSignal ?? signal
  }

  /** Its outcome does not pass through us. So it loses its lock before it is aborted, and Redis refuses that outcome. */
  async #handBackEarlier(id: string, token: string, stop: StopContext): Promise<void> {
    const name = (): string => this.#nameOf(id)
    const handBack = async (): Promise<boolean> => {
      const moved = await moveToWait(await this.#internals.findJob(id), token, this.#inbox.allAreSuspects)
      if (moved) this.#worker.cancelJob(id)
      return moved
    }
    await this.#inbox.accept({ name, handBack }).handBack()
    await nextTurn()
    if (this.#internals.runningJobs().some((job) => job.id === id)) stop.abandoned(name())
  }

  #nameOf(id: string): string {
    return `bullmq ${this.#worker.name} job ${id}`
  }
}

/** A suspect of a crash that has been cut short before stays where it is. BullMQ then counts its stalls, and fails it. */
async function moveToWait(job: BullmqJob | undefined, token: string, isSuspect: boolean): Promise<boolean> {
  if (!job || (isSuspect && job.attemptsStarted > job.attemptsMade + 1)) return false
  try {
    await job.moveToWait(token)
    return true
  } catch (error) {
    // BullMQ's negative codes all say that the job is no longer ours, as when its handler has moved it.
    if (Number((error as { code?: unknown }).code) < 0) return false
    throw error
  }
}
