import { once } from 'node:events'
import { createServer } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { httpServer, probeServer } from '@shutdown/core'
import { call, head, keepAlive, RawClient } from '@shutdown/testing/clients'
import { describe, expect, test } from 'vitest'
import { inProcess, service } from './support.js'

async function serve(handler, options = {}, shutdownOptions = {}) {
  const { shutdown, lines } = inProcess(shutdownOptions)
  const server = createServer(handler)
  shutdown.use(httpServer(server, options))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return { shutdown, lines, server, port: server.address().port }
}

test('a handler that may have ended without a word is waited for one drain, named, and fails nothing', async () => {
  const { shutdown, server, port } = await serve(() => {}, {}, { timeout: 1000 })
  const client = (await RawClient.connect(port)).send(head('/poll?key=secret'))
  const [, response] = await once(server, 'request')
  client.socket.destroy()
  await once(response, 'close')
  expect(await shutdown.stop()).toMatchObject({
    ok: true,
    cut: [],
    abandoned: ['GET /poll: its handler to answer a client that has left'],
  })
})

test('an event stream that an interval writes runs to its end', async () => {
  const { shutdown, port } = await serve((_, response) => {
    let left = 20
    const next = () =>
      left-- ? response.write('data: a\n\n') : response.end('data: z\n\n', clearInterval(timer))
    const timer = setInterval(next, 60)
    response.writeHead(200, { 'content-type': 'text/event-stream' })
  })
  const response = await fetch(`http://127.0.0.1:${port}`)
  expect(await shutdown.stop()).toMatchObject({ ok: true, abandoned: [] })
  expect(await response.text()).toMatch(/z\n\n$/)
})

test('onDrain waits for the delay', async () => {
  await using child = await service(
    `const shutdown = createShutdown(), server = (await import('node:http')).createServer().listen(0, '127.0.0.1')
     let signalledAt
     shutdown.drainSignal.onabort = () => (signalledAt = performance.now())
     shutdown.onDrain('poller', () => console.log('after', Math.round(performance.now() - signalledAt), 'ms'))
     shutdown.use(core.httpServer(server, { delay: 400 }))
     await sleep(10)`,
  )
  await child.stop()
  expect(Number(/after (\d+) ms/.exec(child.stdout)[1])).toBeGreaterThanOrEqual(400)
})

test('once the close has begun, no request reaches a handler', async () => {
  const paths = []
  const { shutdown, server, port } = await serve((request) => paths.push(request.url), {}, { timeout: 1000 })
  const late = await RawClient.connect(port)
  void call(port, '/stuck')
  await once(server, 'request')
  shutdown.use({
    name: 'worker',
    onDrain: () => sleep(2000),
    onInterrupt: () => sleep(100, late.send(head('/late'))),
  })
  await shutdown.stop()
  expect({ paths, statuses: await late.statuses() }).toEqual({ paths: ['/stuck'], statuses: [] })
})

test('a request that was in flight before httpServer() was called is drained', async () => {
  const server = createServer((_, response) => setTimeout(() => response.end('done'), 200))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const answer = call(server.address().port, '/', { agent: keepAlive() })
  await once(server, 'request')
  const { shutdown } = inProcess()
  shutdown.use(httpServer(server))
  await shutdown.stop()
  expect(await answer).toMatchObject({ status: 200, headers: { connection: 'close' } })
})

test('the last response keeps all of its headers', async () => {
  const headers = ['Set-Cookie', 'a=1', 'Set-Cookie', 'b=2', 'Connection', 'keep-alive']
  const { shutdown, server, port } = await serve((_, response) =>
    setTimeout(() => response.writeHead(200, 'Fine', headers).end(), 100),
  )
  const answer = call(port, '/', { agent: keepAlive() })
  await once(server, 'request')
  await shutdown.stop()
  expect((await answer).headers).toMatchObject({ 'set-cookie': ['a=1', 'b=2'], connection: 'close' })
})

test('stop() does not wait out the delay, and the server can listen and close again afterwards', async () => {
  const { shutdown, server } = await serve((_, response) => response.end(), { delay: '10s' })
  expect((await shutdown.stop()).duration).toBeLessThan(5000)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  expect((await call(server.address().port, '/')).status).toBe(200)
  await once(server.close(), 'close')
  expect(server.listening).toBe(false)
})

test('the waiting line counts requests, and a socket.io poll is none of them', async () => {
  const { shutdown, lines, server, port } = await serve(() => {}, {}, { timeout: 1000 })
  for (const path of ['/reports?token=secret', '/export', '/socket.io/?EIO=4&transport=polling&sid=a']) {
    void call(port, path)
    await once(server, 'request')
  }
  await shutdown.stop()
  expect(lines[1]).toMatch(/waiting for 2 requests \(GET \/reports \d+ ms, GET \/export \d+ ms\)$/)
})

test('a connection that was closed as idle is left alone by its timeout, while the hooks still run', async () => {
  await using child = await service(
    `const server = (await import('node:http')).createServer({ keepAliveTimeout: 100 }, (_, response) => response.end())
     const shutdown = createShutdown()
     shutdown.use(core.httpServer(server))
     shutdown.onClose('db', () => sleep(1500).then(() => (gc(), server.closeAllConnections())))
     server.listen(0, '127.0.0.1', () => console.log('listening on', String(server.address().port)))`,
    { execArgv: ['--expose-gc'] },
  )
  const client = await RawClient.connect(await child.port())
  await client.send(head('/')).waitFor('200')
  const [{ code }, error] = await Promise.all([child.stop(), client.ended])
  expect({ code, error }).toEqual({ code: 0, error: undefined })
})

describe('probes', () => {
  test('readiness names the checks that fail, and nothing more of them', async () => {
    const checks = { db: () => true, cache: () => false, queue: () => Promise.reject(new Error('secret')) }
    const { shutdown, port } = await serve((_, response) => response.end('app'), { probes: { checks } })
    const text = (path, options?) => call(port, path, options).then(({ status, body }) => `${status} ${body}`)
    expect(await text('/readyz?verbose')).toBe('503 failing: cache, queue\n')
    expect(await text('/livez')).toBe('200 ok\n')
    expect([await text('/readyz/more'), await text('/readyz', { method: 'POST' })]).toEqual([
      '200 app',
      '200 app',
    ])
    await shutdown.stop()
  })

  test('a check that hangs does not hold up the stop', async () => {
    const { shutdown, server, port } = await serve(() => {}, {
      probes: { checks: [() => new Promise(() => server.emit('checked'))] },
    })
    const answer = call(port, '/readyz')
    await once(server, 'checked')
    expect((await shutdown.stop()).duration).toBeLessThan(3000)
    expect((await answer).status).toBe(503)
  })

  test("a worker's probe server is alive and not ready during the drain, and gone after it", async () => {
    const { shutdown } = inProcess()
    const probes = probeServer({ port: '0', host: '127.0.0.1' })
    shutdown.use(probes)
    await once(probes.server, 'listening')
    const { port } = probes.server.address()
    const statuses = () =>
      Promise.all(['/readyz', '/livez', '/'].map(async (path) => (await call(port, path)).status))
    expect(await statuses()).toEqual([200, 200, 404])
    const duringDrain = shutdown.track('job', () => once(shutdown.drainSignal, 'abort').then(statuses))
    await shutdown.stop()
    expect(await duringDrain).toEqual([503, 200, 404])
    await expect(statuses()).rejects.toThrow('ECONNREFUSED')
  })
})

describe.concurrent('on Kubernetes', () => {
  async function timeToExit(path, options?) {
    await using child = await service(
      `const server = (await import('node:http')).createServer((_, response) => response.end())
       createShutdown({ timeout: '20s' }).use(core.httpServer(server, { probes: true }))
       server.listen(0, '127.0.0.1', () => console.log('listening on', String(server.address().port)))`,
      { env: { KUBERNETES_SERVICE_HOST: 'set' } },
    )
    const port = await child.port()
    child.signal()
    while (child.running) await sleep(200, void call(port, path, options))
    return (await child.exited).took
  }

  test('requests extend the delay to half of the drain', async () => {
    expect(await timeToExit('/')).toSatisfy((ms) => ms >= 8000 && ms < 9500)
  })

  test.each([
    ['/readyz', {}],
    ['/health', { headers: { 'user-agent': 'kube-probe/1.34' } }],
  ])('probes of %s do not', async (path, options) => {
    expect(await timeToExit(path, options)).toSatisfy((ms) => ms >= 5000 && ms < 7500)
  })
})

test('a client that is told to close as the stop begins has time to connect again', async () => {
  const { shutdown, server, port } = await serve(() => {})
  const client = (await RawClient.connect(port)).send(head('/'))
  const [, response] = await once(server, 'request')
  // Its connection has to be older than the gap that the listener waits for.
  await sleep(50)
  const stopped = shutdown.stop()
  await new Promise(setImmediate)
  const answeredAt = performance.now()
  response.end()
  while (server.listening) await new Promise(setImmediate)
  expect(performance.now() - answeredAt).toBeGreaterThanOrEqual(20)
  expect(await client.statuses()).toEqual([200])
  expect((await stopped).ok).toBe(true)
})
