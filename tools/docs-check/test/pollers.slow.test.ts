import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { available, eventually, onPath, PROGRAMS, startScript } from '@shutdown/testing'
import * as brokers from '@shutdown/testing/brokers'
import { said, sqs } from '@shutdown/testing/brokers/queues'
import { hasMongodb, hasPostgres, startMongodb, startPostgres } from '@shutdown/testing/databases'
import { transform } from 'esbuild'
import { afterAll, beforeAll, describe, test, vi } from 'vitest'
import { ROOT } from '../src/snippets.js'
import { answering, expectCleanStop, recipes, start } from './support.js'

const JOBS = ['a', 'b', 'c']

/**
 * These clients take over 300 MB, so they are no part of the workspace, and their recipes are plain JavaScript. With
 * their servers they take minutes to install, so they run only with LARGE_CLIENTS=1.
 */
function largeClients() {
  const packages = ['@temporalio/worker@1.28.0', '@temporalio/client@1.28.0', '@google-cloud/pubsub@5.3.1']
  const home = join(PROGRAMS, `clients${packages.join().replace(/\W+/g, '-')}`)
  if (!existsSync(join(home, '.installed'))) {
    mkdirSync(home, { recursive: true })
    writeFileSync(join(home, 'package.json'), '{}')
    execFileSync('npm', ['install', '--ignore-scripts', '--no-audit', ...packages], { cwd: home })
    writeFileSync(join(home, '.installed'), '')
  }
  return home
}

const inJavascript = (heading: string) =>
  readFileSync(join(ROOT, 'docs/recipes.md'), 'utf8').split(`### ${heading}\n\n\`\`\`js\n`)[1].split('```')[0]

/** The part of Telegram's Bot API that polling uses. An update stays until a poll asks for a later one. */
async function startBotApi() {
  const queues = new Map()
  const server = createServer(async (request, response) => {
    const [, token, method] = request.url.split('/')
    const { offset = 0, limit = 100, timeout } = await json(request).catch(() => ({}))
    const all = queues.get(token) ?? JOBS.map((text, index) => ({ update_id: index + 1, message: { text } }))
    const updates = all.filter(({ update_id }) => update_id >= offset)
    queues.set(token, updates)
    if (method === 'getUpdates' && updates.length === 0 && timeout) return
    const result = { getUpdates: updates.slice(0, limit), getMe: { id: 1, username: 'bot' } }[method] ?? true
    response.end(JSON.stringify({ ok: true, result }))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return { port: server.address().port, [Symbol.asyncDispose]: () => server.close().closeAllConnections() }
}

/**
 * `env` gives a fresh place on the server. The code in `before` and `after` stands around the recipe in the first
 * process, and adds the jobs. With `freesCut`, the next process gets a job that was cut without waiting for a timeout.
 */
const POLLERS = [
  {
    heading: 'pg-boss',
    name: 'pg-boss',
    has: hasPostgres,
    boot: startPostgres,
    env: async (server) => ({ DATABASE_URL: await server.createDatabase() }),
    before: `const setUp = await new (await import('pg-boss')).PgBoss(process.env.DATABASE_URL).start()
      await setUp.createQueue('emails')
      for (const id of JOBS) await setUp.send('emails', { id })
      await setUp.stop()`,
    freesCut: true,
  },
  {
    heading: 'graphile-worker',
    name: 'graphile-worker',
    has: hasPostgres,
    boot: startPostgres,
    env: async (server) => ({ DATABASE_URL: await server.createDatabase() }),
    needs: recipes.get('pg'),
    after: `for (const id of JOBS) await runner.addJob('emails', { id })`,
    freesCut: true,
  },
  {
    heading: 'Agenda',
    name: 'agenda',
    has: hasMongodb,
    boot: startMongodb,
    env: async (server) => ({ MONGODB_URL: await server.createDatabase() }),
    after: `for (const id of JOBS) await agenda.now('emails', { id })`,
  },
  {
    heading: 'sqs-consumer',
    name: 'sqs-consumer',
    has: brokers.hasElasticmq,
    boot: brokers.startElasticmq,
    async env({ port }, name) {
      await (await sqs.open(port, name)).publish(JOBS)
      return { ...brokers.sqsEnvironment(port), QUEUE_URL: brokers.sqsUrl(port, name) }
    },
  },
  {
    heading: 'NATS JetStream',
    name: 'jetstream',
    has: brokers.hasNats,
    boot: brokers.startNats,
    env: ({ port }) => ({ NATS_URL: `127.0.0.1:${port}` }),
    before: `const setUp = await connect({ servers: process.env.NATS_URL })
      const { streams, consumers } = await jetstream(setUp).jetstreamManager()
      await streams.delete('shop').catch(() => {})
      await streams.add({ name: 'shop', subjects: ['emails'] })
      await consumers.add('shop', { durable_name: 'emails', ack_policy: 'explicit' })
      for (const id of JOBS) await jetstream(setUp).publish('emails', id)
      await setUp.close()`,
  },
  {
    heading: 'A bot with long polling',
    name: 'bot',
    has: () => true,
    boot: startBotApi,
    env: ({ port }, name) => ({ BOT_API: `http://127.0.0.1:${port}`, BOT_TOKEN: name }),
  },
  {
    heading: 'Temporal',
    name: 'temporal',
    isLarge: true,
    has: brokers.hasTemporal,
    boot: brokers.startTemporal,
    env: ({ port }) => ({ TEMPORAL_ADDRESS: `127.0.0.1:${port}` }),
    // A workflow task that is answered by hand schedules the activities, which spares the bundling of a workflow.
    before: `const { Client, Connection } = await import('@temporalio/client')
      const setUp = await Connection.connect({ address: process.env.TEMPORAL_ADDRESS })
      await new Client({ connection: setUp }).workflow.start('mail', { taskQueue: 'flows', workflowId: 'w' + process.pid })
      const { taskToken } = await setUp.withDeadline(Date.now() + 30_000, () =>
        setUp.workflowService.pollWorkflowTaskQueue({ namespace: 'default', taskQueue: { name: 'flows' } }))
      const commands = JOBS.map((id) => ({ commandType: 1, scheduleActivityTaskCommandAttributes: {
        activityId: id, activityType: { name: 'deliver' }, taskQueue: { name: 'emails' }, startToCloseTimeout: { seconds: 600 },
        input: { payloads: [{ metadata: { encoding: Buffer.from('json/plain') }, data: Buffer.from(JSON.stringify(id)) }] },
      } }))
      await setUp.workflowService.respondWorkflowTaskCompleted({ namespace: 'default', taskToken, commands })
      await setUp.close()`,
  },
  {
    heading: 'Google Pub/Sub',
    name: 'pubsub',
    isLarge: true,
    has: brokers.hasPubsub,
    boot: brokers.startPubsub,
    env: ({ port }, name) => ({
      PUBSUB_EMULATOR_HOST: `127.0.0.1:${port}`,
      GOOGLE_CLOUD_PROJECT: name,
      PUBSUB_PROJECT_ID: name,
      METADATA_SERVER_DETECTION: 'none',
    }),
    before: `const [topic] = await new PubSub().createTopic('emails')
      await topic.createSubscription('emails')
      for (const id of JOBS) await topic.publishMessage({ data: Buffer.from(id) })`,
    freesCut: true,
    handsBack: true,
  },
]

vi.setConfig({ maxConcurrency: 8 })

const chosen = POLLERS.filter(({ isLarge, has }) => (!isLarge || process.env.LARGE_CLIENTS) && has())

describe.concurrent.each(chosen)('$heading', (poller) => {
  const {
    heading,
    name,
    boot,
    env,
    needs = '',
    before = '',
    after = '',
    isLarge,
    freesCut,
    handsBack,
  } = poller
  const cwd = isLarge ? largeClients() : join(import.meta.dirname, '..')
  let server: AsyncDisposable
  beforeAll(async () => {
    server = await boot()
  })
  afterAll(() => server?.[Symbol.asyncDispose]())

  /** Each job lasts until `wait` has resolved. */
  async function startWorker(variables, { wait, addsJobs = false, timeout = '20s' }) {
    const source = `
      import { once } from 'node:events'
      import { setTimeout as sleep } from 'node:timers/promises'
      import { createShutdown } from '${import.meta.resolve('@shutdown/core')}'
      const JOBS = ${JSON.stringify(JOBS)}
      const shutdown = createShutdown({ timeout: '${timeout}' })
      const draining = once(shutdown.drainSignal, 'abort')
      // Like a real one, it holds the process open.
      setInterval(() => {}, 60_000)
      shutdown.onClose('database', () => console.log('closed database'))
      async function deliver(job) {
        console.log((shutdown.drainSignal.aborted ? 'late ' : 'start ') + (job.id ?? job))
        await ${wait}
        console.log('done ' + (job.id ?? job))
      }
      ${needs}
      ${addsJobs ? before : ''}
      ${isLarge ? inJavascript(heading) : recipes.get(heading)}
      ${addsJobs ? after : ''}
      console.log('ready')`
    const { code } = await transform(source, { loader: 'ts', target: 'node26' })
    const worker = startScript(code, { cwd, env: variables })
    if (after) await worker.waitFor(/^ready$/m)
    return worker
  }

  test('the running jobs finish before the hooks, no other starts, and the next process has the rest', {
    concurrent: false,
  }, async ({ expect }) => {
    const variables = await env(server, 'finishing')
    await using first = await startWorker(variables, {
      wait: 'draining.then(() => sleep(500))',
      addsJobs: true,
    })
    await first.waitFor(/^start /m)
    expect((await first.stop()).code, first.output).toBe(0)
    expect(first.stderr).toContain('stopped cleanly')
    expect(said('done', first)).toEqual([...said('start', first), ...said('late', first)].sort())
    // Those that run several jobs at a time may have fetched one just before the signal.
    if (!isLarge && name !== 'agenda') expect(said('late', first)).toEqual([])
    expect(first.stdout.split('closed database')[1]).not.toContain('done')

    await using second = await startWorker(variables, { wait: 0 })
    await eventually(() => said('done', first, second).length >= JOBS.length)
    expect(said('done', first, second)).toEqual(JOBS)
  })

  test('a job that outlasts the drain is reported', { concurrent: false }, async ({ expect }) => {
    const variables = await env(server, 'stuck')
    await using first = await startWorker(variables, { wait: 'sleep(60_000)', addsJobs: true, timeout: '8s' })
    const [, id] = await first.waitFor(/^start (\w+)\n/m)
    expect((await first.stop()).code, first.output).toBe(handsBack ? 0 : 1)
    if (!handsBack) expect(first.stderr).toMatch(new RegExp(`cut: .*${name}`))
    if (!freesCut) return
    await using second = await startWorker(variables, { wait: 0 })
    await second.waitFor(`done ${id}`)
  })
})

const CHROMIUM_PATH = onPath('chromium')

test.runIf(available(CHROMIUM_PATH, 'Chromium', 'put `chromium` on PATH'))(
  "Playwright's browser serves the last request and a hook, then closes",
  async ({ expect }) => {
    const source = `${recipes.get('Recipes')}${recipes.get('Playwright')}
    const sum = async () => String(await (await browser.newPage()).evaluate('1 + 1'))
    shutdown.onClose('later', async () => console.log('in a hook:', await sum()))
    process.on('exit', () => console.log('connected:', browser.isConnected()))
    ${answering('sum()')}`
    await using service = await start(source, { CHROMIUM_PATH })
    await expectCleanStop(service, '2')
    expect(service.child.stdout).toMatch(/in a hook: 2\n.*connected: false/s)
  },
)
