import type { IncomingHttpHeaders, ServerHttp2Stream } from 'node:http2'
import { poll } from '../clock.js'
import { check, checkFunction, checkOptions } from '../input/check.js'
import { scopes } from '../work/scope.js'
import type { Check, HttpRequest, HttpResponse, ProbeOptions } from './types.js'

export const PROBE_OPTIONS: readonly string[] = ['ready', 'live', 'checks']

const CHECK_TIMEOUT = 5000
const HEADERS = { 'content-type': 'text/plain; charset=utf-8', 'cache-control': 'no-store' }

type Reply = (status: number, text: string) => void

/** What the responses of HTTP/1 and HTTP/2 share. TypeScript cannot call the union of their overloads. */
interface Writer {
  writeHead(status: number, headers: typeof HEADERS): { end(text: string): unknown }
}

/** Answers readiness and liveness probes. */
export class Probes {
  readonly #ready: string
  readonly #live: string
  readonly #checks: [name: string, check: Check][]
  #stopping = false

  constructor(options: ProbeOptions) {
    checkOptions(options, 'probes', PROBE_OPTIONS)
    const { ready = '/readyz', live = '/livez', checks = {} } = options
    const isPath = (path: unknown): boolean => typeof path === 'string' && path.startsWith('/')
    check(isPath(ready), 'The ready probe', 'a path that starts with /', ready)
    check(isPath(live), 'The live probe', 'a path that starts with /', live)
    check(ready !== live, 'The live probe', 'another path than the ready probe', live)
    check(checks && typeof checks === 'object', 'checks', 'an object, such as { db: () => ping() }', checks)
    this.#ready = ready
    this.#live = live
    this.#checks = Object.entries(checks)
    for (const [name, fn] of this.#checks) checkFunction(fn, `The check ${name}`)
  }

  failReadiness(): void {
    this.#stopping = true
  }

  kindOf(url: string): 'ready' | 'live' | undefined {
    if (hasPath(url, this.#ready)) return 'ready'
    return hasPath(url, this.#live) ? 'live' : undefined
  }

  /** Returns whether the request was a probe. */
  answer({ method, url = '' }: HttpRequest, response: HttpResponse): boolean {
    const kind = this.kindOf(url)
    if (!kind || (method !== 'GET' && method !== 'HEAD')) return false
    const writer: Writer = response
    void this.#reply(kind, (status, text) => writer.writeHead(status, HEADERS).end(text))
    return true
  }

  answerStream(stream: ServerHttp2Stream, headers: IncomingHttpHeaders): boolean {
    const kind = this.kindOf(headers[':path'] ?? '')
    if (!kind || headers[':method'] !== 'GET') return false
    stream.on('error', () => {})
    void this.#reply(kind, (status, text) => {
      if (!stream.closed) stream.respond({ ':status': status, ...HEADERS })
      stream.end(text)
    })
    return true
  }

  async #reply(kind: 'ready' | 'live', reply: Reply): Promise<void> {
    const failing = kind === 'ready' && !this.#stopping ? await this.#failingChecks() : []
    if (kind === 'ready' && this.#stopping) reply(503, 'stopping\n')
    else if (failing.length > 0) reply(503, `failing: ${failing.join(', ')}\n`)
    else reply(200, 'ok\n')
  }

  /** Only names, since anybody who reaches the port can read the answer. A check that hangs never holds up a stop. */
  async #failingChecks(): Promise<string[]> {
    const unproven = new Set(this.#checks.map(([name]) => name))
    const prove = async ([name, run]: [string, Check]): Promise<unknown> =>
      (await run()) !== false && unproven.delete(name)
    let isDone = unproven.size === 0
    void scopes.detach(async () => {
      isDone = Boolean(await Promise.allSettled(this.#checks.map(prove)))
    })
    await poll(() => isDone || this.#stopping, CHECK_TIMEOUT)
    return [...unproven]
  }
}

function hasPath(url: string, path: string): boolean {
  return url.startsWith(path) && (url.length === path.length || url[path.length] === '?')
}
