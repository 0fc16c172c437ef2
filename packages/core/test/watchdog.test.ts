import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { available, Child, canRunAsInit, initPid, tempFolder } from '@shutdown/testing'
import { describe, expect, test } from 'vitest'
import { WebSocket } from 'ws'
import { service } from './support.js'

const namespaces = available(canRunAsInit(), 'A PID namespace', 'run on Linux, with unshare')

const LOOPS = {
  loop: 'for (;;);',
  regex: `/^(a+)+$/.test('a'.repeat(60) + 'b')`,
  'microtask loop': 'for (;;) await 0',
}

describe.each([
  ['a process', false],
  ['PID 1', true],
])('in %s', (_, asInit) => {
  const runs = test.runIf(namespaces || !asInit)
  const pid = (child) => (asInit ? initPid(child) : child.pid)

  runs.each(Object.entries(LOOPS))('the limit holds against an endless %s in a hook', async (kind, code) => {
    await using child = await service(
      `createShutdown({ timeout: 700 }).onClose('db', async function stuck() { ${code} })`,
      { asInit },
    )
    const { code: exitCode, took } = await child.stop('SIGTERM', pid(child))
    expect(exitCode).toBe(1)
    expect(took).toBeGreaterThan(690)
    expect(took).toBeLessThan(1500)
    expect(child.stderr).toContain('not stopped within the limit of 700 ms')
    expect(child.stderr).not.toMatch(/debugger|cut short/)
    // Between two microtasks there may be no stack.
    if (kind !== 'microtask loop') expect(child.stderr).toContain('at stuck')
  })

  runs('stallTimeout ends a loop that began before any signal', async () => {
    await using child = await service(
      'createShutdown({ stallTimeout: 500 }); setTimeout(function stuck() { for (;;); }, 100)',
      { asInit },
    )
    expect((await child.exited).code).toBe(1)
    expect(child.stderr).toMatch(/blocked for 500 ms \(stallTimeout\): exiting\n +at .*stuck/)
  })
})

test('the limit holds against a logger or an exit listener that never returns', async () => {
  await using logger = await service(
    'const info = () => { for (;;); }; createShutdown({ timeout: 500, logger: { ...console, info } })',
  )
  expect((await logger.stop()).code).toBe(1)
  await using listener = await service(
    `createShutdown({ timeout: 500 }); process.on('exit', () => { for (;;); })`,
  )
  expect((await listener.stop()).code).toBe(1)
})

test('the limit holds against a loop in another listener, whose process.exit() would end only itself', async () => {
  await using child = await service(
    `createShutdown({ timeout: 700 }); process.on('SIGTERM', function stuck() { for (;;); })`,
  )
  expect((await child.stop()).code).toBe(1)
  expect(child.stderr).toContain('at process.stuck')
})

test('the limit holds with a log pipe that is full', async () => {
  await using child = await service(
    `const { writeSync } = await import('node:fs')
     // A child that inherits the pipe makes it blocking.
     ;(await import('node:child_process')).execSync('true', { stdio: 'inherit' })
     createShutdown({ timeout: 700 }).onClose('noisy', () => { for (;;) try { writeSync(2, 'x'.repeat(999)) } catch {} })`,
  )
  child.process.stderr.pause()
  child.signal()
  expect(await Promise.race([once(child.process, 'exit'), sleep(10_000, 'alive', { ref: false })])).not.toBe(
    'alive',
  )
})

test('the limit holds when no file descriptor is free', async () => {
  const script = `require('@shutdown/core').createShutdown({ timeout: 1000 }).onClose('db', () => { for (;;); })
    console.log('starting'); console.error(''); setInterval(() => {}, 1000)
    try { for (;;) require('node:fs').openSync('/dev/null') } catch { console.log('ready') }`
  await using child = new Child('sh', {
    args: ['-c', 'ulimit -n 100; exec "$0" -e "$1"', process.execPath, script],
    cwd: new URL('..', import.meta.url).pathname,
  })
  await child.waitFor('ready')
  await child.stop()
  expect(child.stderr).toContain('not stopped within the limit')
})

test('a blocking native call is ended with SIGKILL', async () => {
  await using child = await service(
    `const { spawnSync } = await import('node:child_process')
     createShutdown({ timeout: 500 }).onClose('db', () => spawnSync('sleep', ['30'], { stdio: 'ignore' }))`,
  )
  expect((await child.stop()).signal).toBe('SIGKILL')
  expect(child.stderr).toContain('native call')
})

test('the watchdog leaves no child process behind', async () => {
  await using child = await service(
    `const helper = (await import('node:child_process')).spawn('sleep', ['30'], { stdio: 'inherit' })
     const shutdown = createShutdown({ timeout: 500 })
     shutdown.use(core.childProcess(helper))
     shutdown.use({ name: 'worker', onDrain() { for (;;); } })`,
  )
  // The output ends only when the helper, which shares the pipes, has gone too.
  expect(await Promise.race([child.stop(), sleep(5000)])).toMatchObject({ code: 1 })
})

test('neither short blocks nor a frozen process count as a stall', async () => {
  await using child = await service(
    `createShutdown({ stallTimeout: 1000 })
     setInterval(() => { for (const end = Date.now() + 200; Date.now() < end; ); }, 250)`,
  )
  await sleep(500)
  await sleep(1500, child.signal('SIGSTOP'))
  await sleep(1200, child.signal('SIGCONT'))
  expect((await child.stop()).code).toBe(0)
})

test('stallTimeout holds no script open', async () => {
  await using child = await service(
    'createShutdown({ stallTimeout: 1000 }); setTimeout(() => clearInterval(alive))',
  )
  expect((await child.exited).code).toBe(0)
})

test('a process that may start no thread stops as usual', async () => {
  await using child = await service(
    `createShutdown({ stallTimeout: 1000 }).onClose('db', () => console.log('closed'))`,
    {
      execArgv: ['--permission', '--allow-fs-read=*'],
    },
  )
  expect((await child.stop()).code).toBe(0)
  expect(child.output).toMatch(/stallTimeout is off.*closed/s)
})

test.for([
  [
    'a crypto job that was abandoned',
    `shutdown.track('hash', () => void crypto.pbkdf2('a', 'b', 2e9, 8, 'sha1', () => {}))`,
  ],
  ['a read that hangs in the thread pool', `fs.readFile(fifo, () => {})`],
  [
    'a worker in a native call',
    `new Worker('require("fs").readFileSync(' + JSON.stringify(fifo) + ')', { eval: true, execArgv: [] })`,
  ],
])('the limit holds against %s, for which process.exit() waits', async ([_, hang]) => {
  using folder = tempFolder()
  await using child = await service(
    `import crypto from 'node:crypto'
     import fs from 'node:fs'
     import { Worker } from 'node:worker_threads'
     const fifo = '${folder.path}/fifo'
     ;(await import('node:child_process')).execFileSync('mkfifo', [fifo])
     const shutdown = createShutdown({ timeout: '1s' })
     shutdown.onClose('db', () => console.log('closed'))
     ${hang}
     await sleep(300)`,
  )
  const { signal, took } = await child.stop()
  expect({ signal, inTime: took < 2000 }).toEqual({ signal: 'SIGKILL', inTime: true })
  expect(child.stdout).toContain('closed')
})

test("a debugger's pause is no stall, and a loop under a debugger is one", async () => {
  await using child = await service(
    `createShutdown({ stallTimeout: 600 }); process.on('SIGWINCH', function stuck() { debugger; console.log('resumed'); for (;;); })`,
    { execArgv: ['--inspect=127.0.0.1:0'] },
  )
  const session = new WebSocket((await child.waitFor(/ws:\S+(?=\s)/))[0]).on('error', () => {})
  const send = (method) => session.send(JSON.stringify({ id: 1, method }))
  const heard = (text) =>
    new Promise((resolve) => session.on('message', (data) => `${data}`.includes(text) && resolve(0)))
  await once(session, 'open')
  await Promise.all([heard('debuggerId'), send('Debugger.enable')])
  await Promise.all([heard('Debugger.paused'), child.signal('SIGWINCH')])
  await sleep(2000)
  expect([child.running, child.output.includes('resumed')]).toEqual([true, false])
  send('Debugger.resume')
  await child.waitFor(/resumed.*blocked for 600 ms/s)
})
