import { freePort } from '@shutdown/testing'
import { call, openWebSocket } from '@shutdown/testing/clients'
import { describe, expect, test } from 'vitest'
import { preloaded } from './support.js'

const CORE = JSON.stringify(new URL('../dist/index.js', import.meta.url).href)

async function expectDrains(child) {
  const answer = call(await child.port(), '/')
  await child.waitFor('work started')
  expect((await child.stop()).code, child.output).toBe(0)
  expect((await answer).body.toString()).toBe('done')
}

describe.concurrent('the preload', () => {
  test.for(['--import', '--require'])('drains a server, by %s', async (flag) => {
    await using child = preloaded('serve(slow)', { flag })
    await expectDrains(child)
  })

  test.for([
    ['no listener', '', 1006],
    [
      'a listener that closes them and waits',
      `process.on('SIGTERM', () => { for (const client of wss.clients) client.close(1001); wss.close(() => process.exit(0)) })`,
      1001,
    ],
  ])('finishes the messages of WebSocket clients that never pause, with %s', async ([_, listener, code]) => {
    await using child = preloaded(
      `const wss = new (await import(${JSON.stringify(import.meta.resolve('ws'))})).WebSocketServer({ server: serve(slow) })
       wss.on('connection', (client) => client.on('message', () => void sleep(300, console.log('began')).then(() => console.log('saved'))))
       ${listener}`,
    )
    const { socket, closeCode } = await openWebSocket(await child.port())
    const chatter = setInterval(() => socket.send('a'), 20)
    await child.waitFor('began')
    const exit = await child.stop().finally(() => clearInterval(chatter))
    expect([exit.code, exit.took < 5000, await closeCode], child.stderr).toEqual([0, true, code])
    expect(child.stdout.match(/saved/g)).toHaveLength(child.stdout.match(/began/g).length)
    expect(child.stderr).toContain('stopped cleanly')
  })

  test('keeps no script alive, and says nothing, in a worker thread either', async () => {
    await using child = preloaded(
      `const { Worker, isMainThread } = await import('node:worker_threads')
       if (isMainThread) new Worker(new URL(import.meta.url))
       else console.log('in the worker')`,
    )
    expect((await child.exited).code).toBe(0)
    expect(child.output).toBe('in the worker\n')
  })

  test("and the service's own call make one stop, with the service's options, across two copies of core", async () => {
    await using child = preloaded(
      `const { createShutdown, getShutdown, httpServer, ShutdownError } = await import(${CORE})
       getShutdown().onClose('db', () => console.log('closed'))
       createShutdown({ timeout: '7s' }).use(httpServer(serve(slow)))
       try { getShutdown().track() } catch (error) { console.log('ours: ' + (error instanceof ShutdownError)) }`,
      { flag: '--require' },
    )
    await expectDrains(child)
    expect(child.stdout).toMatch(/ours: true.*closed/s)
    expect(child.stderr).toMatch(/^[^\n]*stopping within 7 s[^\n]*\n[^\n]*stopped cleanly[^\n]*\n$/)
  })

  test('takes its delay and its probes from the environment', async () => {
    await using child = preloaded('serve(slow)', {
      env: { SHUTDOWN_DELAY: '2 S', SHUTDOWN_PROBES: '/ready, /live' },
    })
    const port = await child.port()
    const statuses = () =>
      Promise.all(['/ready', '/live', '/'].map(async (path) => (await call(port, path)).status))
    expect(await statuses()).toEqual([200, 200, 200])
    child.signal()
    await child.waitFor('stopping')
    expect(await statuses()).toEqual([503, 200, 200])
    expect((await child.exited).took).toBeGreaterThan(2000)
  })

  test.for([
    ['SHUTDOWN_DELAY', '5'],
    ['SHUTDOWN_DELAY', 'soon'],
    ['SHUTDOWN_PROBES', 'ready'],
  ])('refuses %s=%s by name', async ([name, value]) => {
    await using child = preloaded('serve(slow)', { env: { [name]: value } })
    expect((await child.exited).code).toBe(1)
    expect(child.stderr).toMatch(new RegExp(`${name} .*"${value}"`))
  })

  test('leaves a process alive that survives its own exceptions', async () => {
    await using child = preloaded(
      `process.on('uncaughtException', () => console.log('survived'))
       serve(slow).on('listening', () => setTimeout(() => { throw new Error('boom') }))`,
    )
    await child.waitFor('survived')
    await expectDrains(child)
  })

  test.for(['', `process.on('uncaughtException', () => setTimeout(() => process.exit(1), 10))`])(
    'drains before a crash ends the process: %s',
    async (listener) => {
      await using child = preloaded(
        `${listener}
         process.on('SIGWINCH', () => { throw new Error('boom') })
         serve(slow)`,
      )
      const answer = call(await child.port(), '/')
      await child.waitFor('work started')
      expect((await child.stop('SIGWINCH')).code).toBe(1)
      expect((await answer).status).toBe(200)
    },
  )

  test('keeps a server open that the busy one calls', async () => {
    await using child = preloaded(
      `const inner = http.createServer((_, response) => setTimeout(() => response.end('done'), 200))
       inner.listen(0, '127.0.0.1')
       const ask = () => new Promise((resolve) => http.get({ ...inner.address(), host: '127.0.0.1', agent: false }, resolve))
       serve(async (_, response) => { console.log('work started'); (await ask()).resume(); (await ask()).pipe(response) })`,
    )
    await expectDrains(child)
  })

  test.for([
    ["the service's own listener", `process.on('SIGTERM', report)`],
    [
      "an app's hooks",
      `const core = await import(${CORE}), shutdown = core.createShutdown()
       shutdown.use(core.httpServer(front)); shutdown.onClose('db', report)`,
    ],
  ])('closes an idle server before %s', async ([_, code]) => {
    await using child = preloaded(
      `const idle = http.createServer().listen(0, '127.0.0.1'), front = serve(slow)
       const report = () => console.log('idle server open: ' + idle.listening)
       ${code}`,
    )
    await expectDrains(child)
    expect(child.stdout).toContain('idle server open: false')
  })

  test('fails readiness at once, while an idle server stays open for a job', async () => {
    await using child = preloaded(
      `void (await import(${CORE})).getShutdown().track('job', () => new Promise((r) => process.once('SIGWINCH', r)))
       serve(slow)`,
      { env: { SHUTDOWN_PROBES: 'true' } },
    )
    const port = await child.port()
    child.signal()
    await child.waitFor('SIGTERM: stopping')
    expect((await call(port, '/readyz')).status).toBe(503)
    expect((await child.stop('SIGWINCH')).code).toBe(0)
  })

  test("finishes a WebSocket message's work", async () => {
    await using child = preloaded(
      `const { WebSocketServer } = (await import('node:module')).createRequire(${CORE})('ws')
       new WebSocketServer({ server: serve(slow) }).on('connection', (client) =>
         client.on('message', () => { console.log('work started'); setTimeout(() => console.log('saved'), 400) }))`,
    )
    ;(await openWebSocket(await child.port())).socket.send('go')
    await child.waitFor('work started')
    expect((await child.stop()).code).toBe(0)
    expect(child.stdout).toContain('saved')
  })

  test('lets a loop finish that its own listener has told to stop', async () => {
    await using child = preloaded(
      `let stopping = false
       process.on('SIGTERM', () => { stopping = true })
       void (async () => { while (!stopping) await sleep(1500, console.log('job started')); console.log('saved'); process.exit(0) })()`,
    )
    await child.waitFor('job started')
    expect((await child.stop()).code).toBe(0)
    expect(child.output).toMatch(/saved.*stopped cleanly/s)
  })

  test.for([
    'void (async () => { for (;;) await sleep(100) })()',
    'setInterval(() => {}, 1000)',
    'setImmediate(console.log, "ready"); await sleep(40_000)',
  ])('lets a script that has not finished die of the signal: %s', async (code) => {
    await using child = preloaded(`${code}; console.log('ready')`)
    await child.waitFor('ready')
    expect((await child.stop()).signal).toBe('SIGTERM')
    expect(child.stderr).toMatch(/work still running .* abandoned: start-up/)
  })

  test('runs none of the code of a service whose other preload is still loading', async () => {
    const secrets = `data:text/javascript,console.log('loading'); await new Promise((end) => setTimeout(end, 9000))`
    await using child = preloaded(`console.log('ran')`, { execArgv: ['--import', secrets] })
    await child.waitFor('loading')
    expect([(await child.stop()).signal, child.stdout]).toEqual(['SIGTERM', 'loading\n'])
  })

  test("has a cluster's primary pass the signal on, and outlive its workers", async () => {
    await using child = preloaded(
      `const { default: cluster } = await import('node:cluster')
       if (cluster.isPrimary) cluster.fork().on('exit', (code) => console.log('the worker exited with ' + code))
       else serve(slow)`,
      { env: { PORT: String(await freePort()) } },
    )
    await expectDrains(child)
    expect(child.stdout).toContain('the worker exited with 0')
  })
})
