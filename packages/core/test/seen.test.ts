// I/O that a scope begins and nobody awaits.
import { once } from 'node:events'
import { createServer as createHttpServer } from 'node:http'
import { createServer as createHttp2Server } from 'node:http2'
import { createServer } from 'node:net'
import { tempFolder } from '@shutdown/testing'
import { afterAll, describe, expect, test } from 'vitest'
import { WebSocketServer } from 'ws'
import { afterAnswer, expectPromptExit, expectSaved } from './support.js'

const folder = tempFolder()
const servers = []
afterAll(() => {
  for (const server of servers) server.close()
  folder[Symbol.dispose]()
})

async function portOf(server) {
  servers.push(server)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return server.address().port
}

const tcp = (onSocket) => portOf(createServer((socket) => onSocket(socket.on('error', () => {}))))
const later = (act) => setTimeout(act, 500)

const slowBody = (_, response) => later(() => response.end(), response.write('a'))
const http = await portOf(createHttpServer(slowBody))
const http2 = await portOf(createHttp2Server(slowBody))
const bigBody = await portOf(createHttpServer((_, response) => response.end(Buffer.alloc(50e6))))
const slowReply = await tcp((socket) => socket.on('data', () => later(() => socket.write('ok'))))
const slowGreeting = await tcp((socket) => later(() => socket.write('220 ready')))
const silent = await tcp((socket) => socket.resume())
const webSocket = await portOf(new WebSocketServer({ server: createHttpServer() }).options.server)

const SET_UP = `import { execFile, spawn } from 'node:child_process'
  import crypto from 'node:crypto'
  import { once } from 'node:events'
  import fs from 'node:fs'
  import net from 'node:net'
  import { promisify } from 'node:util'
  import { Worker } from 'node:worker_threads'
  import zlib from 'node:zlib'
  const connect = (port) => net.connect(port, '127.0.0.1')`

/** A read that ends when a writer, which no scope sees, has come. */
function slowFile(name) {
  const path = `${folder.path}/${name}`
  return {
    path,
    setUp: `await promisify(execFile)('mkfifo', ['${path}'])
      shutdown.drainSignal.onabort = () => setTimeout(() => fs.writeFileSync('${path}', 'a'), 400)`,
  }
}

const [callbackFile, promiseFile] = [slowFile('a'), slowFile('b')]
const [major] = process.versions.node.split('.').map(Number)

describe.concurrent('is finished before the database closes', () => {
  test.for([
    ['a chain of timers', 'for (const _ of [1, 2, 3]) await sleep(200)'],
    [
      'a loop that yields',
      'for (const end = Date.now() + 500; Date.now() < end; ) await new Promise(setImmediate)',
    ],
    ['a child process', `await promisify(execFile)('sleep', ['0.5'])`],
    [
      'a worker thread',
      `await once(new Worker('setTimeout(() => {}, 500)', { eval: true, execArgv: [] }), 'exit')`,
    ],
    ["a native addon's chain of jobs", `await bcrypt.hash('a', 13)`, `import bcrypt from 'bcrypt'`],
    ['fetch', `await (await fetch('http://127.0.0.1:${http}')).text()`],
    [
      'a large body that is read slowly',
      `let chunks = 0; for await (const _ of (await fetch('http://127.0.0.1:${bigBody}')).body) if (chunks++ < 5) await sleep(100)`,
    ],
    ['http.get', `await (await once(http.get('http://127.0.0.1:${http}'), 'response'))[0].toArray()`],
    [
      'a reply on a new socket',
      `const socket = connect(${slowReply}); socket.write('a'); await once(socket, 'data')`,
    ],
    [
      'a reply on a socket that is older than the scope',
      `socket.write('a'); await once(socket, 'data')`,
      `const socket = connect(${slowReply}); await once(socket, 'connect')`,
    ],
    [
      'a reply on a socket that reads into a buffer of its own',
      `await new Promise((callback) => net.connect({ port: ${slowReply}, host: '127.0.0.1', onread: { buffer: new Uint8Array(8), callback } }).write('a'))`,
    ],
    [
      "the service's own timer that sets itself again",
      'await new Promise((end) => { let left = 8; const next = () => (left-- > 0 ? setTimeout(next, 100) : end()); next() })',
    ],
    [
      "a library's debounced call, with calls that come until the stop",
      `await new Promise((end) => {
         const later = debounce(end, 200), calls = setInterval(later, 1)
         shutdown.drainSignal.onabort = () => clearInterval(calls)
         later()
       })`,
      `import debounce from 'lodash/debounce.js'`,
    ],
    ["a server's greeting", `await once(connect(${slowGreeting}), 'data')`],
    ['a file, by callback', `await promisify(fs.readFile)('${callbackFile.path}')`, callbackFile.setUp],
    ['a file, by promise', `await fs.promises.readFile('${promiseFile.path}')`, promiseFile.setUp],
    ['a password hash', `await promisify(crypto.pbkdf2)('a', 'b', 2e6, 8, 'sha256')`],
    [
      'WebCrypto',
      `const key = await crypto.subtle.importKey('raw', Buffer.from('a'), 'PBKDF2', false, ['deriveBits'])
       await crypto.subtle.deriveBits({ name: 'PBKDF2', hash: 'SHA-256', salt: Buffer.alloc(8), iterations: 2e6 }, key, 64)`,
    ],
    ['compression', `await promisify(zlib.brotliCompress)(crypto.randomBytes(150_000).toString('hex'))`],
  ])('%s', async ([_, work, setUp = '']) => {
    await using child = await afterAnswer(`${work}; save()`, `${SET_UP}; ${setUp}`)
    await expectSaved(child)
  })

  test.runIf(major >= 24)('an HTTP/2 request', async () => {
    await using child = await afterAnswer(
      'await session.request().toArray(); save()',
      `const session = (await import('node:http2')).connect('http://127.0.0.1:${http2}')`,
    )
    await expectSaved(child)
  })
})

describe.concurrent('holds nothing up', () => {
  test.for([
    ['a loop under detach', 'shutdown.detach(async () => { for (;;) await sleep(20) })'],
    ['a child that is unref()ed', `spawn('sleep', ['8'], { stdio: 'ignore' }).unref()`],
    ['a child that a participant ends', `shutdown.use(core.childProcess(spawn('sleep', ['8'])))`],
    ['a child that does not start', `spawn('no-such-program').on('error', () => {})`],
    ['a line to a log collector', `connect(${silent}).write('a line'); console.log('and one here')`],
    [
      'a message on a WebSocket',
      `client.send('a'); client.send(Buffer.alloc(300)); client.send(Buffer.alloc(70_000))`,
      `const client = new (await import('ws')).WebSocket('ws://127.0.0.1:${webSocket}'); await once(client, 'open')`,
    ],
    [
      "MySQL's command that closes a statement",
      `connect(${silent}).on('data', () => {}).write(Buffer.from('050000001901000000', 'hex'))`,
    ],
    ['a large body that fetch never reads', `await fetch('http://127.0.0.1:${bigBody}')`],
    ['a large body that http.get never reads', `http.get('http://127.0.0.1:${bigBody}', () => {})`],
    [
      'synchronous crypto and zlib',
      `crypto.randomBytes(8); crypto.scryptSync('a', 'b', 8); zlib.gzipSync('a')`,
    ],
    ['a file call that is refused', `try { fs.fsync('a', () => {}) } catch {}`],
  ])('%s', async ([_, work, setUp = '']) => {
    await using child = await afterAnswer(work, `${SET_UP}; ${setUp}`)
    await expectPromptExit(child)
  })

  test('anything that is only seen, with follow: false', async () => {
    await using child = await afterAnswer('await sleep(4900); save()', '', { env: { NO_FOLLOW: '1' } })
    await expectPromptExit(child)
    expect(child.stdout).not.toContain('saved')
  })

  test('a loop that a request began more than ten minutes ago', async () => {
    await using child = await afterAnswer(
      `for (let i = 0; ; i++) { await sleep(20); if (i === 70) skipAhead() }`,
      `const { uptime } = process
       const skipAhead = () => { process.uptime = () => uptime() + 601; console.log('skipped') }`,
    )
    await child.waitFor('skipped')
    await expectPromptExit(child)
  })
})

describe.concurrent('is named with its origin when it outlasts the drain', () => {
  test.for([
    [`await fetch('http://127.0.0.1:${silent}/?key=secret')`, `a reply from 127.0.0.1:${silent}`],
    [`connect(${silent}).on('data', () => {}).write('a')`, `a reply from 127.0.0.1:${silent}`],
    [
      `setTimeout(() => {}, 4500); await fetch('http://127.0.0.1:${silent}')`,
      `a reply from 127.0.0.1:${silent}`,
    ],
    [`spawn('sleep', ['3'], { stdio: 'ignore' })`, 'child process sleep'],
  ])('%s', async ([work, origin]) => {
    await using child = await afterAnswer(work, SET_UP, { env: { LIMIT: '1s' } })
    expect((await child.stop()).code).toBe(0)
    expect(child.stderr.trim().split('\n').at(-1)).toContain(`abandoned: POST /orders: ${origin}`)
    expect(child.stderr).not.toMatch(/cleanly|secret/)
  })
})
