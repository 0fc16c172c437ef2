import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { createShutdown } from '@shutdown/core'
import { type NodeOptions, startNode, startScript, tempFolder } from '@shutdown/testing'
import { call } from '@shutdown/testing/clients'
import { afterAll, expect } from 'vitest'

const cwd = fileURLToPath(new URL('..', import.meta.url))

/** Runs `body` in a real process that stays alive, and resolves once it has run. */
export async function service(body: string, options: NodeOptions = {}) {
  const child = startScript(
    `import * as core from '@shutdown/core'
     import { setTimeout as sleep } from 'node:timers/promises'
     const { createShutdown } = core
     const never = () => new Promise(() => {})
     const alive = setInterval(() => {}, 1000);
     ${body}
     console.log('ready')`,
    { cwd, ...options },
  )
  await child.waitFor('ready')
  return child
}

const folder = tempFolder()
afterAll(() => folder[Symbol.dispose]())
let scripts = 0

/** A module that does not mention the library, unless `code` does. With a `flag` of null, it has no preload. */
export function preloaded(code: string, { flag = '--import', env = {}, execArgv = [] } = {}) {
  const file = join(folder.path, `${++scripts}.mjs`)
  writeFileSync(
    file,
    `import http from 'node:http'
     import { setTimeout as sleep } from 'node:timers/promises'
     const serve = (handler) => {
       const server = http.createServer(handler)
       return server.listen(process.env.PORT ?? 0, '127.0.0.1', () => console.log('listening on ' + server.address().port))
     }
     const slow = async (_, response) => { console.log('work started'); await sleep(400); response.end('done') }
     ${code}`,
  )
  return startNode(file, {
    cwd,
    env,
    execArgv: [...(flag ? [flag, '@shutdown/core/register'] : []), ...execArgv],
  })
}

/** A Shutdown for use inside the test's own process, with the lines that it logs. */
export function inProcess(options = {}) {
  const lines: string[] = []
  const write = (line) => lines.push(line)
  const logger = { info: write, warn: write, error: write }
  return { shutdown: createShutdown({ signals: [], crashes: false, logger, ...options }), lines }
}

/**
 * A server whose one request is answered at once, and then runs `work`, which nobody awaits. `save()` says whether the
 * database was still open. It resolves once that request has been answered.
 */
export async function afterAnswer(work: string, setUp = '', options: NodeOptions = {}) {
  const child = await service(
    `import http from 'node:http'
     const shutdown = createShutdown({ timeout: process.env.LIMIT ?? '20s', follow: !process.env.NO_FOLLOW })
     let isOpen = true
     const save = () => console.log(isOpen ? 'saved' : 'too late')
     ${setUp}
     shutdown.onClose('db', () => { isOpen = false })
     const server = http.createServer((request, response) => { response.end(); void (async () => { ${work} })() })
     shutdown.use(core.httpServer(server))
     server.listen(0, '127.0.0.1', () => console.log('listening on ' + server.address().port))`,
    options,
  )
  await call(await child.port(), '/orders', { method: 'POST' })
  return child
}

/** Stops it, and expects its work saved first, and nothing left running. */
export async function expectSaved(child, times = 1) {
  expect((await child.stop()).code, child.output).toBe(0)
  expect(child.stdout.match(/^saved/gm)?.length, child.output).toBe(times)
  expect(child.stderr).toContain('stopped cleanly')
}

/** Stops it, and expects a clean exit long before any wait that is worth testing would have ended. */
export async function expectPromptExit(child) {
  const { code, took } = await child.stop()
  expect({ code, prompt: took < 2500 }, child.output).toEqual({ code: 0, prompt: true })
  expect(child.stderr).toContain('stopped cleanly')
}
