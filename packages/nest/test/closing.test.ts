import { NestFactory } from '@nestjs/core'
import { gracefulShutdown } from '@shutdown/nest'
import { call } from '@shutdown/testing/clients'
import { describe, expect, test } from 'vitest'
import { expectCleanStop, hooks, lines, STACKS, start, VERSIONS } from './support.js'

const PRELOAD = ['--import', new URL('../../core/dist/register.js', import.meta.url).href]

/** Stops the service under a request and an interval's tick. */
async function stopUnderWork(expect, plan, signal, expectedHooks) {
  await using service = start({ ...plan, parts: ['requests', 'schedule', ...(plan.parts ?? [])] })
  const answer = call(await service.port(), '/slow')
  await service.waitFor('began request')
  await service.waitFor('began interval')
  expectCleanStop(expect, service, await service.stop(signal), expectedHooks)
  expect((await answer).status).toBe(200)
  return service
}

describe.concurrent.each(VERSIONS)("Nest %i's hooks run once, after all work", (version) => {
  test.for([
    ['enableShutdownHooks() called first', { hooks: 'before' }, 'SIGTERM'],
    ['enableShutdownHooks() called later', { hooks: 'after' }, 'SIGINT'],
    ['a signal that only enableShutdownHooks() asks for', { hooks: 'before' }, 'SIGQUIT'],
    ['the preload', { hooks: 'after', execArgv: PRELOAD }, 'SIGTERM'],
  ])('with %s', async ([, plan, signal], { expect }) => {
    const service = await stopUnderWork(expect, { version, ...plan }, signal, hooks(signal))
    expect(service.stderr.match(/stopped cleanly/g)).toHaveLength(1)
  })

  test("and before an old handler's code after app.close()", ({ expect }) =>
    stopUnderWork(expect, { version, oldHandler: true }, 'SIGTERM', [
      ...hooks('SIGTERM'),
      'hook old handler',
    ]))

  test('and before the hooks of an injected Shutdown', ({ expect }) =>
    stopUnderWork(expect, { version, module: {}, parts: ['injection'] }, 'SIGTERM', [
      ...hooks('SIGTERM'),
      'hook mail',
    ]))

  test('and after a start-up that the signal came into', async ({ expect }) => {
    await using service = start({ version, parts: ['slowStart'] })
    await service.waitFor('began migration')
    expectCleanStop(expect, service, await service.stop())
  })
})

describe.concurrent.each(VERSIONS)('a hook of Nest %i that throws fails the stop', (version) => {
  // Nest 11 passes the error on by itself.
  test.for([
    'onModuleDestroy',
    ...(version === 11 ? [] : ['beforeApplicationShutdown', 'onApplicationShutdown']),
  ])('%s', async (hook, { expect }) => {
    await using service = start({ version, hook, parts: ['failingHook'] })
    await service.port()
    expect((await service.stop()).code, service.output).toBe(1)
    expect(service.stderr).toMatch(/\[shutdown\].*no flush/)
    expect(service.stderr).not.toContain('cleanly')
  })
})

describe.concurrent('app.close()', () => {
  test.for(STACKS)(
    'drains, and leaves nothing behind in a test: Nest $version on $platform',
    async (stack, { expect }) => {
      const plan = { ...stack, testing: true, hooks: 'after', ws: true, parts: ['gateway'] }
      const service = await stopUnderWork(expect, plan, 'SIGWINCH', hooks(undefined))
      expect(lines(service, 'closed')).toEqual(['closed: stopped, 0 listeners'])
    },
  )

  test('resolves after the hooks in a request that awaits it, whose answer is sent', async ({ expect }) => {
    await using service = start({ parts: [], closeFromWork: true })
    expect((await call(await service.port(), '/close')).body.toString()).toBe('closing')
    expectCleanStop(expect, service, await service.exited, hooks(undefined))
  })

  test('drops connections with forceCloseConnections', async ({ expect }) => {
    await using service = start({ parts: ['requests'], nest: { forceCloseConnections: true } })
    const answer = call(await service.port(), '/reset/1')
    await service.waitFor('began stuck')
    service.signal('SIGWINCH')
    await service.waitFor('closed: stopped', 10_000)
    await expect(answer).rejects.toThrow()
  })

  test('drains the app alone, if it has only joined a Shutdown', async ({ expect }) => {
    await using service = start({ parts: ['requests'], join: true })
    const answer = call(await service.port(), '/slow')
    await service.waitFor('began request')
    expect((await service.stop('SIGWINCH')).code).toBe(0)
    expect([(await answer).status, lines(service, 'saved')]).toEqual([200, ['saved request']])
    expect(lines(service, 'closed')).toEqual(['closed: running, 1 listeners'])
    expect(lines(service, 'hook')).toEqual(hooks(undefined))
  })

  test('stops the injected Shutdown of a module that never got gracefulShutdown()', async ({ expect }) => {
    await using service = start({ parts: ['injection'], module: {}, without: true })
    await service.port()
    expect((await service.stop('SIGWINCH')).code).toBe(0)
    expect(service.stdout).toContain('hook mail')
  })
})

describe('what cannot work is refused by name', () => {
  test.each([undefined, {}, Promise.resolve(), NestFactory])('what is no app: %#', (app) =>
    expect(gracefulShutdown(app)).rejects.toThrow('must be what `await NestFactory.create()` gives'),
  )

  test('a version that lacks a private member', async () => {
    const app = await NestFactory.create(class Empty {}, { logger: false })
    Object.defineProperty(app, 'listenToShutdownSignals', { value: undefined })
    await expect(gracefulShutdown(app)).rejects.toThrow('it has no listenToShutdownSignals')
  })

  test('an option that belongs to ShutdownModule', async () => {
    await using service = start({ parts: [], module: {}, options: { timeout: '5s' } })
    expect((await service.exited).code).toBe(1)
    expect(service.stderr).toContain('not timeout: give the other options to ShutdownModule.forRoot()')
  })
})
