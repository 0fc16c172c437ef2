import type { Socket } from 'node:net'
import { now } from '../clock.js'
import { socketUnder } from '../internals.js'
import type { Exchange } from './exchange.js'

/** How long a new connection has to begin its first request. No client retries on a new connection. */
export const FIRST_REQUEST = 1000
/** How long a TLS handshake has for each round trip. */
const ROUND_TRIP = 1200

/** An open socket. As it stands it is a TLS handshake: HTTP/1 and HTTP/2 each add their own rules. */
export class Connection {
  readonly socket: Socket
  readonly openedAt: number = now()
  /** Oldest first, and how many there have been. */
  readonly exchanges: Exchange[] = []
  served = 0
  #bytesRead = 0
  #heardAt = this.openedAt

  constructor(socket: Socket) {
    this.socket = socket
  }

  /** Its client has sent nothing yet. */
  get isNew(): boolean {
    return this.socket.bytesRead === 0
  }

  /** With no exchange, how long it may be silent before closing it loses nothing. */
  protected get patience(): number {
    return this.isNew ? FIRST_REQUEST : ROUND_TRIP
  }

  startDraining(): void {
    this.#lastHeardAt()
  }

  /** When its client was last found to have sent something. No event tells of half a message. */
  #lastHeardAt(): number {
    if (this.socket.bytesRead !== this.#bytesRead) this.#heardAt = now()
    this.#bytesRead = this.socket.bytesRead
    return this.#heardAt
  }

  /** For one with no exchange, on a quiet server. Node closes it sooner if it lies between two HTTP/1 requests. */
  closeIfIdle(mostPatience: number): void {
    if (now() - this.#lastHeardAt() >= Math.min(this.patience, mostPatience)) this.socket.destroy()
  }

  /** Closes it so that the client cannot take an unfinished response for a whole one. */
  cut(): void {
    try {
      // To an HTTP/1.0 client, such as nginx by default, an orderly close is the end of a whole body.
      socketUnder(this.socket).resetAndDestroy()
    } catch {
      // A Unix socket has no reset.
    }
    this.socket.destroy()
  }
}
