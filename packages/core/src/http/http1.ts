import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from 'node:http'
import { now } from '../clock.js'
import { hasSentBytes, sentHead } from '../internals.js'
import { shadow } from '../shadow.js'
import { scopes } from '../work/scope.js'
import { Connection, FIRST_REQUEST } from './connection.js'
import { EVENT_STREAM, Exchange } from './exchange.js'
import type { WatchedServer } from './watched-server.js'

/** How long a client may go on pipelining after its first answer in the drain. Some never let the queue run dry. */
const PIPELINING = 1000
/** How long a client may pause in the middle of a request's head. */
const HALF_SENT = 3000

export class Http1Connection extends Connection {
  #closing = false
  #pipelined = false
  #firstDrainAnswerAt = Infinity

  protected override get patience(): number {
    const { writableFinished, writableLength } = this.socket
    if (this.isNew) return FIRST_REQUEST
    return writableFinished ? 0 : writableLength > 0 ? Infinity : HALF_SENT
  }

  /** False for a request behind the connection's last. It could get no answer, so it must not run. */
  admitsRequest(): boolean {
    if (this.exchanges.length > 0) {
      this.#pipelined = true
      if (now() - this.#firstDrainAnswerAt > PIPELINING) return false
    }
    return !this.#closing
  }

  override startDraining(): void {
    super.startDraining()
    for (const exchange of this.exchanges) this.drain(exchange as Http1Exchange)
  }

  /** Has its last response say `Connection: close`. That is decided as the head is written, the latest that it can be. */
  drain(exchange: Http1Exchange): void {
    const response = exchange.output
    shadow(response, 'writeHead', (writeHead, args) => {
      if (response.headersSent || !this.#endsWith(exchange)) return writeHead(...args)
      response.shouldKeepAlive = false
      // The first setHeader() would change how Node merges the headers given to writeHead().
      if (response.getHeaderNames().length > 0) response.setHeader('Connection', 'close')
      return writeHead(...args.map(withConnectionClose))
    })
  }

  #endsWith(exchange: Http1Exchange): boolean {
    this.#firstDrainAnswerAt = Math.min(this.#firstDrainAnswerAt, now())
    if (this.exchanges.at(-1) !== exchange) return false
    this.#closing = true
    // Closing a socket that is still receiving resets it, and the client loses the response unread.
    shadow(this.socket, 'destroySoon', (destroySoon) =>
      this.#pipelined || !exchange.request.complete ? this.socket.end() : destroySoon(),
    )
    return true
  }
}

export class Http1Exchange extends Exchange {
  readonly request: IncomingMessage
  readonly output: ServerResponse

  constructor(owner: WatchedServer, connection: Http1Connection, response: ServerResponse) {
    super(owner, connection, response.req.method, response.req.url)
    this.request = response.req
    this.output = response
    if (scopes.isFollowed) this.bind(this.request, false)
    this.bind(response, true)
    this.attachTo(response)
    if (owner.drain) connection.drain(this)
  }

  get headers(): IncomingHttpHeaders {
    return this.request.headers
  }

  get answered(): boolean {
    return this.output.writableEnded
  }

  get isMoving(): boolean {
    const isUploading = !this.request.complete && this.request.readableFlowing !== null
    return this.answered || this.output.writableNeedDrain || isUploading
  }

  protected get midTransfer(): boolean {
    // A request with no body is not yet complete while its handler is first called.
    return hasSentBytes(this.output) || (this.connection.socket.destroyed && !this.request.complete)
  }

  protected get contentType(): unknown {
    const head = sentHead(this.output)
    if (!head) return this.output.getHeader('content-type')
    return /\r\ncontent-type: *([^\r]*)/i.exec(head)?.[1] ?? 'none'
  }

  protected endSubscription(): void {
    // Its client takes an empty answer for an error, but reconnects after a closed transport.
    if (this.isSocketIoPoll) return void this.connection.socket.destroy()
    // Without the type, an EventSource would give up.
    if (!this.output.headersSent) this.output.setHeader('content-type', EVENT_STREAM)
    // The drain is over, so no further request must come.
    this.output.once('finish', () => this.connection.socket.destroySoon()).end()
  }

  fail(): void {
    if (this.answered) return
    if (this.output.headersSent) return void this.cut()
    const output = this.output.on('error', () => {})
    for (const name of output.getHeaderNames()) output.removeHeader(name)
    output.writeHead(500, { 'content-length': 0 }).end()
  }

  cut(): void {
    this.connection.cut()
  }
}

/** A handler's own `Connection: keep-alive`, in any of the three forms of headers, beats `shouldKeepAlive`. */
function withConnectionClose(headers: unknown): unknown {
  const isConnection = (name: unknown): boolean => String(name).toLowerCase() === 'connection'
  const fix = ([name, value]: unknown[]): unknown[] => [name, isConnection(name) ? 'close' : value]
  if (typeof headers !== 'object' || headers === null) return headers
  if (!Array.isArray(headers)) return Object.fromEntries(Object.entries(headers).map(fix))
  if (Array.isArray(headers[0])) return headers.map(fix)
  return headers.map((item, index) => (index % 2 === 1 && isConnection(headers[index - 1]) ? 'close' : item))
}
