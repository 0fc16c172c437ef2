// A worker process for any client. It prints what happens to each message, with the time.
import { AsyncLocalStorage } from 'node:async_hooks'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { createShutdown } from '@shutdown/core'
import { type ClientName, type ConsumerSettings, consumers } from './consumers.js'

export interface WorkerSettings extends Partial<ConsumerSettings> {
  /** What each handler does. Default: `quick`. */
  behaviour?: keyof typeof behaviours
  timeout?: string
  /** A file that a worker waits for, with its event loop blocked, after SIGUSR2. */
  gate?: string
  /** It has no library's help: SIGTERM kills it. */
  justExits?: boolean
}

const settings: WorkerSettings & ConsumerSettings & { client: ClientName } = JSON.parse(`${process.argv[2]}`)
const { client, behaviour = 'quick', timeout = '20s', gate = '', justExits } = settings
const say = (line: string): void => console.log(`${line} @${Date.now()}`)
const shutdown = createShutdown({ timeout, ...(justExits && { signals: [] }) })

// Like a real one, it holds the process open.
let database: NodeJS.Timeout | undefined = setInterval(() => {}, 60_000)
shutdown.onClose('database', () => {
  database = void clearInterval(database)
  say('database closed')
})
const save = (line: string): void => say(database ? line : `too late: ${line}`)

const never = new Promise<never>(() => {})
const draining = once(shutdown.drainSignal, 'abort')
const slowly = (): Promise<void> => draining.then(() => sleep(300))
const boom = (): never => {
  throw new Error('boom')
}

// Holds the interrupt open after the hand-back, so that late handlers end while the client is still connected.
const handedBack = new Promise<void>((release) => {
  if (!behaviour.startsWith('late')) return
  shutdown.use({
    name: 'latecomer',
    async onInterrupt() {
      while (participant.pending?.()?.length) await sleep(5)
      release()
      await sleep(100)
    },
  })
})

interface Message {
  id: string
  attempt: number
  aborted: Promise<unknown>
}

let started = 0

const behaviours = {
  quick: () => sleep(5),
  slow: slowly,
  stuck: () => never,
  'throws-at-abort': ({ aborted }) => aborted.then(boom),
  'returns-at-abort': ({ aborted }) => aborted,
  'throws-in-drain': () => draining.then(boom),
  'throws-once': ({ attempt }) => attempt === 1 && boom(),
  'late-return': () => handedBack,
  'late-throw': () => handedBack.then(boom),
  'leaves-work': ({ id }) => void setTimeout(() => save(`saved ${id}`), 2000),
  // As when the error of a shared connection is thrown: nothing says whose code it was.
  'crashes-untraced': () => {
    shutdown.detach(() => setTimeout(boom, 10))
    return never
  },
  // Once the other slots are in use too. The callback that throws is the only one that could end the handler.
  'm0-crashes': ({ id }) => {
    if (id !== 'm0') return slowly()
    return new Promise((resolve) => {
      const timer = setInterval(() => {
        if (started < settings.concurrency) return
        clearInterval(timer)
        resolve(boom())
      }, 10)
    })
  },
  'crashes-and-goes-on': ({ id }) => {
    if (id === 'm0') void sleep(10).then(boom)
    return slowly()
  },
  'crashes-and-hangs': () => {
    void sleep(10).then(boom)
    return sleep(60_000)
  },
} satisfies Record<string, (message: Message) => unknown>

process.on('SIGHUP', () => shutdown.stop())

// Reads nothing from the broker until the gate file appears, and has begun to stop by the time it does.
process.on('SIGUSR2', async () => {
  await sleep(500)
  say('blocked')
  while (!existsSync(gate)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10)
  shutdown.exit()
})

const usersContext = new AsyncLocalStorage<string>()

const participant = await consumers[client](shutdown, settings, async ({ id, attempt, signal }) => {
  say(`start ${id} attempt ${attempt}`)
  started++
  if (usersContext.getStore()) say(`inherited ${id}`)
  usersContext.enterWith(id)
  const aborted = new Promise((resolve) =>
    signal?.addEventListener('abort', () => resolve(say(`aborted ${id}`))),
  )
  await behaviours[behaviour]({ id, attempt, aborted })
  save(`done ${id}`)
})
say('ready')
