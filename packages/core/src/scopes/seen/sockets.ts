// Client sockets, which is how every database, cache and mail driver is seen without knowing any of them.
import type { Socket } from 'node:net'
import type { TLSSocket } from 'node:tls'
import { now } from '../../clock.js'
import { serverOf } from '../../internals.js'
import { type Method, shadow } from '../../shadow.js'
import { type Hold, SHORT } from '../hold.js'
import { type Outside, registry } from '../registry.js'
import { WorkScope } from '../scope.js'
import { isOneWay, watchForQuestion } from './one-way.js'

/** Bytes that come this soon after a reply's last are more of that reply. */
const SAME_REPLY = 25
/** A server that has filled a whole buffer is likely to have more, and may take longer to make it. */
const FULL_BUFFER = 8000
const SAME_LARGE_REPLY = 500

const conversations = new WeakMap<Socket, Conversation>()

export function seeSockets(): () => void {
  const { prototype } = process.getBuiltinModule('node:net').Socket
  const undos = [
    before(prototype, 'write', (socket, [chunk]) => conversationOn(socket)?.onWrite(chunk)),
    before(prototype, 'connect', (socket) => conversationOn(socket)?.onConnect()),
  ]
  return () => {
    for (const undo of undos) undo()
  }
}

/** No channel tells of a write, and a pool's sockets may be older than we are. So this hook is on the prototype. */
function before(
  prototype: Socket,
  name: 'write' | 'connect',
  see: (socket: Socket, args: unknown[]) => void,
): () => void {
  const original = prototype[name] as Method
  function seeing(this: Socket, ...args: unknown[]): unknown {
    see(this, args)
    return original.apply(this, args)
  }
  Reflect.set(prototype, name, seeing)
  return () => prototype[name] === seeing && Reflect.set(prototype, name, original)
}

function conversationOn(socket: Socket): Conversation | undefined {
  // Of the sockets that no server has accepted, only standard input and output have an `fd`.
  if (serverOf(socket) || 'fd' in socket) return undefined
  return conversations.get(socket) ?? conversations.set(socket, new Conversation(socket)).get(socket)
}

/** A `greeting` may not come at all, so it is waited for only briefly. */
type Expectation = 'greeting' | 'reply' | 'nothing'

/** Who waits for the other end of one socket to speak. */
class Conversation {
  readonly socket: Socket
  #last: Question | undefined
  #reads = 0
  /** When bytes last came in answer to the last question. */
  #heardAt: number | undefined
  /** The newest work that there was when the socket became busy. */
  #newestWork = registry.newestWork
  #bytesHeard = 0
  #isReplying = false
  /** Set while a write that needs no reply may have further parts. */
  #isQuestion: ((part: unknown) => boolean) | undefined

  constructor(socket: Socket) {
    this.socket = socket
    // A pooled socket's events keep the context that opened it. In the asker's, a driver's callback and the next
    // query that waited for this socket are seen too, and a crash in them blames the right scope.
    shadow(socket, 'push', (push, args) => {
      const asker = this.#onBytes((args[0] as Buffer | null)?.length ?? 0)
      if (!asker) return push(...args)
      this.#isReplying = true
      try {
        return registry.enter(asker, push, ...args)
      } finally {
        this.#isReplying = false
      }
    })
  }

  get reads(): number {
    return this.#reads
  }

  /** SMTP and MySQL servers speak first. In other protocols, the client's first write soon follows. */
  onConnect(): void {
    this.#ask('greeting')
  }

  onWrite(chunk: unknown): void {
    // A message is often written in parts, of which only the first shows what it is.
    const continues = this.socket.writableCorked > 0 && this.socket.writableLength > 0
    if (!continues || (!this.#isReplying && this.#last?.scope !== registry.here)) {
      this.#isQuestion = isOneWay(chunk) ? watchForQuestion(chunk) : undefined
      this.#ask(this.#isQuestion ? 'nothing' : 'reply')
    } else if (this.#isQuestion?.(chunk)) this.#ask('reply')
  }

  isLast(question: Question): boolean {
    return question === this.#last
  }

  get isReplyLarge(): boolean {
    return this.#bytesHeard >= FULL_BUFFER
  }

  /** More of the last question's reply may be on its way. */
  get isMidReply(): boolean {
    return (
      this.#heardAt !== undefined &&
      now() - this.#heardAt <= (this.isReplyLarge ? SAME_LARGE_REPLY : SAME_REPLY)
    )
  }

  #ask(expects: Expectation): void {
    // One hold serves a scope that writes on and on, to an end that never answers.
    if (this.#last?.covers(expects)) return
    const asker = this.#asker()
    if (this.#heardAt !== undefined) this.#newestWork = registry.newestWork
    this.#last = new Question(this, asker, expects)
    this.#heardAt = undefined
    this.#bytesHeard = 0
    registry.add(this.#last.scope, this.#last)
  }

  /**
   * A pool sends the query that has waited for it as soon as a reply frees the connection, in that reply's context.
   * If that is no scope's, and work has begun since, the query may well be that work's.
   */
  #asker(): WorkScope | Outside {
    const { here, newestWork } = registry
    if (here !== 'background' || !this.#isReplying || !newestWork || newestWork === this.#newestWork)
      return here
    return new WorkScope(newestWork.owner, 'a query that waited for a connection')
  }

  /** Returns whose answer they are, unless nobody has asked for them. */
  #onBytes(count: number): WorkScope | Outside | undefined {
    this.#reads++
    if (this.#last?.expects === 'nothing' || (this.#heardAt !== undefined && !this.isMidReply))
      return undefined
    this.#heardAt = now()
    this.#bytesHeard += count
    return this.#last?.scope
  }
}

/** Open until the socket has received something, which is all that can be known without knowing its protocol. */
class Question implements Hold {
  readonly kind = 'seen'
  readonly scope: WorkScope | Outside
  readonly expects: Expectation
  readonly #conversation: Conversation
  readonly #readsBefore: number
  readonly #deadline: number

  constructor(conversation: Conversation, scope: WorkScope | Outside, expects: Expectation) {
    this.scope = scope
    this.expects = expects
    this.#conversation = conversation
    this.#readsBefore = conversation.reads
    this.#deadline = expects === 'greeting' ? now() + SHORT : Infinity
  }

  isOpen(): boolean {
    const { socket, reads, isReplyLarge } = this.#conversation
    if (socket.destroyed) return false
    if (reads > this.#readsBefore) return (isReplyLarge || reads > this.#readsBefore + 1) && this.mayReopen()
    return socket.connecting || socket.writableLength > 0 || this.#waits(socket)
  }

  covers(expects: Expectation): boolean {
    const isUnanswered = this.#conversation.reads === this.#readsBefore
    return (
      isUnanswered &&
      expects === 'reply' &&
      this.expects === 'reply' &&
      this.scope === registry.here &&
      this.isOpen()
    )
  }

  mayReopen(): boolean {
    return this.#conversation.isLast(this) && this.#conversation.isMidReply
  }

  describe(): string {
    const { remoteAddress, remotePort } = this.#conversation.socket
    return remoteAddress ? `a reply from ${remoteAddress}:${remotePort}` : 'a reply on a socket'
  }

  #waits(socket: Socket): boolean {
    if (this.expects === 'greeting' && (!this.#conversation.isLast(this) || now() > this.#deadline))
      return false
    if ('getPeerFinished' in socket && !(socket as TLSSocket).getPeerFinished()) return true
    // Nobody reads what a log or metrics collector sends.
    return this.expects !== 'nothing' && socket.listenerCount('data') + socket.listenerCount('readable') > 0
  }
}
