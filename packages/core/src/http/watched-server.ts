import { poll, sleep } from '../clock.js'
import { checkHttpRuntime } from '../internals.js'
import { nodes } from '../stop/tree.js'
import type { Shutdown, StopContext } from '../types.js'
import { BareSockets } from '../websocket/bare-sockets.js'
import { type Owner, scopes, type WorkScope } from '../work/scope.js'
import { anyBusy } from '../work/workload.js'
import type { BalancerLag } from './delay.js'
import type { Servers } from './discovery.js'
import { Gate } from './gate.js'
import { isFromWithin, takeOverClose } from './listener.js'
import type { Probes } from './probes.js'
import { ServerDrain } from './server-drain.js'
import { tap } from './tap.js'
import { Traffic } from './traffic.js'
import type { HttpServer } from './types.js'

/** All that we have of one HTTP server, from when it is found until it has closed. It owns its requests' scopes. */
export class WatchedServer implements Owner {
  readonly server: HttpServer
  readonly traffic: Traffic = new Traffic()
  readonly gate: Gate = new Gate()
  readonly sockets: BareSockets = new BareSockets(this)
  /** The participants that drain it, each with its `Shutdown`. An exit's own has none. */
  readonly drainers: Map<object, Shutdown | undefined> = new Map()
  /** The first to bring probes answers them. */
  probes: Probes | undefined
  drain: ServerDrain | undefined
  /** A `stop()` has closed it, and it is its user's again. */
  isRetired = false
  readonly #servers: Servers
  readonly #closeServer: () => void
  #closed: Promise<void> | undefined
  /** Its `'close'` event is withheld from the start of the drain: Fastify hard-closes its second listener at it. */
  #owesCloseEvent = false

  constructor(server: HttpServer, servers: Servers) {
    checkHttpRuntime()
    this.server = server
    this.#servers = servers
    this.#closeServer = takeOverClose(server, () => this.#closeForOther())
    tap(this)
  }

  get shutdowns(): Shutdown[] {
    return [...this.drainers.values()].filter((shutdown) => shutdown !== undefined)
  }

  get isSpare(): boolean {
    return !this.drain
  }

  get limit(): number {
    return this.shutdowns[0]?.timeout ?? this.#servers.exitLimit
  }

  /** It has work for other processes, and none for this one. */
  get isServingOthers(): boolean {
    return (
      anyBusy(this.owns) && !this.traffic.someExchange(({ connection }) => isFromWithin(connection.socket))
    )
  }

  readonly owns = ({ owner }: WorkScope): boolean => owner === this || owner === this.sockets

  isUnder(node: object): boolean {
    return this.shutdowns.some((shutdown) => nodes.get(shutdown)?.isUnder(node))
  }

  /** Asked at the server's `'close'` event. */
  admitsClose(): boolean {
    if (!this.drain) this.#servers.open.delete(this)
    return !this.#owesCloseEvent
  }

  startDrain(lag: BalancerLag, stop: StopContext): void {
    if (!this.drain) this.#owesCloseEvent = this.server.listening || this.traffic.connections.size > 0
    this.drain ??= new ServerDrain(this, lag, stop)
  }

  close(stop: StopContext): Promise<void> {
    this.#closed ??= (async () => {
      await this.drain?.closeConnections(stop.timeLeft() / 2)
      this.#emitClose()
      await sleep(0)
      this.isRetired = stop.cause === 'stop'
      this.#servers.open.delete(this)
    })()
    return this.#closed
  }

  /** Without the real `close()`, Node never lets go of the server. It emits the `'close'` that was withheld. */
  #emitClose(): void {
    if (!this.#owesCloseEvent) return
    this.#owesCloseEvent = false
    this.#closeServer()
  }

  /** What somebody else's `server.close()` waits for. Nothing before the stop, or when it listens again after one. */
  #closeForOther(): Promise<void> | undefined {
    const stopping = this.drain || this.shutdowns.some(({ state }) => state === 'draining')
    if (!stopping || (this.#closed && this.server.listening)) return undefined
    const caller = scopes.here
    // In the service's own stop it waits for WebSockets too, as Node's does.
    const isInUse = (): boolean =>
      anyBusy((scope) => scope !== caller && this.owns(scope)) ||
      (this.#servers.isOwnStop && this.traffic.upgraded.size > 0)
    // A drainSignal listener can get here just before the drain does.
    return Promise.resolve().then(async () => {
      await this.drain?.drained
      await poll(() => this.#closed !== undefined || !isInUse(), Infinity)
      // A caller such as grpc-js goes on to wait for its connections to close, or for the event.
      this.drain?.endSubscriptions()
      this.#emitClose()
    })
  }
}
