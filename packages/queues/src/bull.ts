import { type Participant, type Scope, type StopContext, shadow } from '@shutdown/core'
import type { Job, JobId, Queue } from 'bull'
import type { Delivery } from './delivery.js'
import { lostLock } from './errors.js'
import type { Inbox } from './inbox.js'
import { checkClient } from './input.js'
import { BullInternals, type BullProcessor } from './internals.js'
import { consumerParticipant, type Source } from './participant.js'

/** Lets a Bull queue finish its jobs, hands back those that outlast the drain, and closes it. */
export function bullQueue<Data>(queue: Queue<Data>): Participant {
  checkClient(queue, 'bullQueue()', 'a Bull queue', ['process', 'pause', 'getNextJob'])
  const internals = new BullInternals(queue)
  return consumerParticipant(
    () => `bull ${queue.name}`,
    (inbox) => new WrappedQueue(queue as Queue<unknown>, internals, inbox),
  )
}

/** How often a running job's lock is checked. Bull tells nobody when it cannot renew one. */
const LOCK_CHECK = 5000

class WrappedQueue implements Source {
  readonly #queue: Queue<unknown>
  readonly #internals: BullInternals
  readonly #inbox: Inbox
  /** The jobs that were running at the interrupt. A suspect of a crash may still be locked. */
  readonly #interruptedJobs = new Set<JobId>()
  /** The jobs of whose end Bull never hears. Each keeps one of its slots for good. */
  readonly #withoutOutcome = new Set<Job<unknown>>()
  #onSlotEnd: (() => void) | undefined
  #paused: Promise<void> | undefined

  constructor(queue: Queue<unknown>, internals: BullInternals, inbox: Inbox) {
    this.#queue = queue
    this.#internals = internals
    this.#inbox = inbox
    internals.wrapProcessors((processor) => (job) => this.#process(processor, job))
    // A job that comes with the acknowledgement of the last would stay locked behind the pause until it stalls.
    internals.screenFetchedJobs(async (job) => {
      if (!inbox.stopping) return job
      await this.#accept(job, false).handBack()
      return null
    })
  }

  async stopFetching(): Promise<void> {
    this.#paused = this.#pause()
    await this.#paused
    await this.#outcomesRecorded()
  }

  /** Hands back what we hold without knowing: jobs that began before `use()`, or were fetched as a pause began. */
  async flush(stop: StopContext, interrupted: boolean): Promise<void> {
    const internals = this.#internals
    if (internals.isClosing || !internals.isWorker) return
    await internals.connected()
    // A job that was removed meanwhile leaves a null in the list.
    const active = (await this.#queue.getActive()).filter((job) => job && !this.#interruptedJobs.has(job.id))
    await Promise.all(
      active.map(async (job) => {
        if (!(await internals.holdsLock(job))) return
        // Without an interrupt, every processor has ended.
        const delivery = this.#accept(job, interrupted)
        if (interrupted) stop.abandoned(delivery.message.name())
        await delivery.handBack()
      }),
    )
  }

  close(interrupted: boolean): Promise<void> {
    return this.#internals.close(interrupted)
  }

  #outcomesRecorded(): Promise<void> {
    const slots = new Set(this.#internals.slots())
    return new Promise((resolve) => {
      const check = (): void => void (slots.size <= this.#withoutOutcome.size && resolve())
      this.#onSlotEnd = check
      for (const slot of slots) void Promise.allSettled([slot]).then(() => slots.delete(slot) && check())
      check()
    })
  }

  /** After any outcome Bull emits `completed` or `failed`, which is untrue of a job that was handed back. */
  #noOutcome(job: Job<unknown>): Promise<never> {
    this.#withoutOutcome.add(job)
    this.#onSlotEnd?.()
    return new Promise(() => {})
  }

  #accept(job: Job<unknown>, started: boolean): Delivery {
    const delivery: Delivery = this.#inbox.accept({
      name: () => `bull ${this.#queue.name} job ${job.id}`,
      handBack: async () => {
        // Until then, a blocking fetch of ours would take it again.
        await this.#paused?.catch(() => {})
        if (started) this.#interruptedJobs.add(job.id)
        return this.#internals.moveToWait(job, delivery.isSuspect || (started && this.#inbox.allAreSuspects))
      },
    })
    return delivery
  }

  #process(processor: BullProcessor, job: Job<unknown>): ReturnType<BullProcessor> {
    const delivery = this.#accept(job, !this.#inbox.stopping)
    // Bull calls one of these with the outcome, or without waiting for it when the job's `timeout` has passed.
    for (const method of ['moveToCompleted', 'moveToFailed'] as const) {
      shadow(job, method, (move, args) =>
        delivery.withdrawn ? this.#noOutcome(job) : delivery.settle(() => move(...args)),
      )
    }
    let running: { scope: Scope; promise: ReturnType<BullProcessor> } | undefined
    const lockCheck = setInterval(async () => {
      if (!(await this.#internals.holdsLock(job).catch(() => true))) running?.scope.abort(lostLock())
    }, LOCK_CHECK).unref()
    const result = delivery
      .attempt((scope) => {
        running = { scope, promise: processor(job) }
        return running.promise
      })
      .then((outcome) => {
        clearInterval(lockCheck)
        if (!outcome) return this.#noOutcome(job)
        return outcome.failed ? Promise.reject(outcome.error) : outcome.value
      })
    // Bull calls this at the job's `timeout`, and offers it to listeners for `active`.
    return Object.assign(result, { cancel: running?.promise.cancel?.bind(running.promise) })
  }

  /** Takes about 500 ms when a blocking fetch is open: that long Bull waits before it drops the connection. */
  async #pause(): Promise<void> {
    const internals = this.#internals
    if (internals.isClosing) return
    shadow(this.#queue, 'resume', async (resume, [isLocal]) => (isLocal ? undefined : resume()))
    await internals.connected()
    // Beside a pause or close of the user's own, one of the two would fail to reconnect.
    if (!internals.isPaused && !internals.isClosing) await this.#queue.pause(true, true)
  }
}
