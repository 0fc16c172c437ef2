import { once } from 'node:events'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { basename, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { Child, freePort, startNode, tempFolder } from '@shutdown/testing'
import { Load } from '@shutdown/testing/clients'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { Consumer, FORMS, lockedVersions, TEMPLATE } from '../src/consumer.js'
import { installPrograms, type Programs } from '../src/programs.js'
import { CLIENTS, LocalRegistry, REPOSITORY } from '../src/registry.js'
import { run } from '../src/run.js'
import { commitAll, freshClone, git, manifestOf, PUBLIC, ROOT } from '../src/workspace.js'

const scratch = tempFolder()
const clone = join(scratch.path, 'clone')
const tarball = (name) => join(clone, 'packed', `shutdown-${name}.tgz`)
const QUICKLY = ['--prefer-offline', '--no-audit']
let commit: string
let programs: Programs
let registry: LocalRegistry

beforeAll(async () => {
  commit = await freshClone(clone)
  const installed = installPrograms(join(scratch.path, 'programs'))
  ;[programs] = await Promise.all([installed, run(clone, ['npm', 'run', 'pack'])])
  registry = await LocalRegistry.start(join(scratch.path, 'registry'), programs.verdaccio)
})

afterAll(async () => {
  await registry?.[Symbol.asyncDispose]()
  scratch[Symbol.dispose]()
})

describe.concurrent.for(PUBLIC)('the tarball of %s', (name) => {
  test('holds the licence, the README, the build and its command, and nothing else', async () => {
    const files = (await run(clone, ['tar', '-tzf', tarball(name)])).trim().split('\n')
    const topLevel = new Set(files.map((file) => file.split('/')[1]))
    const commands = Object.values(manifestOf(clone, 'packages', name).bin ?? {}).map((file) =>
      basename(file),
    )
    expect(topLevel).toEqual(new Set(['LICENSE', 'README.md', 'dist', 'package.json', ...commands]))
    const licence = await run(clone, ['tar', '-xzOf', tarball(name), 'package/LICENSE'])
    expect(licence).toBe(readFileSync(join(ROOT, 'LICENSE'), 'utf8'))
  })

  test('passes publint', () => run(ROOT, ['publint', '--strict', tarball(name)]))

  test('passes attw', () => run(ROOT, ['attw', tarball(name)]))
})

test.for(CLIENTS)('in the trial release, %s cannot reach a registry other than its own', async (client) => {
  let requests = 0
  const decoy = createServer((_, response) => response.end(`{ "requests": ${++requests} }`))
  await once(decoy.listen(0, 'localhost'), 'listening')
  const ping = (env?) =>
    run(scratch.path, [client, 'ping', `--registry=http://localhost:${decoy.address().port}`], env)
  try {
    await expect(ping(registry.confinement())).rejects.toThrow(/ECONNREFUSED|error sending request/)
    expect(requests).toBe(0)
    await ping()
    expect(requests).toBeGreaterThan(0)
  } finally {
    decoy.close()
  }
})

const NPM = 'tarballs, by npm'
const RELEASE = 'a registry after a release, by npm'

/** pnpm refuses an install script that it has not been told about. These come with the queue clients. */
const NO_BUILDS = { 'msgpackr-extract': false, protobufjs: false }

const INSTALLS: Record<string, (consumer: Consumer) => Promise<unknown>> = {
  [NPM]: ({ folder }) => run(folder, ['npm', 'install', ...QUICKLY, ...PUBLIC.map(tarball)]),

  'tarballs, by pnpm': (consumer) => {
    consumer.write('pnpm-workspace.yaml', { allowBuilds: NO_BUILDS })
    return run(consumer.folder, ['pnpm', 'add', '--prefer-offline', ...PUBLIC.map(tarball)])
  },

  'a git URL, by pnpm': (consumer) => {
    // pnpm installs the whole workspace anew for each package that it builds, so the others come as tarballs.
    const fromGit = ['core', 'express']
    const url = (name) => `git+${pathToFileURL(clone)}#${commit}&path:/packages/${name}`
    const allowBuilds = Object.fromEntries(fromGit.map((name) => [`@shutdown/${name}@${url(name)}`, true]))
    consumer.write('pnpm-workspace.yaml', { allowBuilds: { ...NO_BUILDS, ...allowBuilds } })
    const sources = PUBLIC.map((name) => (fromGit.includes(name) ? url(name) : tarball(name)))
    return run(consumer.folder, ['pnpm', 'add', '--prefer-offline', ...sources])
  },

  [RELEASE]: async ({ folder }) => {
    writeFileSync(join(clone, '.changeset/trial.md'), `---\n'@shutdown/core': patch\n---\n\nA trial.\n`)
    await run(clone, ['npm', 'run', 'next-version'])
    await commitAll(clone)
    await registry.release(clone)
    writeFileSync(join(folder, '.npmrc'), `@shutdown:registry=${registry.url}\n`)
    // Core has to come by itself, as the peer of the others.
    const names = PUBLIC.filter((name) => name !== 'core').map((name) => `@shutdown/${name}`)
    await run(folder, ['npm', 'install', ...QUICKLY, ...names])
  },
}

const consumers: Record<string, Consumer> = {}

/** Installs once, for whichever test asks first. */
async function installedFrom(source: string): Promise<Consumer> {
  if (!consumers[source]) {
    const consumer = new Consumer(join(scratch.path, source.replace(/\W+/g, '-')))
    await INSTALLS[source](consumer)
    await consumer.compile()
    consumers[source] = consumer
  }
  return consumers[source]
}

/** Runs the installed command, on a service that reads PORT. */
async function shutdownCheck({ folder }: Consumer, command: string[]) {
  const PORT = String(await freePort())
  const args = ['--json', '--url', `http://127.0.0.1:${PORT}/`, '--', ...command]
  const env = { PORT, NODE_PATH: undefined }
  await using check = new Child(join(folder, 'node_modules/.bin/shutdown-check'), { cwd: folder, args, env })
  const { code } = await check.exited
  return { code, result: JSON.parse(check.stdout) }
}

describe.for(Object.keys(INSTALLS))('installed from %s, and compiled as ESM and CommonJS', (source) => {
  let consumer: Consumer

  beforeAll(async () => {
    consumer = await installedFrom(source)
  })

  test('every other package has the version that is pinned', () => {
    expect(lockedVersions(consumer.folder)).toEqual(lockedVersions(TEMPLATE))
  })

  test('shutdown-check fails a service that does not stop cleanly', async () => {
    const { code, result } = await shutdownCheck(consumer, ['node', 'plain.cjs'])
    expect({ code, ...result }).toMatchObject({ code: 1, delivery: 'unhandled' })
    expect(result.requests.lost).toBeGreaterThan(0)
  })

  test.for([
    ['--import', 'plain.mjs'],
    ['--require', 'plain.cjs'],
  ])('shutdown-check passes that service with %s of the preload', async ([flag, file]) => {
    const { code, result } = await shutdownCheck(consumer, ['node', flag, '@shutdown/core/register', file])
    expect({ code, ...result }).toMatchObject({ code: 0, output: expect.stringContaining('stopped cleanly') })
  })

  test.for(['mjs', 'cjs'])(
    'a Nest service in a .%s file loses no request, and runs its hook once',
    async (extension) => {
      const { code, result } = await shutdownCheck(consumer, ['node', `nest.${extension}`])
      expect(code, JSON.stringify(result)).toBe(0)
      expect(result.output.match(/module destroyed/g)).toHaveLength(1)
    },
  )

  test.for(['mjs', 'cjs'])('every store and queue consumer loads in a .%s file', async (extension) => {
    const types = await run(consumer.folder, [process.execPath, `integrations.${extension}`])
    expect(types.trim().split(',')).toEqual(Array(8).fill('function'))
  })

  describe.for(Object.keys(FORMS))('as %s', (form) => {
    let file: string

    beforeAll(async () => {
      file = await FORMS[form](consumer)
    })

    test('a stop under load loses no request, and hands the task over', async () => {
      using data = tempFolder()
      await using service = startNode(file, { cwd: data.path })
      const ports = JSON.parse((await service.waitFor(/ports (.*)\n/))[1])
      const loads = ports.map((port) => new Load(port, '/').add(8))
      await Promise.all(loads.map((load) => load.reach(100)))

      const { code } = await service.stop()

      const tallies = await Promise.all(loads.map((load) => load.finished()))
      expect(tallies.map(({ lost }) => lost)).toEqual([[], [], [], []])
      expect(service.stdout).toMatch(/task interrupted\n.*resource closed\n/s)
      expect(code, service.output).toBe(0)
    })

    test('the watchdog ends a stop that is stuck in a loop', async () => {
      using data = tempFolder()
      await using service = startNode(file, {
        cwd: data.path,
        env: { STUCK: '1', SHUTDOWN_TIMEOUT: '500ms' },
      })
      await service.waitFor('ports')

      const { code } = await service.stop()

      expect(service.stderr).toMatch(/not stopped within the limit.*\n\s+at /)
      expect(code).toBe(1)
    })
  })
})

describe('in a CommonJS project', () => {
  let folder: string

  beforeAll(async () => {
    ;({ folder } = await installedFrom(NPM))
  })

  // The first mode ignores exports, and the second refuses to require() an ES module.
  test.concurrent.for(['commonjs', 'node16'])('TypeScript 5 compiles with --module %s', async (module) => {
    const options = `--strict --noEmit --skipLibCheck --esModuleInterop --experimentalDecorators --target es2022 --module ${module}`
    const sources = readdirSync(folder).filter((file) => file.endsWith('.cts'))
    await run(folder, [process.execPath, programs.typescript5, ...options.split(' '), ...sources])
  })

  test('a Jest suite with no configuration loads every entry point, stops an app, and exits', async () => {
    await using jest = startNode(programs.jest, {
      cwd: folder,
      args: ['--no-cache', '--runInBand'],
      env: { NODE_PATH: undefined },
    })
    expect((await jest.exited).code, jest.output).toBe(0)
    expect(jest.output).toMatch(/Tests: +\d+ passed/)
    expect(jest.output).not.toMatch(/did not exit|Warning/)
  })
})

describe('a release', () => {
  let installed: string

  beforeAll(async () => {
    installed = join((await installedFrom(RELEASE)).folder, 'node_modules/@shutdown')
  })

  test('gives every package the same version, and leaves the checkout as it was', async () => {
    const versions = new Set(PUBLIC.map((name) => manifestOf(installed, name).version))
    expect([...versions]).toEqual([expect.stringMatching(/^\d+\.\d+\.\d+$/)])
    expect(await git(clone, 'status', '--porcelain')).toBe('')
  })

  test('has its changes at the top of the changelog, above those of every earlier version', () => {
    const sections = readFileSync(join(clone, 'CHANGELOG.md'), 'utf8').split(/^## /m).slice(1)
    expect(sections[0]).toMatch(new RegExp(`^${manifestOf(installed, 'core').version}\n.*A trial`, 's'))
    expect(sections.at(-1)).toMatch(/^0\.1\.0\n/)
  })

  test.for(PUBLIC)('names the repository of %s, and its README links there', async (name) => {
    const home = `https://github.com/${REPOSITORY}`
    const repository = { type: 'git', url: `git+${home}.git`, directory: `packages/${name}` }
    expect(manifestOf(installed, name)).toMatchObject({ repository })

    const readme = readFileSync(join(installed, name, 'README.md'), 'utf8')
    expect(readme).toContain(`](${home}/blob/${(await git(clone, 'rev-parse', 'HEAD')).trim()}/docs/`)
    expect(readme).not.toContain('](.')
  })
})
