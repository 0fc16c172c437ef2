import { type Participant, shadow } from '@shutdown/core'
import { type App, findProviders } from './internals.js'

interface Hooked {
  beforeApplicationShutdown(): unknown
}

/** How long @nestjs/terminus has been told to fail its health checks before the port closes. */
export function terminusDelay(app: App): number | undefined {
  const all = findProviders<{ gracefulShutdownTimeoutMs?: number }>(app, 'TERMINUS:MODULE_OPTIONS')
  return Math.max(0, ...all.map((options) => Number(options?.gracefulShutdownTimeoutMs ?? 0))) || undefined
}

/**
 * Terminus fails its checks and then sleeps in one of Nest's hooks, which now run after the port has closed. So the
 * checks fail from the start of the stop, and the stop's delay takes the place of the sleep.
 */
export function terminusChecks(app: App): Participant | undefined {
  const executors = findProviders<Hooked>(app, 'HealthCheckExecutor', 'TerminusModule')
  // It sleeps only when it is given the name of a signal. Before version 12, a service of its own does that.
  const hooks = executors.map((executor) => executor.beforeApplicationShutdown.bind(executor))
  const services = findProviders<Hooked>(app, 'GracefulShutdownService', 'TerminusModule')
  for (const sleeper of [...executors, ...services]) shadow(sleeper, 'beforeApplicationShutdown', () => {})
  return hooks.length > 0
    ? { name: 'terminus', onDrain: () => Promise.all(hooks.map((hook) => hook())) }
    : undefined
}
