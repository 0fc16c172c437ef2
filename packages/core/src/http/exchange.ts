import type { EventEmitter } from 'node:events'
import type { IncomingHttpHeaders } from 'node:http'
import { now } from '../clock.js'
import { type Method, shadow } from '../shadow.js'
import { scopes } from '../work/scope.js'
import type { Answer, RequestScope } from './request-scope.js'

export const EVENT_STREAM = 'text/event-stream'

export interface Output extends EventEmitter {
  write(chunk: string): unknown
  end(): unknown
}

export type OnClose = (exchange: Exchange) => void

const EXCHANGE: unique symbol = Symbol.for('@shutdown/core.exchange')

/** One request, from its head to the last byte of its response. HTTP/1 and HTTP/2 each add their own rules. */
export abstract class Exchange implements Answer {
  readonly scope: RequestScope
  readonly #onClose: OnClose
  #begun = true
  #closed = false
  /** Set for an event stream that was not opened by GET. */
  #lastEventAt: number | undefined

  constructor(scope: RequestScope, onClose: OnClose) {
    this.scope = scope
    this.#onClose = onClose
    scope.open(this)
  }

  static of(response: object): Exchange | undefined {
    return (response as { [EXCHANGE]?: Exchange })[EXCHANGE]
  }

  abstract readonly headers: IncomingHttpHeaders
  /** What the handler writes to. */
  abstract get output(): Output
  abstract get answered(): boolean
  abstract get isMoving(): boolean
  abstract get midTransfer(): boolean
  protected abstract get contentType(): unknown
  protected abstract endSubscription(): void
  abstract fail(): void
  abstract cut(): void

  /** A stream that was opened by POST is mostly one answer, such as a model's. One that is silent for so long is not. */
  get isSubscription(): boolean {
    if (this.answered) return false
    if (this.scope.method === 'GET') return this.#isEventStream || this.isSocketIoPoll
    return now() - (this.#lastEventAt ?? Infinity) > this.scope.owner.limit
  }

  protected get isSocketIoPoll(): boolean {
    return /^(?=.*transport=polling).*[?&]EIO=.*[?&]sid=/.test(this.scope.url)
  }

  /** Before the response has a type, `EventSource` shows itself by what it accepts. */
  get #isEventStream(): boolean {
    const type = this.contentType
    return type ? /^text\/event-stream/i.test(String(type)) : this.headers.accept === EVENT_STREAM
  }

  /** A comment, which begins with a colon, only keeps the connection alive. */
  watchEvents(): void {
    if (this.#lastEventAt || this.scope.method === 'GET' || !this.contentType || !this.#isEventStream) return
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
      if (this.#closed) return
      this.#begun = true
      dispatch()
    }
  }

  close(): void {
    if (this.#closed) return
    this.#closed = true
    this.scope.close(this.#begun)
    this.#onClose(this)
  }

  onAnswer(callback: () => void): void {
    this.output.once('pipe', callback)
    for (const name of ['write', 'end'] as const) {
      shadow(this.output, name, (original, args) => {
        callback()
        return original(...args)
      })
    }
  }

  /** Ends a subscription behind its handler's back. */
  unsubscribe(): void {
    this.scope.unsubscribe()
    this.output.on('error', () => {})
    this.endSubscription()
    // The handler writes on until it hears of the close, which would be an error and reset an HTTP/2 stream.
    shadow(this.output, 'write', () => true)
  }

  /** The events of a request and a response come from their socket, and so would run outside the scope. */
  protected bind(emitter: EventEmitter, endsExchange: boolean): void {
    if (!endsExchange && !scopes.isFollowed) return
    const emit = emitter.emit as Method
    emitter.emit = (...args): boolean => {
      if (endsExchange && args[0] === 'close') this.close()
      return scopes.enter(this.scope, () => emit.apply(emitter, args) as boolean)
    }
    if (endsExchange) this.attachTo(emitter)
  }

  protected attachTo(object: object): void {
    ;(object as { [EXCHANGE]?: Exchange })[EXCHANGE] = this
  }
}
