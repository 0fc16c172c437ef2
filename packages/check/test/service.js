// A service whose argument says how it stops.
import { spawn } from 'node:child_process'
import cluster from 'node:cluster'
import { readFileSync } from 'node:fs'
import http from 'node:http'
import https from 'node:https'
import net from 'node:net'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'

const { PORT, HOST = '127.0.0.1', PEM } = process.env
const pem = PEM && readFileSync(PEM)
let stopping = false
let status = 200

async function handle(request, response) {
  const body = await text(request)
  if (request.url === '/echo') {
    console.log(request.method, request.headers['content-type'], request.headers['x-key'], body)
  }
  if (request.url === '/stream') response.write('start')
  await sleep(50)
  if (request.url === '/missing') response.statusCode = 404
  else if (!response.headersSent) response.writeHead(status, stopping ? { connection: 'close' } : {})
  response.end()
}

const server = pem ? https.createServer({ key: pem, cert: pem }, handle) : http.createServer(handle)

/** Closes the port at once, and lets each client leave after its next answer. */
const drain = (then) => () => {
  stopping = true
  net.Server.prototype.close.call(server, then)
}

const onSignal = (listener) => process.once('SIGTERM', listener).once('SIGINT', listener)
const atSecondRequest = (listener) => server.once('request', () => server.once('request', listener))
const useLibrary = async () => {
  const { createShutdown, httpServer } = await import('@shutdown/core')
  createShutdown().use(httpServer(server))
}
const helper = (source) => spawn(process.execPath, ['-e', source], { detached: true, stdio: 'pipe' })

const ways = {
  library: useLibrary,
  'no-listener': () => {},
  'exits-at-once': () => onSignal(() => process.exit(0)),
  ignores: () => onSignal(() => {}),
  blocked: () => {
    onSignal(() => {})
    atSecondRequest(() => {
      for (;;);
    })
  },
  'answers-503': () =>
    onSignal(() => {
      status = 503
      drain(() => process.exit(0))()
    }),
  'raises-it-again': () => onSignal(drain(() => process.kill(process.pid, 'SIGTERM'))),
  'exits-with-143': () => onSignal(drain(() => process.exit(143))),
  'exits-with-3': () =>
    onSignal(
      drain(() => {
        console.error('\u001b[2Jthe pool\u0007 did not close')
        process.exit(3)
      }),
    ),
  'leaves-a-child': () => {
    helper('setInterval(() => {}, 1000)')
    return useLibrary()
  },
  'has-a-child-that-follows': () => {
    helper('process.stdin.resume().on("end", () => setTimeout(() => {}, 100))')
    return useLibrary()
  },
  'warms-up': () => {
    status = 503
    atSecondRequest(() => (status = 200))
    return useLibrary()
  },
  'fails-under-load': () => atSecondRequest(() => (status = 500)),
  cluster: useLibrary,
  'answers-404-at-first': () => {
    status = 404
    setTimeout(() => (status = 200), 700)
    return useLibrary()
  },
  'cleans-up': () => {
    console.log('pool opened')
    onSignal(drain(() => console.log('\u001b[32mpool\u001b[0m closed')))
  },
  'skips-its-clean-up-beside-the-library': () =>
    onSignal(drain(() => Symbol.for('@shutdown/core.root') in globalThis || console.log('pool closed'))),
  'goes-on-after-a-response': () => {
    server.once('request', async function slowMail() {
      await sleep(60_000)
    })
    return useLibrary()
  },
}

const way = process.argv[2]
if (way === 'cluster' && cluster.isPrimary) {
  const worker = cluster.fork()
  onSignal(() => worker.process.kill())
} else {
  await ways[way]()
  server.listen(PORT, HOST, () => console.log(`pid ${process.pid}`))
}
