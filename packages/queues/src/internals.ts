// Every use of a client's private side. Each client is checked at set-up, and refused by the member that it lacks.
import { shadow, unsupportedVersion } from '@shutdown/core'
import type { Job as BullJob, Queue as BullQueue } from 'bull'

type Kind = 'function' | 'number' | 'object' | 'string'

/** `members` maps paths such as `lockManager.trackedJobs` to what has to be there. */
function checkShape<Shape>(library: string, client: unknown, members: Record<string, Kind>): Shape {
  for (const [path, kind] of Object.entries(members)) {
    const member = path.split('.').reduce((owner, key) => Reflect.get(Object(owner), key), client)
    if (typeof member !== kind) throw unsupportedVersion(library, path)
  }
  return client as Shape
}

// Bull and BullMQ

interface Closable {
  closing?: Promise<void> | undefined
  /** The processes or threads of sandboxed processors. */
  childPool?: { retained: Record<string, unknown>; kill(child: unknown, signal: 'SIGKILL'): Promise<unknown> }
  close(force: boolean): Promise<void>
}

function checkSandboxes(library: string, client: Closable): void {
  if (client.childPool)
    checkShape(library, client, { 'childPool.retained': 'object', 'childPool.kill': 'function' })
}

/** Closes without waiting for the handlers whose jobs were handed back. */
async function forceClose(client: Closable, interrupted: boolean): Promise<void> {
  // A close() of the user's own waits for them, and a second call would only wait for the first.
  if (interrupted) client.closing = undefined
  // Left to the client, a busy sandbox would work on for 30 s, beside the next worker and past our exit.
  const pool = client.childPool
  const kills = Object.values(pool?.retained ?? {}).map((child) => pool?.kill(child, 'SIGKILL'))
  await Promise.all([...kills, client.close(true)])
}

// BullMQ

export interface BullmqJob {
  id: string
  attemptsStarted: number
  attemptsMade: number
  moveToWait(token: string): Promise<unknown>
}

export type BullmqProcessor = (job: BullmqJob, token: string, signal: AbortSignal | undefined) => unknown

interface BullmqWorker extends Closable {
  Job: { fromId(worker: BullmqWorker, id: string): Promise<BullmqJob | undefined> }
  lockManager: { trackedJobs: Map<string, { token: string }> }
  abortDelayController: AbortController | null
  callProcessJob: BullmqProcessor
  waitForRateLimit(): Promise<void>
  whenCurrentJobsFinished(reconnect: boolean): Promise<void>
}

export class BullmqInternals {
  readonly #worker: BullmqWorker

  constructor(worker: object) {
    this.#worker = checkShape('BullMQ', worker, {
      'Job.fromId': 'function',
      'lockManager.trackedJobs.get': 'function',
      abortDelayController: 'object',
      callProcessJob: 'function',
      waitForRateLimit: 'function',
      whenCurrentJobsFinished: 'function',
    })
    checkSandboxes('BullMQ', this.#worker)
  }

  /** A worker takes its processor in its constructor, and has no public way to wrap it later. */
  wrapProcessor(wrap: (processor: BullmqProcessor) => BullmqProcessor): void {
    this.#worker.callProcessJob = wrap(this.#worker.callProcessJob.bind(this.#worker))
  }

  /** The jobs whose processor is running, each with the token of its lock. */
  runningJobs(): { id: string; token: string }[] {
    return Array.from(this.#worker.lockManager.trackedJobs, ([id, { token }]) => ({ id, token }))
  }

  findJob(id: string): Promise<BullmqJob | undefined> {
    return this.#worker.Job.fromId(this.#worker, id)
  }

  /**
   * For a paused worker: ends its blocking fetch, and resolves when the last job's outcome is in Redis.
   * `pause()` skips this if the user has paused the worker, and `close()` would take the jobs' connection away.
   */
  endMainLoop(): Promise<void> {
    // A paused worker still sleeps out its rate limit, up to 30 s.
    this.#worker.waitForRateLimit = async () => {}
    this.#worker.abortDelayController?.abort()
    return this.#worker.whenCurrentJobsFinished(false)
  }

  close(interrupted: boolean): Promise<void> {
    return forceClose(this.#worker, interrupted)
  }
}

// Bull

export type BullProcessor = (
  job: BullJob<unknown>,
) => Promise<unknown> & { cancel?: (() => void) | undefined }

interface Bull extends Omit<BullQueue<unknown>, 'close'>, Closable {
  token: string
  handlers: Record<string, BullProcessor>
  processing: Record<string, Promise<unknown>>
  paused?: Promise<void> | null
  bclient: BullQueue['client']
  _initProcess(): Promise<unknown>
  nextJobFromJobData(...args: unknown[]): unknown
}

/**
 * Bull has no call that returns an active job to the queue: a retry uses an attempt, and goes behind the other
 * jobs of its priority. Workers take jobs from the right end of the list, and those with no priority come last.
 */
const MOVE_TO_WAIT = `
  local job, lock, active, stalled, priorities, wait, paused, isPaused = unpack(KEYS)
  local id, token, isSuspect = unpack(ARGV)
  if redis.call('GET', lock) ~= token then return 0 end
  if isSuspect == 'true' and redis.call('HSETNX', job, 'stalledCounter', 1) == 0 then return 0 end
  if redis.call('LREM', active, -1, id) == 0 then return 0 end
  redis.call('DEL', lock)
  redis.call('SREM', stalled, id)

  local list = redis.call('EXISTS', isPaused) == 1 and paused or wait
  local priority = tonumber(redis.call('HGET', job, 'priority')) or 0
  local ahead = redis.call('ZCOUNT', priorities, 0, priority > 0 and '(' .. priority or '+inf')
  if priority > 0 then redis.call('ZADD', priorities, priority, id) end
  if ahead == 0 then
    redis.call('RPUSH', list, id)
  else
    local lastAhead = redis.call('LINDEX', list, -ahead)
    if lastAhead then redis.call('LINSERT', list, 'BEFORE', lastAhead, id) else redis.call('LPUSH', list, id) end
  end
  return 1`

export class BullInternals {
  readonly #queue: Bull

  constructor(queue: object) {
    this.#queue = checkShape('Bull', queue, {
      token: 'string',
      handlers: 'object',
      processing: 'object',
      _initProcess: 'function',
      nextJobFromJobData: 'function',
    })
    // To read this one would open a connection.
    if (!('bclient' in queue)) throw unsupportedVersion('Bull', 'bclient')
    checkSandboxes('Bull', this.#queue)
  }

  get isWorker(): boolean {
    return Object.keys(this.#queue.handlers).length > 0
  }

  get isClosing(): boolean {
    return Boolean(this.#queue.closing)
  }

  get isPaused(): boolean {
    return Boolean(this.#queue.paused)
  }

  /** Covers the processors that the queue has, and those that it is given later. */
  wrapProcessors(wrap: (processor: BullProcessor) => BullProcessor): void {
    this.#queue.handlers = new Proxy(this.#queue.handlers, {
      get: (handlers, name: string) => handlers[name] && wrap(handlers[name]),
    })
  }

  /** Every fetch ends here. Bull goes on with the job only if `admit` returns it. */
  screenFetchedJobs(admit: (job: BullJob<unknown>) => Promise<BullJob<unknown> | null>): void {
    shadow(this.#queue, 'nextJobFromJobData', async (original, args) => {
      const job = (await original(...args)) as BullJob<unknown> | null
      return job && admit(job)
    })
  }

  /** One for each job that it can run at a time. In a paused queue, it settles when its job's outcome is in Redis. */
  slots(): Promise<unknown>[] {
    return Object.values(this.#queue.processing)
  }

  /** Dropping a connection that is still opening rejects the promise of `process()`, which nobody catches. */
  async connected(): Promise<void> {
    if (!this.isWorker) return
    await this.#queue._initProcess()
    const { bclient } = this.#queue
    if (bclient.status !== 'ready') await new Promise((ready) => bclient.once('ready', ready))
  }

  async holdsLock(job: BullJob<unknown>): Promise<boolean> {
    return (await this.#queue.client.get(job.lockKey())) === this.#queue.token
  }

  /**
   * Puts it at the head of its priority, with its attempts as they were. False if it is no longer ours. For a suspect of
   * a crash, this counts as its first stall. After that it stays where it is, and Bull counts its stalls and fails it.
   */
  async moveToWait(job: BullJob<unknown>, isSuspect: boolean): Promise<boolean> {
    const queue = this.#queue
    const lists = ['active', 'stalled', 'priority', 'wait', 'paused', 'meta-paused']
    const keys = [queue.toKey(String(job.id)), job.lockKey(), ...lists.map((name) => queue.toKey(name))]
    return (
      (await queue.client.eval(MOVE_TO_WAIT, keys.length, ...keys, job.id, queue.token, `${isSuspect}`)) === 1
    )
  }

  close(interrupted: boolean): Promise<void> {
    return forceClose(this.#queue, interrupted)
  }
}

// RocketMQ

/** The drain has to wait a poll out, and by default one lasts 20 s. The client has no public way to change that later. */
export function shortenRocketmqPolls(consumer: object, longest: number): void {
  const client = checkShape<{ wrapReceiveMessageRequest(): unknown }>('rocketmq-client-nodejs', consumer, {
    wrapReceiveMessageRequest: 'function',
  })
  shadow(client, 'wrapReceiveMessageRequest', (wrap, [batch, queue, filter, invisibility, poll]) =>
    wrap(batch, queue, filter, invisibility, Math.min(Number(poll), longest)),
  )
}

// Kafka

export interface GroupTimeouts {
  sessionTimeout: number
  rebalanceTimeout: number
}

interface KafkajsGroup extends GroupTimeouts {
  /** One for each consumer. It outlives the group, which KafkaJS makes anew after a failure. */
  cluster: object
  maxWaitTime: number
  connect(): Promise<void>
}

/** The longest poll of each KafkaJS consumer that we run, by its cluster. */
const kafkajsPolls = new WeakMap<object, number>()
/** Called for the group that `run()` is making. */
let claimGroup: ((group: KafkajsGroup) => void) | undefined
let groupsWatched: Promise<void> | undefined

/**
 * Calls `run`, which starts a KafkaJS consumer, and cuts that consumer's polls to `longest`. During a poll, 5 s by
 * default, it can neither leave its group nor hear that another member has left. The setting is out of reach once the
 * consumer is made, so it is changed on the group object as that connects. Other consumers keep theirs.
 * `onGroup` gets the timeouts, which the consumer does not tell either.
 */
export async function runKafkajsWithShortPolls(
  run: () => Promise<void>,
  longest: number,
  onGroup: (timeouts: GroupTimeouts) => void,
): Promise<void> {
  groupsWatched ??= watchKafkajsGroups()
  await groupsWatched
  let claimed: KafkajsGroup | undefined
  claimGroup = (group) => {
    claimed = group
    kafkajsPolls.set(Object(group.cluster), longest)
  }
  const running = run()
  claimGroup = undefined
  const { group } = checkShape<{ group: KafkajsGroup }>(
    'KafkaJS',
    { group: claimed },
    {
      'group.cluster': 'object',
      'group.maxWaitTime': 'number',
      'group.sessionTimeout': 'number',
      'group.rebalanceTimeout': 'number',
    },
  )
  onGroup(group)
  await running
}

async function watchKafkajsGroups(): Promise<void> {
  let ConsumerGroup: { prototype: KafkajsGroup } | undefined
  try {
    // Not at the top, and in a try block for bundlers: a user of Confluent's client has no KafkaJS.
    ;({ default: ConsumerGroup } = await import('kafkajs/src/consumer/consumerGroup.js' as string))
  } catch {
    throw unsupportedVersion('KafkaJS', 'src/consumer/consumerGroup.js')
  }
  const { prototype } = checkShape<{ prototype: KafkajsGroup }>('KafkaJS', ConsumerGroup, {
    'prototype.connect': 'function',
  })
  const { connect } = prototype
  prototype.connect = function (this: KafkajsGroup): Promise<void> {
    claimGroup?.(this)
    const longest = kafkajsPolls.get(this.cluster) ?? Infinity
    if (this.maxWaitTime > longest) this.maxWaitTime = longest
    return connect.call(this)
  }
}

/** The librdkafka consumer inside Confluent's client. */
export interface ConfluentNative {
  globalConfig: Record<string, unknown>
  isConnected(): boolean
  subscription(): string[]
  /** Whether the group has expelled it, which the client tells nobody while a handler runs. */
  assignmentLost(): boolean
}

/** Undefined if the consumer has not connected. */
export function confluentNative(consumer: object): ConfluentNative | undefined {
  const library = '@confluentinc/kafka-javascript'
  const client = checkShape<{ _getInternalClient(): unknown }>(library, consumer, {
    _getInternalClient: 'function',
  })
  const native = client._getInternalClient()
  if (!native) return undefined
  return checkShape(library, native, {
    globalConfig: 'object',
    isConnected: 'function',
    subscription: 'function',
    assignmentLost: 'function',
  })
}
