// The ways in which an app comes by its servers, and parts with them.
import assert from 'node:assert/strict'
import { once } from 'node:events'
import { createServer, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { call, keepAlive, LOOPBACK, open, read } from '../clients/index.js'
import { tempFolder } from '../support.js'
import { listening } from '../targets/index.js'
import { addRoutes, DOWNLOAD_SIZE } from './routes.js'
import type { Scenario } from './scenario.js'
import { expectDrains, expectOk, type Service, type Stage } from './stage.js'

const drains: Scenario['run'] = async (stage) => void (await expectDrains(await stage.start()))

/** A clean exit, with no port opened. */
async function expectStopsDuringStartUp(stage: Stage): Promise<Service> {
  const service = stage.spawn()
  await service.child.waitFor('starting')
  service.child.signal()
  await service.expectClean()
  assert.equal(service.count('listening'), 0)
  return service
}

function alreadyListening(name: string, given: boolean): Scenario {
  return {
    name,
    needs: ['own-api'],
    async service({ own, createApp }) {
      const server = await listening(createServer().listen(0, LOOPBACK))
      const early: RequestListener = (_, response) => response.end('early')
      server.once('request', early)
      console.log(`listening on ${(server.address() as AddressInfo).port}`)
      await once(server, 'request')
      const app = await createApp({ shutdown: own.shutdown, server: given ? server : undefined })
      addRoutes(app)
      if (!given) app.own?.introduce?.(server)
      server.on('request', (await app.own?.listener()) ?? early)
      console.log('app ready')
    },
    async run(stage) {
      const service = await stage.start()
      const agent = keepAlive()
      expectOk(await service.call('/', { agent }), 'early')
      await service.child.waitFor('app ready')
      const { answer } = await service.begin('/work?ms=500')
      await service.signal()
      expectOk(await service.call('/work', { agent }))
      expectOk(await answer)
      await service.expectClean()
    },
  }
}

export const servers: Scenario[] = [
  {
    name: 'the server is hand-made around a wrapper function',
    needs: ['own-api'],
    async service({ own, serve }) {
      const listener = await own.listener()
      await serve(createServer((request, response) => listener(request, response)))
    },
    run: drains,
  },
  alreadyListening('the server listens before the adapter is called', false),
  alreadyListening('the server listens before the adapter is called, and is given to it', true),
  {
    name: 'the app is mounted in another',
    needs: ['own-api'],
    async service({ own, serve }) {
      const { default: express } = await import('express')
      await serve(createServer(express().use(await own.listener())))
    },
    run: drains,
  },
  {
    name: 'the app listens twice, once on a Unix socket',
    needs: ['own-api'],
    async service({ app, own, serve }) {
      await app.listen({ path: process.env.SOCKET })
      await serve(createServer(await own.listener()))
    },
    async run(stage) {
      using folder = tempFolder()
      const socketPath = join(folder.path, 'app.sock')
      const service = await stage.start({ env: { SOCKET: socketPath } })
      const response = await open(0, '/download', { socketPath })
      const download = sleep(800).then(() => read(response))
      const [{ body }] = await Promise.all([download, expectDrains(service)])
      assert.equal(body.length, DOWNLOAD_SIZE)
    },
  },
  {
    name: 'the user has already closed the server',
    async service({ listen }) {
      const server = await listen()
      server.once('request', () => server.close())
    },
    run: drains,
  },
  {
    name: "the user's own signal handler and hook close the server too",
    async service({ app, listen }) {
      const server = await listen()
      const close = promisify(server.close.bind(server))
      server.on('close', () => console.log('close event'))
      process.prependListener('SIGTERM', () => close().then(() => console.log('close callback')))
      app.own?.shutdown.drainSignal.addEventListener('abort', () => server.close())
      app.onClose('server', close)
    },
    async run(stage) {
      const service = await stage.start()
      const response = await open(service.port, '/download')
      await service.signal()
      await sleep(300)
      assert.equal((await read(response)).body.length, DOWNLOAD_SIZE)
      await service.expectClean()
      assert.deepEqual([service.count('close event'), service.count('close callback')], [1, 1])
    },
  },
  {
    name: 'the signal comes before listen()',
    needs: ['own-api'],
    async service({ app, own, listen }) {
      void own.shutdown.track('migration', () => sleep(600))
      console.log('starting')
      await once(own.shutdown.drainSignal, 'abort')
      app.onClose('cache', () => sleep(200).then(() => console.log('cache closed')))
      await sleep(100)
      app.route('/late', async () => ({ body: 'late' }))
      await listen()
    },
    async run(stage) {
      const service = await expectStopsDuringStartUp(stage)
      assert.equal(service.count('cache closed'), 1)
    },
  },
  {
    name: 'the signal comes before listen(), which is called while the hooks run',
    needs: ['own-api'],
    async service({ app, listen }) {
      setInterval(() => {}, 1000)
      app.onClose('cache', () => {
        app.route('/late', async () => ({ body: 'late' }))
        void listen()
        return sleep(400)
      })
      console.log('starting')
    },
    async run(stage) {
      await expectStopsDuringStartUp(stage)
    },
  },
  {
    name: '100 apps are built and stopped in one process',
    needs: ['own-api'],
    load: true,
    async service({ own, createApp }) {
      const listeners = (): string =>
        process
          .eventNames()
          .map((name) => `${String(name)} ${process.listenerCount(name as 'exit')}`)
          .sort()
          .join()
      const apps = await Promise.all(Array.from({ length: 100 }, () => createApp({ logger: false })))
      for (const app of apps) addRoutes(app)
      const opened = await Promise.all(apps.map((app) => app.listen({ port: 0, host: LOOPBACK })))
      for (const [index, app] of apps.entries()) {
        const server = opened[index]
        assert.ok(server?.listening, 'stop() closed the server of another app')
        expectOk(await call((server.address() as AddressInfo).port, '/at-once'), 'ok')
        assert.ok((await app.own?.shutdown.stop())?.ok && !server.listening)
      }
      await own.shutdown.stop()
      assert.doesNotMatch(listeners(), /SIG|uncaught|unhandled/)
      console.log('still running')
    },
    async run(stage) {
      const service = stage.spawn()
      await service.expectClean(30_000)
      assert.equal(service.count('still running'), 1)
      assert.doesNotMatch(service.child.stderr, /Warning/)
    },
  },
]
