import { available, canRunAsInit, initPid } from '@shutdown/testing'
import { describe, expect, test } from 'vitest'
import { service } from './support.js'

const AZURE = 'WEBSITES_CONTAINER_STOP_TIME_LIMIT'
const RAILWAY = 'RAILWAY_DEPLOYMENT_DRAINING_SECONDS'

test.concurrent.each([
  [{}, '25 s (default)'],
  [{ SHUTDOWN_TIMEOUT: '' }, '25 s (default)'],
  [{ SHUTDOWN_TIMEOUT: '2m', FLY_APP_NAME: 'a' }, '120 s (SHUTDOWN_TIMEOUT)'],
  [{ KUBERNETES_SERVICE_HOST: 'a', K_SERVICE: 'a' }, '25 s (Kubernetes default)'],
  [{ DYNO: 'web.1' }, '25 s (Heroku default)'],
  [{ ECS_CONTAINER_METADATA_URI_V4: 'a' }, '25 s (ECS default)'],
  [{ K_SERVICE: 'a' }, '9 s (Cloud Run default)'],
  [{ FLY_APP_NAME: 'a' }, '4.5 s (Fly.io default)'],
  [{ pm_id: '0', KUBERNETES_SERVICE_HOST: 'a' }, "1.5 s (PM2's kill_timeout)"],
  [{ pm_id: '0', kill_timeout: '30000' }, "29.5 s (PM2's kill_timeout)"],
  [{ pm_id: '0', PM2_KILL_TIMEOUT: '8000' }, "1.5 s (PM2's kill_timeout)"],
  [{ CLOUD_RUN_JOB: 'a' }, '9 s (Cloud Run default)'],
  [{ CLOUD_RUN_WORKER_POOL: 'a' }, '9 s (Cloud Run default)'],
  [{ NOMAD_ALLOC_ID: 'a' }, '4.5 s (Nomad default)'],
  [{ SUPERVISOR_ENABLED: '1', KUBERNETES_SERVICE_HOST: 'a' }, '9 s (supervisord default)'],
  [{ RENDER: 'true' }, '25 s (Render default)'],
  [{ RENDER: 'server' }, '25 s (default)'],
  [{ WEBSITE_SITE_NAME: 'a' }, '4.5 s (Azure App Service default)'],
  [{ WEBSITE_SITE_NAME: 'a', [AZURE]: '30' }, `29.5 s (${AZURE})`],
  [{ WEBSITE_SITE_NAME: 'a', [AZURE]: '1800' }, `119.5 s (${AZURE})`],
  [{ WEBSITE_SITE_NAME: 'a', [AZURE]: 'long' }, '4.5 s (Azure App Service default)'],
  [{ RAILWAY_DEPLOYMENT_ID: 'a', [RAILWAY]: '3' }, `2.8 s (${RAILWAY})`],
  [{ RAILWAY_DEPLOYMENT_ID: 'a', [RAILWAY]: '60' }, `59.5 s (${RAILWAY})`],
])('with %j the limit is %s', async (env, limit) => {
  await using child = await service('createShutdown()', { env })
  await child.stop()
  expect(child.stderr).toContain(`SIGTERM: stopping within ${limit}\n`)
})

test.concurrent.each([undefined, '0', '30s'])(
  'Railway with %j draining seconds is warned of at start-up',
  async (seconds) => {
    await using child = await service('createShutdown()', {
      env: { RAILWAY_DEPLOYMENT_ID: 'a', [RAILWAY]: seconds },
    })
    await child.waitFor(`Railway gives a stop 0 s unless ${RAILWAY} is set: set it to a number`)
    await child.stop()
    expect(child.stderr).toContain('stopping within 9 s (a guess: Railway gives a stop 0 s')
  },
)

test.for([
  ['30', 30_000],
  [' 1.5 ', 1500],
  ['500', 500],
])('SHUTDOWN_TIMEOUT=%s is %i ms: a small number means seconds', async ([value, ms]) => {
  await using child = await service('console.log(String(createShutdown().timeout))', {
    env: { SHUTDOWN_TIMEOUT: value },
  })
  expect(child.stdout).toBe(`${ms}\nready\n`)
})

test('when a guessed limit cuts work, the last line names the two settings', async () => {
  await using child = await service(`createShutdown().track('export', never)`, { env: { pm_id: '0' } })
  expect((await child.stop('SIGINT')).code).toBe(1)
  expect(child.stderr).toMatch(
    /cut: export\. For more time, raise SHUTDOWN_TIMEOUT and PM2's kill_timeout\n$/,
  )
})

test("PM2's message stops it", async () => {
  await using parent = await service(
    `const { spawn } = await import('node:child_process')
     const source = "require('@shutdown/core').createShutdown(); process.send('up')"
     const child = spawn(process.execPath, ['-e', source], { stdio: [0, 1, 2, 'ipc'], env: { pm_id: '0' } })
     child.on('message', () => child.send('shutdown')).on('exit', (code) => console.log('child exit', code))`,
  )
  await parent.waitFor('child exit 0')
  expect(parent.stderr).toContain("PM2's shutdown message: stopping")
})

describe.runIf(available(canRunAsInit(), 'A PID namespace', 'run on Linux, with unshare'))('as PID 1', () => {
  test.each([
    [{}, '9 s (Docker default)'],
    [{ RENDER: 'true' }, '25 s (Render default)'],
  ])('with %j the limit is %s', async (env, limit) => {
    await using child = await service('createShutdown()', { asInit: true, env })
    expect((await child.stop('SIGTERM', initPid(child))).code).toBe(0)
    expect(child.stderr).toContain(limit)
  })
})

test.for([
  ['Bun', `process.versions.bun = '1.3.0'`, /Bun is not supported/],
  ['Deno', `process.versions.deno = '2.5.0'`, /Deno is not supported/],
  [
    'a Node whose promise hooks do nothing',
    `process.getBuiltinModule('node:v8').promiseHooks.createHook = () => () => {}`,
    /Node is not supported: it has no working v8.promiseHooks/,
  ],
])('%s is refused by name', async ([_, setUp, message]) => {
  await expect(service(`${setUp}; createShutdown()`)).rejects.toThrow(message)
})
