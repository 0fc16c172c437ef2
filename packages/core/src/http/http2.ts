import type { Http2ServerResponse, Http2Session, IncomingHttpHeaders, ServerHttp2Stream } from 'node:http2'
import type { Socket } from 'node:net'
import { now, sleep, within } from '../clock.js'
import { Connection, FIRST_REQUEST } from './connection.js'
import { EVENT_STREAM, Exchange, type Output } from './exchange.js'
import type { WatchedServer } from './watched-server.js'

/** A GOAWAY to a session younger than this overtakes its first request, which is then refused. */
const YOUNG = 100
/** How long a client takes to follow a response with its next request. */
const REACTION = 20
const LONGEST_DISMISSAL = 300
/** About the most that the kernel holds unsent, in bytes, and the slowest link to wait for, in bytes a millisecond. */
const SEND_BUFFER = 8_000_000
const SLOW_LINK = 50
const INTERNAL_ERROR = 2
const CANCEL = 8
/** A gRPC client calls again after this status. */
const UNAVAILABLE = { 'grpc-status': '14', 'grpc-message': 'server is stopping' }

export class Http2Connection extends Connection {
  readonly #session: Http2Session

  constructor(socket: Socket, session: Http2Session) {
    super(socket)
    this.#session = session
  }

  /**
   * The client closes it, once it has read everything. It acknowledges as it reads, and an acknowledgement that
   * meets a closed socket makes the kernel drop what it had yet to send.
   */
  protected override get patience(): number {
    return FIRST_REQUEST + (this.served > 0 ? Math.min(this.socket.bytesWritten, SEND_BUFFER) / SLOW_LINK : 0)
  }

  /** Sends GOAWAY at a moment when no stream is on its way, since one that crosses it is refused. */
  async dismiss(): Promise<void> {
    const session = this.#session
    const deadline = now() + LONGEST_DISMISSAL
    // The answer to a ping comes behind all that the client had sent.
    const roundTrip = (): Promise<unknown> =>
      within(
        deadline - now(),
        new Promise((resolve) => (session.destroyed ? resolve(null) : session.ping(resolve))),
      )
    let streams: number
    do {
      streams = this.served
      await roundTrip()
      await sleep(Math.max(REACTION, this.openedAt + YOUNG - now()))
      await roundTrip()
    } while (streams < this.served && now() < deadline)
    session.close()
  }

  override cut(): void {
    // A session that is simply destroyed ends its streams with NO_ERROR.
    this.#session.destroy(undefined, INTERNAL_ERROR)
  }
}

export class Http2Exchange extends Exchange {
  readonly headers: IncomingHttpHeaders
  readonly #stream: ServerHttp2Stream
  #response: Http2ServerResponse | undefined

  static open(
    owner: WatchedServer,
    stream: ServerHttp2Stream,
    headers: IncomingHttpHeaders,
  ): Exchange | undefined {
    const connection = stream.session && owner.traffic.http2(stream.session)
    return connection && new Http2Exchange(owner, connection, stream, headers)
  }

  constructor(
    owner: WatchedServer,
    connection: Connection,
    stream: ServerHttp2Stream,
    headers: IncomingHttpHeaders,
  ) {
    super(owner, connection, headers[':method'], headers[':path'])
    this.#stream = stream
    this.headers = headers
    this.bind(stream, true)
    this.attachTo(stream)
  }

  /** Under the compatibility API, the handler gets a response in place of the stream. */
  writeThrough(response: Http2ServerResponse): void {
    this.#response = response
    this.attachTo(response)
  }

  get output(): Output {
    return this.#response ?? this.#stream
  }

  get answered(): boolean {
    return this.#stream.writableEnded && !this.#stream.aborted && this.#stream.headersSent
  }

  get isMoving(): boolean {
    const { state, readableFlowing, writableNeedDrain } = this.#stream
    return this.answered || writableNeedDrain || (state.remoteClose === 0 && readableFlowing !== null)
  }

  protected get midTransfer(): boolean {
    return this.#stream.headersSent
  }

  /** A plain gRPC call sends its head along with its end, so one that has begun to answer is a stream. */
  override get isSubscription(): boolean {
    return (this.#isGrpc && this.#stream.headersSent && !this.answered) || super.isSubscription
  }

  protected get contentType(): unknown {
    if (!this.#stream.headersSent) return this.#response?.getHeader('content-type')
    return (
      Object.entries(this.#stream.sentHeaders).find(([name]) => /^content-type$/i.test(name))?.[1] ?? 'none'
    )
  }

  get #isGrpc(): boolean {
    return /^application\/grpc(\+|$)/.test(this.headers['content-type'] ?? '')
  }

  override holdBack(dispatch: () => void): () => void {
    // A client can reset it before it has a handler to hear of that.
    this.#stream.on('error', () => {})
    return super.holdBack(dispatch)
  }

  protected endSubscription(): void {
    const stream = this.#stream.on('error', () => {})
    if (this.isSocketIoPoll) return void stream.close(CANCEL)
    if (this.#isGrpc) stream.once('wantTrailers', () => stream.sendTrailers(UNAVAILABLE))
    // Without the type, an EventSource would give up.
    if (!stream.headersSent && this.#response) this.#response.setHeader('content-type', EVENT_STREAM)
    else if (!stream.headersSent) stream.respond({ 'content-type': EVENT_STREAM })
    this.output.end()
  }

  fail(): void {
    const stream = this.#stream.on('error', () => {})
    if (this.answered || stream.closed || stream.destroyed) return
    if (stream.headersSent) this.cut()
    else stream.respond({ ':status': 500 }, { endStream: true })
  }

  cut(): void {
    this.#stream.on('error', () => {}).close(INTERNAL_ERROR)
  }
}
