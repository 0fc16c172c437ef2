// One seeded story: tasks of random shapes on a few processes, and a run of blows while they work.
import { UNFINISHED } from '../../src/store.js'
import { range } from '../support.js'
import { Database } from './database.js'
import { startProcess, World } from './world.js'

export const MOVES = [
  'step',
  'abreast',
  'children',
  'checkpoint',
  'flaky',
  'fallback',
  'slow',
  'impatient',
  'stuck',
  'throws',
]
export const BLOWS = ['stop', 'kill', 'outage', 'cancel', 'retry', 'restart']

/** The errors with which a task may end: its own, a child's, and the verdict after four kills at one point. */
const EXCUSES = /^(as planned|ERR_SHUTDOWN_TASK_(FAILED|CANCELLED|CRASHED))$/

function makePlan(world: World, moves, depth = 0) {
  return range(1 + world.below(3)).map(() => {
    const move = world.pick(moves)
    const hasChildren = move === 'children' || move === 'impatient'
    if (hasChildren && depth === 2) return { move: 'step', takes: 1 }
    const children = hasChildren ? range(1 + world.below(3)).map(() => makePlan(world, moves, depth + 1)) : []
    return { move, takes: world.pick([0, 0, 20, 100, 100, 700]), children }
  })
}

/** Resolves to what went wrong. */
export async function play(program, seed: number, { moves = MOVES, blows = BLOWS } = {}): Promise<string[]> {
  using world = new World(seed)
  const database = new Database(world)
  const concurrency = 1 + world.below(4)
  const latency = world.pick([0, 2, 30])
  const problems = []
  const stuck = new Set()
  const ignore = () => {}

  function launch() {
    const process = startProcess(world, program)
    const store = database.connect(process, latency)
    const tasks = process.createTasks(process.shutdown, { store, concurrency, lease: '3s' })
    const job = tasks.define('job', { run: (plan, context) => follow(plan, context, job, process.sleep) })
    return Object.assign(process, { tasks, job })
  }

  async function follow(plan, { id, attempt, step, checkpoint }, job, sleep) {
    function pay(name, work, options?) {
      const checked = (context) => {
        const isRecorded = database.steps.get(id)?.some((record) => record.name === name)
        // A run that has lost its task unawares may repeat what its heir has recorded.
        if (isRecorded && database.rows.get(id).claim === attempt) problems.push(`${id}: ${name} ran twice`)
        return work(context)
      }
      return step(name, checked, options)
    }
    const planned = () => Promise.reject(new Error('as planned'))

    for (const [index, { move, takes, children }] of plan.entries()) {
      const name = `${move} ${index}`
      const plain = (name) => pay(name, () => sleep(takes, name))
      const startAll = () =>
        Promise.all(children.map((child, n) => job.start(child, { id: `${id}/${index}.${n}` })))
      let tries = 0
      await {
        step: () => plain(name),
        abreast: () => Promise.all(range(3).map((n) => plain(`${name}.${n}`))),
        checkpoint: () => sleep(takes).then(() => checkpoint(index)),
        children: async () => Promise.all((await startAll()).map((child) => job.result(child.id))),
        async impatient() {
          const patience = new AbortController()
          void sleep(takes).then(() => patience.abort())
          const waits = (await startAll()).map((child) => job.result(child.id, { signal: patience.signal }))
          await Promise.allSettled(waits)
        },
        flaky: () => pay(name, () => (tries++ < 2 ? planned() : sleep(takes)), { retries: 2 }),
        fallback: () => pay(name, planned).catch(() => plain(`${name} instead`)),
        slow: () => pay(name, () => sleep(tries++ ? takes : 1e9), { retries: 1, timeout: '1s' }),
        // Once, it hangs and is deaf to its signal. Only a cancel helps.
        stuck: () => pay(name, () => stuck.has(id) || (stuck.add(id) && rescue(id) && sleep(1e9))),
        throws: () => attempt === 1 && planned(),
      }[move]()
    }
    return plan.length
  }

  const seats = range(1 + world.below(3)).map(launch)
  /** An operator's own process, which nothing befalls but the outages. */
  const operator = startProcess(world, program)
  const desk = operator
    .createTasks(operator.shutdown, { store: database.connect(operator, latency) })
    .client('job')
  const insist = (call) => call().catch(() => operator.sleep(300).then(() => insist(call)))
  let orders = 0
  function order(call) {
    orders++
    return insist(call).then(() => orders--)
  }
  const rescue = (id) => order(() => operator.sleep(500).then(() => desk.cancel(id)))

  for (const n of range(4 + world.below(12))) {
    const plan = makePlan(world, moves)
    world.after(world.pick([0, 0, 1000]) * world.random(), () => {
      // Its process may die before it answers.
      world
        .pick(seats)
        .job.start(plan, { id: `t${n}` })
        .catch(ignore)
      void order(() => operator.sleep(50).then(() => desk.start(plan, { id: `t${n}` })))
    })
  }

  const anyId = () => world.pick([...database.rows.keys()]) ?? 'none'
  const replace = (end) => {
    const seat = world.below(seats.length)
    end(seats[seat])
    seats[seat] = launch()
  }
  const BLOW = {
    stop: () => replace((process) => process.stop()),
    kill: () => replace((process) => Object.assign(process, { alive: false })),
    outage() {
      database.down = true
      world.after(world.pick([50, 500, 4000]), () => Object.assign(database, { down: false }))
    },
    cancel: () => world.pick(seats).job.cancel(anyId()).catch(ignore),
    retry: () => order(() => desk.retry(anyId())),
    restart: () => order(() => desk.retry(anyId(), { fromStart: true })),
  }
  for (const _ of range(blows.length > 0 ? world.below(12) : 0))
    world.after(world.random() * 4000, BLOW[world.pick(blows)])
  await world.until(() => false, 4000)

  const unfinished = () => [...database.rows.values()].filter(({ status }) => UNFINISHED.includes(status))
  await world.until(() => orders === 0 && !database.down && unfinished().length === 0, 300_000)
  for (const { id, status } of unfinished()) problems.push(`${id} never ended, and is ${status}`)
  for (const { id, status, input, result, error } of database.rows.values()) {
    const { code, message } = JSON.parse(error) ?? {}
    if (status === 'failed' && !EXCUSES.test(code ?? message)) problems.push(`${id} failed: ${message}`)
    if (status === 'done' && Number(result) !== JSON.parse(input).length)
      problems.push(`${id} gave ${result}`)
  }

  // Each process gets one task more than it has places, and none of them ends.
  const begun = seats.map(() => 0)
  for (const [seat, { tasks, sleep }] of seats.entries()) {
    const hog = tasks.define(`hog ${seat}`, { run: () => ++begun[seat] && sleep(1e9) })
    for (const n of range(concurrency + 1)) hog.start(null, { id: `hog ${seat}.${n}` }).catch(ignore)
  }
  await world.until(() => false, 4000)
  for (const count of begun) if (count !== concurrency) problems.push(`${count} places of ${concurrency}`)
  return problems
}
