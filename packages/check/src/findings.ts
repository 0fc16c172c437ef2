import { constants } from 'node:os'
import { formatDuration } from '@shutdown/core'
import { describeCauses } from './load.js'
import type { Delivery, Finding, Observation } from './types.js'

const PRELOAD = '`node --import @shutdown/core/register` does this with no change to your code.'

const FIXES = {
  launcher:
    'A shell or another launcher did not pass the signal on. Start `node` directly, or put `exec` before it.',
  listen: `Listen for the signal, finish the running requests, and then exit with 0. ${PRELOAD}`,
  blocked:
    'The event loop was blocked, so Node could not act on the signal. Move long synchronous work off it.',
  drain: `Answer the running requests before the exit. End each keep-alive connection with a "Connection: close" response, since a client may be sending on one that looks idle. ${PRELOAD}`,
  errors:
    'The service answers with errors while it stops. Serve every request that it has accepted, and close the database only after the last one.',
  late: 'Something kept the service running, such as a busy keep-alive connection, a timer or a database pool. Close it, and give the stop a time limit under the grace period. If your platform waits longer, say so with --grace.',
  failed: 'The service says that its stop failed. Its last lines should say why.',
  children:
    'The first process exited before its children. Pass the signal on to them, and wait until they exit.',
}

type Fault = keyof typeof FIXES

/** A row of the table, with the fault that it points to if it fails. */
type Rule = (seen: Observation) => { name: string; text: string; fault: Fault | false }

const DELIVERY: Record<Delivery, string> = {
  handled: 'yes',
  unhandled: 'yes, but no listener ran',
  missed: 'no',
  unknown: 'not known: no Node process was seen on the port',
}

/** Turns what was seen into the rows of the table. */
export function judge(seen: Observation): Finding[] {
  return [requests, delivery, time, exitCode, leftBehind].map((rule) => {
    const { name, text, fault } = rule(seen)
    // Whatever else fails, a signal that nothing acted on is the thing to fix first.
    return fault
      ? { name, ok: false, text, fix: FIXES[signalFault(seen) || fault] }
      : { name, ok: true, text }
  })
}

function signalFault({ delivery, exit, leftBehind, requests }: Observation): Fault | false {
  if (delivery === 'unhandled') return exit.killed ? 'blocked' : 'listen'
  // A launcher may stop Node by other means, such as a message.
  const stopped = exit.code === 0 && leftBehind.length === 0 && requests.lost === 0
  return delivery === 'missed' && !stopped && 'launcher'
}

const requests: Rule = ({ requests }) => {
  const { answered, lost, causes } = requests
  const byStatus = Object.keys(causes).some((cause) => cause.startsWith('status'))
  return {
    name: 'Requests',
    text: `${answered} answered, ${lost} lost${lost > 0 ? ` (${describeCauses(requests)})` : ''}`,
    fault: lost > 0 && (byStatus ? 'errors' : 'drain'),
  }
}

const delivery: Rule = (seen) => ({
  name: `${seen.signal} reached Node`,
  text: DELIVERY[seen.delivery],
  fault: signalFault(seen),
})

const time: Rule = ({ exit }) => ({
  name: 'Time to exit',
  text: `${exit.killed ? 'still running after ' : ''}${formatDuration(exit.after)}`,
  fault: exit.killed && 'late',
})

const exitCode: Rule = (seen) => {
  const { code, signal, killed } = seen.exit
  // Once its listener has done its work, a service may end as the signal would have ended it.
  const asSignalled = signal === seen.signal || code === 128 + constants.signals[seen.signal]
  const ok = code === 0 || (asSignalled && !signalFault(seen))
  return {
    name: 'Exit code',
    text: code === null ? `none: ended by ${signal}` : String(code),
    fault: !ok && (killed ? 'late' : 'failed'),
  }
}

const leftBehind: Rule = ({ leftBehind }) => {
  const named = leftBehind.slice(0, 3).map(({ pid, command }) => `${command} (pid ${pid})`)
  if (leftBehind.length > named.length) named.push(`${leftBehind.length - named.length} more`)
  return {
    name: 'Processes left behind',
    text: named.join(', ') || 'none',
    fault: leftBehind.length > 0 && 'children',
  }
}
