import { type Shutdown, shadow } from '@shutdown/core'
import {
  type App,
  type Callback,
  type CronJob,
  findProviders,
  methodNames,
  wrapCronJob,
  wrapTimer,
} from './internals.js'

/** The public registry of @nestjs/schedule, which holds both the decorators' jobs and those added by hand. */
interface SchedulerRegistry {
  addCronJob(name: string, job: CronJob): void
  addInterval(name: string, timer: unknown): void
  addTimeout(name: string, timer: unknown): void
  getCronJobs(): Map<string, CronJob>
  getIntervals(): string[]
  getTimeouts(): string[]
  getInterval(name: string): unknown
  getTimeout(name: string): unknown
}

/** Runs each tick of @nestjs/schedule in a scope, and none once the drain has begun. */
export function scopeScheduledJobs(app: App, shutdown: Shutdown): void {
  const [registry] = findProviders<SchedulerRegistry>(app, 'SchedulerRegistry')
  if (!registry) return
  const names = methodNames(app)

  // Not guard(): a call that it skips rejects, and cron would log that at each tick.
  const scoped = (name: string) => (tick: Callback) =>
    function (this: unknown, ...args: unknown[]): unknown {
      if (shutdown.state !== 'running') return undefined
      return shutdown.scope(names.get(tick) ?? name).run(() => tick.apply(this, args))
    }
  function addCronJob(name: string, job: CronJob): void {
    wrapCronJob(job, scoped(name))
    // Each tick sets the next timer, which would keep the request that added the job busy for ever.
    shadow(job, 'start', (start) => shutdown.detach(start))
  }
  const addTimer = (name: string, timer: unknown): void => wrapTimer(timer, scoped(name))

  for (const [name, job] of registry.getCronJobs()) addCronJob(name, job)
  for (const name of registry.getIntervals()) addTimer(name, registry.getInterval(name))
  for (const name of registry.getTimeouts()) addTimer(name, registry.getTimeout(name))
  const adders = { addCronJob, addInterval: addTimer, addTimeout: addTimer }
  for (const method of ['addCronJob', 'addInterval', 'addTimeout'] as const) {
    shadow(registry, method, (register, args) => {
      register(...args)
      Reflect.apply(adders[method], undefined, args)
    })
  }
}
