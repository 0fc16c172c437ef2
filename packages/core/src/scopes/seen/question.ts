import type { Socket } from 'node:net'
import type { TLSSocket } from 'node:tls'
import { now } from '../../clock.js'
import { type Hold, SHORT } from '../hold.js'
import { type Outside, registry } from '../registry.js'
import type { WorkScope } from '../scope.js'
import type { Conversation } from './conversation.js'

/** A `greeting` may not come at all, so it is waited for only briefly. */
export type Expectation = 'greeting' | 'reply' | 'nothing'

/** A write on a client socket. It is open until its conversation has counted a read for it, or expects no more. */
export class Question implements Hold {
  readonly kind = 'seen'
  readonly scope: WorkScope | Outside
  readonly expects: Expectation
  readonly #conversation: Conversation
  readonly #readsBefore: number
  /** The read by which it has surely been answered. */
  readonly #lastRead: number
  readonly #deadline: number

  constructor(
    conversation: Conversation,
    scope: WorkScope | Outside,
    expects: Expectation,
    repliesAhead: number,
  ) {
    this.scope = scope
    this.expects = expects
    this.#conversation = conversation
    this.#readsBefore = conversation.reads
    this.#lastRead = conversation.reads + repliesAhead + (expects === 'reply' ? 1 : 0)
    this.#deadline = expects === 'greeting' ? now() + SHORT : Infinity
  }

  get isUnanswered(): boolean {
    return this.#conversation.reads === this.#readsBefore
  }

  /** Its own, and those of the questions ahead of it. */
  get repliesToCome(): number {
    const count = this.#lastRead - this.#conversation.reads
    return count > 0 && (this.isUnanswered || this.#conversation.mayOweReplies) ? count : 0
  }

  isOpen(): boolean {
    const { socket, reads, isReplyLarge } = this.#conversation
    if (socket.destroyed) return false
    if (this.isUnanswered) return socket.connecting || socket.writableLength > 0 || this.#waits(socket)
    if (this.expects === 'reply' && this.repliesToCome > 0) return true
    return (isReplyLarge || reads > this.#readsBefore + 1) && this.mayReopen()
  }

  covers(expects: Expectation): boolean {
    return (
      this.isUnanswered &&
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
    return this.expects !== 'nothing' && this.#conversation.isRead
  }
}
