import { once } from 'node:events'
import { existsSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { eventually, freePort, startNode, tempFolder } from '@shutdown/testing'
import { call } from '@shutdown/testing/clients'
import { describe, expect, test } from 'vitest'
import { readPlan } from '../src/plan.js'
import { fromProc, fromPs } from '../src/process-table.js'

const file = (path) => fileURLToPath(new URL(path, import.meta.url))
const node = (way) => [process.execPath, file('service.js'), way]
const line = (way) =>
  node(way)
    .map((word) => `'${word}'`)
    .join(' ')
const isAlive = (pid) => fromPs().some((entry) => entry.pid === pid)
const start = (args, options = {}) => startNode(file('../bin.js'), { args, ...options })

async function run(args, options = {}) {
  await using check = start(args, options)
  const { code } = await check.exited
  return { code, stdout: check.stdout, stderr: check.stderr }
}

async function check(command, { origin = 'http://127.0.0.1', path = '/', flags = [], env = {}, cwd } = {}) {
  const PORT = await freePort()
  const args = ['--url', `${origin}:${PORT}${path}`, ...flags, '--', ...command]
  return run(args, { cwd, env: { PORT, NO_COLOR: '1', ...env } })
}

/** The result, with the exit code and the names of the rows that failed. */
async function result(command, { flags = [], ...options } = {}) {
  const { code, stdout } = await check(command, { ...options, flags: ['--json', ...flags] })
  const json = JSON.parse(stdout)
  const failures = json.findings?.filter(({ ok }) => !ok) ?? []
  return { ...json, code, failed: failures.map(({ name }) => name), fix: failures[0]?.fix }
}

describe.concurrent('a clean stop passes', () => {
  test.for([
    'library',
    'raises-it-again',
    'exits-with-143',
    'has-a-child-that-follows',
    'warms-up',
    'answers-404-at-first',
    'cluster',
  ])('%s', async (way) => {
    const seen = await result(node(way))
    expect(seen).toMatchObject({ code: 0, ok: true, failed: [], delivery: 'handled', requests: { lost: 0 } })
    expect(seen.requests.answered).toBeGreaterThanOrEqual(16)
  })

  test('behind a shell that says exec, with the signal as people type it', async () => {
    const seen = await result(['sh', '-c', `exec ${line('library')}`], { flags: ['--signal', 'int'] })
    expect(seen).toMatchObject({
      code: 0,
      signal: 'SIGINT',
      output: expect.stringContaining('SIGINT: stopping'),
    })
  })

  test('behind a launcher that passes the signal on', async () => {
    using folder = tempFolder()
    writeFileSync(
      join(folder.path, 'package.json'),
      JSON.stringify({ scripts: { start: `exec ${line('library')}` } }),
    )
    const env = { npm_config_update_notifier: 'false' }
    expect(await result(['npm', 'start'], { cwd: folder.path, env })).toMatchObject({
      code: 0,
      delivery: 'handled',
    })
  })

  test('over TLS, on localhost', async () => {
    const env = { PEM: file('../../../tools/testing/fixtures/localhost.pem') }
    expect(await result(node('library'), { origin: 'https://localhost', env })).toMatchObject({ code: 0 })
  })

  test('where the witness cannot load, and then the table says that it does not know', async () => {
    const seen = await result(['env', 'NODE_OPTIONS=', ...node('library')])
    expect(seen).toMatchObject({ code: 0, delivery: 'unknown' })
  })
})

describe.concurrent('a stop fails, with its likely fix, when', () => {
  test('the service exits under its requests', async () => {
    const seen = await result(node('exits-at-once'))
    expect(seen).toMatchObject({
      code: 1,
      failed: ['Requests'],
      fix: expect.stringContaining('Answer the running'),
    })
    expect(seen.requests.lost).toBeGreaterThan(0)
  })

  test('a response is cut after its status of 200', async () => {
    const seen = await result(node('exits-at-once'), { path: '/stream' })
    expect(seen.code).toBe(1)
    expect(seen.requests.lost).toBeGreaterThan(0)
  })

  test('it answers with errors meanwhile', async () => {
    const seen = await result(node('answers-503'))
    expect(seen).toMatchObject({ code: 1, failed: ['Requests'], fix: expect.stringContaining('with errors') })
    expect(seen.requests.causes['status 503']).toBeGreaterThan(0)
  })

  test('nothing listens for the signal', async () => {
    expect(await result(node('no-listener'))).toMatchObject({
      code: 1,
      delivery: 'unhandled',
      exit: { signal: 'SIGTERM' },
      fix: expect.stringContaining('Listen for the signal'),
    })
  })

  test('it outlasts the grace period', async () => {
    const seen = await result(node('ignores'), { flags: ['--grace', '0.6 S'] })
    expect(seen).toMatchObject({ code: 1, delivery: 'handled', exit: { killed: true, signal: 'SIGKILL' } })
    expect(seen.failed).toContain('Time to exit')
    expect(seen.exit.after).toBeGreaterThan(590)
  })

  test('its event loop is blocked', async () => {
    const seen = await result(node('blocked'), { flags: ['--grace', '500ms'] })
    expect(seen).toMatchObject({ code: 1, delivery: 'unhandled', fix: expect.stringContaining('blocked') })
  })

  test('a shell dies of the signal, and leaves Node running', async () => {
    const seen = await result(['sh', '-c', `${line('library')}; true`])
    expect(seen).toMatchObject({ code: 1, delivery: 'missed', fix: expect.stringContaining('`exec`') })
    const pid = Number(/pid (\d+)/.exec(seen.output)[1])
    expect(seen.leftBehind).toMatchObject([{ pid }])
    await eventually(() => !isAlive(pid))
  })

  test('a shell ignores the signal, as it does as PID 1', async () => {
    const seen = await result(['sh', '-c', `trap : TERM; ${line('library')}; true`], {
      flags: ['--grace', '500ms'],
    })
    expect(seen).toMatchObject({ code: 1, delivery: 'missed', exit: { killed: true } })
  })

  test('a launcher passes the signal on, but does not wait', async () => {
    const script = `trap 'kill $!; exit 0' TERM; ${line('ignores')} & wait`
    const seen = await result(['sh', '-c', script])
    expect(seen).toMatchObject({ code: 1, delivery: 'handled', failed: ['Processes left behind'] })
  })

  test('a child in a group of its own runs on', async () => {
    const seen = await result(node('leaves-a-child'))
    expect(seen).toMatchObject({ code: 1, failed: ['Processes left behind'], leftBehind: [{}] })
    await eventually(() => !isAlive(seen.leftBehind[0].pid))
  })

  test('the exit code says so, and then the table is followed by its last lines, as plain text', async () => {
    const { code, stdout } = await check(node('exits-with-3'))
    expect(code).toBe(1)
    expect(stdout).toMatch(/Requests +✓ \d+ answered, 0 lost\n.*Exit code +✗ 3\n.*likely fix/s)
    expect(stdout).toContain('  | the pool did not close')
  })
})

describe.concurrent('what a stop has left', () => {
  test('--expect looks only at what is printed after the signal', async () => {
    const seen = await result(node('cleans-up'), {
      flags: ['--expect', 'pool closed', '--expect', 'pool opened'],
    })
    expect(seen).toMatchObject({
      code: 1,
      failed: ['Printed "pool opened"'],
      fix: expect.stringContaining('clean-up'),
    })
  })

  test.for([
    ['true', 0, 'yes'],
    ['echo 3 jobs are stuck; exit 4', 1, 'ended with 4: 3 jobs are stuck'],
  ])('--verify %s', async ([command, code, text]) => {
    const seen = await result(node('cleans-up'), { flags: ['--verify', command] })
    expect([seen.code, seen.findings.at(-1)]).toMatchObject([code, { name: 'Verified', text }])
  })

  test("the library's report shows work after a response, and where it waited", async () => {
    const seen = await result(node('goes-on-after-a-response'), {
      env: { SHUTDOWN_TIMEOUT: '2s', SHUTDOWN_LOG: 'off' },
    })
    expect(seen.findings.at(-1)).toMatchObject({
      ok: false,
      text: expect.stringMatching(/^1 cut: GET \/: .* at .*service.js:\d+$/),
    })
    expect(seen.fix).toMatch(/raise SHUTDOWN_TIMEOUT/)
    expect(JSON.stringify(seen.findings)).not.toContain('register')
  })
})

describe.concurrent('--compare', () => {
  test('prints both columns, and passes where the preload helps', async () => {
    const { code, stdout } = await check(node('no-listener'), { flags: ['--compare'] })
    expect(stdout).toMatch(/Without the preload +With the preload\n +Requests +✗ .* ✓ \d+ answered, 0 lost/)
    expect([code, stdout]).toEqual([0, expect.stringContaining('No row is worse')])
  })

  test('fails where a row is worse', async () => {
    const flags = ['--compare', '--expect', 'pool closed']
    const seen = await result(node('skips-its-clean-up-beside-the-library'), { flags })
    expect(seen).toMatchObject({ code: 1, worse: ['Printed "pool closed"'], without: { ok: true } })
  })

  test('refuses a service that has the preload already', async () => {
    const { code, stderr } = await check(['node', '--import', '@shutdown/core/register', 'main.js'], {
      flags: ['--compare'],
    })
    expect([code, stderr]).toEqual([2, expect.stringContaining('has the preload already')])
  })
})

test.concurrent('--ready holds the load back until its URL succeeds', async () => {
  const PORT = await freePort()
  const [url, ready] = ['/echo', '/missing'].map((path) => `http://127.0.0.1:${PORT}${path}`)
  const { code, stderr } = await run(
    ['--url', url, '--ready', ready, '--wait', '3s', '--', ...node('library')],
    { env: { PORT } },
  )
  expect([code, stderr]).toEqual([2, expect.stringContaining('GET /missing gets status 404')])
})

test.concurrent('the method, body and headers are sent', async () => {
  const flags = ['--body', '{"é":1}', '--header', 'X-Key: a:b']
  const { output } = await result(['sh', '-c', `exec ${line('exits-at-once')}`], { path: '/echo', flags })
  expect(output).toContain('POST application/json a:b {"é":1}')
  const put = ['--method', 'put', '--header', 'Content-Type: text/csv', ...flags]
  expect((await result(node('exits-at-once'), { path: '/echo', flags: put })).output).toContain(
    'PUT text/csv',
  )
})

describe.concurrent('it exits with 2, and names the cause,', () => {
  test.for([
    [['--url', 'localhost'], 'a whole URL'],
    [['--grace', '30'], 'write "30s"'],
    [['--grace', 'soon'], 'grace is "soon"'],
    [['--signal', 'KILL'], 'a process can catch'],
    [['--method', 'FETCH'], 'an HTTP method'],
    [['--header', 'no colon'], 'Name: value'],
    [['--header', 'A: b\r\nC: d'], 'Name: value'],
    [['--expect', ' '], 'not empty'],
    [['--ready', 'http://0.0.0.0/'], 'not loopback'],
    [['--timeout', '1s'], '--timeout'],
  ])('for %j, before it starts anything', async ([flags, cause]) => {
    using folder = tempFolder()
    const { code, stderr } = await check(['touch', 'started'], { flags, cwd: folder.path })
    expect([code, stderr]).toEqual([2, expect.stringContaining(cause)])
    expect(existsSync(join(folder.path, 'started'))).toBe(false)
  })

  test('for no arguments', async () => {
    expect(await run([])).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/--url is missing.*Usage/s),
    })
  })

  // 0.0.0.0 is not loopback, but it would lead to this test's own server if the check let it through.
  test.for([
    ['127.0.0.1', 'already answers'],
    ['0.0.0.0', 'not loopback'],
  ])('for a running server at %s, to which it sends nothing', async ([host, cause]) => {
    let received = ''
    const server = createServer((socket) => socket.on('data', (data) => (received += data)))
    await once(server.listen(0, '127.0.0.1'), 'listening')
    const { code, stderr } = await run(['--url', `http://${host}:${server.address().port}/`, '--', 'true'])
    await once(server.close(), 'close')
    expect([code, stderr, received]).toEqual([2, expect.stringContaining(cause), ''])
  })

  test.for([
    ['no command', [], {}, 'command is missing'],
    ['a command in quotes', ['npm start'], {}, 'drop the quotes'],
    [
      'a service that crashes',
      ['sh', '-c', 'echo no database >&2; exit 7'],
      {},
      /with 7 before.*no database/s,
    ],
    ['a service that never listens', ['sleep', '60'], { flags: ['--wait', '500ms'] }, 'nothing listens'],
    [
      'a wrong route',
      node('library'),
      { path: '/missing', flags: ['--wait', '3s'] },
      'GET /missing gets status 404',
    ],
    [
      'a service that fails with no signal',
      node('fails-under-load'),
      {},
      /before any signal \(\d+ status 500/,
    ],
  ])('for %s', async ([, command, options, cause]) => {
    expect(await result(command, options)).toMatchObject({
      code: 2,
      ok: false,
      error: expect.stringMatching(cause),
    })
  })
})

test.for(['127.0.0.1.invalid', 'localhost.invalid', 'localhost@service.invalid'])(
  '%s is not read as loopback',
  (host) => {
    expect(() => readPlan({ command: ['true'], url: `http://${host}/` })).toThrow('not loopback')
  },
)

test('a check that is itself stopped takes the service along', async () => {
  const PORT = await freePort()
  await using check = start(['--url', `http://127.0.0.1:${PORT}/`, '--', ...node('ignores')], {
    env: { PORT },
  })
  await eventually(() => call(PORT, '/'))
  const service = fromPs().find(({ parent }) => parent === check.pid)
  expect((await check.stop('SIGINT')).code).toBe(130)
  await eventually(() => !isAlive(service.pid))
})

test.runIf(process.platform === 'linux')('/proc and ps describe a process alike', () => {
  const [first, second] = [fromProc, fromPs].map((list) => list().find(({ pid }) => pid === process.pid))
  expect(first).toMatchObject({ parent: process.ppid })
  expect(second).toEqual(first)
})
