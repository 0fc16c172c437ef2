import { once } from 'node:events'
import type { IncomingMessage } from 'node:http'
import { Readable } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import type { App } from '../targets/index.js'

export const DOWNLOAD_SIZE: number = 32 * 1024 * 1024
export const TOKENS = 'one two three four five six '

let dbIsOpen = true

export function isDbOpen(): boolean {
  return dbIsOpen
}

/** Stands for a query. The real database has a scenario of its own. */
export function useDb(): void {
  if (dbIsOpen) return
  console.log('db used after its close')
  throw new Error('db is closed')
}

export async function closeDb(): Promise<void> {
  dbIsOpen = false
  await sleep(1)
  console.log('db closed')
}

export function block(ms: number): void {
  const end = performance.now() + ms
  while (performance.now() < end);
}

export function never(): Promise<never> {
  // The timer keeps the promise reachable, as a real operation would.
  return new Promise((_, reject) => setTimeout(reject, 600_000))
}

function msOf({ url = '' }: IncomingMessage): number {
  return Number(/ms=(\d+)/.exec(url)?.[1] ?? 0)
}

async function* tokens(): AsyncGenerator<string> {
  for (const token of TOKENS.split(/(?<= )/)) {
    yield token
    await sleep(100)
    useDb()
  }
}

async function sizeOfBody(request: IncomingMessage): Promise<number> {
  const size = Buffer.concat(await request.toArray()).length
  useDb()
  return size
}

export function addRoutes(app: App): void {
  const subscribers = new Set<{ write(chunk: string): unknown }>()
  setInterval(() => [...subscribers].map((subscriber) => subscriber.write('data: tick\n\n')), 2).unref()
  app.route('/work', async (request) => {
    console.log('work started')
    await sleep(msOf(request))
    useDb()
    console.log('work finished')
    return { body: 'done' }
  })
  app.route('/stuck', () => {
    console.log('work started')
    return never()
  })
  app.route('/upload', async (request) => {
    console.log('work started')
    return { body: `received ${await sizeOfBody(request)}` }
  })
  app.route('/order', async (request) => {
    await sizeOfBody(request)
    block(msOf(request))
    return { body: 'ok' }
  })
  app.route('/block', async (request) => {
    await new Promise((resolve) => process.stdout.write('blocking\n', resolve))
    block(msOf(request))
    return { body: 'done' }
  })
  app.route('/download', async () => ({ body: Buffer.alloc(DOWNLOAD_SIZE, 'x') }))
  app.route('/tokens', async () => ({
    body: Readable.from(tokens()),
    headers: { 'content-type': 'text/event-stream' },
  }))
  app.route('/chunks', async () => ({
    body: Readable.from(tokens()),
    headers: { 'content-type': 'text/plain' },
  }))
  app.rawRoute('/at-once', (_, response) => void response.end('ok'))
  app.rawRoute('/events', async (_, response) => {
    response.writeHead(200, { 'Content-Type': 'text/event-stream' })
    subscribers.add(response)
    response.write('data: tick\n\n')
    await once(response, 'close').catch(() => {})
    subscribers.delete(response)
    useDb()
    console.log('unsubscribed')
  })
}

/** Stands for a lock, a pool or a worker: whoever waits for it shows no I/O. Another process's word releases it. */
export function lock(): Promise<unknown> {
  return once(process, 'SIGWINCH')
}

export function save(): void {
  useDb()
  console.log('saved')
}
