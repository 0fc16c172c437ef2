import { randomUUID } from 'node:crypto'

let last = { time: 0, digits: '' }

/** A UUID of version 7. It begins with the time, so new tasks share the pages of an index. */
export function newId(): string {
  const time = Date.now()
  if (time !== last.time) {
    const hex = time.toString(16).padStart(12, '0')
    last = { time, digits: `${hex.slice(0, 8)}-${hex.slice(8)}-7` }
  }
  return last.digits + randomUUID().slice(last.digits.length)
}
