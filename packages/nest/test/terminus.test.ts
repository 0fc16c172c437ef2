import { call } from '@shutdown/testing/clients'
import { describe, test } from 'vitest'
import { expectCleanStop, start, VERSIONS } from './support.js'

describe.concurrent.each(VERSIONS)('@nestjs/terminus on Nest %i', (version) => {
  test('its health check fails for gracefulShutdownTimeoutMs with the port open, and nothing sleeps after that', async ({
    expect,
  }) => {
    const terminus = { gracefulShutdownTimeoutMs: 2500 }
    await using service = start({
      version,
      terminus,
      parts: ['terminus', 'requests'],
      nest: { logger: false },
    })
    const port = await service.port()
    expect((await call(port, '/health')).status).toBe(200)
    service.signal()
    await service.waitFor('SIGTERM')
    const answers = await Promise.all([
      call(port, '/health'),
      call(port, '/versioned', { headers: { version: '2' } }),
    ])
    expect(answers.map(({ status }) => status)).toEqual([503, 200])
    const exit = await service.exited
    expectCleanStop(expect, service, exit)
    expect(exit.took).toBeGreaterThan(2500)
    expect(exit.took).toBeLessThan(5000)
  })

  test('a delay of your own takes its place', async ({ expect }) => {
    const terminus = { gracefulShutdownTimeoutMs: 15_000 }
    await using service = start({ version, terminus, parts: ['terminus'], options: { delay: 0 } })
    await service.port()
    const exit = await service.stop()
    expectCleanStop(expect, service, exit)
    expect(exit.took).toBeLessThan(10_000)
  })
})
