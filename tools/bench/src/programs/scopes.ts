// A process full of scopes. SIGWINCH lets their work end.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { createShutdown, httpServer, webSockets } from '@shutdown/core'
import { WebSocketServer } from 'ws'
import { announce, input } from './io.js'

const { overWebSockets, count } = input<{ overWebSockets: boolean; count: number }>()
const shutdown = createShutdown()
const released = once(process, 'SIGWINCH')
let begun = 0

/** The timer is work that nobody awaits. */
async function work(): Promise<void> {
  if (++begun === count) console.log('all begun')
  await released
  void sleep(1)
}

const server = createServer()
shutdown.use(httpServer(server))
if (overWebSockets) {
  const wss = new WebSocketServer({ server })
  shutdown.use(webSockets(wss))
  wss.on('connection', (client) => client.on('message', () => work().then(() => client.send('done'))))
} else {
  const guarded = shutdown.guard('tick', work)
  for (let i = 0; i < count; i++) void guarded()
}
server.listen(0, '127.0.0.1', () => announce(server))
