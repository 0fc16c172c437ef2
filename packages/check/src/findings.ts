import { constants } from 'node:os'
import { formatDuration } from '@shutdown/core'
import { describeCauses } from './load.js'
import { printable } from './text.js'
import type { Delivery, Finding, Observation } from './types.js'

const PRELOAD = '`node --import @shutdown/core/register` does this with no change to your code.'

const FIXES = {
  launcher:
    'A shell or another launcher did not pass the signal on. Start `node` directly, or put `exec` before it.',
  listen: `Listen for the signal, finish the running requests, and then exit with 0.`,
  blocked:
    'The event loop was blocked, so Node could not act on the signal. Move long synchronous work off it.',
  drain: `Answer the running requests before the exit. End each keep-alive connection with a "Connection: close" response, since a client may be sending on one that looks idle.`,
  errors:
    'The service answers with errors while it stops. Serve every request that it has accepted, and close the database only after the last one.',
  late: 'Something kept the service running, such as a busy keep-alive connection, a timer or a database pool. Close it, and give the stop a time limit under the grace period. If your platform waits longer, say so with --grace.',
  failed: 'The service says that its stop failed. Its last lines should say why.',
  children:
    'The first process exited before its children. Pass the signal on to them, and wait until they exit.',
  limit:
    'The limit of the stop is longer than the grace period. Set SHUTDOWN_TIMEOUT a little under it. If your platform waits longer, say so with --grace.',
  unfinished:
    'Work was still running when the resources closed. If it has an end, raise SHUTDOWN_TIMEOUT. If it is a loop that a request began, begin it with shutdown.detach().',
  cleanUp:
    "The service's clean-up did not get that far. Look for what ends the process before it, or keeps it from being called.",
  unverified: 'The stop has left something that your --verify command rejects.',
}

type Fault = keyof typeof FIXES

/** A row of the table, with the fault that it points to if it fails. */
type Row = { name: string; text: string; fault: Fault | false }
type Rule = (seen: Observation) => Row | Row[]

const DELIVERY: Record<Delivery, string> = {
  handled: 'yes',
  unhandled: 'yes, but no listener ran',
  missed: 'no',
  unknown: 'not known: no Node process was seen on the port',
}

/** Turns what was seen into the rows of the table. */
export function judge(seen: Observation): Finding[] {
  const rows = [requests, delivery, time, exitCode, leftBehind, expected, verified, report].flatMap((rule) =>
    rule(seen),
  )
  // Whatever else fails, a signal that nothing acted on is the thing to fix first.
  return rows.map(({ name, text, fault }) =>
    fault
      ? { name, ok: false, text, fix: advise(signalFault(seen) || fault, seen) }
      : { name, ok: true, text },
  )
}

function advise(fault: Fault, { hasLibrary, reports }: Observation): string {
  if (!hasLibrary)
    return fault === 'listen' || fault === 'drain' ? `${FIXES[fault]} ${PRELOAD}` : FIXES[fault]
  if (fault === 'late') return FIXES.limit
  const isCut = reports.some(({ cut }) => cut.length > 0)
  return FIXES[isCut && (fault === 'drain' || fault === 'failed') ? 'unfinished' : fault]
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

const expected: Rule = ({ expected }) =>
  expected.map(({ text, seen }) => ({
    name: `Printed ${JSON.stringify(text)}`,
    text: seen ? 'yes' : 'no',
    fault: !seen && 'cleanUp',
  }))

const verified: Rule = ({ verified }) =>
  verified
    ? {
        name: 'Verified',
        text: verified.failure ?? 'yes',
        fault: verified.failure !== undefined && 'unverified',
      }
    : []

/** The one row that sees work which goes on after a response. */
const report: Rule = ({ hasLibrary, reports }) => {
  if (!hasLibrary) return []
  const cut = reports.flatMap((one) => one.cut)
  const abandoned = reports.flatMap((one) => one.abandoned)
  const failed = reports.flatMap(({ steps }) =>
    steps.filter(({ outcome }) => /failed|timed-out/.test(outcome)).map(({ name }) => name),
  )
  const parts = Object.entries({ cut, abandoned, failed }).flatMap(([label, names]) => {
    const more = new Set(names).size - 1
    return more < 0
      ? []
      : `${names.length} ${label}: ${printable(String(names[0])).replace(/\s+/g, ' ')}${more > 0 ? ' and others' : ''}`
  })
  const hasCrashed = parts.length === 0 && reports.some(({ ok }) => !ok)
  const verdict = hasCrashed
    ? 'it crashed'
    : reports.length > 0
      ? 'nothing cut or abandoned'
      : 'none was made'
  const fault =
    cut.length + abandoned.length > 0 ? 'unfinished' : (failed.length > 0 || hasCrashed) && 'failed'
  return { name: "The library's report", text: parts.join('; ') || verdict, fault }
}
