import { once } from 'node:events'
import { createServer } from 'node:http'
import { fileURLToPath } from 'node:url'
import { gunzipSync } from 'node:zlib'
import { createShutdown, gracefulShutdown } from '@shutdown/express'
import { startScript } from '@shutdown/testing'
import { call, open, read } from '@shutdown/testing/clients'
import compression from 'compression'
import express from 'express'
import express4 from 'express4'
import { describe, expect, test } from 'vitest'

const QUIET = { signals: [], crashes: false, logger: false }

async function portOf(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return server.address().port
}

test.each([express.Router(), express, createServer(), undefined])('what is no app is refused: %#', (app) => {
  expect(() => gracefulShutdown(app)).toThrow('must be what express() returns')
})

test('options that a joined Shutdown would ignore are refused', async () => {
  await using shutdown = createShutdown(QUIET)
  expect(() => gracefulShutdown(express(), { shutdown, timeout: 5000 })).toThrow(
    'timeout cannot go with shutdown',
  )
  expect(gracefulShutdown(express(), { shutdown })).toBe(shutdown)
})

test("stop() closes the server of the app's parent, and no stranger's", async () => {
  const app = express()
  const shutdown = gracefulShutdown(app, QUIET)
  const [parent, stranger] = [createServer(express().use('/api', app)), createServer()]
  await Promise.all([portOf(parent), portOf(stranger)])
  await shutdown.stop()
  expect([parent.listening, stranger.listening]).toEqual([false, true])
  stranger.close()
})

test('a server that listened first is found without a request', async () => {
  const app = express()
  const server = createServer(app)
  await portOf(server)
  await gracefulShutdown(app, QUIET).stop()
  expect(server.listening).toBe(false)
})

test('a server around a wrapper function answers probes from its first request on', async () => {
  const app = express()
  const shutdown = gracefulShutdown(app, { ...QUIET, probes: true })
  const server = createServer((request, response) => app(request, response))
  const port = await portOf(server)
  for (let i = 0; i < 2; i++) expect((await call(port, '/readyz')).status).toBe(200)
  await shutdown.stop()
  expect(server.listening).toBe(false)
})

test('a compressed event stream ends whole', async () => {
  const app = express().use(compression())
  const shutdown = gracefulShutdown(app, QUIET)
  app.get('/', (_, response) => {
    response.type('text/event-stream').write('data: hello\n\n')
    response.flush()
  })
  const response = await open(await portOf(createServer(app)), '/', {
    headers: { 'accept-encoding': 'gzip' },
  })
  const [report, { body }] = await Promise.all([shutdown.stop(), read(response)])
  expect([report.ok, gunzipSync(body).toString()]).toEqual([true, 'data: hello\n\n'])
})

describe.for([
  ['Express 5', express, 'express'],
  ['Express 4', express4, 'express4'],
])('%s', ([_, makeApp, name]) => {
  test('a request is named by its route, and an async handler in a mounted router is work', async () => {
    const app = makeApp()
    const shutdown = gracefulShutdown(app, { ...QUIET, timeout: 1000 })
    const router = makeApp.Router().get('/reset/:token', async (_, response) => {
      response.end()
      await once(app, 'never')
    })
    await call(await portOf(createServer(app.use('/users', router))), '/users/reset/secret')
    expect((await shutdown.stop()).cut).toEqual(['GET /users/reset/:token: an await'])
  })

  test('routing settings that come after the call still apply, and an error handler is still one', async () => {
    const app = makeApp()
    await using _shutdown = gracefulShutdown(app, QUIET)
    app.set('case sensitive routing', true).get('/a', () => JSON.parse('{'))
    app.use((error, _request, response, _next) => response.status(418).end(error.name))
    const port = await portOf(createServer(app))
    expect([(await call(port, '/A')).status, (await call(port, '/a')).status]).toEqual([404, 418])
  })

  test("a handler's rejection is a crash just where it is one without us", async () => {
    await using child = startScript(
      `import { gracefulShutdown } from '@shutdown/express'
       import express from '${name}'
       const app = express()
       gracefulShutdown(app)
       const fail = async () => { throw new Error('boom') }
       app.get('/caught', (request, response, next) => { const failed = fail(); if ('${name}' === 'express4') failed.catch(next); return failed })
       const server = app.get('/', fail).listen(0, '127.0.0.1', () => console.log('listening on ' + server.address().port))`,
      { cwd: fileURLToPath(new URL('..', import.meta.url)) },
    )
    for (const path of ['/caught', '/caught', '/'])
      expect((await call(await child.port(), path)).status).toBe(500)
    expect((await child.stop()).code).toBe(name === 'express4' ? 1 : 0)
  })
})

test('an exit drains every server of the process, but leaves the probe server up', async () => {
  await using child = startScript(
    `import { createServer } from 'node:http'
     import { gracefulShutdown, probeServer } from '@shutdown/express'
     import express from 'express'
     const probes = probeServer({ port: 0, host: '127.0.0.1' })
     gracefulShutdown(express()).use(probes)
     const metrics = createServer((_, response) => {
       console.log('scraping')
       setTimeout(() => response.end(String(probes.server.listening)), 500)
     }).listen(0, '127.0.0.1', () => console.log('listening on ' + metrics.address().port))`,
    { cwd: fileURLToPath(new URL('..', import.meta.url)) },
  )
  const answer = call(await child.port(), '/')
  await child.waitFor('scraping')
  expect((await child.stop()).code).toBe(0)
  expect((await answer).body.toString()).toBe('true')
})
