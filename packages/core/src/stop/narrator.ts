import { describeError, type OwnLog } from '../log.js'
import type { Limit } from '../platform.js'
import { formatDuration, formatList } from '../text.js'
import type { Logger, Report, StepReport } from '../types.js'

export type StopEvent =
  | { type: 'started'; reason: string }
  | { type: 'waiting' | 'interrupting'; pending: string[] }
  | { type: 'step-failed' | 'step-late'; step: StepReport }
  | { type: 'stopped'; report: Report; outOfTime: boolean }
  | { type: 'reporter-failed'; error: unknown }
  | { type: 'reporter-late' }

export type Emit = (event: StopEvent) => void

/** Turns what a stop does into log lines. */
export function narrator(log: OwnLog, limit: Limit): Emit {
  return (event) => {
    switch (event.type) {
      case 'started':
        return log.info(`${event.reason}: stopping within ${formatDuration(limit.ms)} (${limit.source})`)
      case 'waiting':
        return log.info(`waiting for ${formatList(event.pending)}`)
      case 'interrupting':
        return log.warn(`interrupting ${formatList(event.pending)}`)
      case 'step-failed':
        return log.error(`${event.step.name} failed to ${event.step.phase}`, event.step.error)
      case 'step-late':
        return log.warn(
          `${describeStep(event.step)} has taken ${formatDuration(event.step.duration)}: moving on`,
        )
      case 'reporter-failed':
        return log.error('onReport failed', event.error)
      case 'reporter-late':
        return log.warn('onReport has not ended within the limit')
      case 'stopped': {
        const advice =
          event.outOfTime && limit.grace ? `. For more time, raise SHUTDOWN_TIMEOUT and ${limit.grace}` : ''
        const [level, verdict] = judge(event.report)
        return log.record(level, summarize(verdict, event.report) + advice, fieldsOf(event.report))
      }
    }
  }
}

function describeStep({ name, phase }: StepReport): string {
  return `${name} (${phase})`
}

/** "Cleanly" is said only when nothing was running as the resources closed. */
function judge({ ok, abandoned }: Report): [level: keyof Logger, verdict: string] {
  if (!ok) return ['error', 'stopped with errors']
  return abandoned.length > 0 ? ['warn', 'stopped with work still running'] : ['info', 'stopped cleanly']
}

/** An error would turn into `{}` as JSON. */
function fieldsOf(report: Report): object {
  const steps = report.steps.map((step) =>
    'error' in step ? { ...step, error: describeError(step.error) } : step,
  )
  return { ...report, steps }
}

function summarize(verdict: string, { duration, steps, cut, handedBack, abandoned }: Report): string {
  const stepsThat = (outcome: StepReport['outcome']): string[] =>
    steps.filter((step) => step.outcome === outcome).map(describeStep)
  const details = Object.entries({
    cut,
    failed: stepsThat('failed'),
    'timed out': stepsThat('timed-out'),
    'handed back': handedBack,
    abandoned,
  }).flatMap(([label, items]) => (items.length > 0 ? [`${label}: ${formatList(items)}`] : []))
  return [`${verdict} in ${formatDuration(duration)}`, ...details].join('; ')
}
