// PostgreSQL may send a notice or the first rows long before the rest, but it ends each reply with the same message.

const SYNC = 'S'.charCodeAt(0)
const QUERY = 'Q'.charCodeAt(0)
/** Its type and its length. One byte of status follows. */
const READY_FOR_QUERY = Buffer.from('Z\0\0\0\x05')

/** Whether a write is a simple query, or ends a prepared one. */
export function asksForReady(chunk: unknown): boolean {
  if (!Buffer.isBuffer(chunk) || chunk.length < 5) return false
  const last = chunk.length - 5
  return (
    (chunk[last] === SYNC && chunk.readUInt32BE(last + 1) === 4) ||
    (chunk[0] === QUERY && chunk.readUInt32BE(1) === last + 4)
  )
}

/** A read that is shorter than the message may be the rest of it. */
export function holdsReady(bytes: Buffer): boolean {
  return bytes.length <= READY_FOR_QUERY.length || bytes.lastIndexOf(READY_FOR_QUERY) >= 0
}
