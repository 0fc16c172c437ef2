// Connections that would stay open for ever.
import assert from 'node:assert/strict'
import { once } from 'node:events'
import type { Server } from 'node:http'
import { PassThrough } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import { head, keepAlive, open, openWebSocket, RawClient, read } from '../clients/index.js'
import { freePort } from '../support.js'
import { TOKENS } from './routes.js'
import type { Kit, Scenario } from './scenario.js'
import { expectOk } from './stage.js'

async function serveWebSockets({ app, listen }: Kit): Promise<void> {
  const { WebSocketServer } = await import('ws')
  app.webSockets(new WebSocketServer({ server: (await listen()) as Server }))
}

function socketIoScenario(transport: 'websocket' | 'polling'): Scenario {
  return {
    name: `a socket.io client on ${transport} reconnects to the next process`,
    needs: ['own-api'],
    async service({ own, listen }) {
      const [{ Server }, { socketIo }] = await Promise.all([import('socket.io'), import('@shutdown/core')])
      const io = new Server(await listen())
      io.on('connection', (client) => client.emit('pid', process.pid))
      own.shutdown.use(socketIo(io))
    },
    async run(stage) {
      const { io } = await import('socket.io-client')
      const env = { PORT: String(await freePort()) }
      const first = await stage.start({ env })
      const client = io(`http://127.0.0.1:${env.PORT}`, {
        transports: [transport],
        reconnectionDelay: 100,
        reconnectionDelayMax: 200,
      })
      const nextPid = (): Promise<unknown> =>
        Promise.race([
          new Promise((resolve) => client.once('pid', resolve)),
          sleep(20_000, 'none', { ref: false }),
        ])
      try {
        assert.equal(await nextPid(), first.child.pid)
        first.child.signal()
        await first.expectClean()
        const [pid, second] = await Promise.all([nextPid(), stage.start({ env })])
        assert.equal(pid, second.child.pid)
      } finally {
        client.close()
      }
    },
  }
}

export const streams: Scenario[] = [
  {
    name: 'event-source',
    async run(stage) {
      const service = await stage.start()
      const response = await open(service.port, '/events', {
        agent: keepAlive(),
        headers: { accept: 'text/event-stream' },
      })
      service.child.signal()
      assert.match((await read(response)).body.toString(), /^(data: tick\n\n)+$/)
      await service.expectClean(1500)
      assert.equal(service.count('unsubscribed'), 1)
    },
  },
  {
    name: 'event-source, piped, begun during the stop and open until other work is done',
    service({ app, listen }) {
      const events = new PassThrough()
      setInterval(() => events.write('data: tick\n\n'), 2)
      app.route('/feed', async () => {
        console.log('work started')
        await sleep(200)
        return { body: events, headers: { 'content-type': 'text/event-stream' } }
      })
      app.route('/publish', async () => {
        await sleep(700)
        events.write('data: published\n\n')
        return sleep(20, { body: 'done' })
      })
      return listen()
    },
    async run(stage) {
      const service = await stage.start()
      const published = service.call('/publish')
      const { answer } = await service.begin('/feed')
      service.child.signal()
      expectOk(await published)
      assert.match((await answer).body.toString(), /published/)
      await service.expectClean()
    },
  },
  {
    name: 'an event stream that answers a POST runs to its end',
    async run(stage) {
      const service = await stage.start()
      const response = await open(service.port, '/tokens', {
        method: 'POST',
        headers: { accept: 'text/event-stream' },
      })
      service.child.signal()
      expectOk(await read(response), TOKENS)
      await service.expectClean()
    },
  },
  {
    name: 'websocket',
    service: serveWebSockets,
    async run(stage) {
      const service = await stage.start()
      const { closeCode } = await openWebSocket(service.port)
      service.child.signal()
      await service.expectClean(1000)
      assert.equal(await closeCode, 1001)
    },
  },
  {
    name: 'websocket, whose peer does not answer',
    service: serveWebSockets,
    async run(stage) {
      const service = await stage.start()
      const { socket } = await openWebSocket(service.port)
      socket.pause()
      service.child.signal()
      await service.expectClean(1700)
      socket.terminate()
    },
  },
  {
    name: 'an upgraded socket holds nothing up',
    async service({ listen }) {
      const server = await listen()
      server.on('upgrade', (_, socket) => socket.write('HTTP/1.1 101 Switching Protocols\r\n\r\n'))
    },
    async run(stage) {
      const service = await stage.start()
      const client = await RawClient.connect(service.port)
      await once(client.send(head('/', 'Connection: Upgrade', 'Upgrade: other')).socket, 'data')
      service.child.signal()
      await service.expectClean(1000)
    },
  },
  socketIoScenario('websocket'),
  socketIoScenario('polling'),
]
