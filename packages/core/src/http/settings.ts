import { check } from '../input/check.js'
import { parseDuration } from '../input/duration.js'
import { onKubernetes } from '../platform.js'
import type { StopContext } from '../types.js'
import { BalancerLag, type Delay, parentHasDelayed } from './delay.js'
import { Probes } from './probes.js'
import type { HttpOptions } from './types.js'

export const HTTP_OPTIONS: readonly string[] = ['delay', 'probes']

export interface HttpSettings {
  /** The delay, which counts from the first call. */
  lag(stop: StopContext): BalancerLag
  probes: Probes | undefined
}

/** Each is the option, else its variable, else the default. */
export function readHttpSettings({ delay, probes = probesFromEnvironment() }: HttpOptions): HttpSettings {
  const ms = delay === undefined ? delayFromEnvironment() : parseDuration(delay, 'delay')
  // A parent has the same environment, but cannot fail this process's readiness.
  const isServed = (): boolean =>
    ms !== 0 && delay === undefined && (ms === 'adaptive' || !probes) && parentHasDelayed()
  let lag: BalancerLag | undefined
  return {
    lag: (stop) => (lag ??= new BalancerLag(isServed() ? 0 : ms, stop)),
    probes: probes === false ? undefined : new Probes(probes === true ? {} : probes),
  }
}

function delayFromEnvironment(): Delay {
  const variable = process.env.SHUTDOWN_DELAY?.trim()
  if (variable) return parseDuration(variable, 'SHUTDOWN_DELAY', { bareMinimum: 100 })
  return onKubernetes() ? 'adaptive' : 0
}

function probesFromEnvironment(): NonNullable<HttpOptions['probes']> {
  const variable = process.env.SHUTDOWN_PROBES?.trim() ?? ''
  if (/^(|0|false|no|off)$/i.test(variable)) return false
  if (/^(1|true|yes|on)$/i.test(variable)) return true
  const [, ready, live] = /^(\/[^\s,]*)(?:[\s,]+(\/[^\s,]*))?$/.exec(variable) ?? []
  check(
    ready,
    'SHUTDOWN_PROBES',
    'true, false, or the ready and live paths, such as "/ready,/live"',
    variable,
  )
  return { ready, live }
}
