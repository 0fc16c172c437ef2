// Other code that has a say in the end of the process.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, onTestFinished, test } from 'vitest'
import { afterAnswer, expectPromptExit, expectSaved, service } from './support.js'

describe.concurrent('another listener for the signal', () => {
  test.for([
    ['process.exit(0)', 0],
    ['process.exit(143)', 0],
    ['process.exit(3)', 3],
    [`process.kill(process.pid, 'SIGTERM')`, 0],
    ['setTimeout(() => process.exit(1), 4000); server.close(() => process.exit())', 0],
    [`throw new Error('boom')`, 1],
  ])('is called after the work, and `%s` gives %i after our hooks', async ([code, exitCode]) => {
    await using child = await afterAnswer(
      'await sleep(300); save()',
      `process.once('SIGTERM', () => { console.log('listener'); ${code} })
       shutdown.onClose('hook', () => console.log('hook'))`,
    )
    const { code: actual, took } = await child.stop()
    expect({ actual, prompt: took < 3500 }).toEqual({ actual: exitCode, prompt: true })
    expect(child.stdout).toMatch(/saved\nlistener\nhook\n$/)
  })

  test('is called once, is waited for, and can be removed as ever', async () => {
    await using child = await service(
      `const shutdown = createShutdown()
       const removed = () => console.log('removed')
       process.on('SIGTERM', removed)
       process.on('SIGTERM', () => void sleep(400, console.log('flushing')).then(() => console.log('flushed')))
       await sleep(1)
       process.off('SIGTERM', removed)
       shutdown.onClose('db', () => console.log('closed'))`,
    )
    child.signal()
    await child.waitFor('flushing')
    expect((await child.stop()).code).toBe(0)
    expect(child.stdout).toBe('ready\nflushing\nflushed\nclosed\n')
  })

  test('is waited for through a timer of more than 5 s', async () => {
    await using child = await afterAnswer('', `process.on('SIGTERM', () => void setTimeout(save, 5300))`)
    await expectSaved(child)
  })

  test('that drops the promise of its own stop is waited for', async () => {
    await using child = await service(
      `createShutdown().onClose('db', () => console.log('closed'))
       const unlocked = new Promise((resolve) => process.once('SIGWINCH', resolve))
       process.on('SIGTERM', () => void (async () => { console.log('waiting'); await unlocked; console.log('saved') })())`,
    )
    child.signal()
    await child.waitFor('waiting')
    await sleep(300)
    expect((await child.stop('SIGWINCH')).code).toBe(0)
    expect(child.stdout).toMatch(/saved\nclosed\n$/)
  })

  test('that awaits stop() does not wait for itself, and runs to its end', async () => {
    await using child = await service(
      `const shutdown = createShutdown()
       shutdown.onClose('db', () => console.log('closed'))
       process.on('SIGTERM', async () => { await shutdown.stop(); await sleep(300); console.log('the rest'); process.exit(0) })`,
    )
    await expectPromptExit(child)
    expect(child.stdout).toMatch(/closed\nthe rest\n$/)
  })

  test('does not close the database under a guarded job', async () => {
    await using child = await service(
      `process.on('SIGTERM', () => console.log('closed'))
       createShutdown().guard('job', () => sleep(600).then(() => console.log('saved')))()`,
    )
    await expectPromptExit(child)
    expect(child.stdout).toMatch(/saved\nclosed\n$/)
  })

  test.for([
    ['process.exit(0)', 3],
    ['process.exit(5)', 5],
    ['try { process.exit(0) } catch { process.exit(1) }', 3],
    ['void Promise.resolve().then(() => process.exit(0)).catch(() => process.exit(1))', 3],
  ])("ends at `%s`, unheard, and a hook's process.exit(3) then gives %i", async ([call, code]) => {
    await using child = await service(
      `const shutdown = createShutdown()
       shutdown.onClose('last', () => console.log('closed'))
       shutdown.onClose('exits', () => { process.exit(3); console.log('went on') })
       for (const event of ['uncaughtException', 'unhandledRejection']) process.on(event, () => console.log('heard'))
       process.on('SIGTERM', async () => { await sleep(1); ${call} })`,
    )
    expect((await child.stop()).code).toBe(code)
    expect(child.stdout).toBe('ready\nclosed\n')
  })

  test('that catches process.exit() and calls it again cannot spin', async () => {
    await using child = await service(
      `createShutdown(); process.on('SIGTERM', () => { for (;;) try { process.exit(0) } catch {} })`,
    )
    const { code, took } = await child.stop()
    expect({ code, prompt: took < 5000 }).toEqual({ code: 1, prompt: true })
  })

  test('code that has kept the real process.exit is named', async () => {
    await using child = await service(
      `const exit = process.exit.bind(process)
       createShutdown().onClose('db', function impatient() { exit(0) })`,
    )
    expect((await child.stop()).code).toBe(1)
    expect(child.stderr).toMatch(/cut short by .*impatient/)
  })

  test('is called with a quarter of the drain left, if a participant waits for it', async () => {
    await using child = await service(
      `const told = new Promise((resolve) => process.once('SIGTERM', resolve))
       createShutdown({ timeout: '4s' }).use({ name: 'worker', onDrain: () => told.then(() => sleep(50)) })`,
    )
    const { code, took } = await child.stop()
    expect({ code, late: took > 2200 }).toEqual({ code: 0, late: true })
    expect(child.stderr).toContain('other listeners cannot wait any longer for worker')
    expect(child.stderr).not.toContain('interrupting')
  })

  test('that passes the signal on keeps the process until its child has ended', async () => {
    await using child = await service(
      `createShutdown().onClose('db', () => console.log('closed'))
       const script = 'trap "sleep 0.4; echo child ends; exit" TERM; echo child is up; while :; do sleep 0.02; done'
       const helper = (await import('node:child_process')).spawn('sh', ['-c', script], { stdio: 'inherit' })
       process.on('SIGTERM', () => helper.kill())`,
    )
    await child.waitFor('child is up')
    expect((await child.stop()).code).toBe(0)
    expect(child.stdout).toMatch(/child ends\nclosed\n$/)
  })
})

describe.concurrent.for(['SIGUSR2', 'SIGHUP'] as const)('%s', (signal) => {
  test.for([
    ['where it would have killed the process', ''],
    ['beside signal-exit, which would have let it', `(await import('signal-exit')).onExit(() => {})`],
  ])('starts a stop %s', async ([_, setUp]) => {
    await using child = await service(`${setUp}; createShutdown().onClose('db', () => console.log('closed'))`)
    expect((await child.stop(signal)).code).toBe(0)
    expect(child.stdout).toContain('closed')
  })

  test('is left to another listener', async () => {
    await using child = await service(
      `createShutdown(); process.on('${signal}', () => console.log('reloaded'))`,
    )
    child.signal(signal)
    await child.waitFor('reloaded')
    await child.stop()
    expect(child.stderr).toMatch(/^\[shutdown\] SIGTERM: stopping/)
  })
})

describe('after the hooks', () => {
  test('beforeExit fires once, and what it begins is finished', async () => {
    await using child = await service(
      `createShutdown().onClose('db', () => console.log('closed'))
       process.on('beforeExit', (code) => setTimeout(() => console.log('flushed', String(code)), 200))`,
    )
    expect((await child.stop()).code).toBe(0)
    expect(child.stdout).toBe('ready\nclosed\nflushed 0\n')
  })

  test('a request from anywhere gets a moment to end, and one that hangs does not get the limit', async () => {
    const collector = createServer(
      (request, response) => request.url === '/hang' || setTimeout(() => response.end(), 300),
    )
    onTestFinished(() => collector.close().closeAllConnections())
    await once(collector.listen(0, '127.0.0.1'), 'listening')
    await using child = await service(
      `const send = (path) => fetch('http://127.0.0.1:${collector.address().port}' + path, { method: 'POST' })
       createShutdown().onClose('db', () => { send('/hang'); send('/').then(() => console.log('sent')) })`,
    )
    const { code, took } = await child.stop()
    expect({ code, early: took < 5000 }).toEqual({ code: 0, early: true })
    expect(child.stdout).toContain('sent')
  })

  test('onReport is awaited, even after a hook that hangs, and one that fails stops no other', async () => {
    await using child = await service(
      `const shutdown = createShutdown({ timeout: '2s' })
       shutdown.onClose('db', never)
       shutdown.onReport(() => { throw new Error('no collector') })
       shutdown.onReport(({ ok }) => sleep(100).then(() => console.log('ok: ' + ok)))`,
    )
    expect((await child.stop()).code).toBe(1)
    expect(child.output).toMatch(/onReport failed: Error: no collector.*ok: false/s)
  })
})
