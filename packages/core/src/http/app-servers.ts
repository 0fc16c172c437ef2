import { poll } from '../clock.js'
import { check, checkOptions } from '../input/check.js'
import type { Interruption, Participant, Shutdown, StopContext } from '../types.js'
import { busyScopes, describe } from '../work/workload.js'
import { anyServer, isHttpServer, servers } from './discovery.js'
import { cancelListen } from './listener.js'
import { HTTP_OPTIONS, type HttpSettings, readHttpSettings } from './settings.js'
import type { HttpOptions, HttpServer } from './types.js'
import type { WatchedServer } from './watched-server.js'

/** Drains an `http`, `https` or `http2` server without losing a request. */
export function httpServer(server: HttpServer, options: HttpOptions = {}): Participant {
  checkServer(server, 'The server in httpServer(server)')
  checkOptions(options, 'httpServer()', HTTP_OPTIONS)
  const participant = new AppServers(readHttpSettings(options), (candidate) => candidate === server)
  participant.claim(server)
  return participant
}

export function checkServer(server: unknown, name: string): void {
  check(isHttpServer(server), name, 'an http, https or http2 server, such as app.listen() returns', server)
}

/** Resolves once no server is serving on for its delay. */
export async function afterDelay(): Promise<void> {
  // The servers may come later among the participants.
  await undefined
  await poll(() => !anyServer(({ drain }) => drain?.isDelaying), Infinity)
}

/** What an app adds to the drain of its servers. */
export interface App {
  /** For the log and the report. Default: `http`. */
  name?: string
  /** Asked as the drain begins: whether the user has told the framework to drop connections, and not to wait. */
  dropsConnections?(stop: StopContext): boolean
  /** Called in the drain when no new request is expected, while some may still be running. */
  onQuiet?(): unknown
}

/** Takes some HTTP servers through a stop: those of one app, or at an exit those that no app has claimed. */
export class AppServers implements Participant {
  readonly name: string
  readonly #settings: HttpSettings
  readonly #isOwn: (server: HttpServer) => boolean
  readonly #app: App
  #shutdown: Shutdown | undefined
  #stop: StopContext | undefined
  #isQuiet = false
  #stopFinding: (() => void) | undefined

  constructor(settings: HttpSettings, isOwn: (server: HttpServer) => boolean, app: App = {}) {
    this.name = app.name ?? 'http'
    this.#settings = settings
    this.#isOwn = isOwn
    this.#app = app
  }

  /** It waits for nothing but responses. */
  get isParked(): boolean {
    return this.#isQuiet && this.pending().length === 0
  }

  /** Names a server as the app's own. */
  claim(server: HttpServer): void {
    const watched = servers.watch(server)
    watched.drainers.set(this, this.#shutdown)
    watched.probes ??= this.#settings.probes
    if (server.listening) servers.appsYetToListen.delete(this)
    if (this.#stop) watched.startDrain(this.#settings.lag(this.#stop), this.#stop)
  }

  onUse(shutdown: Shutdown): void {
    this.#shutdown = shutdown
    if (!this.#stopFinding) servers.appsYetToListen.add(this)
    this.#stopFinding ??= servers.find((watched) => this.#onListen(watched))
    this.#claimOwn()
  }

  async onDrain(stop: StopContext): Promise<void> {
    const lag = this.#settings.lag(stop)
    this.#stop = stop
    this.#settings.probes?.failReadiness()
    this.#claimOwn()
    if (this.#app.dropsConnections?.(stop)) for (const watched of this.#claimed) abandon(watched, stop)
    // A wrapper function hides an app's server until its first request, which may yet come.
    if (this.#claimed.length === 0 && anyServer(({ shutdowns }) => shutdowns.length === 0))
      await lag.wait(stop)
    await Promise.all(this.#claimed.map(({ drain }) => drain?.quiet))
    try {
      await this.#app.onQuiet?.()
    } finally {
      this.#isQuiet = true
      await Promise.all(this.#claimed.map(({ drain }) => drain?.drained))
    }
  }

  pending(): string[] {
    return this.#claimed.flatMap(({ drain }) => drain?.pending() ?? [])
  }

  onInterrupt(stop: StopContext): Interruption {
    return { cut: this.#claimed.flatMap(({ drain }) => drain?.interrupt(stop) ?? []) }
  }

  onClose(stop: StopContext): Promise<unknown> {
    // No port opens during a stop, nor after one that ends the process.
    void this.#shutdown?.stop().then(() => {
      servers.appsYetToListen.delete(this)
      if (stop.cause === 'stop') this.#stopFinding?.()
    })
    return Promise.all(this.#claimed.map((watched) => watched.close(stop)))
  }

  get #claimed(): WatchedServer[] {
    return [...servers.open].filter(({ drainers }) => drainers.has(this))
  }

  #owns({ drainers, server }: WatchedServer): boolean {
    return drainers.has(this) || this.#isOwn(server)
  }

  #claimOwn(): void {
    for (const watched of servers.open) if (this.#owns(watched)) this.claim(watched.server)
  }

  #onListen(watched: WatchedServer): void {
    const isUsersAgain = this.#shutdown?.state === 'stopped' && this.#stop?.cause === 'stop'
    if (isUsersAgain || !this.#owns(watched)) return
    servers.appsYetToListen.delete(this)
    if (this.#stop) cancelListen(watched.server)
    else this.claim(watched.server)
  }
}

/** Drops a server's connections, and stops waiting for their handlers. */
function abandon({ owns, drain }: WatchedServer, stop: StopContext): void {
  for (const scope of busyScopes(owns)) {
    stop.abandoned(describe(scope))
    scope.abort()
    scope.isForgotten = true
  }
  drain?.interrupt(stop)
}
