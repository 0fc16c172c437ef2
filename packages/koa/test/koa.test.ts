import { once } from 'node:events'
import { createServer } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import Router from '@koa/router'
import { gracefulShutdown } from '@shutdown/koa'
import { call, head, RawClient } from '@shutdown/testing/clients'
import Koa from 'koa'
import { expect, test } from 'vitest'

async function serve(middleware, options?) {
  const app = new Koa(options)
  const shutdown = gracefulShutdown(app, { signals: [], crashes: false, logger: false, timeout: 2000 })
  const server = createServer(app.use(middleware).callback())
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return { app, shutdown, server, port: server.address().port }
}

async function leave({ server, port }) {
  const client = (await RawClient.connect(port)).send(head('/slow'))
  const [, response] = await once(server, 'request')
  client.socket.destroy()
  await once(response, 'close')
}

test.each([Koa, new Koa().callback(), createServer(), undefined])('what is no app is refused: %#', (app) => {
  expect(() => gracefulShutdown(app)).toThrow('must be what new Koa() returns')
})

test('stop() closes a hand-made server that has had no request', async () => {
  const { app, server } = await serve(() => {})
  await app.shutdown.stop()
  expect(server.listening).toBe(false)
})

test('middleware whose client has left runs to its end, with its async context', async () => {
  const events = []
  const service = await serve((ctx) => sleep(200).then(() => events.push(ctx.app.currentContext.path)), {
    asyncLocalStorage: true,
  })
  service.shutdown.onClose('db', () => events.push('closed'))
  await leave(service)
  expect(await service.shutdown.stop()).toMatchObject({ ok: true, abandoned: [] })
  expect(events).toEqual(['/slow', 'closed'])
})

test('middleware that is stuck after its client has left is cut', async () => {
  const service = await serve(() => sleep(10_000))
  await leave(service)
  expect(await service.shutdown.stop()).toMatchObject({
    ok: false,
    cut: [expect.stringContaining('GET /slow')],
  })
})

test('a request is named by its route', async () => {
  const service = await serve(new Router().get('/:token', () => sleep(10_000)).routes())
  await leave(service)
  expect((await service.shutdown.stop()).cut).toEqual([expect.stringMatching(/^GET \/:token: /)])
})

test('Connect middleware, which ends the response and never its promise, holds nothing up', async () => {
  const { shutdown, port } = await serve((ctx) => new Promise(() => ctx.res.end()))
  await call(port, '/')
  expect((await shutdown.stop()).steps[0]).toMatchObject({ phase: 'drain', outcome: 'done' })
})
