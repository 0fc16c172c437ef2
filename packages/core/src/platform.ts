import { parseDuration } from './input/duration.js'
import type { Duration } from './types.js'

export interface Limit {
  ms: number
  /** Where it came from, in words. */
  source: string
  /** The platform's own setting, which has to be raised along with ours. */
  grace?: string
  /** Neither the user nor the platform has stated it. */
  isGuess?: boolean
}

/** A variable in which a platform takes its grace period, and the most seconds that count. */
interface SecondsVariable {
  variable: string
  most: number
}

const DEFAULT: Limit = { ms: 25_000, source: 'default', grace: "your platform's grace period", isGuess: true }
const DOCKER: Limit = assumed('Docker', 9000, 'stop_grace_period or --stop-timeout')
const AZURE: SecondsVariable = { variable: 'WEBSITES_CONTAINER_STOP_TIME_LIMIT', most: 120 }
const RAILWAY: SecondsVariable = { variable: 'RAILWAY_DEPLOYMENT_DRAINING_SECONDS', most: 86_400 }
/** Whoever writes a smaller number with no unit means seconds. */
const SHORTEST_BARE = 500
const PM2_GRACE = 1600
const HOST_INITS = ['systemd', 'init']

/** The option, else `SHUTDOWN_TIMEOUT`, else the shortest that the platforms in sight allow. */
export function findLimit(option: Duration | undefined): Limit {
  if (option !== undefined) return { ms: parseLimit(option, 'timeout'), source: 'timeout option' }
  // SvelteKit reads the same variable, in seconds.
  const variable = process.env.SHUTDOWN_TIMEOUT?.trim().replace(/^[\d.]+$/, (n) =>
    +n < SHORTEST_BARE ? `${n}s` : n,
  )
  if (variable) return { ms: parseLimit(variable, 'SHUTDOWN_TIMEOUT'), source: 'SHUTDOWN_TIMEOUT' }
  return platformLimits().sort((a, b) => a.ms - b.ms)[0] ?? (inContainer() ? DOCKER : DEFAULT)
}

export function onKubernetes(): boolean {
  return Boolean(process.env.KUBERNETES_SERVICE_HOST)
}

export function underPm2(): boolean {
  return Boolean(process.env.pm_id)
}

function parseLimit(value: Duration, name: string): number {
  return parseDuration(value, name, { minimum: 1, bareMinimum: SHORTEST_BARE })
}

function platformLimits(): Limit[] {
  const { env } = process
  const onCloudRun = (env.K_SERVICE && !onKubernetes()) || env.CLOUD_RUN_JOB || env.CLOUD_RUN_WORKER_POOL
  const limits = [
    env.RENDER === 'true' && assumed('Render', 25_000, 'maxShutdownDelaySeconds'),
    onKubernetes() && assumed('Kubernetes', 25_000, 'terminationGracePeriodSeconds'),
    env.DYNO && assumed('Heroku', 25_000, "the dyno's grace period, where Heroku allows it"),
    env.ECS_CONTAINER_METADATA_URI_V4 && assumed('ECS', 25_000, "the container's stopTimeout"),
    onCloudRun && assumed('Cloud Run', 9000, 'the grace period, where Cloud Run allows it'),
    env.SUPERVISOR_ENABLED && assumed('supervisord', 9000, 'stopwaitsecs'),
    env.FLY_APP_NAME && assumed('Fly.io', 4500, 'kill_timeout in fly.toml'),
    env.NOMAD_ALLOC_ID && assumed('Nomad', 4500, "the task's kill_timeout"),
    (env.WEBSITE_SITE_NAME || env[AZURE.variable]) && azureLimit(),
    (env.RAILWAY_DEPLOYMENT_ID || env[RAILWAY.variable]) && railwayLimit(),
    underPm2() && pm2Limit(),
  ]
  return limits.filter((limit) => typeof limit === 'object')
}

/** For a platform that does not tell a process its grace period, so that we go by its default. */
function assumed(platform: string, ms: number, grace: string): Limit {
  return { ms, source: `${platform} default`, grace, isGuess: true }
}

/** For a grace period that is known. */
function justUnder(period: number, setting: string): Limit {
  return { ms: period - Math.min(period / 16, 500), source: setting, grace: setting }
}

function fromSeconds({ variable, most }: SecondsVariable): Limit | undefined {
  const seconds = Number(process.env[variable])
  return seconds > 0 ? justUnder(Math.min(seconds, most) * 1000, variable) : undefined
}

function azureLimit(): Limit {
  return fromSeconds(AZURE) ?? assumed('Azure App Service', 4500, AZURE.variable)
}

/**
 * No limit fits Railway's default of 0 s, and no line of the stop would be logged, so this speaks at start-up.
 * A short limit would only hurt those who set the period in Railway's settings, which we cannot see.
 */
function railwayLimit(): Limit {
  const limit = fromSeconds(RAILWAY)
  if (limit) return limit
  const problem = `Railway gives a stop 0 s unless ${RAILWAY.variable} is set`
  process.emitWarning(`${problem}: set it to a number, such as 30`, 'ShutdownWarning')
  return { ...DOCKER, source: `a guess: ${problem}`, grace: RAILWAY.variable }
}

function pm2Limit(): Limit {
  const period = [process.env.kill_timeout, pm2DaemonKillTimeout()].map(Number).find((ms) => ms > 0)
  return { ...justUnder(period ?? PM2_GRACE, "PM2's kill_timeout"), isGuess: !period }
}

/** Only the daemon's own `PM2_KILL_TIMEOUT` counts. Ours may come from a shell in which it was set later. */
function pm2DaemonKillTimeout(): string | undefined {
  const daemon = readIfThere(`${process.env.PM2_HOME}/pm2.pid`)
  return daemon && readIfThere(`/proc/${daemon}/environ`)?.match(/(?:^|\0)PM2_KILL_TIMEOUT=(\d+)/)?.[1]
}

/** `/.dockerenv` is no sign, as dev containers and CI have it too. */
function inContainer(): boolean {
  if (process.pid === 1) return true
  const init = process.ppid === 1 ? readIfThere('/proc/1/comm') : undefined
  return init !== undefined && !HOST_INITS.includes(init)
}

export function readIfThere(path: string): string | undefined {
  try {
    return process.getBuiltinModule('node:fs').readFileSync(path, 'utf8').trim()
  } catch {
    // Only Linux has /proc, and --permission may forbid it.
    return undefined
  }
}
