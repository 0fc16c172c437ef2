import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { tempFolder } from '@shutdown/testing'
import { call } from '@shutdown/testing/clients'
import { describe, expect, test } from 'vitest'
import { service } from './support.js'

describe.concurrent('the exit code', () => {
  test.each([
    ['shutdown.exit()', 0],
    ['shutdown.exit(3)', 3],
    ['process.exitCode = 4; shutdown.exit()', 4],
    [`shutdown.onClose('db', () => { process.exitCode = 5 }); shutdown.exit()`, 5],
    [`shutdown.onClose('db', () => Promise.reject()); shutdown.exit(0)`, 1],
    [`shutdown.onClose('db', () => void Promise.reject(new Error('late'))); shutdown.exit()`, 1],
    [`shutdown.track('job', async () => { await shutdown.exit(2) })`, 2],
    ['shutdown.stop().then(() => shutdown.exit(6))', 6],
  ])('after %s is %i', async (code, expected) => {
    await using child = await service(`const shutdown = createShutdown(); setTimeout(() => { ${code} }, 10)`)
    expect((await child.exited).code).toBe(expected)
  })
})

describe.concurrent('signals', () => {
  const SLOW = `const shutdown = createShutdown(); shutdown.track('job', () => new Promise((r) => process.once('SIGUSR2', r)))`

  test('a repeated SIGTERM, or a first Ctrl-C on top of it, changes nothing', async () => {
    await using child = await service(SLOW)
    for (const signal of ['SIGTERM', 'SIGTERM', 'SIGINT', 'SIGUSR2'] as const)
      await sleep(600, child.signal(signal))
    expect((await child.exited).code).toBe(0)
    expect(child.stderr.match(/stopping/g)).toHaveLength(1)
  })

  test('a second Ctrl-C interrupts and still closes, and a third exits at once', async () => {
    await using child = await service(
      `${SLOW}; shutdown.onClose('db', () => never(console.log('closing db')))`,
    )
    child.signal('SIGINT')
    // A second press within 500 ms is taken for the first one's echo.
    await sleep(800, await child.waitFor('stopping'))
    child.signal('SIGINT')
    await child.waitFor('closing db')
    const { code, took } = await child.stop('SIGINT')
    expect({ code, early: took < 10_000 }).toEqual({ code: 1, early: true })
    expect(child.stderr).toContain('cut short by a third Ctrl-C')
  })

  test('only the signals that were asked for stop it', async () => {
    await using hup = await service(`createShutdown({ signals: ['SIGHUP'] })`)
    expect((await hup.stop('SIGHUP')).code).toBe(0)
    await using none = await service('createShutdown({ signals: [] })')
    expect((await none.stop()).signal).toBe('SIGTERM')
  })

  test('after stop() the process runs on, with its signals back to normal', async () => {
    await using child = await service('await createShutdown().stop()')
    expect((await child.stop()).signal).toBe('SIGTERM')
  })

  test('a signal during stop() turns it into an exit', async () => {
    await using child = await service(`${SLOW}; shutdown.stop()`)
    child.signal()
    await child.waitFor('SIGTERM: stopping')
    expect((await child.stop('SIGUSR2')).code).toBe(0)
  })

  test('with crashes off, Node handles a crash as usual', async () => {
    await using child = await service(
      `createShutdown({ crashes: false }).onClose('db', () => console.log('closed')); setTimeout(() => { throw new Error('boom') })`,
    )
    expect((await child.exited).code).toBe(1)
    expect(child.output).not.toContain('closed\n')
  })
})

test('with two copies of core, one exit runs all hooks, the last added first', async () => {
  using folder = tempFolder()
  const copy = join(folder.path, 'core.mjs')
  copyFileSync(new URL('../dist/index.js', import.meta.url), copy)
  await using child = await service(
    `createShutdown().onClose('fast', () => console.log('fast closed'))
     const other = await import(${JSON.stringify(copy)})
     other.createShutdown({ signals: [] }).onClose('slow', () => sleep(300).then(() => console.log('slow closed')))`,
  )
  expect((await child.stop()).code).toBe(0)
  expect(child.stdout).toBe('ready\nslow closed\nfast closed\n')
})

test('a child process gets SIGTERM after the work, and its own exit is a clean one', async () => {
  await using child = await service(
    `const { spawn } = await import('node:child_process')
     const helper = spawn('sh', ['-c', 'trap "echo helper ends; exit" TERM; echo helper up; while :; do sleep 0.02; done'], { stdio: 'inherit' })
     const shutdown = createShutdown()
     shutdown.use(core.childProcess(helper))
     shutdown.use({ name: 'worker', onDrain: () => sleep(100).then(() => console.log('work ends')) })`,
  )
  await child.waitFor('helper up')
  expect((await child.stop()).code).toBe(0)
  expect(child.stdout).toMatch(/work ends\nhelper ends\n$/)
})

test('in a worker thread, one line says that nothing will drain it', async () => {
  await using child = await service(
    `const { Worker } = await import('node:worker_threads')
     const worker = new Worker('require("@shutdown/core").createShutdown()', { eval: true, execArgv: [] })
     await new Promise((resolve) => worker.on('exit', resolve))`,
  )
  await child.waitFor('worker thread')
  expect(child.stderr).toMatch(/^\[shutdown\] a worker thread gets no signal[^\n]*\n$/)
})

test("one exit has one drain: a short limit's hooks wait for a long limit's work", async () => {
  await using child = await service(
    `createShutdown({ timeout: '600ms' }).onClose('db', () => sleep(50).then(() => console.log('closed')))
     const slow = createShutdown({ timeout: '10s' })
     slow.use({ name: 'worker', onDrain: () => sleep(1000).then(() => console.log('saved')) })`,
  )
  expect((await child.stop()).code).toBe(0)
  expect(child.stdout).toBe('ready\nsaved\nclosed\n')
})

test('exit() after stop() still drains the servers that are left', async () => {
  await using child = await service(
    `const shutdown = createShutdown()
     await shutdown.stop()
     const server = (await import('node:http')).createServer((_, response) => {
       setTimeout(() => response.end('done'), 300)
       shutdown.exit()
     })
     server.listen(0, '127.0.0.1', () => console.log('listening on ' + server.address().port))`,
  )
  expect((await call(await child.port(), '/')).body.toString()).toBe('done')
  expect((await child.exited).code).toBe(0)
})
