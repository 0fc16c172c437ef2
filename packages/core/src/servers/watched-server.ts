import type { Socket } from 'node:net'
import { now, poll, sleep } from '../clock.js'
import type { BalancerLag } from '../http/delay.js'
import { Gate } from '../http/gate.js'
import { takeOverClose } from '../http/listener.js'
import { ServerDrain } from '../http/server-drain.js'
import { Tap } from '../http/tap.js'
import { Traffic } from '../http/traffic.js'
import type { HttpRequest, HttpResponse, HttpServer } from '../http/types.js'
import { checkHttpRuntime, openHandles } from '../internals.js'
import { drainTime } from '../lifecycle/budget.js'
import type { RequestOwner } from '../scopes/request.js'
import { anyBusy, busyScopes } from '../scopes/workload.js'
import type { Interruption, Shutdown, StopContext } from '../types.js'
import type { Probes } from './probes.js'
import { Upgrades } from './upgrades.js'

/** The app, or the `httpServer()`, that a server belongs to. */
export interface Claimant {
  readonly shutdown: Shutdown | undefined
}

/** For a server that nobody has claimed: the drain of the default limit. */
const DEFAULT_PATIENCE = 20_000

/** All that we have of one server, from when it is found until it has closed. It owns the scopes of its requests. */
export class WatchedServer implements RequestOwner {
  readonly server: HttpServer
  readonly upgrades: Upgrades = new Upgrades(this)
  readonly #traffic = new Traffic(this)
  readonly #gate = new Gate()
  readonly #tap: Tap
  readonly #claimants: Claimant[] = []
  readonly #closeServer: () => void
  #probes: Probes | undefined
  #drain: ServerDrain | undefined
  #closed: Promise<void> | undefined
  /** Its `'close'` event is withheld from the start of the drain: Fastify hard-closes its second listener at it. */
  #owesCloseEvent = false
  #released = false
  #retired = false

  constructor(server: HttpServer, onClose: () => void) {
    checkHttpRuntime()
    this.server = server
    this.#tap = new Tap(server, this.#traffic, this.#gate, {
      probes: () => this.#probes,
      onLateRequest: (url, headers) => this.#probes?.kindOf(url) || this.#drain?.noteRequest(headers),
      onUpgrade: (request) => this.upgrades.add(request),
      onClose: () => {
        if (this.#drain && !this.#released) return false
        onClose()
        return true
      },
    })
    this.#closeServer = takeOverClose(server, () => this.#closeForOther())
  }

  get claimed(): boolean {
    return this.#claimants.some(({ shutdown }) => shutdown)
  }

  get drain(): ServerDrain | undefined {
    return this.#drain
  }

  /** It has been closed by a `stop()`, and is its user's again. */
  get retired(): boolean {
    return this.#retired
  }

  get isBusy(): boolean {
    return anyBusy((scope) => scope.owner === this)
  }

  /** It is answering a request that this very process has sent. */
  get isCalledFromWithin(): boolean {
    const ownPorts = new Set(openHandles().map((handle) => (handle as Socket).localPort))
    return this.#traffic.someExchange(
      (_, { remoteAddress, localAddress, remotePort = 0 }) =>
        remoteAddress === localAddress && ownPorts.has(remotePort),
    )
  }

  isOf(shutdown: Shutdown): boolean {
    return this.#claimants.some((claimant) => claimant.shutdown === shutdown)
  }

  isClaimedBy(claimant: Claimant): boolean {
    return this.#claimants.includes(claimant)
  }

  claim(claimant: Claimant): void {
    if (!this.isClaimedBy(claimant)) this.#claimants.push(claimant)
  }

  /** The first to bring probes answers them. */
  offerProbes(probes: Probes | undefined): void {
    this.#probes ??= probes
  }

  adopt(request: HttpRequest, response: HttpResponse): void {
    this.#tap.adopt(request, response)
  }

  /** A client that left more than one drain's time before the stop has a handler that will not answer. */
  hasPatience(leftAt: number): boolean {
    const limit = this.#claimants[0]?.shutdown?.timeout
    return (this.#drain?.startedAt ?? now()) - leftAt < (limit ? drainTime(limit) : DEFAULT_PATIENCE)
  }

  startDrain(lag: BalancerLag, stop: StopContext): ServerDrain {
    this.#owesCloseEvent ||= this.server.listening || this.#traffic.connections.size > 0
    this.#drain ??= new ServerDrain(this.server, this.#traffic, this.#gate, lag, stop)
    return this.#drain
  }

  /** Drops its connections, and stops waiting for their handlers. */
  abandon(stop: StopContext): void {
    for (const scope of busyScopes(({ owner }) => owner === this).keys()) {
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

  async #close(stop: StopContext): Promise<void> {
    await this.#drain?.closeConnections(stop.timeLeft() / 2)
    this.#released = true
    // Without the real close(), Node never lets go of the server. It emits the 'close' that was withheld.
    if (this.#owesCloseEvent) this.#closeServer()
    await sleep(0)
    this.#retired = stop.cause === 'stop'
    if (this.#retired) this.#tap.remove()
  }

  /** What somebody else's `server.close()` waits for. Nothing before the stop, or when it listens again after one. */
  #closeForOther(): Promise<void> | undefined {
    const stopping = this.#drain || this.#claimants.some(({ shutdown }) => shutdown?.state === 'draining')
    if (!stopping || (this.#closed && this.server.listening)) return undefined
    // A drainSignal listener can get here just before the drain does.
    return Promise.resolve().then(async () => {
      await this.#drain?.drained
      await poll(() => this.#released || !this.isBusy, Infinity)
      // A caller such as grpc-js goes on to wait for its connections to close.
      this.#drain?.endSubscriptions()
    })
  }
}

export function pendingOn(servers: readonly WatchedServer[]): string[] {
  return servers.flatMap(({ drain }) => drain?.pending() ?? [])
}

export function interruptAll(servers: readonly WatchedServer[], stop: StopContext): Interruption {
  return { cut: servers.flatMap(({ drain }) => drain?.interrupt(stop) ?? []) }
}

export function closeAll(servers: readonly WatchedServer[], stop: StopContext): Promise<unknown> {
  return Promise.all(servers.map((server) => server.close(stop)))
}
