// Work that a scope begins and nobody awaits, on Node's own modules.
import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { createServer as createHttpServer } from 'node:http'
import { createServer as createHttp2Server } from 'node:http2'
import { createServer } from 'node:net'
import { tempFolder } from '@shutdown/testing'
import { afterAll, describe, expect, test } from 'vitest'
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
const trickle = await tcp((socket) =>
  socket.on('data', () => {
    const timer = setInterval(() => socket.write('a'), 20)
    later(() => socket.write('z', clearInterval(timer)))
  }),
)
const silentDns = createSocket('udp4').bind(0, '127.0.0.1')
servers.push(silentDns)
await once(silentDns, 'listening')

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

const [callbackFile, promiseFile, plainFile] = [slowFile('a'), slowFile('b'), slowFile('c')]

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
    [
      'a runner that a generator gives to a race',
      'void Promise.race((function* () { yield lock.then(save) })()); return',
      'const lock = new Promise((resolve) => (shutdown.drainSignal.onabort = () => setTimeout(resolve, 400)))',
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

  test('an HTTP/2 request', async () => {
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
    ['a promise that nobody waits for', 'globalThis.kept = never()'],
    ['code that nothing can wake', 'const lock = never(); setImmediate(() => age(lock)); await lock'],
    [
      'the loser of a race',
      'await Promise.race([sleep(1), sleep(60_000)]); await Promise.any(new Set([sleep(1), sleep(60_000)]))',
    ],
    ['a long timer', 'setTimeout(() => {}, 6000)'],
    ['an interval that does no I/O', 'setInterval(() => {}, 100)'],
    ['a timer that sets itself again, and does no I/O', 'const next = () => setTimeout(next, 100); next()'],
    ['a frozen promise', 'Object.freeze(sleep(1).then(() => {}))'],
    ['a large body that fetch never reads', `age(await fetch('http://127.0.0.1:${bigBody}'))`],
    [
      'a fetch that was aborted',
      `await fetch('http://127.0.0.1:${silent}', { signal: AbortSignal.timeout(200) }).catch(() => {})`,
    ],
    ['a large body that http.get never reads', `http.get('http://127.0.0.1:${bigBody}', () => {})`],
    [
      'synchronous crypto and zlib',
      `crypto.randomBytes(8); crypto.scryptSync('a', 'b', 8); globalThis.kept = zlib.createGzip(); zlib.gzipSync('a'); age()`,
    ],
    ['a file call that is refused', `try { fs.fsync('a', () => {}) } catch {} age()`],
  ])('%s', async ([_, work]) => {
    // What is young goes with the next small collection, whether the stop asks for one or not.
    const age = `const age = () => [1, 2].map(() => gc({ type: 'minor' }))`
    await using child = await afterAnswer(work, `${SET_UP}; ${age}`, { execArgv: ['--expose-gc'] })
    await expectPromptExit(child)
  })

  test('anything after the response, with follow: false', async () => {
    await using child = await afterAnswer('await sleep(4900); save()', '', { env: { NO_FOLLOW: '1' } })
    await expectPromptExit(child)
    expect(child.stdout).not.toContain('saved')
  })

  test('a loop that a request began more than ten minutes ago', async () => {
    await using child = await afterAnswer(
      `for (let i = 0; ; i++) { await sleep(20); if (i === 70) skipAhead() }`,
      `const now = performance.now.bind(performance)
       const skipAhead = () => { performance.now = () => now() + 601_000; console.log('skipped') }`,
    )
    await child.waitFor(/POST \/orders has waited too long .* no stop will wait for it/)
    const { code, took } = await child.stop()
    expect({ code, prompt: took < 2500 }).toEqual({ code: 0, prompt: true })
    expect(child.stderr.match(/too long|abandoned: POST \/orders/g)).toHaveLength(2)
  })
})

describe.concurrent('code with callbacks alone is finished', () => {
  test.for([
    ['a timer', 'setTimeout(save, 500)'],
    [
      'immediates',
      'const end = Date.now() + 500, next = () => (Date.now() < end ? setImmediate(next) : save()); next()',
    ],
    ['a file', `fs.readFile('${plainFile.path}', save)`, plainFile.setUp],
    ['a password hash', `crypto.pbkdf2('a', 'b', 2e6, 8, 'sha256', save)`],
    ['compression', `zlib.brotliCompress(crypto.randomBytes(150_000).toString('hex'), save)`],
    ["an addon's job", `bcrypt.hash('a', 13, save)`, `import bcrypt from 'bcrypt'`],
    ['a child process', `execFile('sleep', ['0.5'], save)`],
    ["a child's output after its exit", `execFile('sh', ['-c', 'sleep 0.6 &'], save)`],
    [
      'a DNS query',
      `resolver.setServers(['127.0.0.1:${silentDns.address().port}']); resolver.resolve4('db.test', save)`,
      `const resolver = new (await import('node:dns')).Resolver({ timeout: 500, tries: 1 })`,
    ],
    [
      'an HTTP/2 request',
      `session.request().resume().on('end', save)`,
      `const session = (await import('node:http2')).connect('http://127.0.0.1:${http2}'); await once(session, 'connect')`,
    ],
    [
      'a reply in many packets',
      `connect(${trickle}).on('data', (data) => data.includes('z') && save()).write('a')`,
      // A slow clock, so that a busy machine makes no gap between the packets.
      `const now = performance.now.bind(performance); performance.now = () => now() / 20`,
    ],
    [
      'a worker thread',
      `new Worker('setTimeout(() => {}, 500)', { eval: true, execArgv: [] }).on('exit', save)`,
    ],
    ['a request', `http.get('http://127.0.0.1:${http}', (reply) => reply.resume().on('end', save))`],
    [
      'replies on an older socket, which run in the scope that asked',
      `socket.once('data', () => setTimeout(save, 300)).write('a')`,
      `const socket = connect(${slowReply}); await once(socket, 'connect')`,
    ],
    [
      'an interval, for as long as it leads to I/O',
      `let left = 11; const socket = connect(${silent}), timer = setInterval(() => (left-- ? socket.write('a') : save(clearInterval(timer))), 500)`,
    ],
  ])('%s', async ([_, work, setUp = '']) => {
    await using child = await afterAnswer(work, `${SET_UP}; ${setUp}`)
    await expectSaved(child)
  })

  test('but a write that gets no reply is given up after 5 s, and named', async () => {
    await using child = await afterAnswer(`connect(${silent}).on('data', () => {}).write('a')`, SET_UP)
    const { code, took } = await child.stop()
    expect({ code, inTime: took > 5000 && took < 9000 }).toEqual({ code: 0, inTime: true })
    expect(child.stderr).toMatch(/work still running .* abandoned: POST \/orders: a reply from [^ ]+\n$/)
  })
})

describe.concurrent('is named with its origin when it outlasts the drain', () => {
  test.for([
    [
      `await fetch('http://127.0.0.1:${silent}/?key=secret')`,
      `cut: POST /orders: a reply from 127.0.0.1:${silent}`,
      1,
    ],
    [
      `connect(${silent}).on('data', () => {}).write('a')`,
      `abandoned: POST /orders: a reply from 127.0.0.1:${silent}`,
      0,
    ],
    [
      `setTimeout(() => {}, 4500); await fetch('http://127.0.0.1:${silent}')`,
      `cut: POST /orders: a reply from`,
      1,
    ],
    [`spawn('sleep', ['3'], { stdio: 'ignore' })`, 'abandoned: POST /orders: child process sleep', 0],
    [
      `await once(shutdown.drainSignal, 'abort'); await sleep(6000)`,
      /cut: POST \/orders: an await at .*eval1]:\d+/,
      1,
    ],
  ])('%s', async ([work, origin, code]) => {
    await using child = await afterAnswer(work, SET_UP, { env: { LIMIT: '1s' } })
    expect((await child.stop()).code).toBe(code)
    expect(child.stderr.trim().split('\n').at(-1)).toMatch(origin)
    expect(child.stderr).not.toMatch(/cleanly|secret/)
  })
})
