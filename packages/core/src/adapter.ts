import { invalidArgument } from './errors.js'
import { type App, AppServers, checkServer } from './http/app-servers.js'
import { servers } from './http/discovery.js'
import { Exchange, type Route } from './http/exchange.js'
import type { Probes } from './http/probes.js'
import { HTTP_OPTIONS, readHttpSettings } from './http/settings.js'
import { adopt } from './http/tap.js'
import type { HttpOptions, HttpRequest, HttpResponse, HttpServer } from './http/types.js'
import { check, checkOptions } from './input/check.js'
import { loggerFromEnvironment, SHUTDOWN_OPTIONS } from './input/settings.js'
import { serverOf } from './internals.js'
import { createShutdown } from './shutdown.js'
import { nodes } from './stop/tree.js'
import type { Logger, Participant, Shutdown, ShutdownOptions, StopContext } from './types.js'

export interface AdapterOptions extends ShutdownOptions, HttpOptions {
  /** An existing `Shutdown` to join, in place of making one. */
  shutdown?: Shutdown
  /** Names a server as the app's own before its first request, where a wrapper function hides that. */
  server?: HttpServer
}

/** What an adapter tells core of its framework. */
export interface Framework extends App {
  /** Whether a server's `'request'` listener is the app. */
  isApp(listener: object): boolean
  /** Used unless the options name another. */
  logger?: Logger | false | undefined
  /** Runs the framework's own close hooks: after all work, and before the `onClose` hooks. */
  afterClose?(stop: StopContext): unknown
}

/** An app's servers, as a participant. It finds them as they listen, and at their first request to the app. */
export class Adapter extends AppServers {
  readonly shutdown: Shutdown
  readonly afterClose: Participant['afterClose']
  readonly #probes: Probes | undefined
  /** The servers whose requests have shown that they are the app's. */
  readonly #entered = new WeakSet<object>()

  constructor(framework: Framework, options: AdapterOptions = {}) {
    checkOptions(options, 'gracefulShutdown()', [...SHUTDOWN_OPTIONS, ...HTTP_OPTIONS, 'shutdown', 'server'])
    const { shutdown, server, delay, probes, ...own } = options
    if (server !== undefined) checkServer(server, 'server')
    if (shutdown !== undefined) checkJoin(shutdown, own)
    const settings = readHttpSettings({ delay, probes })
    super(
      settings,
      (found) => found.listeners('request').some((listener) => framework.isApp(listener)),
      framework,
    )
    this.afterClose = framework.afterClose?.bind(framework)
    this.#probes = settings.probes
    this.shutdown =
      shutdown ??
      createShutdown({ ...own, logger: own.logger ?? loggerFromEnvironment() ?? framework.logger })
    if (server) this.claim(server)
  }

  /** To be called as a request enters the app. Returns true if it was a probe, which is then answered. */
  enter(request: HttpRequest, response: HttpResponse): boolean {
    const owner = Exchange.of(response)?.scope.owner
    if (owner && this.#entered.has(owner)) return false
    const server = serverOf(request.socket) as HttpServer | undefined
    if (!server || this.shutdown.state === 'stopped') return false
    this.claim(server)
    const watched = servers.watch(server)
    adopt(watched, request, response)
    this.#entered.add(watched)
    return this.#probes?.answer(request, response) ?? false
  }

  /**
   * For a framework that does not end the response of a client that has left: no answer comes after `promise`,
   * unless `answersLater` then says that the handler has taken the answer upon itself.
   */
  follow(response: HttpResponse, promise: Promise<unknown>, answersLater?: () => boolean): void {
    const exchange = Exchange.of(response)
    if (!exchange) return
    exchange.handled = promise
    exchange.answersLater = answersLater
  }
}

/** Has the log name a request by its route, such as `/reset/:token`. A function is asked only when that is needed. */
export function nameRoute(response: HttpResponse, route: Route): void {
  const scope = Exchange.of(response)?.scope
  if (scope?.response) scope.route = route
}

function checkJoin(shutdown: Shutdown, own: ShutdownOptions): void {
  check(nodes.has(shutdown), 'shutdown', 'what createShutdown() returns', shutdown)
  const [ignored] = Object.entries(own).find(([, value]) => value !== undefined) ?? []
  if (ignored)
    throw invalidArgument(`${ignored} cannot go with shutdown: give it to createShutdown() instead`)
}
