import type { Server, Socket } from 'node:net'
import { now, sleep } from '../clock.js'
import { clusterWorker } from '../cluster.js'
import { acceptLateHandovers, openHandles } from '../internals.js'
import { shadow } from '../shadow.js'
import type { Gate } from './gate.js'
import type { Traffic } from './traffic.js'
import type { HttpServer } from './types.js'

/** A connection that completes just before the listener closes is reset, so wait for a gap this long. */
const GAP = 20
/** A busy server's clients come in bursts, and pause for longer than that while their own machine is busy. */
const BUSY_GAP = 100
/** Clients that come without waiting for answers leave no such gap, and the requests that are held must not wait for it. */
const LONGEST_WAIT_FOR_BUSY_GAP = 300
/** A cluster's accept queue is in the primary, which hands over one connection for each round trip. */
const CLUSTER_GAP = 50
/** A connection can arrive unseen during a turn of the loop that takes longer than this. */
const SHORT_TURN = 1

/** Accepts until the kernel's queue is empty, which takes Node one turn of the loop for each connection. */
export async function emptyAcceptQueue(traffic: Traffic, gate: Gate, deadline: number): Promise<void> {
  const startedAt = now()
  const [since, gap] = clusterWorker() ? [startedAt, CLUSTER_GAP] : [-Infinity, GAP]
  const gapEndsAt = (): number => {
    const last = Math.max(traffic.lastConnectionAt, traffic.lastDismissalAt, since)
    if (gate.waiting.length === 0) return last + gap
    return Math.max(
      last + gap,
      Math.min(Math.max(last, startedAt) + BUSY_GAP, startedAt + LONGEST_WAIT_FOR_BUSY_GAP),
    )
  }
  // The first wait may end in the turn that it began in, without a poll.
  await sleep(0)
  while (now() < deadline) {
    const turnStartedAt = now()
    await sleep(0)
    const time = now()
    const gapLeft = gapEndsAt() - time
    if (gapLeft <= 0 && time - turnStartedAt < SHORT_TURN) return
    if (gapLeft > 0) await sleep(Math.min(gapLeft, deadline - time))
  }
}

/** `server.close()` would also destroy idle connections, and responses that are not yet flushed. */
export function closeListener(server: Server): void {
  process.getBuiltinModule('node:net').Server.prototype.close.call(server)
}

/**
 * Undoes a `listen()` that is just being called. The tick comes before Node has looked up the host or has emitted
 * `'listening'`, and a close cancels both. So the port accepts nothing, and the callback is never called.
 */
export function cancelListen(server: HttpServer): void {
  process.nextTick(closeListener, server)
}

/** Closes a cluster worker's listener, and waits for what the primary sent before it heard of that. */
export async function closeSharedListener(server: HttpServer, timeLeft: number): Promise<void> {
  const stopAccepting = acceptLateHandovers(server, () => closeListener(server))
  await sleep(Math.min(CLUSTER_GAP, timeLeft))
  // Timers run before the poll, so after a slow turn a connection may lie unread.
  await sleep(0)
  stopAccepting()
}

/** Only Node knows whether a connection that has been used has half a request in it. */
export function closeIdleConnections(server: HttpServer): void {
  process.getBuiltinModule('node:http').Server.prototype.closeIdleConnections.call(server)
}

/**
 * While `drained()` gives a promise, anybody else's `server.close()` only waits for it, and never fails because we
 * came first. It is put in place early, as callers bind `close` early. Returns the real one.
 */
export function takeOverClose(server: Server, drained: () => Promise<void> | undefined): () => void {
  const close = server.close.bind(server)
  shadow(server, 'close', (original, [callback]) => {
    const drain = drained()
    if (!drain) return original(callback)
    if (typeof callback === 'function') void drain.then(() => process.nextTick(callback))
    return server
  })
  return () => void close()
}

/** Whether this very process is the client on a socket that a server has accepted. */
export function isFromWithin({ remoteAddress, localAddress, remotePort }: Socket): boolean {
  if (!remotePort || remoteAddress !== localAddress) return false
  ownPorts ??= new Set(openHandles().map((handle) => (handle as Socket).localPort))
  // The list is made once for all the sockets that are asked in one go.
  queueMicrotask(() => {
    ownPorts = undefined
  })
  return ownPorts.has(remotePort)
}

let ownPorts: Set<number | undefined> | undefined
