// PostgreSQL may send a notice or the first rows long before the rest, but it ends each reply with the same message.

const SYNC = 'S'.charCodeAt(0)
const QUERY = 'Q'.charCodeAt(0)
const READY = 'Z'.charCodeAt(0)
/** Its type and its length. One byte of status follows. */
const READY_HEAD = Buffer.from([READY, 0, 0, 0, 5])

/** Whether a write is a simple query, or ends a prepared one. */
export function asksForReady(chunk: unknown): boolean {
  if (!Buffer.isBuffer(chunk)) return false
  return endsWith(chunk, SYNC, 5) || endsWith(chunk, QUERY, chunk.length)
}

/** A notification can follow it, and a read that is shorter than the message may be the rest of it. */
export function holdsReady(bytes: Buffer): boolean {
  return endsWith(bytes, READY, 6) || bytes.length < 6 || bytes.includes(READY_HEAD)
}

/** A message is its type, and then its size without that byte. */
function endsWith(bytes: Buffer, type: number, size: number): boolean {
  const start = bytes.length - size
  return size >= 5 && start >= 0 && bytes[start] === type && bytes.readUInt32BE(start + 1) === size - 1
}
