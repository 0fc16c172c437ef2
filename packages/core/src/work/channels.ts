// Outgoing HTTP requests, child processes and worker threads. Node announces them on diagnostics channels.
import type { ChildProcess } from 'node:child_process'
import type { ClientRequest, IncomingMessage } from 'node:http'
import type { ClientHttp2Stream } from 'node:http2'
import type { Worker } from 'node:worker_threads'
import { holdsProcessOpen } from '../internals.js'
import { shadow } from '../shadow.js'
import { shared } from '../shared.js'
import { type Hold, type Standing, scopes } from './scope.js'

interface FetchRequest {
  origin: string | URL
  completed: boolean
  aborted: boolean
  upgrade: string | null
}

/** Children that a participant ends at the close, which the drain therefore must not wait for. */
export const managedChildren: WeakSet<ChildProcess> = shared('children', () => new WeakSet())

const CHANNELS: Record<string, (message: never) => Hold | undefined> = {
  'undici:request:create': ({ request }: { request: FetchRequest }) => fetchHold(request),
  'http.client.request.start': ({ request }: { request: ClientRequest }) => requestHold(request),
  'http2.client.stream.created': ({ stream }: { stream: ClientHttp2Stream }) =>
    reply(stream.sentHeaders[':authority'], () => (stream.closed || stream.destroyed ? 'ended' : 'owed')),
  child_process: ({ process }: { process: ChildProcess }) => childHold(process),
  worker_threads: ({ worker }: { worker: Worker }) => workerHold(worker),
}

export function seeChannels(): (() => unknown)[] {
  const { subscribe, unsubscribe } = process.getBuiltinModule('node:diagnostics_channel')
  return Object.entries(CHANNELS).map(([name, toHold]) => {
    const onMessage = (message: unknown): void => {
      const hold = toHold(message as never)
      if (!hold) return
      scopes.here.noteIo()
      scopes.here.hold(hold)
    }
    subscribe(name, onMessage)
    return () => unsubscribe(name, onMessage)
  })
}

function reply(from: unknown, check: () => Standing): Hold {
  return { kind: 'request', check, what: `a reply from ${String(from).replace(/^\w+:\/\/|\/$/g, '')}` }
}

/** A large body that nobody reads stays open until its `Response` is collected. */
function fetchHold(request: FetchRequest): Hold | undefined {
  const check = (): Standing => (request.completed || request.aborted ? 'ended' : 'owed')
  return request.upgrade ? undefined : { ...reply(request.origin, check), mayBeVoid: true }
}

function requestHold(request: ClientRequest): Hold {
  return reply(request.host, () => {
    // A listener for 'response' would keep Node from discarding a body that nobody has asked for.
    const { res } = request as ClientRequest & { res?: IncomingMessage }
    if (request.destroyed || res?.complete) return 'ended'
    return res?.readableFlowing === null && res.readableLength >= res.readableHighWaterMark
      ? 'resting'
      : 'owed'
  })
}

/** After its exit, its output may still be on its way. Or a daemon that it has started keeps the pipes for good. */
function childHold(child: ChildProcess): Hold {
  const check = (): Standing => {
    if (managedChildren.has(child)) return 'ended'
    if (holdsProcessOpen(child)) return 'owed'
    const hasExited = child.exitCode !== null || child.signalCode !== null
    return hasExited && [child.stdout, child.stderr].some((pipe) => pipe?.readable) ? 'doubt' : 'ended'
  }
  return {
    check,
    // It has no file yet, and a shell's arguments can hold a secret.
    get what() {
      return `child process ${child.spawnfile}`
    },
  }
}

/** One that does a single job looks the same as one that a pool keeps for good, so its first message is its reply. */
function workerHold(worker: Worker): Hold {
  let hasReplied = false
  shadow(worker, 'emit', (emit, args) => {
    hasReplied ||= args[0] === 'message' || args[0] === 'exit'
    return emit(...args)
  })
  return { check: () => (hasReplied ? 'ended' : 'doubt'), what: 'a worker thread' }
}
