// Services that stop well by themselves, and have only the preload.
import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { call } from '@shutdown/testing/clients'
import { describe, expect, test } from 'vitest'
import { preloaded, service } from './support.js'

const DONE = `const done = () => { console.log('saved'); process.exit(0) }`

/** Stops a service under a request, and returns what came of both. */
async function outcome(code: string, options = {}) {
  await using child = preloaded(`${DONE}; ${code}`, options)
  const answer = call(await child.port(), '/').then(({ status }) => status, String)
  await child.waitFor('work started')
  const exit = await child.stop()
  const lines = child.stdout.split('\n').slice(2, -1)
  return {
    result: { status: await answer, lines, end: exit.code ?? exit.signal },
    took: exit.took,
    log: child.stderr,
  }
}

describe.concurrent('ends as it does with no library', () => {
  test.for([
    [
      'replaces all listeners',
      `const s = serve(slow); process.removeAllListeners('SIGTERM').on('SIGTERM', () => s.close(done))`,
    ],
    [
      'polls a queue',
      `let jobs = 6; const s = serve(slow)
       process.on('SIGTERM', () => s.close(() => { setInterval(() => jobs--, 100); setInterval(() => jobs > 0 || done(), 50) }))`,
    ],
    [
      "waits for the server's event",
      `const s = serve(slow); process.on('SIGTERM', () => s.once('close', done).close())`,
    ],
    [
      'lets the event loop run out',
      `const s = serve(slow), { Worker } = await import('node:worker_threads')
       const worker = new Worker("require('node:worker_threads').parentPort.once('message', () => setTimeout(() => {}, 2500))", { eval: true, execArgv: [] })
       worker.on('exit', () => console.log('saved'))
       process.on('SIGTERM', () => { s.close(); worker.postMessage(0) })`,
    ],
    [
      'exits from a loop that has seen a flag',
      `let stopping = false; const s = serve(slow)
       process.on('SIGTERM', () => s.close(() => { stopping = true }))
       void (async () => { for (;; await sleep(50)) if (stopping) { done(); console.log('went on') } })()`,
    ],
    [
      'raises the signal again',
      `const s = serve(slow); process.once('SIGTERM', () => s.close(() => { console.log('saved'); process.kill(process.pid) }))`,
    ],
    [
      'exits only as the last listener',
      `const s = serve(slow); process.on('SIGTERM', () => process.listenerCount('SIGTERM') === 1 && s.close(done))`,
    ],
    [
      'releases long polls',
      `const polls = [], s = serve((_, response) => console.log('work started') ?? polls.push(response))
       process.on('SIGTERM', () => { for (const poll of polls) poll.end(); s.close(done) })`,
    ],
    [
      'has a code of its own for a crash',
      `const s = serve(slow)
       process.on('uncaughtException', () => { console.log('saved'); process.exit(7) }).on('SIGTERM', () => s.close(() => JSON.parse('{')))`,
    ],
    [
      'needs more than a limit that we have guessed',
      `const s = serve(slow); process.on('SIGTERM', () => s.close(() => setTimeout(done, 1800)))`,
      { pm_id: '0' },
    ],
  ])('a service that %s', async ([_, code, env]) => {
    const [bare, ours] = await Promise.all([outcome(code, { env, flag: null }), outcome(code, { env })])
    expect(bare.result).toMatchObject({ status: 200, lines: ['saved'] })
    expect(ours.result, ours.log).toEqual(bare.result)
    expect(ours.took).toBeLessThan(9000)
    expect(ours.log.includes('stopped cleanly')).toBe(bare.result.end !== 7)
    expect(ours.log).not.toContain('cannot wait')
  })
})

describe.concurrent('is ended by us', () => {
  test('when nothing is left but an idle client socket', async ({ onTestFinished }) => {
    const db = createServer((socket) => socket.on('error', () => {}))
    onTestFinished(() => db.close())
    await once(db.listen(0, '127.0.0.1'), 'listening')
    const { result } = await outcome(
      `const db = (await import('node:net')).connect(${db.address().port}, '127.0.0.1'), s = serve(slow)
       process.on('SIGTERM', () => s.close())`,
    )
    expect(result).toMatchObject({ status: 200, end: 0 })
  })

  test('at a limit that is stated', async () => {
    const { result, log } = await outcome(
      `serve(slow); process.on('SIGTERM', () => setInterval(() => {}, 100))`,
      {
        env: { SHUTDOWN_TIMEOUT: '3' },
      },
    )
    expect(result).toMatchObject({ status: 200, end: 1 })
    expect(log).toMatch(/cut: the service's own stop \(.*Timeout/)
  })

  test('when its listener only flushes', async () => {
    const { result } = await outcome(
      `serve(slow); setInterval(() => {}, 100)
       const sdk = { shutdown: () => sleep(200).then(() => console.log('flushed')) }
       process.on('SIGTERM', () => sdk.shutdown())`,
    )
    expect(result).toEqual({ status: 200, lines: ['flushed'], end: 0 })
  })
})

test.concurrent.runIf(process.platform === 'linux')(
  'a supervisor and its worker serve one delay',
  async () => {
    const { result, took } = await outcome(
      `if (process.send) { const s = serve(slow); process.on('SIGTERM', () => s.close(done)) } else {
       const worker = (await import('node:child_process')).fork(process.argv[1]).on('exit', () => process.exit(0))
       process.on('SIGTERM', () => { worker.kill(); setTimeout(() => worker.kill('SIGKILL'), 2500) })
     }`,
      { env: { SHUTDOWN_DELAY: '3s' } },
    )
    expect([result, took > 3000]).toEqual([{ status: 200, lines: ['saved'], end: 0 }, true])
  },
)

test.concurrent("a worker's own clean-up is not kept waiting until its supervisor kills it", async () => {
  const { result, log } = await outcome(
    `if (process.send) { serve(async () => { await sleep(9000, console.log('work started')) }); process.on('SIGTERM', () => console.log('saved')) } else {
       const worker = (await import('node:child_process')).fork(process.argv[1]).on('exit', () => process.exit(0))
       process.on('SIGTERM', () => { worker.kill(); setTimeout(() => worker.kill('SIGKILL'), 5000) })
     }`,
  )
  expect(log).toMatch(/abandoned: child process \d+, which was killed/)
  expect(result.lines).toEqual(['saved'])
})

test.concurrent('on an unknown platform, a listener is called within the 10 s that Docker gives', async () => {
  const { result, took, log } = await outcome(
    `let cut; const s = serve(async (_, response) => { console.log('work started'); await new Promise((end) => { cut = end }); response.end() })
     process.on('SIGTERM', () => { cut(); s.close(done) })`,
  )
  expect([result, took < 10_000]).toEqual([{ status: 200, lines: ['saved'], end: 0 }, true])
  expect(log).toMatch(/stopped with work still running .* abandoned: GET \//)
})

describe.concurrent('a plain TCP server', () => {
  async function session(onData: string) {
    const child = await service(
      `createShutdown().onClose('tcp', () => new Promise((end, fail) => server.close((error) => error ? fail(error) : end())))
       const server = (await import('node:net')).createServer((socket) => socket.on('data', ${onData}).write('hello'))
       server.listen(0, '127.0.0.1', () => console.log('listening on ' + server.address().port))`,
    )
    const socket = connect(await child.port(), '127.0.0.1').on('error', () => {})
    await once(socket, 'data')
    child.signal()
    await child.waitFor('stopping')
    return { child, socket }
  }

  test('stops accepting, and finishes a session that goes on', async () => {
    const { child, socket } = await session(`async function () { await sleep(300); this.end('saved') }`)
    await using _ = child
    await sleep(500)
    expect((await once(connect(await child.port(), '127.0.0.1'), 'error'))[0].code).toBe('ECONNREFUSED')
    socket.write('mail')
    expect(String(await once(socket, 'data'))).toBe('saved')
    expect([(await child.exited).code, child.stderr]).toEqual([0, expect.stringContaining('stopped cleanly')])
  })

  test('names a session that stays idle', async () => {
    await using child = (await session('() => {}')).child
    expect((await child.exited).code).toBe(0)
    expect(child.stderr).toContain(`abandoned: a connection to port ${await child.port()}: its client`)
  })
})
