import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { type Child, freePort, startNode } from '@shutdown/testing'
import { LOOPBACK } from '@shutdown/testing/clients'
import { run, without } from './run.js'
import { manifestOf, PUBLIC } from './workspace.js'

/** The GitHub repository that the trial release claims to come from. */
export const REPOSITORY = 'owner/name'

/** The programs that talk to a registry during a release. */
export const CLIENTS = ['npm', 'pnpm'] as const

/** A Verdaccio on loopback that holds the scope by itself, and passes on everything else. */
export class LocalRegistry implements AsyncDisposable {
  readonly url: string
  readonly #folder: string
  readonly #server: Child

  static async start(folder: string, verdaccio: string): Promise<LocalRegistry> {
    mkdirSync(folder)
    const upstream = (await run(folder, ['npm', 'config', 'get', 'registry'])).trim()
    const registry = new LocalRegistry(folder, verdaccio, await freePort(), upstream)
    await registry.#server.waitFor('http address', 60_000)
    return registry
  }

  private constructor(folder: string, verdaccio: string, port: number, upstream: string) {
    this.url = `http://${LOOPBACK}:${port}/`
    this.#folder = folder
    const config = {
      listen: `${LOOPBACK}:${port}`,
      storage: 'storage',
      web: { enable: false },
      uplinks: { upstream: { url: upstream } },
      packages: {
        '@shutdown/*': { access: '$all', publish: '$all' },
        '**': { access: '$all', proxy: 'upstream' },
      },
    }
    // JSON is YAML too.
    writeFileSync(join(folder, 'config.yaml'), JSON.stringify(config))
    const args = ['--config', 'config.yaml']
    this.#server = startNode(verdaccio, { cwd: folder, args })
  }

  /** Runs the real release script in a clone, where it can reach this registry and no other. */
  async release(clone: string): Promise<void> {
    for (const name of PUBLIC) {
      const { publishConfig = {} } = manifestOf(clone, 'packages', name)
      if (Object.keys(publishConfig).some((key) => key.endsWith('registry')))
        throw new Error(`Refusing to publish: ${name} names a registry of its own`)
    }
    const env = this.confinement()
    for (const client of CLIENTS) {
      const target = (await run(clone, [client, 'config', 'get', '@shutdown:registry'], env)).trim()
      if (target !== this.url) throw new Error(`Refusing to publish: ${client} would send it to ${target}`)
    }
    await run(clone, ['npm', 'run', 'release', '--', REPOSITORY], env)
  }

  /**
   * An environment with none of the user's npm settings or tokens. Requests to any other host go to a proxy on
   * a port where nothing can listen, so they fail before they leave the machine.
   */
  confinement(): NodeJS.ProcessEnv {
    const userconfig = join(this.#folder, 'npmrc')
    // npm does not publish without a token, and this registry accepts any.
    const token = `${this.url.replace('http:', '')}:_authToken=none`
    writeFileSync(userconfig, `${token}\n@shutdown:registry=${this.url}\n`)
    const settings = Object.entries({
      userconfig,
      registry: this.url,
      proxy: `http://${LOOPBACK}:0`,
      https_proxy: `http://${LOOPBACK}:0`,
      noproxy: LOOPBACK,
      fetch_retries: '0',
    })
    return {
      ...without(/^(p?npm_|node_auth_|actions_id_token_|\w+_proxy$)/i),
      XDG_CONFIG_HOME: this.#folder,
      npm_config_globalconfig: '/dev/null',
      // pnpm publishes by itself, and does not read npm's variables.
      ...Object.fromEntries(
        CLIENTS.flatMap((client) => settings.map(([name, value]) => [`${client}_config_${name}`, value])),
      ),
    }
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#server[Symbol.asyncDispose]()
  }
}
