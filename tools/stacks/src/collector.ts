import { once } from 'node:events'
import { createServer, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { LOOPBACK } from '@shutdown/testing/clients'

/** What a real one is away. A sender that exits without waiting for the answer loses what it sent. */
const LATENCY = 50

/** Stands for a service's database, and for the servers of Sentry, Datadog and OpenTelemetry. */
export class Collector implements AsyncDisposable {
  readonly #received: { path: string; body: string }[] = []
  readonly #server: Server = createServer(async (request, response) => {
    const chunks = await request.toArray().catch(() => [])
    await sleep(LATENCY)
    if (!request.socket.destroyed)
      this.#received.push({ path: request.url ?? '', body: Buffer.concat(chunks).toString() })
    response.setHeader('content-type', 'application/json').end('{}')
  })

  static async start(): Promise<Collector> {
    const collector = new Collector()
    await once(collector.#server.listen(0, LOOPBACK), 'listening')
    return collector
  }

  get port(): number {
    return (this.#server.address() as AddressInfo).port
  }

  get host(): string {
    return `${LOOPBACK}:${this.port}`
  }

  /** Whether a request to such a path has brought this text. */
  has(path: string, text: string): boolean {
    return this.#received.some((entry) => entry.path.includes(path) && entry.body.includes(text))
  }

  saved(name: string): boolean {
    return this.#received.some(({ path, body }) => path === '/saved' && body === name)
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#server.closeAllConnections()
    await once(this.#server.close(), 'close')
  }
}
