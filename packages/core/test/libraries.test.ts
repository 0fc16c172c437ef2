// Popular libraries under work that nobody awaits, and under streams that never end.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { Client, credentials, status } from '@grpc/grpc-js'
import { open, openWebSocket, read } from '@shutdown/testing/clients'
import { describe, expect, test } from 'vitest'
import { WebSocket } from 'ws'
import { afterAnswer, expectSaved, service } from './support.js'

describe.concurrent('unawaited work is finished', () => {
  test.for([
    [
      'in p-queue, behind a job of start-up',
      'await queue.add(() => {})',
      `const queue = new (await import('p-queue')).default({ concurrency: 1 }); queue.add(untilLater)`,
    ],
    [
      'behind a mutex',
      'await mutex.runExclusive(() => {})',
      `const mutex = new (await import('async-mutex')).Mutex(); mutex.runExclusive(untilLater)`,
    ],
    [
      'in bottleneck',
      'for (const _ of [1, 2, 3]) await limiter.schedule(async () => {})',
      `const limiter = new (await import('bottleneck')).default({ minTime: 400 })`,
    ],
    [
      "after rxjs's delay",
      'await rx.lastValueFrom(rx.of(1).pipe(rx.delay(700)))',
      `import * as rx from 'rxjs'`,
    ],
    [
      'in a pool of threads that already run',
      'await pool.run(700)',
      `const filename = '${new URL('sleeper.js', import.meta.url)}'
       const pool = new (await import('piscina')).Piscina({ filename, minThreads: 1, maxThreads: 1, execArgv: [] })
       await pool.run(0)`,
    ],
  ])('%s', async ([_, work, setUp]) => {
    const untilLater = `const untilLater = () => new Promise((end) => shutdown.drainSignal.addEventListener('abort', () => setTimeout(end, 600)))`
    await using child = await afterAnswer(`${work}; save()`, `${untilLater}; ${setUp}`)
    await expectSaved(child)
  })

  test("through the OpenAI SDK's back-off of more than 5 s", async ({ onTestFinished }) => {
    let calls = 0
    const api = createServer((_, response) =>
      response
        .writeHead(calls++ ? 200 : 429, { 'retry-after': '6', 'content-type': 'application/json' })
        .end('{}'),
    )
    onTestFinished(() => api.close().closeAllConnections())
    await once(api.listen(0, '127.0.0.1'), 'listening')
    await using child = await afterAnswer(
      `await openai.models.retrieve('any'); save()`,
      `const openai = new (await import('openai')).default({ apiKey: 'none', baseURL: 'http://127.0.0.1:${api.address().port}' })`,
    )
    await expectSaved(child)
  })
})

const SERVE = `import http from 'node:http'
  const serve = (handler) => {
    const server = http.createServer(handler)
    return server.listen(0, '127.0.0.1', () => console.log('listening on ' + server.address().port))
  }`

async function expectEndedInDoubt(child) {
  const { code, took } = await child.stop()
  expect({ code, inTime: took < 9000 }, child.output).toEqual({ code: 0, inTime: true })
}

describe.concurrent('a subscription is ended in order', () => {
  const TRPC = `const t = (await import('@trpc/server')).initTRPC.create({ sse: { ping: { enabled: true, intervalMs: 300 } } })
    const router = t.router({ news: t.procedure.subscription(async function* () { yield 'first'; await (globalThis.kept = never()) }) })`

  test('of tRPC, with a ping', async () => {
    await using child = await service(
      `${SERVE}; ${TRPC}; createShutdown()
       serve((await import('@trpc/server/adapters/standalone')).createHTTPHandler({ router }))`,
    )
    const events = read(await open(await child.port(), '/news', { headers: { accept: 'text/event-stream' } }))
    await expectEndedInDoubt(child)
    expect((await events).body.toString()).toMatch(/first.*ping/s)
  })

  test('of tRPC, on a WebSocket that no participant has', async () => {
    await using child = await service(
      `${SERVE}; ${TRPC}; createShutdown()
       const wss = new (await import('ws')).WebSocketServer({ server: serve() })
       ;(await import('@trpc/server/adapters/ws')).applyWSSHandler({ wss, router })`,
    )
    const { socket } = await openWebSocket(await child.port())
    socket.send(JSON.stringify({ id: 1, method: 'subscription', params: { path: 'news' } }))
    await once(socket, 'message')
    await expectEndedInDoubt(child)
  })

  test('of graphql-ws, with a generator that sleeps', async () => {
    await using child = await service(
      `${SERVE}; const wss = new (await import('ws')).WebSocketServer({ server: serve() })
       const schema = (await import('graphql')).buildSchema('type Query { a: Int } type Subscription { n: Int }')
       const subscription = { async *n() { for (let n = 0; ; n++) { yield { n }; await sleep(300) } } }
       ;(await import('graphql-ws/use/ws')).useServer({ schema, roots: { subscription } }, wss)
       createShutdown().use(core.webSockets(wss))`,
    )
    const socket = new WebSocket(`ws://127.0.0.1:${await child.port()}`, 'graphql-transport-ws')
    await once(socket, 'open')
    for (const message of [
      { type: 'connection_init' },
      { id: '1', type: 'subscribe', payload: { query: 'subscription { n }' } },
    ]) {
      socket.send(JSON.stringify(message))
      await once(socket, 'message')
    }
    const [[code]] = await Promise.all([once(socket, 'close'), expectEndedInDoubt(child)])
    expect(code).toBe(1001)
  })

  test('of GraphQL Yoga, by POST, once it has been silent for longer than the limit', async () => {
    await using child = await service(
      `${SERVE}; createShutdown({ timeout: '2s' })
       const { createPubSub, createSchema, createYoga } = await import('graphql-yoga'), news = createPubSub()
       const resolvers = { Subscription: { n: { subscribe: () => news.subscribe('n') } } }
       serve(createYoga({ schema: createSchema({ typeDefs: 'type Query { a: Int } type Subscription { n: Int }', resolvers }) }))`,
    )
    const response = await fetch(`http://127.0.0.1:${await child.port()}/graphql`, {
      method: 'POST',
      headers: { accept: 'text/event-stream', 'content-type': 'application/json' },
      body: JSON.stringify({ query: 'subscription { n }' }),
    })
    await sleep(3500)
    const [text, { code }] = await Promise.all([response.text(), child.stop()])
    expect([text[0], code], child.output).toEqual([':', 0])
  })

  test('of gRPC, as UNAVAILABLE, while a slow call with no deadline is finished', async ({
    onTestFinished,
  }) => {
    await using child = await service(
      `createShutdown(); const grpc = await import('@grpc/grpc-js'), server = new grpc.Server(), same = (bytes) => bytes
       server.register('/s/slow', async (_, reply) => { console.log('slow began'); await sleep(5600); reply(null, Buffer.from('done')) }, same, same, 'unary')
       server.register('/s/watch', (call) => call.write(Buffer.from('first')), same, same, 'serverStream')
       server.bindAsync('127.0.0.1:0', grpc.ServerCredentials.createInsecure(), (_, port) => console.log('listening on ' + port))`,
    )
    const client = new Client(`127.0.0.1:${await child.port()}`, credentials.createInsecure(), {
      'grpc.enable_http_proxy': 0,
    })
    onTestFinished(() => client.close())
    const args = [(bytes) => bytes, String, Buffer.alloc(0)]
    const watch = client.makeServerStreamRequest('/s/watch', ...args)
    await once(watch, 'data')
    const slow = new Promise((end) =>
      client.makeUnaryRequest('/s/slow', ...args, (error, reply) => end(error ?? reply)),
    )
    await child.waitFor('slow began')
    const [[ending], exit] = await Promise.all([once(watch, 'error'), child.stop()])
    expect([await slow, ending.code, ending.details, exit.code]).toEqual([
      'done',
      status.UNAVAILABLE,
      'server is stopping',
      0,
    ])
  })
})
