import { poll } from '../clock.js'
import type { Owner } from '../scopes/scope.js'
import { anyBusy } from '../scopes/workload.js'
import { servers } from '../servers/discovery.js'
import { otherServers } from '../servers/other-servers.js'
import type { HttpSettings } from '../servers/settings.js'
import type { Participant } from '../types.js'
import type { Guest } from './guest.js'
import { OtherListeners } from './other-listeners.js'

/**
 * What an exit has to stop although no `Shutdown` has claimed it: other servers, their WebSockets, and the signal's
 * other listeners. They join the stop of the `lead`, and this says what each of them waits for.
 */
export class Unclaimed {
  readonly #lead: Guest
  readonly #guests: ReadonlySet<Guest>
  readonly #onExitCode: (code: number) => void
  readonly #otherServers: Participant
  #otherListeners: OtherListeners | undefined

  constructor(
    lead: Guest,
    guests: ReadonlySet<Guest>,
    http: HttpSettings,
    onExitCode: (code: number) => void,
  ) {
    this.#lead = lead
    this.#guests = guests
    this.#onExitCode = onExitCode
    this.#otherServers = otherServers(http, (except) => this.#serversAreNeeded(except))
  }

  get hasListeners(): boolean {
    return this.#otherListeners !== undefined
  }

  /** To be called once the apps have begun to drain their own. */
  drainServers(): void {
    if (servers.open.some(({ drain }) => !drain)) this.#lead.shutdown.use(this.#otherServers)
    void this.#endMessages()
  }

  deferListener(signal: NodeJS.Signals, listener: unknown, call: () => unknown): void {
    if (!this.#otherListeners) {
      this.#otherListeners = new OtherListeners({
        mustWait: () => this.#listenersMustWait(),
        onExitCode: this.#onExitCode,
        uninvited: this.#lead.uninvited,
      })
      this.#lead.shutdown.use(this.#otherListeners)
    }
    this.#otherListeners.defer(signal, listener, call)
  }

  /** With no app of ours, the other servers are the service's own, and its old handler comes after them. */
  get #serversComeFirst(): boolean {
    return this.#otherListeners !== undefined && !servers.open.some(({ claimed }) => claimed)
  }

  #serversAreNeeded(except: ReadonlySet<Owner>): boolean {
    const comeFirst = this.#serversComeFirst
    const ignored = comeFirst ? [this.#otherServers, this.#otherListeners] : [this.#otherServers]
    return (
      this.#isDraining(ignored) || anyBusy(({ owner }) => !except.has(owner) && !(comeFirst && owner.tracked))
    )
  }

  /** Tracked work is not waited for, since it may be waiting for a flag that one of the listeners sets. */
  #listenersMustWait(): boolean {
    const serversFirst = this.#serversComeFirst
    const ignored = serversFirst ? [this.#otherListeners] : [this.#otherListeners, this.#otherServers]
    return (
      this.#isDraining(ignored) || anyBusy(({ owner }) => !owner.tracked && (serversFirst || owner.claimed))
    )
  }

  /** Clients that no participant dismisses go on sending, and among many there is never a moment with nothing running. */
  async #endMessages(): Promise<void> {
    const areAllThatIsLeft = (): boolean =>
      servers.open.every(({ server, upgrades }) => upgrades.isEmpty || !server.listening) &&
      !this.#isDraining([this.#otherServers, this.#otherListeners]) &&
      !anyBusy((scope) => !scope.isArrival)
    const areNone = (): boolean =>
      servers.open.every(({ server, upgrades }) => upgrades.isEmpty && !server.listening)
    await poll(() => areNone() || areAllThatIsLeft(), this.#lead.shutdown.timeout)
    for (const { upgrades } of servers.open) upgrades.stopReading()
  }

  #isDraining(ignored: readonly (Participant | undefined)[]): boolean {
    return [...this.#guests].some(({ lifecycle }) =>
      lifecycle.draining.some((participant) => !ignored.includes(participant)),
    )
  }
}
