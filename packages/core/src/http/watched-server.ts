import { now, poll, sleep } from '../clock.js'
import { checkHttpRuntime } from '../internals.js'
import { drainTime } from '../stop/budget.js'
import { nodes } from '../stop/tree.js'
import type { Shutdown, StopContext } from '../types.js'
import { BareSockets } from '../websocket/bare-sockets.js'
import { scopes, type WorkScope } from '../work/scope.js'
import { anyBusy, busyScopes } from '../work/workload.js'
import type { BalancerLag } from './delay.js'
import { Gate } from './gate.js'
import { isFromWithin, takeOverClose } from './listener.js'
import type { Probes } from './probes.js'
import type { RequestOwner } from './request-scope.js'
import { ServerDrain } from './server-drain.js'
import { Tap } from './tap.js'
import { Traffic } from './traffic.js'
import type { HttpServer } from './types.js'

/** All that we have of one HTTP server, from when it is found until it has closed. It owns its requests' scopes. */
export class WatchedServer implements RequestOwner {
  readonly server: HttpServer
  readonly tap: Tap
  readonly sockets: BareSockets = new BareSockets(this)
  /** The participants that drain it. One with no `Shutdown` is an exit's, or has yet to be used. */
  readonly drainers: Set<{ readonly shutdown: Shutdown | undefined }> = new Set()
  readonly #traffic = new Traffic(this)
  readonly #gate = new Gate()
  readonly #closeServer: () => void
  readonly #onGone: (isRetired: boolean) => void
  readonly #exitLimit: () => number
  #probes: Probes | undefined
  #drain: ServerDrain | undefined
  #closed: Promise<void> | undefined
  /** Its `'close'` event is withheld from the start of the drain: Fastify hard-closes its second listener at it. */
  #owesCloseEvent = false
  #withholdsClose = false
  #isHandedBack = false

  /** `onGone` says whether a `stop()` has closed it, after which it is its user's again. */
  constructor(server: HttpServer, exitLimit: () => number, onGone: (isRetired: boolean) => void) {
    checkHttpRuntime()
    this.server = server
    this.#onGone = onGone
    this.#exitLimit = exitLimit
    this.tap = new Tap(server, this.#traffic, this.#gate, {
      probes: () => this.#probes,
      onLateRequest: ({ scope, headers }) =>
        this.#probes?.kindOf(scope.url) || this.#drain?.lag.noteRequest(headers),
      onUpgrade: (request) => this.sockets.add(request),
      onClose: () => {
        if (!this.#drain) onGone(false)
        return !this.#withholdsClose
      },
    })
    this.#closeServer = takeOverClose(server, () => this.#closeForOther())
  }

  get #shutdowns(): Shutdown[] {
    return [...this.drainers].flatMap(({ shutdown }) => shutdown ?? [])
  }

  get isClaimed(): boolean {
    return this.#shutdowns.length > 0
  }

  get isSpare(): boolean {
    return !this.#drain
  }

  get drain(): ServerDrain | undefined {
    return this.#drain
  }

  get limit(): number {
    return this.#shutdowns[0]?.timeout ?? this.#exitLimit()
  }

  /** It has work for other processes, and none for this one. */
  get isServingOthers(): boolean {
    return anyBusy(this.#owns) && !this.#traffic.someExchange((_, socket) => isFromWithin(socket))
  }

  isUnder(node: object): boolean {
    return this.#shutdowns.some((shutdown) => nodes.get(shutdown)?.isUnder(node))
  }

  /** The first to bring probes answers them. */
  offerProbes(probes: Probes | undefined): void {
    this.#probes ??= probes
  }

  /** A client that left more than one drain's time before the stop has a handler that will not answer. */
  hasPatience(leftAt: number): boolean {
    return (this.#drain?.startedAt ?? now()) - leftAt < drainTime(this.limit)
  }

  startDrain(lag: BalancerLag, stop: StopContext): void {
    if (this.#drain) return
    this.#owesCloseEvent = this.server.listening || this.#traffic.connections.size > 0
    this.#withholdsClose = true
    this.#drain = new ServerDrain(this.server, this.#traffic, this.#gate, lag, stop)
  }

  /** The stop is the service's own, so its `close()` waits for WebSockets too, as Node's does. */
  handBack(): void {
    this.#isHandedBack = true
  }

  /** Drops its connections, and stops waiting for their handlers. */
  abandon(stop: StopContext): void {
    for (const scope of busyScopes(this.#owns)) {
      stop.abandoned(scope.title)
      scope.abort()
      scope.forget()
    }
    this.#drain?.interrupt(stop)
  }

  close(stop: StopContext): Promise<void> {
    this.#closed ??= this.#close(stop)
    return this.#closed
  }

  readonly #owns = ({ owner }: WorkScope): boolean => owner === this || owner === this.sockets

  async #close(stop: StopContext): Promise<void> {
    await this.#drain?.closeConnections(stop.timeLeft() / 2)
    this.#emitClose()
    await sleep(0)
    if (stop.cause === 'stop') this.tap.remove()
    this.#onGone(stop.cause === 'stop')
  }

  /** Without the real `close()`, Node never lets go of the server. It emits the `'close'` that was withheld. */
  #emitClose(): void {
    this.#withholdsClose = false
    if (this.#owesCloseEvent) this.#closeServer()
    this.#owesCloseEvent = false
  }

  /** What somebody else's `server.close()` waits for. Nothing before the stop, or when it listens again after one. */
  #closeForOther(): Promise<void> | undefined {
    const stopping = this.#drain || this.#shutdowns.some(({ state }) => state === 'draining')
    if (!stopping || (this.#closed && this.server.listening)) return undefined
    const caller = scopes.here
    const isInUse = (): boolean =>
      anyBusy((scope) => scope !== caller && this.#owns(scope)) ||
      (this.#isHandedBack && this.#traffic.upgraded.size > 0)
    // A drainSignal listener can get here just before the drain does.
    return Promise.resolve().then(async () => {
      await this.#drain?.drained
      await poll(() => !this.#withholdsClose || !isInUse(), Infinity)
      // A caller such as grpc-js goes on to wait for its connections to close, or for the event.
      this.#drain?.endSubscriptions()
      this.#emitClose()
    })
  }
}
