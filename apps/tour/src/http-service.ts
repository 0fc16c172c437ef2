// The service of the first act. Its first argument says how it stops: `shutdown`, or `by-hand`.
import { open } from 'node:fs/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import { gracefulShutdown, webSockets } from '@shutdown/express'
import express from 'express'
import PQueue from 'p-queue'
import { WebSocketServer } from 'ws'

const [mode, port, journalPath = ''] = process.argv.slice(2)
const app = express()
const shutdown = mode === 'shutdown' ? gracefulShutdown(app) : undefined
const journal = await open(journalPath, 'a')
/** The mail provider takes one invitation a second. */
const invitations = new PQueue({ intervalCap: 1, interval: 1000 })

app.post('/orders', express.text(), (_request, response) => {
  response.send('ok')
})
app.get('/download', (request, response) => {
  response.end(Buffer.alloc(Number(request.query.bytes)))
})
app.get('/answer', async (request, response) => {
  response.type('text/event-stream')
  for (let token = 1; token <= Number(request.query.tokens); token++) {
    response.write(`data: token ${token}\n\n`)
    await sleep(50)
  }
  response.end()
})
app.post('/sign-ups', (_request, response) => {
  // Nobody awaits this, and nothing tells the library about it.
  void sendWelcomeMail()
  response.sendStatus(202)
})
app.post('/invitations', (request, response) => {
  // Nor about these, which wait in a queue that start-up made.
  for (let guest = 1; guest <= Number(request.query.guests); guest++)
    void invitations.add(() => journal.write(`invitation ${guest} sent\n`))
  response.sendStatus(202)
})

async function sendWelcomeMail(): Promise<void> {
  await sleep(2000)
  await journal.write('welcome mail sent\n')
}

const server = app.listen(Number(port), '127.0.0.1')
const wss = new WebSocketServer({ server })

if (shutdown) {
  shutdown.use(webSockets(wss))
  shutdown.onClose('journal', () => journal.close())
} else {
  process.on('SIGTERM', () => {
    for (const socket of wss.clients) socket.close(1001)
    server.close(() => journal.close().then(() => process.exit(0)))
    setTimeout(() => process.exit(1), 5000)
  })
}
