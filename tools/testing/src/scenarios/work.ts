// Work that no connection shows, and what only looks like work.
import assert from 'node:assert/strict'
import { AsyncLocalStorage } from 'node:async_hooks'
import { execFile } from 'node:child_process'
import { once } from 'node:events'
import type { Server } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { head, open, openWebSocket, RawClient, read } from '../clients/index.js'
import type { RawHandler } from '../targets/index.js'
import { lock, never, save, TOKENS } from './routes.js'
import type { Scenario } from './scenario.js'
import { expectOk, type Service, type Stage } from './stage.js'

/** A service whose route `/it` has this handler. */
function serving(handler: RawHandler): NonNullable<Scenario['service']> {
  return ({ app, listen }) => {
    app.rawRoute('/it', (request, response) => {
      console.log('work started')
      return handler(request, response)
    })
    return listen()
  }
}

async function answered(stage: Stage): Promise<Service> {
  const service = await stage.start()
  await service.call('/it')
  return service
}

async function left(stage: Stage): Promise<Service> {
  const service = await stage.start()
  const client = (await RawClient.connect(service.port)).send(head('/it'))
  await service.child.waitFor('work started')
  client.socket.destroy()
  await service.call('/at-once')
  return service
}

const saves =
  (begin: (stage: Stage) => Promise<Service>): Scenario['run'] =>
  async (stage) => {
    const service = await begin(stage)
    await service.signalThenUnlock()
    await service.expectSaved()
  }

const holdsNothingUp =
  (begin: (stage: Stage) => Promise<Service>): Scenario['run'] =>
  async (stage) => {
    const service = await begin(stage)
    service.child.signal()
    await service.expectClean(1500)
    assert.doesNotMatch(service.child.output, /abandoned/)
  }

const EVENT_STREAM = { 'content-type': 'text/event-stream' }

export const work: Scenario[] = [
  {
    name: 'a handler waits for a lock after its response',
    service: serving(async (_, response) => {
      response.end()
      await lock()
      save()
    }),
    run: saves(answered),
  },
  {
    name: 'a promise that nobody awaits',
    service: serving((_, response) => {
      response.end()
      void sleep(400).then(() => sleep(400).then(save))
    }),
    run: saves(answered),
  },
  {
    name: 'work begins when a late body has arrived',
    service: serving((request, response) => {
      request.resume().on('end', () => response.end(() => setTimeout(save, 700)))
    }),
    run: saves(async (stage) => {
      const service = await stage.start()
      const client = await RawClient.connect(service.port)
      client.send(head('POST /it', 'Content-Type: a/b', 'Content-Length: 2', 'Connection: close'))
      await service.child.waitFor('work started')
      await client.send('hi').ended
      return service
    }),
  },
  {
    name: 'work begins when the client leaves',
    service: serving((_, response) => void response.on('close', () => setTimeout(save, 700))),
    run: saves(left),
  },
  {
    name: 'client-gone, from a stream that still has work',
    service: serving(async (_, response) => {
      response.write('begun')
      await lock()
      save()
    }),
    run: saves(left),
  },
  {
    name: 'client-gone, from a handler that waits for a lock by callback',
    service: serving(
      (_, response) =>
        void lock().then(() => {
          save()
          response.end()
        }),
    ),
    run: saves(left),
  },
  {
    name: 'client-gone, from a long poll that clears its timer',
    service: serving(
      (_, response) =>
        new Promise((resolve) => {
          const timer = setTimeout(() => resolve(response.end()), 30_000)
          response.on('close', () => clearTimeout(timer))
        }),
    ),
    run: holdsNothingUp(left),
  },
  {
    name: 'intervals, long timers and loops outside a request are no work',
    async service(kit) {
      await serving((_, response) => {
        response.end()
        setInterval(() => {}, 20)
        setTimeout(() => {}, 30_000)
        setTimeout(() => {}, 2500).unref()
      })(kit)
      for (;;) await sleep(20)
    },
    run: holdsNothingUp(answered),
  },
  {
    name: 'unawaited work that outlasts the drain is owned up to',
    options: { timeout: 1000 },
    service: serving((_, response) => {
      response.end()
      setTimeout(save, 4500)
    }),
    async run(stage) {
      const service = await answered(stage)
      service.child.signal()
      await service.expectClean()
      service.expectLog(/stopped with work still running .* abandoned: GET \/it: a timer/)
    },
  },
  {
    name: 'a handler that outlasts the drain after its response is cut',
    options: { timeout: 1000 },
    service: serving(async (_, response) => {
      response.end()
      await never()
    }),
    async run(stage) {
      const service = await answered(stage)
      service.child.signal()
      await service.expectExit(1)
      service.expectLog(/cut: GET \/it/)
    },
  },
  {
    name: 'a token stream over GET runs to its end',
    async run(stage) {
      const service = await stage.start()
      const response = await open(service.port, '/tokens', { headers: { accept: 'text/event-stream' } })
      service.child.signal()
      expectOk(await read(response), TOKENS)
      await service.expectClean()
    },
  },
  {
    name: 'a token stream over GET that outlasts the drain is reset, and named',
    options: { timeout: 1000 },
    service: serving(async (_, response) => {
      response.writeHead(200, EVENT_STREAM).write('data: token\n\n')
      await promisify(execFile)('sleep', ['3'])
    }),
    async run(stage) {
      const service = await stage.start()
      const response = await open(service.port, '/it')
      service.child.signal()
      await assert.rejects(read(response))
      await service.expectExit(0)
      service.expectLog(/abandoned: GET \/it: child process sleep/)
    },
  },
  {
    name: 'an event stream that has sent no byte yet holds nothing up',
    service: serving((_, response) => once(response.setHeader('content-type', 'text/event-stream'), 'close')),
    async run(stage) {
      const service = await stage.start()
      const { answer } = await service.begin('/it')
      service.child.signal()
      assert.equal((await answer).headers['content-type'], 'text/event-stream')
      await service.expectClean(1500)
    },
  },
  {
    name: 'an event stream whose handler never hears of its end holds nothing up',
    service: serving(async (_, response) => {
      response.writeHead(200, EVENT_STREAM)
      for (;;) await sleep(15_000, response.write(': heartbeat\n\n'))
    }),
    run: holdsNothingUp(async (stage) => {
      const service = await stage.start()
      ;(await open(service.port, '/it')).resume()
      return service
    }),
  },
  {
    name: 'a crash in one request ends that request, and no other',
    service: serving(() => {
      setTimeout(() => JSON.parse('{'), 10)
    }),
    async run(stage) {
      const service = await stage.start()
      const { answer } = await service.begin('/work?ms=700')
      assert.equal((await service.call('/it')).status, 500)
      expectOk(await answer)
      await service.expectExit(1, 20_000)
      assert.doesNotMatch(service.child.output, /interrupting/)
      service.expectLog(/uncaught exception in GET \/it: SyntaxError/)
    },
  },
  {
    name: "a request that is held back does not run in another's context",
    needs: ['own-api'],
    service({ app, own, listen }) {
      const user = new AsyncLocalStorage<string>()
      const name = (): string => user.getStore() ?? 'nobody'
      app.route('/admin', async () => user.run('admin', () => ({ body: String(own.shutdown.exit()) })))
      app.rawRoute('/who', (_, response) => response.end(`it is ${name()}.`))
      app.onClose('audit', () => console.log(`the hook ran as ${name()}`))
      return listen()
    },
    async run(stage) {
      const service = await stage.start()
      const [admin, other] = [await RawClient.connect(service.port), await RawClient.connect(service.port)]
      await admin.send(head('/admin')).waitFor('200')
      await other.send(head('/who')).ended
      assert.match(other.received, /it is nobody/)
      await service.expectClean(20_000)
      assert.equal(service.count('the hook ran as nobody'), 1)
    },
  },
  {
    name: 'a WebSocket message gets its reply, and the work of its close is finished',
    async service({ app, listen }) {
      const wss = new (await import('ws')).WebSocketServer({ server: (await listen()) as Server })
      app.webSockets(wss)
      wss.on('connection', (client) => {
        client.on('close', () => setTimeout(save, 200))
        client.on('message', async () => {
          console.log('work started')
          await lock()
          client.send(Buffer.alloc(4_000_000))
        })
      })
      console.log('ready')
    },
    async run(stage) {
      const service = await stage.start()
      await service.child.waitFor('ready')
      const { socket, closeCode } = await openWebSocket(service.port)
      const reply = once(socket, 'message')
      socket.send('go')
      await service.child.waitFor('work started')
      await service.signalThenUnlock()
      assert.equal(await Promise.race([reply.then(([data]) => data.length), closeCode]), 4_000_000)
      assert.equal(await closeCode, 1001)
      await service.expectSaved()
    },
  },
  socketIoEvent('websocket'),
  socketIoEvent('polling'),
]

function socketIoEvent(transport: 'websocket' | 'polling'): Scenario {
  return {
    name: `a socket.io event on ${transport} is finished, and all that it sends arrives`,
    needs: ['own-api'],
    async service({ own, listen }) {
      const [{ Server }, { socketIo }] = await Promise.all([import('socket.io'), import('@shutdown/core')])
      const io = new Server(await listen())
      own.shutdown.use(socketIo(io))
      io.on('connection', (client) =>
        client.on('go', async () => {
          console.log('work started')
          await lock()
          save()
          for (let i = 0; i < 10; i++) client.emit('part')
        }),
      )
    },
    async run(stage) {
      const service = await stage.start()
      const { io } = await import('socket.io-client')
      const client = io(`http://127.0.0.1:${service.port}`, {
        transports: [transport],
        reconnection: false,
      })
      const gone = new Promise((resolve) => client.on('disconnect', resolve))
      let parts = 0
      client.on('part', () => parts++).emit('go')
      await service.child.waitFor('work started')
      await service.signalThenUnlock()
      await gone
      assert.equal(parts, 10)
      await service.expectSaved()
    },
  }
}
