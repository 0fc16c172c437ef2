import { join } from 'node:path'
import { freePort, startScript } from '@shutdown/testing'
import { call } from '@shutdown/testing/clients'
import { transform } from 'esbuild'
import { expect } from 'vitest'
import { snippetsOf } from '../src/snippets.js'

export const recipes = new Map(
  ['docs/recipes.md', 'docs/moving.md']
    .flatMap((page) => snippetsOf(page))
    .map(({ heading, code }) => [heading, code]),
)

/** Runs TypeScript on a free `PORT`. There, `await midStop()` holds a request until the stop is well under way. */
export async function start(source: string, env = {}) {
  const midStop = `async function midStop() {
    console.log('request began')
    await new Promise((resolve) => shutdown.drainSignal.addEventListener('abort', () => setTimeout(resolve, 200)))
  }`
  const { code } = await transform(`${source}\n${midStop}`, { loader: 'ts', target: 'node26' })
  const port = await freePort()
  const cwd = join(import.meta.dirname, '..')
  const child = startScript(code, { cwd, env: { PORT: String(port), ...env } })
  return { child, port, [Symbol.asyncDispose]: () => child[Symbol.asyncDispose]() }
}

/** The end of an Express service, whose one route answers with `expression`, worked out during the stop. */
export function answering(expression: string) {
  return `
    app.post('/', async (_, response) => response.send(await midStop().then(async () => ${expression})))
    app.listen(process.env.PORT, '127.0.0.1', () => console.log('ready'))`
}

/** Sends SIGTERM under a running request, and expects its answer and a clean exit. */
export async function expectCleanStop({ child, port }, answer: string, meanwhile = async () => {}) {
  await child.waitFor(/^ready$/m)
  const response = call(port, '/', { method: 'POST' })
  await child.waitFor('request began')
  child.signal()
  await meanwhile()
  expect(String((await response).body), child.output).toBe(answer)
  expect((await child.exited).code, child.output).toBe(0)
}
