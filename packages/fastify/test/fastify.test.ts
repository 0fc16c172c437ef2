import dns from 'node:dns'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import websocket from '@fastify/websocket'
import { createShutdown, gracefulShutdown } from '@shutdown/fastify'
import { startScript } from '@shutdown/testing'
import { call, head, keepAlive, open, openWebSocket, RawClient, read } from '@shutdown/testing/clients'
import latest from 'fastify'
import oldest from 'fastify50'
import { describe, expect, onTestFinished, test, vi } from 'vitest'

const QUIET = { signals: [], crashes: false, logger: false, timeout: 3000 }

test('what is no app is refused', () => {
  expect(() => gracefulShutdown({}, {})).toThrow('app.register(gracefulShutdown)')
})

test('an old signal handler that awaits app.close() gets a drain, the hooks, and then its own turn', async () => {
  await using child = startScript(
    `import { gracefulShutdown } from '@shutdown/fastify'
     import fastify from 'fastify'
     const app = fastify({ forceCloseConnections: true })
     await app.register(gracefulShutdown)
     app.addHook('onClose', async () => console.log('onClose'))
     app.get('/', () => new Promise((resolve) => setTimeout(resolve, 300, console.log('work started') ?? 'done')))
     process.on('SIGTERM', async () => { await app.close(); console.log('the rest'); process.exit(0) })
     console.log('listening on ' + new URL(await app.listen({ port: 0, host: '127.0.0.1' })).port)`,
    { cwd: fileURLToPath(new URL('..', import.meta.url)) },
  )
  const answer = call(await child.port(), '/')
  await child.waitFor('work started')
  expect([(await child.stop()).code, (await answer).status]).toEqual([0, 200])
  expect(child.stdout).toMatch(/onClose\nthe rest\n$/)
})

test('a version that keeps its hooks elsewhere is refused by name', async () => {
  const app = latest()
  const key = Object.getOwnPropertySymbols(app).find(({ description }) => description === 'fastify.hooks')
  app[key].preClose = undefined
  await expect(gracefulShutdown(app, QUIET)).rejects.toThrow(/Fastify is not supported.*preClose/)
})

describe.each([
  ['the latest Fastify', latest],
  ['Fastify 5.0', oldest],
])('%s', (_, fastify) => {
  async function build(options: object = QUIET, fastifyOptions = {}) {
    const app = fastify(fastifyOptions)
    await app.register(gracefulShutdown, options)
    const events = []
    const listen = async (host = '127.0.0.1') => Number(new URL(await app.listen({ port: 0, host })).port)
    return { app, events, listen, note: (event) => async () => void events.push(event) }
  }

  test('preClose releases a long poll, and then come the handlers, onClose and our hooks', async () => {
    const { app, events, listen, note } = await build()
    app.shutdown.onClose('db', note('db'))
    app.addHook('onClose', note('onClose'))
    app.addHook('preClose', note('preClose'))
    app.register(async (plugin) => {
      plugin.addHook('preClose', (done) => done(void app.server.emit('release')))
      plugin.get('/poll', () =>
        once(app.server, 'release')
          .then(() => sleep(50))
          .then(note('handler'))
          .then(() => 'released'),
      )
    })
    const answer = call(await listen(), '/poll')
    await once(app.server, 'request')
    expect((await app.shutdown.stop()).ok).toBe(true)
    expect((await answer).body.toString()).toBe('released')
    expect(events).toEqual(['preClose', 'handler', 'onClose', 'db'])
  })

  test('app.close() drains, and runs each hook once, even one that calls it again', async () => {
    const { app, events, listen, note } = await build()
    app.shutdown.onClose('db', note('db'))
    app.shutdown.onClose('app', () => app.close())
    app.addHook('onClose', note('onClose'))
    app.get('/', () => sleep(200, 'done'))
    const answer = call(await listen(), '/', { agent: keepAlive() })
    await once(app.server, 'request')
    await Promise.all([app.close(), new Promise((resolve) => app.close(resolve))])
    await app.close()
    expect([(await answer).status, (await app.shutdown.stop()).ok, events]).toEqual([
      200,
      true,
      ['onClose', 'db'],
    ])
  })

  test('a handler that has answered may await app.close(), and the I/O that it began is finished', async () => {
    const { app, events, listen, note } = await build()
    app.addHook('onClose', note('onClose'))
    app.post('/stop', async (_, reply) => {
      reply.send('stopping')
      void sleep(200).then(note('work'))
      await app.close()
      app.server.emit('the rest')
    })
    const rest = once(app.server, 'the rest')
    expect((await call(await listen(), '/stop', { method: 'POST' })).status).toBe(200)
    await rest
    expect(events).toEqual(['work', 'onClose'])
    expect(await app.shutdown.stop()).toMatchObject({ ok: true, abandoned: [] })
  })

  test('with forceCloseConnections, app.close() drops connections and says what it left running', async () => {
    const { app, events, listen, note } = await build(QUIET, { forceCloseConnections: true })
    app.addHook('preClose', note('preClose')).addHook('onClose', note('onClose'))
    app.get('/reset/:token', () => once(app.server, 'never'))
    const answer = call(await listen(), '/reset/secret')
    await once(app.server, 'request')
    await app.close()
    await expect(answer).rejects.toThrow('ECONNRESET')
    expect(events).toEqual(['preClose', 'onClose'])
    expect(await app.shutdown.stop()).toMatchObject({
      cut: [],
      abandoned: [expect.stringMatching(/^GET \/reset\/:token /)],
    })
  })

  test('app.close() drains under fake timers', async () => {
    const { app, listen } = await build()
    app.get('/', async () => 'done')
    await call(await listen(), '/', { agent: keepAlive() })
    vi.useFakeTimers()
    onTestFinished(() => void vi.useRealTimers())
    await app.close()
    expect([app.server.listening, (await app.shutdown.stop()).ok]).toEqual([false, true])
  })

  test('an app that is only injected into closes too', async () => {
    const { app, events, note } = await build()
    app.addHook('preClose', note('preClose')).addHook('onClose', note('onClose'))
    app.get('/', async () => 'done')
    expect((await app.inject('/')).body).toBe('done')
    await app.close()
    expect([app.shutdown.state, events]).toEqual(['stopped', ['preClose', 'onClose']])
  })

  test('app.close() leaves a Shutdown that the app has only joined running', async () => {
    const shutdown = createShutdown(QUIET)
    const { app, events, listen, note } = await build({ shutdown })
    app.addHook('onClose', note('onClose'))
    await listen()
    await app.close()
    expect([app.server.listening, shutdown.state]).toEqual([false, 'running'])
    expect(await shutdown.stop()).toMatchObject({ ok: true, steps: [] })
    expect(events).toEqual(['onClose'])
  })

  test.each(['preClose', 'onClose'])(
    'a failing %s hook fails the stop, and the rest still closes',
    async (hook) => {
      const { app, events, listen, note } = await build()
      app.shutdown.onClose('db', note('db'))
      app.addHook(hook, async () => JSON.parse('{'))
      await listen()
      const { ok, steps } = await app.shutdown.stop()
      expect({ ok, events }).toEqual({ ok: false, events: ['db'] })
      expect(steps).toContainEqual(
        expect.objectContaining({ name: 'fastify', error: expect.any(SyntaxError) }),
      )
    },
  )

  test('both listeners of localhost drain', async () => {
    const { lookup } = dns
    const both = ['127.0.0.1', '127.0.0.2'].map((address) => ({ address, family: 4 }))
    // Not every machine has two addresses for localhost.
    const spy = vi.spyOn(dns, 'lookup').mockImplementation((host, options, callback) => {
      if (host !== 'localhost') return lookup(host, options, callback)
      return options.all ? process.nextTick(callback, null, both) : lookup('127.0.0.1', options, callback)
    })
    onTestFinished(() => spy.mockRestore())
    const { app, listen } = await build(QUIET, { forceCloseConnections: true })
    app.get('/', async () => Buffer.alloc(32e6))
    const response = await open(await listen('localhost'), '/', { host: '127.0.0.2' })
    const [report, { body }] = await Promise.all([app.shutdown.stop(), sleep(300).then(() => read(response))])
    expect([report.ok, body.length]).toEqual([true, 32e6])
  })

  test('@fastify/websocket closes with 1001, from inside a plugin too', async () => {
    const { app, listen } = await build()
    app.register(async (plugin) => {
      await plugin.register(websocket)
      plugin.get('/', { websocket: true }, async () => {})
    })
    const { closeCode } = await openWebSocket(await listen())
    expect([(await app.shutdown.stop()).ok, await closeCode]).toEqual([true, 1001])
  })

  test.each([
    ['returns nothing', async (_reply, work) => void (await work())],
    ['returns the reply', async (reply, work) => void work().then(() => reply.send()) ?? reply],
    ['goes on after its reply', async (reply, work) => void (await work(reply.send()))],
  ])('a handler that %s is waited for, and no longer, when its client leaves', async (_, handler) => {
    const { app, events, listen, note } = await build()
    app.shutdown.onClose('db', note('db'))
    app.get('/', (_, reply) => handler(reply, () => sleep(300).then(note('work'))))
    const client = (await RawClient.connect(await listen())).send(head('/'))
    await once(app.server, 'request')
    client.socket.destroy()
    expect(await app.shutdown.stop()).toMatchObject({ ok: true, abandoned: [] })
    expect(events).toEqual(['work', 'db'])
  })

  test('it logs through app.log', async () => {
    const lines = []
    const { app } = await build(
      { signals: [], crashes: false },
      { logger: { stream: { write: (line) => lines.push(JSON.parse(line).msg) } } },
    )
    await app.close()
    expect(lines).toEqual([
      expect.stringContaining('app.close(): stopping'),
      expect.stringContaining('stopped cleanly'),
    ])
  })
})
