import { now } from '../clock.js'
import { formatDuration, truncate } from '../text.js'
import { onCollected } from '../work/collector.js'
import { type Hold, type Owner, type Standing, scopes, WorkScope } from '../work/scope.js'

/** What a request's scope needs of its response. */
export interface Answer {
  /** The handler has ended it. */
  readonly answered: boolean
  readonly isMoving: boolean
  /** It is a stream or an unfinished upload. With the client gone, the handlers of those never end the response. */
  readonly midTransfer: boolean
  /** It may never end by itself, and its client reconnects. */
  readonly isSubscription: boolean
  /** Called now and then while it is open, so that a short request pays nothing. */
  watchEvents(): void
  /** Calls back when the handler ends the response, or begins a stream. */
  onAnswer(callback: () => void): void
  /** Ends it as failed. */
  fail(): void
  /** Ends it so that the client cannot take it for a whole one. */
  cut(): void
}

export interface RequestOwner extends Owner {
  /** The limit of its stop, in milliseconds. */
  readonly limit: number
  /** Whether to go on waiting for a handler whose client left at that time. */
  hasPatience(leftAt: number): boolean
}

export type Route = string | (() => string | undefined)

/** Pooled sockets and long timers keep a scope for long after its response, so it then lets go of that. */
export class RequestScope extends WorkScope {
  declare readonly owner: RequestOwner
  readonly method: string
  readonly url: string
  #route: Route | undefined
  #answer: Answer | undefined
  #wasSubscription = false
  #onLeft: ((noAnswerComes: () => void) => void) | undefined

  constructor(owner: RequestOwner, method: string, url: string, startedAt: number) {
    super(owner, url, startedAt)
    this.method = method
    this.url = url
  }

  /** By its route where the framework knows it, and never with its query, since either can hold a secret. */
  override get name(): string {
    return `${this.method} ${truncate(this.#routeNow() ?? this.url.replace(/^\w+:\/\/[^/]*|[?#].*/gs, ''), 100)}`
  }

  override get title(): string {
    return `${this.name} ${formatDuration(now() - this.startedAt)}`
  }

  override get isOpen(): boolean {
    return this.#answer !== undefined
  }

  override get isMoving(): boolean {
    return this.#answer?.isMoving === true
  }

  override get isSubscription(): boolean {
    return this.#wasSubscription || this.#answer?.isSubscription === true
  }

  open(answer: Answer): void {
    this.#answer = answer
    scopes.add(this)
  }

  /** The response has closed. Its handler has not `begun` if the client left while the request was held back. */
  close(begun: boolean): void {
    const answer = this.#answer
    if (answer && !answer.answered) {
      this.#wasSubscription = this.isSubscription
      if (begun && !answer.midTransfer && !this.#wasSubscription && !this.crash) this.#awaitAnswer(answer)
    }
    this.#route = this.#routeNow()
    this.#answer = this.#onLeft = undefined
    this.update()
  }

  /** The stop is about to end its response. Its handler, which may never hear of that, is still no work. */
  unsubscribe(): void {
    this.#wasSubscription = true
  }

  setRoute(route: Route): void {
    if (this.#answer) this.#route = route
  }

  /** For a framework that does not end the response of a client that has left. */
  onLeft(callback: (noAnswerComes: () => void) => void): void {
    if (this.#answer) this.#onLeft = callback
  }

  override review(time: number): void {
    this.#answer?.watchEvents()
    super.review(time)
  }

  override abort(reason?: unknown): void {
    if (!this.crash) this.#answer?.cut()
    super.abort(reason)
  }

  protected override fail(error: unknown): void {
    this.#answer?.fail()
    super.fail(error)
  }

  #routeNow(): string | undefined {
    return typeof this.#route === 'function' ? this.#route() : this.#route
  }

  #awaitAnswer(answer: Answer): void {
    const hold = new OwedAnswer(this.owner)
    answer.onAnswer(hold.end)
    onCollected(answer, hold.end)
    this.#onLeft?.(hold.end)
    this.hold(hold)
  }
}

/** A handler with callbacks that waits for a lock or a long timer shows nothing, but keeps the response to end it. */
class OwedAnswer implements Hold {
  readonly mayBeVoid = true
  readonly #leftAt = now()
  #owner: RequestOwner | undefined

  constructor(owner: RequestOwner) {
    this.#owner = owner
  }

  readonly end = (): void => {
    this.#owner = undefined
  }

  check(): Standing {
    return this.#owner?.hasPatience(this.#leftAt) ? 'owed' : 'ended'
  }

  describe(): string {
    return 'its handler to answer a client that has left'
  }
}
