import type { EventEmitter } from 'node:events'
import { now, poll, sleep } from '../clock.js'
import { shadow } from '../shadow.js'
import { LATEST_START } from '../stop/budget.js'
import { nodes } from '../stop/tree.js'
import type { Shutdown, StopContext } from '../types.js'
import { type Owner, scopes, WorkScope } from '../work/scope.js'
import { busyScopes } from '../work/workload.js'

/** How long into the drain a new message still keeps its connection open. Some clients never pause. */
const LAST_CALL = 1000

/** The client of each message. */
const senders = new WeakMap<WorkScope, object>()

/**
 * Runs each message of a client in a scope, and its close in another. `noun` is such as `a WebSocket`, and `protocol`
 * is the WebSocket's.
 */
export function scopeMessages(
  client: object,
  event: string,
  owner: Owner,
  noun: string,
  protocol = '',
): void {
  shadow(client as EventEmitter, 'emit', (emit, args) => {
    if (args[0] === 'close') return scopes.enter(new WorkScope(owner, `${noun} close`), () => emit(...args))
    if (args[0] !== event) return emit(...args)
    const scope = new WorkScope(owner, `${noun} message`)
    senders.set(scope, client)
    const result = scopes.enter(scope, () => emit(...args))
    // Only now, since ws has unmasked a bare socket's bytes in place.
    if (scope.index >= 0) scope.subscribes = subscribes(args[1], protocol)
    return result
  })
}

/** The servers of GraphQL and of tRPC stay suspended in a message for as long as the subscription that it began. */
function subscribes(message: unknown, protocol: string): boolean {
  const has = (text: string): boolean =>
    (typeof message === 'string' || Buffer.isBuffer(message)) && message.includes(text)
  return has('"method":"subscription"') || (protocol.includes('graphql-') && !has('mutation'))
}

/** Owns the work that the clients of a WebSocket or socket.io server begin. Each is dismissed once its own has ended. */
export class Messages implements Owner {
  shutdown: Shutdown | undefined

  isUnder(node: object): boolean {
    return this.shutdown !== undefined && nodes.get(this.shutdown)?.isUnder(node) === true
  }

  /** Calls `dismiss` once for each client, and resolves when it has done so for all. */
  async dismissAll<Client extends object>(
    clients: () => Iterable<Client>,
    dismiss: (client: Client) => void,
    stop: StopContext,
  ): Promise<void> {
    const dismissed = new WeakSet<Client>()
    const lastCall = now() + LAST_CALL
    // A handler that is only suspended may be waiting for the close.
    const patientUntil = now() + stop.timeLeft() * LATEST_START
    const keepsClient = (scope: WorkScope): boolean =>
      scope.owner === this && scope.startedAt < lastCall && (now() < patientUntil || scope.due.length > 0)
    // What has reached the process is read first.
    await sleep(0)
    await poll(() => {
      const waiting = new Set(
        stop.signal.aborted ? [] : busyScopes(keepsClient).map((scope) => senders.get(scope)),
      )
      const left = [...clients()].filter((client) => !dismissed.has(client))
      for (const client of left.filter((client) => !waiting.has(client))) {
        dismissed.add(client)
        dismiss(client)
      }
      return left.every((client) => dismissed.has(client))
    }, Infinity)
  }
}
