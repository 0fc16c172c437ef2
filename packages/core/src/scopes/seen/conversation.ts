import type { Socket } from 'node:net'
import { now } from '../../clock.js'
import { wrapOnread } from '../../internals.js'
import { shadow } from '../../shadow.js'
import { SHORT } from '../hold.js'
import { type Outside, registry } from '../registry.js'
import { WorkScope } from '../scope.js'
import { isOneWay, watchForQuestion } from './one-way.js'
import { asksForReady, holdsReady } from './postgres.js'
import { type Expectation, Question } from './question.js'

/** Bytes that come this soon after a reply's last are more of that reply. */
const SAME_REPLY = 25
/** A server that has filled a whole buffer is likely to have more, and may take longer to make it. */
const FULL_BUFFER = 8000
const SAME_LARGE_REPLY = 500

/** Who waits for the other end of one socket to speak. */
export class Conversation {
  readonly socket: Socket
  readonly #hasOnread: boolean
  #last: Question | undefined
  #reads = 0
  /** When bytes last came in answer to the last question. */
  #heardAt: number | undefined
  /** The newest work that there was when the socket became busy. */
  #newestWork = registry.newestWork
  #bytesHeard = 0
  /** Since when the other end has had a question and has said nothing. */
  #silentSince = 0
  #owesUntil = 0
  #isReplying = false
  #endsAtReady = false
  /** Set while a write that needs no reply may have further parts. */
  #isQuestion: ((part: unknown) => boolean) | undefined

  constructor(socket: Socket) {
    this.socket = socket
    this.#hasOnread = wrapOnread(socket, (bytes, read) => this.#receive(bytes, read))
    shadow(socket, 'push', (push, args) => this.#receive(args[0] as Buffer | null, () => push(...args)))
  }

  /** Nobody reads what a log or metrics collector sends. */
  get isRead(): boolean {
    return this.#hasOnread || this.socket.listenerCount('data') + this.socket.listenerCount('readable') > 0
  }

  /**
   * Where questions stand in line on one socket, a read may hold the first one's reply or all of them. So the others
   * are expected for twice as long as that one took.
   */
  get mayOweReplies(): boolean {
    return now() < this.#owesUntil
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
      this.#isQuestion = !this.#endsAtReady && isOneWay(chunk) ? watchForQuestion(chunk) : undefined
      this.#ask(this.#isQuestion ? 'nothing' : 'reply')
    } else if (this.#isQuestion?.(chunk)) this.#ask('reply')
    this.#endsAtReady = asksForReady(chunk)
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
    if (this.#last?.expects !== 'reply' || !this.#last.isUnanswered) this.#silentSince = now()
    this.#last = new Question(this, asker, expects, this.#last?.repliesToCome ?? 0)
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

  /**
   * A pooled socket's events keep the context that opened it. In the asker's, a driver's callback and the next
   * query that waited for this socket are seen too, and a crash in them blames the right scope.
   */
  #receive(bytes: Buffer | null, read: () => unknown): unknown {
    const asker = this.#onBytes(bytes)
    if (!asker) return read()
    this.#isReplying = true
    try {
      return registry.enter(asker, read)
    } finally {
      this.#isReplying = false
    }
  }

  /** Returns whose answer they are, unless nobody has asked for them. */
  #onBytes(bytes: Buffer | null): WorkScope | Outside | undefined {
    const isDue = (this.#last?.repliesToCome ?? 0) > 0
    if (isDue && this.#endsAtReady && bytes && !holdsReady(bytes)) return this.#last?.scope
    const isUnasked = this.#last?.expects === 'nothing' || (this.#heardAt !== undefined && !this.isMidReply)
    this.#reads++
    if (isUnasked && !isDue) return undefined
    const time = now()
    if (isDue)
      this.#owesUntil = Math.max(this.#owesUntil, time + Math.min(2 * (time - this.#silentSince), SHORT))
    this.#heardAt = this.#silentSince = time
    this.#bytesHeard += bytes?.length ?? 0
    return this.#last?.scope
  }
}
