import { describeError, type OwnLog } from '../log.js'
import { formatDuration, formatList } from '../text.js'
import type { Report } from '../types.js'
import { reports } from '../work/scopes.js'

/**
 * The last line of a stop. "Cleanly" is said only when nothing was running as the resources closed.
 * `grace` is the platform's setting to raise, for a stop that has run out of time.
 */
export function logReport(log: OwnLog, report: Report, grace?: string): void {
  const { ok, duration, steps, cut, handedBack, abandoned } = report
  const stepsThat = (outcome: string): string[] =>
    steps.filter((step) => step.outcome === outcome).map(({ name, phase }) => `${name} (${phase})`)
  const lists = {
    cut,
    failed: stepsThat('failed'),
    'timed out': stepsThat('timed-out'),
    'handed back': handedBack,
    abandoned,
  }
  const details = Object.entries(lists).map(([label, items]) =>
    items.length > 0 ? `; ${label}: ${formatList(items)}` : '',
  )
  const level = !ok ? 'error' : abandoned.length > 0 ? 'warn' : 'info'
  const verdict = { error: 'with errors', warn: 'with work still running', info: 'cleanly' }[level]
  // An error would turn into `{}` as JSON.
  const described = steps.map((step) =>
    'error' in step ? { ...step, error: describeError(step.error) } : step,
  )
  const fields = { ...report, steps: described }
  const advice = grace && level !== 'info' ? `. For more time, raise SHUTDOWN_TIMEOUT and ${grace}` : ''
  reports.publish(fields)
  log.record(level, `stopped ${verdict} in ${formatDuration(duration)}${details.join('')}${advice}`, fields)
}
