import { fileURLToPath } from 'node:url'
import { eventually } from '@shutdown/testing'
import { open } from '@shutdown/testing/clients'
import Database from 'libsql'
import { describe, expect, test } from 'vitest'
import { startPm2 } from './pm2.js'
import { orderReports } from './support.js'

const MODES = { cluster: { instances: 2 }, fork: { exec_mode: 'fork', instances: 1 } }
const SILENT = { error_file: '/dev/null', out_file: '/dev/null' }

const count = (text, part) => text.split(part).length - 1

/** Runs each command under load. Resolves to how many processes that stopped. */
async function loseNothing(pm2, mode) {
  const commands = mode === 'cluster' ? ['reload', 'restart', 'stop'] : ['restart', 'stop']
  let answered = 0
  for (const command of commands) {
    await pm2.serving()
    const load = await orderReports(pm2.port)
    await pm2.run(command, 'reports')
    expect((await load.stop()).lost, command).toEqual([])
    if (command === 'reload') expect(load.refused).toBe(0)
    answered += load.answered
  }
  const database = new Database(pm2.database)
  expect(database.prepare('SELECT count(*) AS n FROM shutdown_tasks').get().n).toBe(answered)
  database.close()

  const stops = commands.length * MODES[mode].instances
  await expect.poll(pm2.exitCodes).toEqual(Array(stops).fill(0))
  return stops
}

describe.each(Object.keys(MODES))('in %s mode', (mode) => {
  test('the shipped config loses no request, and logs its limit and its last line', async () => {
    await using pm2 = await startPm2(MODES[mode])
    const stops = await loseNothing(pm2, mode)
    expect(count(pm2.errors(), "SIGINT: stopping within 29.5 s (PM2's kill_timeout)")).toBe(stops)
    expect(count(pm2.errors(), 'stopped cleanly')).toBe(stops)
  })

  test('shutdown_with_message loses no request, with the logs at /dev/null', async () => {
    await using pm2 = await startPm2({ ...MODES[mode], ...SILENT, shutdown_with_message: true })
    await loseNothing(pm2, mode)
  })

  test('a stuck request is cut and named before the default kill_timeout', async () => {
    const script = fileURLToPath(new URL('stuck-service.js', import.meta.url))
    await using pm2 = await startPm2({ ...MODES[mode], instances: 1, script, kill_timeout: undefined })
    const response = await open(pm2.port, '/stuck')
    response.on('error', () => {})
    await pm2.run('stop', 'reports')
    await eventually(() => pm2.exitCodes().length > 0)
    expect(pm2.exitCodes()).toEqual([1])
    expect(pm2.errors()).toContain("stopping within 1.5 s (PM2's kill_timeout)")
    expect(pm2.errors()).toMatch(/cut: GET \/stuck.*raise .*kill_timeout\n$/)
  })
})

test.runIf(process.platform === 'linux').each([
  ["the daemon's environment", {}, { PM2_KILL_TIMEOUT: '8000' }, '7.5 s'],
  ["the app's environment, where PM2 ignores it", { PM2_KILL_TIMEOUT: '30000' }, {}, '1.5 s'],
])('PM2_KILL_TIMEOUT in %s gives the limit that PM2 allows', async (_, env, daemonEnv, limit) => {
  await using pm2 = await startPm2({ instances: 1, kill_timeout: undefined, env }, daemonEnv)
  await pm2.run('stop', 'reports')
  await expect.poll(pm2.errors).toContain(`stopping within ${limit} (PM2's kill_timeout)`)
})
