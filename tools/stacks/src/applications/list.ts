import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { eventually } from '@shutdown/testing'
import { call, LOOPBACK } from '@shutdown/testing/clients'
import type { Site } from '../site.js'
import type { Scene, Service, Work } from '../trial.js'
import { background, logs, request } from '../work.js'
import { mail, slowDownload, slowUpload } from './clients.js'
import { ghost } from './ghost.js'
import { startTelegram } from './telegram.js'

/** A program from npm, as its own guide runs it. It gets the preload and no change to its code. */
export interface Application extends Service {
  /** It takes too long to install or to start for CI. */
  isHeavy?: boolean
  /** Runs once, after the install. */
  build?(site: Site): Promise<void>
}

const FILE_SIZE = 32 * 2 ** 20
const PACKAGE = {
  name: 'order',
  'dist-tags': { latest: '1.0.0' },
  versions: { '1.0.0': { name: 'order', version: '1.0.0', dist: { tarball: 'order-1.0.0.tgz' } } },
  _attachments: { 'order-1.0.0.tgz': { data: btoa('An order') } },
}

function cleanUp({ collector }: Scene): Work {
  return { 'its clean-up': () => collector.saved('clean-up') }
}

async function requestAndCleanUp(scene: Scene): Promise<Work> {
  return { ...(await request(scene)), ...cleanUp(scene) }
}

const egg: Application = {
  name: 'Egg',
  isHeavy: true,
  command: ['node', 'egg/start.js'],
  env: ({ home }) => ({ EGG_HOME: home }),
  ready: 'egg started',
  begin: async (scene) => ({
    ...(await request(scene)),
    "the workers' clean-up": () => [1, 2].every((id) => scene.collector.saved(`worker ${id}`)),
    "the agent's clean-up": () => scene.collector.saved('agent'),
  }),
}

export const APPLICATIONS: Application[] = [
  ghost,
  egg,
  {
    ...egg,
    name: 'Egg on Kubernetes',
    env: ({ home }) => ({ EGG_HOME: home, KUBERNETES_SERVICE_HOST: LOOPBACK }),
  },
  {
    name: 'Node-RED',
    isHeavy: true,
    command: ['node', 'node_modules/node-red/red.js', '--settings', 'node-red/settings.cjs'],
    ready: 'Started flows',
    begin: async (scene) => ({ ...(await request(scene)), 'its clean-up': logs(scene, 'cleaned up') }),
  },
  {
    name: 'Verdaccio',
    isHeavy: true,
    command: ({ port }) => [
      'node',
      'node_modules/verdaccio/bin/verdaccio',
      '--config=verdaccio.yaml',
      `--listen=${LOOPBACK}:${port}`,
    ],
    env: ({ home }) => ({ VERDACCIO_STORAGE_PATH: home }),
    ready: 'http address',
    begin: (scene) => slowUpload(scene, 'PUT', '/order', PACKAGE),
  },
  {
    name: 'Nitro',
    isHeavy: true,
    build: (site) => site.run(['../node_modules/.bin/nitro', 'build'], 'nitro'),
    command: ['node', 'nitro/.output/server/index.mjs'],
    env: () => ({ HOST: LOOPBACK }),
    ready: 'Listening on',
    begin: requestAndCleanUp,
  },
  {
    name: 'SvelteKit',
    isHeavy: true,
    build: (site) => site.run(['../node_modules/.bin/vite', 'build'], 'sveltekit'),
    command: ['node', 'sveltekit/build/index.js'],
    // SvelteKit reads this variable too, in seconds.
    env: () => ({ HOST: LOOPBACK, SHUTDOWN_TIMEOUT: '30' }),
    ready: 'Listening on',
    begin: requestAndCleanUp,
  },
  {
    name: 'pm2-runtime',
    command: ['node', 'node_modules/pm2/bin/pm2-runtime', 'pm2-app.js'],
    // By default PM2 kills after 1.6 s, which is less than this work takes.
    env: () => ({ PM2_KILL_TIMEOUT: '9000' }),
    begin: requestAndCleanUp,
  },
  {
    name: 'json-server',
    setUp: ({ home }) => writeFileSync(join(home, 'db.json'), '{ "orders": [] }'),
    command: ({ port, home }) => [
      'node',
      'node_modules/json-server/lib/cli/bin.js',
      join(home, 'db.json'),
      `--host=${LOOPBACK}`,
      `--port=${port}`,
    ],
    ready: 'Home',
    async begin(scene) {
      // It logs its address before it listens.
      await eventually(() => call(scene.port, '/orders'))
      return {
        ...(await slowUpload(scene, 'POST', '/orders', { item: 'book' })),
        'its write to disk': () => readFileSync(join(scene.home, 'db.json'), 'utf8').includes('book'),
      }
    },
  },
  {
    name: 'serve',
    setUp: ({ home }) => writeFileSync(join(home, 'film.mp4'), Buffer.alloc(FILE_SIZE)),
    command: ({ port, home }) => [
      'node',
      'node_modules/serve/build/main.js',
      home,
      `--listen=tcp://${LOOPBACK}:${port}`,
      '--no-clipboard',
    ],
    ready: 'Accepting connections',
    begin: (scene) => slowDownload(scene, '/film.mp4', FILE_SIZE),
  },
  {
    name: 'smtp-server',
    command: ['node', 'smtp-server.js'],
    begin: async (scene) => ({ ...(await mail(scene)), ...cleanUp(scene) }),
  },
  {
    name: 'Telegraf',
    setUp: startTelegram,
    command: ['node', 'telegraf.js'],
    async begin(scene) {
      await scene.service.waitFor('began message')
      return { 'a reply': () => scene.collector.saved('reply'), ...cleanUp(scene) }
    },
  },
  {
    name: 'piscina',
    command: ['node', 'piscina.js'],
    begin: async (scene) => ({
      'a running job': await background(scene, 'running job'),
      'a queued job': () => scene.collector.saved('queued job'),
      ...cleanUp(scene),
    }),
  },
]
