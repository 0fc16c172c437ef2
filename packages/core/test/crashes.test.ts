import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { tempFolder } from '@shutdown/testing'
import { call } from '@shutdown/testing/clients'
import { describe, expect, test } from 'vitest'
import { afterAnswer, service } from './support.js'

const serving = (handler: string, setUp = '', options = {}) =>
  service(
    `const shutdown = createShutdown();
     ${setUp}
     const server = (await import('node:http')).createServer(${handler})
     shutdown.use(core.httpServer(server))
     server.listen(0, '127.0.0.1', () => console.log('listening on ' + server.address().port))`,
    options,
  )

describe.concurrent('a handler of node:http', () => {
  test.for([
    ['throws', `() => { throw new Error('boom') }`],
    ['rejects', `async () => { await sleep(1); throw new Error('boom') }`],
    ['returns a promise that rejects', `() => sleep(1).then(() => { throw new Error('boom') })`],
  ])('that %s is a crash, which ends its request at once', async ([_, handler]) => {
    await using child = await serving(handler)
    expect((await call(await child.port(), '/bug')).status).toBe(500)
    expect((await child.exited).code).toBe(1)
    expect(child.stderr.match(/ in GET \/bug: Error: boom/g)).toHaveLength(1)
    expect(child.stderr).not.toContain('waiting for')
  })

  test.for([
    [
      'handles its own',
      `(_, response) => { const p = Promise.reject(); p.catch(() => response.writeHead(500).end()); return p }`,
      '',
    ],
    [
      'leaves to captureRejections a',
      'async () => { throw new Error() }',
      `(await import('node:events')).default.captureRejections = true`,
    ],
  ])('that %s rejection is no crash', async ([_, handler, setUp]) => {
    await using child = await serving(handler, setUp)
    for (const _ of [1, 2]) expect((await call(await child.port(), '/')).status).toBe(500)
    expect((await child.stop()).code).toBe(0)
  })
})

describe.concurrent('a rejection is no crash', () => {
  test.for([
    ['when the app listens for it', `process.on('unhandledRejection', () => {})`, []],
    ['under --unhandled-rejections=warn', '', ['--unhandled-rejections=warn']],
  ])('%s', async ([_, setUp, execArgv]) => {
    const handler = `(_, response) => { Promise.reject(new Error('boom')); setTimeout(() => response.end(), 20) }`
    await using child = await serving(handler, setUp, { execArgv })
    for (const _ of [1, 2]) expect((await call(await child.port(), '/')).status).toBe(200)
    expect((await child.stop()).code).toBe(0)
  })
})

test.concurrent.for([
  ['unhandledRejection', `Promise.reject(new Error('boom'))`],
  ['uncaughtException', `setTimeout(() => { throw new Error('boom') })`],
])("the app's own listener for %s exits only after the drain", async ([event, crash]) => {
  await using child = await afterAnswer(
    `${crash}; await sleep(300); save()`,
    `process.on('${event}', () => process.exit(1))`,
  )
  expect((await child.exited).code).toBe(1)
  expect(child.stdout).toContain('saved')
  expect(child.stderr.match(/Error: boom/g)).toHaveLength(1)
})

test.concurrent("a crash outside every scope is logged once, although the app's own listener exits too", async () => {
  await using child = await service(
    `createShutdown(); process.on('uncaughtException', () => process.exit(1)); setTimeout(() => { throw new Error('boom') })`,
  )
  expect((await child.exited).code).toBe(1)
  expect(child.stderr.match(/Error: boom/g)).toHaveLength(1)
})

test.concurrent("after stop(), the app's own listener for a rejection ends the process as ever", async () => {
  await using child = await service(
    `process.on('unhandledRejection', () => process.exit(7)); await createShutdown().stop(); Promise.reject(new Error('boom'))`,
  )
  expect((await child.exited).code).toBe(7)
})

test.concurrent('a crash in tracked work ends that work at once, and blames no other', async () => {
  await using child = await service(
    `const shutdown = createShutdown()
     const outcome = (name, work) => shutdown.track(name, work).then(() => 'done', (error) => error.message)
     const good = outcome('good', (signal) => sleep(300, 0, { signal }))
     const bad = outcome('bad', () => never(setTimeout(() => { throw new Error('boom') })))
     shutdown.onReport(async ({ cut }) => console.log('outcomes', await good, await bad, 'cut:', cut.join()))`,
  )
  expect((await child.exited).code).toBe(1)
  expect(child.stdout).toContain('outcomes done boom cut: \n')
})

describe.concurrent("winston's file", () => {
  async function logOf(code: string, end) {
    using folder = tempFolder()
    const filename = join(folder.path, 'service.log')
    await using child = await service(
      `const { default: winston } = await import('winston')
       const logger = winston.createLogger({ transports: [new winston.transports.File({ filename: '${filename}' })] })
       const shutdown = createShutdown({ logger })
       ${code}`,
    )
    await end(child)
    return readFileSync(filename, 'utf8')
  }

  test('has a crash that came at once', { repeats: Number(process.env.LOG_RUNS ?? 3) - 1 }, async () => {
    const log = await logOf(`process.nextTick(() => { throw new Error('boom') })`, (child) => child.exited)
    expect(log).toMatch(/Error: boom.*stopped with errors/s)
  })

  test('has the last thousand lines, with no hook', {
    repeats: Number(process.env.LOG_RUNS ?? 3) - 1,
  }, async () => {
    const lines = `shutdown.onClose('db', () => { for (let i = 0; i < 1000; i++) logger.info('line ' + 'x'.repeat(200)) })`
    const log = await logOf(lines, (child) => child.stop())
    expect(log.match(/line x/g)).toHaveLength(1000)
    expect(log).toContain('stopped cleanly')
  })
})

test.concurrent('a logger that rejects starts no stop of its own, and hides no crash', async () => {
  await using child = await service(
    `const send = async () => { throw new Error('the sink is down') }
     createShutdown({ logger: { info: send, warn: send, error: send } })
     setTimeout(() => { throw new Error('boom') })`,
  )
  expect((await child.exited).code).toBe(1)
  expect(child.stderr).toContain('uncaught exception: Error: boom')
  expect(child.stderr).not.toContain('sink')
})

describe.concurrent('a crash ends nothing that can go on', () => {
  test('a request in which an unawaited call rejects is answered', async () => {
    await using child = await serving(
      `async (_, response) => { Promise.reject(new Error('analytics is down')); await sleep(500); response.end('paid') }`,
    )
    expect((await call(await child.port(), '/pay')).body.toString()).toBe('paid')
    expect((await child.exited).code).toBe(1)
    expect(child.stderr).toContain('unhandled rejection in GET /pay')
  })

  test('a callback that throws on a shared socket fails no other request', async () => {
    await using child = await serving(
      `(request, response) => { waiting.push(() => request.url === '/guilty' ? JSON.parse('{') : response.end()); db.write('?'); console.log('asked') }`,
      `const net = await import('node:net'), waiting = []
       const peer = net.createServer((socket) => socket.on('data', (asked) => { for (const _ of asked) setTimeout(() => socket.write('!'), 600) }))
       await new Promise((resolve) => peer.listen(0, '127.0.0.1', resolve))
       const db = net.connect(peer.address().port, '127.0.0.1').on('data', (replies) => { for (const _ of replies) waiting.shift()() })`,
    )
    void call(await child.port(), '/guilty').catch(() => {})
    await child.waitFor('asked')
    await sleep(200)
    expect((await call(await child.port(), '/innocent')).status).toBe(200)
    expect(child.stderr).not.toContain(' in GET /innocent')
  })
})
