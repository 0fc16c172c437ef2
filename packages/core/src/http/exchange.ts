import type { EventEmitter } from 'node:events'
import type { IncomingHttpHeaders } from 'node:http'
import { now } from '../clock.js'
import { type Method, shadow } from '../shadow.js'
import { drainTime } from '../stop/budget.js'
import { truncate } from '../text.js'
import { collected } from '../work/collector.js'
import { type Hold, type OpenResponse, scopes, WorkScope } from '../work/scope.js'
import type { Connection } from './connection.js'
import type { WatchedServer } from './watched-server.js'

export const EVENT_STREAM = 'text/event-stream'
const EXCHANGE: unique symbol = Symbol.for('@shutdown/core.exchange')

export type Route = string | (() => string | undefined)

export interface Output extends EventEmitter {
  write(chunk: string): unknown
  end(): unknown
}

/** Pooled sockets and long timers keep a scope for long after its response, so it holds only text. */
class RequestScope extends WorkScope {
  declare readonly owner: WatchedServer
  declare response: Exchange | undefined
  method = ''
  route: Route | undefined

  /** By its route where the framework knows it, and never with its query, since either can hold a secret. */
  override get name(): string {
    const route = typeof this.route === 'function' ? this.route() : this.route
    return `${this.method} ${truncate(route ?? super.name.replace(/^\w+:\/\/[^/]*|[?#].*/gs, ''), 100)}`
  }

  /** A stream that is only in doubt ends as it would have with more time. */
  override abort(reason?: unknown): void {
    const exchange = this.crash ? undefined : this.response
    if (exchange?.isSubscription && !this.holds.some((hold) => hold.check(this) === 'owed'))
      exchange.unsubscribe()
    else exchange?.cut()
    super.abort(reason)
  }

  /** A stream shows itself here, so that a short request pays nothing for it. */
  override review(time: number): void {
    if (this.method !== 'GET') this.response?.watchEvents()
    super.review(time)
  }
}

/** One request, from its head to the last byte of its response. HTTP/1 and HTTP/2 each add their own rules. */
export abstract class Exchange implements OpenResponse {
  readonly scope: RequestScope
  readonly connection: Connection
  readonly url: string
  /** What `Adapter.follow` was given. */
  handled: Promise<unknown> | undefined
  answersLater: (() => boolean) | undefined
  #begun = true
  /** Set for an event stream that was not opened by GET. */
  #lastEventAt: number | undefined

  constructor(owner: WatchedServer, connection: Connection, method = '', url = '') {
    this.connection = connection
    this.url = url
    this.scope = new RequestScope(owner, url)
    this.scope.method = method
    this.scope.response = this
    scopes.add(this.scope)
    owner.traffic.begin(this)
  }

  static of(response: object): Exchange | undefined {
    return (response as { [EXCHANGE]?: Exchange })[EXCHANGE]
  }

  abstract readonly headers: IncomingHttpHeaders
  /** What the handler writes to, and whether it has ended that. */
  abstract readonly output: Output
  abstract readonly answered: boolean
  abstract readonly isMoving: boolean
  /** It is a stream or an unfinished upload. With the client gone, the handlers of those never end the response. */
  protected abstract readonly midTransfer: boolean
  protected abstract readonly contentType: unknown
  protected abstract endSubscription(): void
  abstract fail(): void
  /** Ends it so that the client cannot take it for a whole one. */
  abstract cut(): void

  /**
   * It may never end by itself, and its client reconnects. A stream that was opened by POST is mostly one answer, such
   * as a model's, but not if it is silent for longer than a whole stop.
   */
  get isSubscription(): boolean {
    if (this.answered) return false
    if (this.#lastEventAt) return now() - this.#lastEventAt > this.scope.owner.limit
    return this.scope.method === 'GET' && (this.#isEventStream || this.isSocketIoPoll)
  }

  protected get isSocketIoPoll(): boolean {
    return this.url.includes('transport=polling') && /[?&]EIO=/.test(this.url) && /[?&]sid=/.test(this.url)
  }

  /** Before the response has a type, `EventSource` shows itself by what it accepts. */
  get #isEventStream(): boolean {
    const type = this.contentType
    return type ? /^text\/event-stream/i.test(String(type)) : this.headers.accept === EVENT_STREAM
  }

  /** A comment, which begins with a colon, only keeps the connection alive. */
  watchEvents(): void {
    if (this.#lastEventAt || !this.contentType || !this.#isEventStream) return
    this.#lastEventAt = now()
    shadow(this.output, 'write', (write, args) => {
      if (![':', 58].includes((args[0] as ArrayLike<string | number>)?.[0] ?? ':')) this.#lastEventAt = now()
      return write(...args)
    })
  }

  /** Keeps it from its handler until the function that this returns is called. */
  holdBack(dispatch: () => void): () => void {
    this.#begun = false
    return () => {
      this.#begun = this.scope.response !== undefined
      if (this.#begun) scopes.enter(this.scope, dispatch)
    }
  }

  close(): void {
    const { scope } = this
    if (!scope.response) return
    if (!this.answered) {
      scope.subscribes ||= this.isSubscription
      if (this.#begun && !this.midTransfer && !scope.subscribes && !scope.crash) this.#awaitAnswer()
    }
    if (typeof scope.route === 'function') scope.route = scope.route()
    scope.response = undefined
    scope.update()
    scope.owner.traffic.end(this)
  }

  /** Ends a subscription behind its handler's back. That may never hear of it, and is still no work. */
  unsubscribe(): void {
    this.scope.subscribes = true
    this.output.on('error', () => {})
    this.endSubscription()
    // The handler writes on until it hears of the close, which would be an error and reset an HTTP/2 stream.
    shadow(this.output, 'write', () => true)
  }

  /** The events of a request and a response come from their socket, and so would run outside the scope. */
  protected bind(emitter: EventEmitter, endsExchange: boolean): void {
    const emit = emitter.emit as Method
    // V8 puts a function that is written straight into a property in the old generation, and the request with it.
    const inScope = (...args: [string]): boolean => {
      if (endsExchange && args[0] === 'close') this.close()
      // To enter a scope has a cost, and most events come in it already, or have no listener.
      if (!scopes.isFollowed || scopes.here === this.scope || emitter.listenerCount(args[0]) === 0)
        return emit.apply(emitter, args) as boolean
      return scopes.enter(this.scope, () => emit.apply(emitter, args) as boolean)
    }
    emitter.emit = inScope
  }

  protected attachTo(response: object): void {
    ;(response as { [EXCHANGE]?: Exchange })[EXCHANGE] = this
  }

  /** A handler with callbacks that waits for a lock or a long timer shows nothing, but keeps the response to end it. */
  #awaitAnswer(): void {
    const [hold, end] = owedAnswer(this.scope.owner)
    this.scope.hold(hold)
    const onHandled = (): unknown => this.answersLater?.() || end()
    void this.handled?.then(onHandled, onHandled)
    collected.register(this, end)
    this.output.once('pipe', end)
    for (const name of ['write', 'end'] as const)
      shadow(this.output, name, (send, args) => end() ?? send(...args))
  }
}

/** It must not refer to the response. A client that left one drain's time before the stop will get no answer. */
function owedAnswer(server: WatchedServer): [Hold, () => undefined] {
  let leftAt = now()
  const check = (): 'owed' | 'ended' =>
    (server.drain?.startedAt ?? now()) - leftAt < drainTime(server.limit) ? 'owed' : 'ended'
  const end = (): undefined => {
    leftAt = -Infinity
  }
  return [{ what: 'its handler to answer a client that has left', mayBeVoid: true, check }, end]
}
