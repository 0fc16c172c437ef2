import { fileURLToPath } from 'node:url'
import { startNode } from '@shutdown/testing'

export const VERSIONS = [12, 11]
export const STACKS = VERSIONS.flatMap((version) =>
  ['express', 'fastify'].map((platform) => ({ version, platform })),
)

/** Each version on one of the two platforms, where nothing depends on the pair. A start of Nest takes most of a second. */
export const spreadOver = (...platforms) =>
  VERSIONS.map((version, index) => ({ version, platform: platforms[index] }))

export const hooks = (signal) => [
  'hook onModuleDestroy',
  `hook beforeApplicationShutdown ${signal}`,
  `hook onApplicationShutdown ${signal}`,
]

/** Starts service.js. The rest of the plan is its argument. */
export function start({ version = 12, execArgv = [], ...plan }) {
  const cwd = fileURLToPath(new URL(version === 11 ? 'nest11' : '..', import.meta.url))
  const args = [JSON.stringify({ platform: 'express', ...plan })]
  return startNode(new URL('service.js', import.meta.url), { cwd, args, execArgv })
}

export function lines(service, start) {
  return service.stdout.split('\n').filter((line) => line.startsWith(start))
}

/** Everything that began was saved, nothing began in the drain, and Nest's hooks ran once. */
export function expectCleanStop(expect, service, exit, expectedHooks = hooks('SIGTERM')) {
  const names = (word) => lines(service, word).map((line) => line.slice(word.length))
  expect(exit.code, service.output).toBe(0)
  expect(service.stderr).toContain('stopped cleanly')
  expect(lines(service, 'lost')).toEqual([])
  expect(names('saved ')).toEqual(expect.arrayContaining(names('began ').filter((name) => name !== 'count')))
  expect(service.stdout.split('draining')[1]).not.toContain('began')
  expect(lines(service, 'hook')).toEqual(expectedHooks)
}

/** For work that may begin in the drain too. */
export function expectAllFinished(expect, service, exit) {
  const names = (word) => lines(service, word).map((line) => line.slice(word.length))
  expect(exit.code, service.output).toBe(0)
  expect(service.stderr).toContain('stopped cleanly')
  expect(names('saved ').sort()).toEqual(names('began ').sort())
}
