// Client sockets. Only a driver with callbacks needs them watched: one with promises leaves its caller suspended.
import type { Socket } from 'node:net'
import { now } from '../clock.js'
import { serverOf } from '../internals.js'
import type { Method } from '../shadow.js'
import { shared } from '../shared.js'
import { detachIfLoop } from './loops.js'
import { DOUBT, type Hold, type Standing, scopes, type WorkScope } from './scope.js'

/** During a stop, more of a reply may follow its last bytes for this long. */
const NEXT_PACKET = 25

const lines = shared('sockets', () => new WeakMap<Socket, Line>())

/**
 * One socket. While scopes use it in turn, it owes its last writer a reply, which runs in that scope. While several
 * write to it at once, it owes nobody, and its replies run in no scope.
 */
class Line implements Hold {
  readonly #socket: Socket
  #writer: WorkScope = scopes.background
  #isHeld = false
  #isAsked = false
  #sharedAt: number | undefined
  #heardAt: number | undefined

  constructor(socket: Socket) {
    this.#socket = socket
    const { push } = socket
    socket.push = (chunk, encoding) => scopes.enter(this.#onRead(), () => push.call(socket, chunk, encoding))
  }

  /** Nobody reads what a log or metrics collector sends. */
  get awaitsReply(): boolean {
    const socket = this.#socket
    return this.#isAsked && socket.listenerCount('data') + socket.listenerCount('readable') > 0
  }

  onWrite(): void {
    const { here } = scopes
    here.noteIo()
    if (here !== this.#writer) {
      if (this.#isAsked) this.#sharedAt = now()
      else if (this.#sharedAt && now() - this.#sharedAt > DOUBT) this.#sharedAt = undefined
      this.#writer = here
      this.#isHeld = false
    }
    this.#isAsked = true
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

  describe(): string {
    const { remoteAddress, remotePort } = this.#socket
    return remoteAddress ? `a reply from ${remoteAddress}:${remotePort}` : 'a reply on a socket'
  }

  /** A pooled socket's events would keep the context that opened it. */
  #onRead(): WorkScope {
    this.#isAsked = false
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

/** SMTP and MySQL servers speak first, so to connect is to ask as well. */
export function seeSockets(): () => void {
  const undos = [beforeEach('write'), beforeEach('connect')]
  return () => {
    for (const undo of undos) undo()
  }
}

/** No channel tells of a write, and a pool's sockets may be older than we are. So this hook is on the prototype. */
function beforeEach(name: 'write' | 'connect'): () => void {
  const { prototype } = process.getBuiltinModule('node:net').Socket
  const original = prototype[name] as Method
  function seeing(this: Socket, ...args: unknown[]): unknown {
    if (name === 'connect') detachIfLoop()
    if (!serverOf(this)) (lines.get(this) ?? newLine(this))?.onWrite()
    return original.apply(this, args)
  }
  Reflect.set(prototype, name, seeing)
  return () => prototype[name] === seeing && Reflect.set(prototype, name, original)
}

/** Of the sockets that no server has accepted, only standard input and output have an `fd`. */
function newLine(socket: Socket): Line | undefined {
  return 'fd' in socket ? undefined : lines.set(socket, new Line(socket)).get(socket)
}
