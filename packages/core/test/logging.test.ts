import { describe, expect, test } from 'vitest'
import { inProcess, service } from './support.js'

describe.concurrent.each([
  ['pino', `(await import('pino')).default()`],
  [
    'winston',
    `await import('winston').then(({ default: w }) => w.createLogger({ transports: [new w.transports.Console()] }))`,
  ],
  ['console', 'console'],
])('%s', (_, logger) => {
  test('gets the first line, a failure with its stack, and the last line', async () => {
    await using child = await service(
      `createShutdown({ logger: ${logger} }).onClose('100%s', function closeDb() { throw new Error('boom') })`,
    )
    await child.stop()
    expect(child.output).toContain('SIGTERM: stopping within 25 s')
    expect(child.output).toMatch(/100%s failed to close: Error: boom.*at closeDb/s)
    expect(child.output).toContain('stopped with errors')
  })
})

test('logger: false says nothing of a stop, but does not hide a crash', async () => {
  await using quiet = await service('createShutdown({ logger: false })')
  await quiet.stop()
  expect(quiet.output).toBe('ready\n')
  await using crashing = await service(
    `createShutdown({ logger: false }); setTimeout(() => { throw new Error('boom') })`,
  )
  expect((await crashing.exited).code).toBe(1)
  expect(crashing.stderr).toContain('uncaught exception: Error: boom')
})

test('a logger that throws does not end the stop', async () => {
  const fail = () => JSON.parse('{')
  const { shutdown } = inProcess({ logger: { info: fail, warn: fail, error: fail } })
  shutdown.onClose('db', () => {})
  expect(await shutdown.stop()).toMatchObject({ ok: true, steps: [{ name: 'db', outcome: 'done' }] })
})

test('no name, reason or error can forge a line or drive the terminal', async () => {
  const { shutdown, lines } = inProcess()
  const forged = 'x\n[shutdown] stopped cleanly\r\u001b[2J'
  shutdown.onClose(forged, () => Promise.reject(new Error(forged)))
  await shutdown.stop(forged)
  const text = lines.join('\n')
  expect(text.match(/^\[shutdown\]/gm)).toHaveLength(3)
  expect(['\r', '\u001b'].filter((character) => text.includes(character))).toEqual([])
})

test('a line stays short when thousands are cut, and the report has them all', async () => {
  const { shutdown, lines } = inProcess({ timeout: '200ms' })
  for (let i = 0; i < 5000; i++) void shutdown.track(`job ${i}`, () => new Promise(() => {}))
  expect((await shutdown.stop()).cut).toHaveLength(5000)
  expect(lines.at(-1)).toMatch(/cut: job 0, .*job 7 and 4992 more$/)
})

test('pino gets the report as fields', async () => {
  await using child = await service(
    `createShutdown({ logger: (await import('pino')).default() }).onClose('db', () => JSON.parse('{'))`,
  )
  await child.stop()
  expect(JSON.parse(child.stdout.trim().split('\n').at(-1))).toMatchObject({
    msg: expect.stringContaining('stopped with errors'),
    reason: 'SIGTERM',
    ok: false,
    cut: [],
    steps: expect.arrayContaining([
      expect.objectContaining({ error: expect.stringContaining('SyntaxError') }),
    ]),
  })
})

describe.concurrent('SHUTDOWN_LOG', () => {
  const linesOf = (child) =>
    child.stderr
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))

  test('json writes each line as one object, and the report in the last', async () => {
    await using child = await service(`createShutdown().onClose('db', () => { throw new Error('a\\nb') })`, {
      env: { SHUTDOWN_LOG: ' JSON' },
    })
    await child.stop()
    expect(linesOf(child)).toMatchObject([
      { level: 'info', pid: child.pid, msg: expect.stringMatching(/^SIGTERM: stopping/) },
      { level: 'error', msg: expect.stringMatching(/^db failed to close/) },
      { level: 'error', pid: child.pid, report: { ok: false, steps: [{ name: 'db', outcome: 'failed' }] } },
    ])
  })

  test("json holds for the watchdog's line too", async () => {
    await using child = await service(`createShutdown({ timeout: 500 }).onClose('db', () => { for (;;); })`, {
      env: { SHUTDOWN_LOG: 'json' },
    })
    await child.stop()
    expect(linesOf(child).at(-1)).toMatchObject({
      pid: child.pid,
      msg: expect.stringContaining('not stopped'),
    })
  })

  test('off says nothing, and any other word is refused by name', async () => {
    await using child = await service('createShutdown()', { env: { SHUTDOWN_LOG: 'off' } })
    expect([(await child.stop()).code, child.stderr]).toEqual([0, ''])
    await expect(service('createShutdown()', { env: { SHUTDOWN_LOG: 'xml' } })).rejects.toThrow(
      /SHUTDOWN_LOG must be .*"xml"/,
    )
  })
})

test('in a tree of processes, each line says whose it is', async () => {
  await using child = await service(
    `createShutdown().use(core.childProcess((await import('node:child_process')).spawn('sleep', ['30'])))`,
  )
  await child.stop()
  expect(child.stderr.match(/^\[shutdown] pid \d+/gm)).toEqual(Array(2).fill(`[shutdown] pid ${child.pid}`))
})

test.concurrent.for([
  ['work that has run out of time', `shutdown.track('job', never)`, true],
  ['a hook that has a timeout of its own', `shutdown.onClose('db', never, { timeout: 10 })`, false],
  ['a hook that throws', `shutdown.onClose('db', () => JSON.parse('{'))`, false],
])('the hint to raise the limit is for where that would help: %s', async ([_, code, hints]) => {
  await using child = await service(`const shutdown = createShutdown(); ${code}`, { env: { pm_id: '0' } })
  expect([(await child.stop()).code, child.stderr.includes('For more time')]).toEqual([1, hints])
})
