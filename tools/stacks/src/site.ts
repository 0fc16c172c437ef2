import { readFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { Child } from '@shutdown/testing'

export const REPOSITORY: string = join(import.meta.dirname, '../../..')

/** Nothing may be sent anywhere but to the collector. OpenTelemetry's detectors would ask the clouds' metadata hosts. */
const NO_TELEMETRY = {
  NEXT_TELEMETRY_DISABLED: '1',
  DD_INSTRUMENTATION_TELEMETRY_ENABLED: 'false',
  DD_REMOTE_CONFIGURATION_ENABLED: 'false',
  DD_CRASHTRACKING_ENABLED: 'false',
  DD_RUNTIME_METRICS_ENABLED: 'false',
  DD_FEATURE_FLAGS_ENABLED: 'false',
  OTEL_NODE_RESOURCE_DETECTORS: 'none',
  OTEL_METRICS_EXPORTER: 'none',
  OTEL_LOGS_EXPORTER: 'none',
  PM2_DISABLE_VERSION_CHECK: '1',
  NO_UPDATE_CHECK: '1',
  npm_config_update_notifier: 'false',
}

/** A developer's own keys and endpoints must not reach the services. */
const INHERITED_SETTINGS = /^(DD|OTEL|SENTRY|APOLLO|PM2|KEYMETRICS)_/

export type Command = [program: string, ...args: string[]]

/** A folder in which services are installed, and the environment in which they run. */
export class Site {
  readonly folder: string
  readonly env: NodeJS.ProcessEnv

  constructor(folder: string, env: NodeJS.ProcessEnv = {}) {
    const inherited = Object.keys(process.env).filter((name) => INHERITED_SETTINGS.test(name))
    this.folder = folder
    this.env = {
      ...Object.fromEntries(inherited.map((name) => [name, undefined])),
      ...NO_TELEMETRY,
      NODE_ENV: 'production',
      PATH: [dirname(process.execPath), process.env.PATH].join(delimiter),
      ...env,
    }
  }

  /** Installs what the lockfile in `subfolder` names, with the pnpm that the `package.json` in `owner` names. */
  install(flags: string[] = [], subfolder = '.', owner: string = REPOSITORY): Promise<void> {
    const { packageManager } = JSON.parse(readFileSync(join(owner, 'package.json'), 'utf8'))
    const pnpm = String(packageManager).replace(/\+.*/, '')
    return this.run(['npx', '-y', pnpm, 'install', '--frozen-lockfile', ...flags], subfolder)
  }

  async run([program, ...args]: Command, subfolder = '.'): Promise<void> {
    await using child = new Child(program, { args, env: this.env, cwd: join(this.folder, subfolder) })
    if ((await child.exited).code !== 0)
      throw new Error(`${program} ${args.join(' ')} failed:\n${child.output}`)
  }
}
