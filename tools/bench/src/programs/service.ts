// The service that the benchmarks stop.
import type { Server } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import type { CreateApp } from '@shutdown/testing/targets'
import { announce, input } from './io.js'

const { module, port } = input<{ module: string; port: number }>()
const { createApp }: { createApp: CreateApp } = await import(module)
const app = await createApp({ timeout: 3000 })
app.onClose('db', async () => {})

app.route('/', async () => ({ body: 'ok' }))
app.route('/order', async (request) => {
  await request.toArray()
  return sleep(5, { body: 'ok' })
})
app.route('/work', () => {
  console.log('work started')
  return sleep(200, { body: 'done' })
})

const held: (() => void)[] = []
function release(): void {
  for (const answer of held.splice(0)) answer()
}
app.route('/hold', () => new Promise((resolve) => held.push(() => resolve({ body: 'released' }))))
app.route('/held', async () => ({ body: String(held.length) }))
process.on('SIGWINCH', release)

const server = (await app.listen({ host: '127.0.0.1', port })) as Server
// Longer than a proxy's, as it must be behind one.
server.keepAliveTimeout = 120_000
announce(server)
