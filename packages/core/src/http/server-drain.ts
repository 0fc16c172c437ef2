import { now, within } from '../clock.js'
import { clusterWorker } from '../cluster.js'
import { plural } from '../text.js'
import type { StopContext } from '../types.js'
import type { Connection } from './connection.js'
import type { BalancerLag } from './delay.js'
import type { Exchange } from './exchange.js'
import type { Gate } from './gate.js'
import { closeIdleConnections, closeListener, closeSharedListener, emptyAcceptQueue } from './listener.js'
import type { Traffic } from './traffic.js'
import type { HttpServer } from './types.js'
import type { WatchedServer } from './watched-server.js'

const LONGEST_SWEEP = 1000
/** Closing an idle connection loses the request that its client is just sending. After this long, none is. */
const QUIET = 500
const LONGEST_WAIT_FOR_QUIET = 3000
/** No event tells that a silent connection has had its time, or that a request has become a subscription. */
const RECHECK = 25
const LAST_BYTES = 1000

/**
 * One drain of one server's connections. The order is what loses no request:
 *
 * 1. Keep serving for the delay, with `Connection: close`.
 * 2. Hold requests back while the accept queue empties, close only the listener, and serve what was held.
 * 3. Answer whatever has begun or still comes on an open connection.
 * 4. Close idle connections once the whole server is quiet.
 *
 * Subscriptions and upgraded sockets are left alone until the close. What handlers do is their scopes' business.
 */
export class ServerDrain {
  readonly startedAt: number = now()
  /** Resolves when no new request is expected. */
  readonly quiet: Promise<void>
  /** Resolves when all requests are answered. */
  readonly drained: Promise<void>
  readonly lag: BalancerLag
  readonly #server: HttpServer
  readonly #traffic: Traffic
  readonly #gate: Gate
  readonly #stop: StopContext

  constructor({ server, traffic, gate }: WatchedServer, lag: BalancerLag, stop: StopContext) {
    this.#server = server
    this.#traffic = traffic
    this.#gate = gate
    this.lag = lag
    this.#stop = stop
    gate.pace()
    traffic.startDraining()
    this.quiet = this.#stopAccepting().then(() => this.#waitForQuiet())
    this.drained = this.quiet.then(() => this.#finishRequests())
  }

  get isDelaying(): boolean {
    return this.#server.listening && !this.lag.isOver
  }

  pending(): string[] {
    if (this.isDelaying) return ['the load balancer to stop sending requests']
    return this.#traffic.idle > 0 ? [plural(this.#traffic.idle, 'open connection')] : []
  }

  /** Closes the connections that are half way through a message, and returns what that loses. */
  interrupt(stop: StopContext): string[] {
    this.#gate.shut()
    closeListener(this.#server)
    // Node would close a response that has ended but is unflushed in an orderly way, as if it were whole.
    for (const exchange of this.#exchanges()) if (exchange.answered) exchange.cut()
    closeIdleConnections(this.#server)
    return this.#idle().flatMap((connection) => {
      const { bytesRead, writableLength } = connection.socket
      connection.cut()
      if (writableLength > 0) return 'the end of a response'
      if (bytesRead > 0) stop.abandoned('a connection in the middle of a message')
      return []
    })
  }

  /** Their clients then reconnect, to another process. */
  endSubscriptions(): void {
    for (const exchange of this.#exchanges()) if (exchange.isSubscription) exchange.unsubscribe()
  }

  async closeConnections(timeLeft: number): Promise<void> {
    const { changes, connections, upgraded } = this.#traffic
    const deadline = now() + Math.min(LAST_BYTES, timeLeft)
    this.#gate.shut()
    const subscribed = [...connections.values()].filter(
      ({ exchanges, socket }) => exchanges[0] && !socket.destroyed,
    )
    this.endSubscriptions()
    await changes.until(() => subscribed.every(({ socket }) => !connections.has(socket)), deadline)
    for (const connection of connections.values()) if (connection.exchanges[0]) connection.cut()
    for (const socket of [...connections.keys(), ...upgraded]) socket.destroy()
    // Their 'close' listeners may need what the hooks are about to close.
    await changes.until(() => connections.size + upgraded.size === 0, deadline)
  }

  async #stopAccepting(): Promise<void> {
    const [server, stop] = [this.#server, this.#stop]
    if (this.isDelaying) await this.lag.wait(stop)
    if (stop.signal.aborted) return
    this.#gate.hold()
    const deadline = now() + Math.min(LONGEST_SWEEP, stop.timeLeft() / 2)
    if (server.listening) await emptyAcceptQueue(this.#traffic, this.#gate, deadline)
    if (server.listening && clusterWorker()) await closeSharedListener(server, stop.timeLeft() / 2)
    else closeListener(server)
    // While their requests are held, HTTP/2 clients send few that GOAWAY could cross.
    await within(stop.timeLeft() / 2, this.#traffic.dismissSessions())
    this.#gate.pace()
  }

  async #waitForQuiet(): Promise<void> {
    const latest = now() + Math.min(LONGEST_WAIT_FOR_QUIET, this.#stop.timeLeft() - RECHECK * 2)
    const quietAt = (): number => Math.min(this.#traffic.lastUseAt + QUIET, latest)
    while (this.#traffic.idle > 0 && now() < quietAt() && !this.#stop.signal.aborted) {
      await this.#traffic.changes.next(quietAt())
    }
  }

  async #finishRequests(): Promise<void> {
    const traffic = this.#traffic
    // A connection that only stalls must not bring the drain to its end.
    const mostPatience = (now() - this.startedAt + this.#stop.timeLeft()) * 0.9
    const hasWork = (): boolean => traffic.someExchange((exchange) => !exchange.isSubscription)
    let checkedAt = -Infinity
    while (!this.#stop.signal.aborted && (traffic.idle > 0 || hasWork())) {
      if (traffic.idle === 0) await this.#traffic.changes.next(now() + RECHECK)
      else if (now() < checkedAt + RECHECK) await this.#traffic.changes.next(checkedAt + RECHECK)
      else {
        // A stream that began before the stop has promised keep-alive, so its end starts a new wait.
        await this.#waitForQuiet()
        this.#closeIdle(mostPatience)
        checkedAt = now()
      }
    }
  }

  #closeIdle(mostPatience: number): void {
    for (const connection of this.#idle()) connection.closeIfIdle(mostPatience)
    // Node takes a connection for idle as soon as its response has ended, flushed or not, and also before its
    // first request.
    const isUnflushed = this.#traffic.someExchange((exchange) => exchange.answered)
    if (!isUnflushed && !this.#idle().some(({ isNew }) => isNew)) closeIdleConnections(this.#server)
  }

  #exchanges(): Exchange[] {
    return [...this.#traffic.connections.values()].flatMap(({ exchanges }) => exchanges)
  }

  #idle(): Connection[] {
    return [...this.#traffic.connections.values()].filter(
      ({ exchanges, socket }) => exchanges.length === 0 && !socket.destroyed,
    )
  }
}
