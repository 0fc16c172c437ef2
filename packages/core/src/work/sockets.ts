// Client sockets. Only a driver with callbacks needs them watched: one with promises leaves its caller suspended.
import type { Socket } from 'node:net'
import { now } from '../clock.js'
import { serverOf } from '../internals.js'
import { type Method, replace } from '../shadow.js'
import { DOUBT, type Hold, type Standing, scopes, type WorkScope } from './scope.js'

/** During a stop, more of a reply may follow its last bytes for this long. */
const NEXT_PACKET = 25

const lines = new WeakMap<Socket, Line>()

/**
 * One socket. While scopes use it in turn, it owes its last writer a reply, which runs in that scope. While several
 * write to it at once, it owes nobody, and its replies run in no scope.
 */
class Line implements Hold {
  readonly #socket: Socket
  #writer: WorkScope = scopes.background
  #isHeld = false
  /** How many bytes it had read at its last question. One that is made with `onread` shows its replies in no other way. */
  #askedAt = -1
  #hasWritten = false
  #sharedAt: number | undefined
  #heardAt: number | undefined

  constructor(socket: Socket) {
    this.#socket = socket
    lines.set(socket, this)
    const { push } = socket
    socket.push = (chunk, encoding) => {
      scopes.switchTo(this.#onRead())
      return push.call(socket, chunk, encoding)
    }
  }

  /** Nobody reads what a log or metrics collector sends. */
  get awaitsReply(): boolean {
    const socket = this.#socket
    return (
      this.#askedAt === socket.bytesRead &&
      socket.listenerCount('data') + socket.listenerCount('readable') > 0
    )
  }

  ask(by: 'connect' | 'write'): void {
    const { here } = scopes
    const { bytesRead } = this.#socket
    here.noteIo()
    if (here !== this.#writer) {
      if (this.#hasWritten && this.#askedAt === bytesRead) this.#sharedAt = now()
      else if (this.#sharedAt && now() - this.#sharedAt > DOUBT) this.#sharedAt = undefined
      this.#writer = here
      this.#isHeld = false
    }
    this.#askedAt = bytesRead
    this.#hasWritten = by === 'write'
    this.#hold()
  }

  check(scope: WorkScope): Standing {
    if (scope !== this.#writer) return 'ended'
    const { connecting, destroyed, writableLength } = this.#socket
    if (!destroyed && (connecting || writableLength > 0)) return 'owed'
    const isMidReply = this.#heardAt !== undefined && now() - this.#heardAt < NEXT_PACKET
    this.#isHeld = !destroyed && !this.#sharedAt && (this.awaitsReply || isMidReply)
    return this.#isHeld ? 'doubt' : 'ended'
  }

  get what(): string {
    const { remoteAddress, remotePort } = this.#socket
    return remoteAddress ? `a reply from ${remoteAddress}:${remotePort}` : 'a reply on a socket'
  }

  /** A pooled socket's events would keep the context that opened it. */
  #onRead(): WorkScope {
    if (this.#sharedAt) return scopes.background
    if (scopes.isWatched) {
      this.#heardAt = now()
      this.#hold()
    }
    return this.#writer
  }

  #hold(): void {
    if (!this.#isHeld && this.#writer !== scopes.detached) this.#writer.hold(this)
    this.#isHeld = true
  }
}

export function awaitsReply(socket: Socket): boolean {
  return lines.get(socket)?.awaitsReply === true
}

/**
 * No channel tells of a write, and a pool's sockets may be older than we are. So this hook is on the prototype.
 * SMTP and MySQL servers speak first, so to connect is to ask as well.
 */
export function seeSockets(): (() => unknown)[] {
  const seeing = (name: 'connect' | 'write') => (original: Method) =>
    function (this: Socket, ...args: unknown[]): unknown {
      if (name === 'connect') leaveScopeIfLoop()
      // Of the sockets that no server has accepted, only standard input and output have an `fd`.
      if (!serverOf(this) && !('fd' in this)) (lines.get(this) ?? new Line(this)).ask(name)
      return original.apply(this, args)
    }
  const { prototype } = process.getBuiltinModule('node:net').Socket
  return (['write', 'connect'] as const).map((name) => replace(prototype, name, seeing(name)))
}

/** Loops that live as long as their client, although a request may be the first to connect it: MongoDB's monitor. */
const LOOPS = /mongodb.lib.sdam.monitor/
let left: WorkScope | undefined

function leaveScopeIfLoop(): void {
  if (!scopes.current || !LOOPS.test(String(new Error().stack))) return
  left = scopes.current
  scopes.switchTo(scopes.detached)
  queueMicrotask(() => {
    left = undefined
  })
}

/** The code that has begun such a loop goes on in the same call, and gets its scope back at its next `await`. */
export function scopeOfAwait(): WorkScope {
  if (left && !LOOPS.test(String(new Error().stack))) {
    scopes.switchTo(left)
    left = undefined
  }
  return scopes.here
}
