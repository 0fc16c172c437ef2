import { cpSync, existsSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { LOOPBACK } from '@shutdown/testing/clients'
import type { Site } from '../site.js'
import { logs } from '../work.js'
import { slowUpload } from './clients.js'
import type { Application } from './list.js'

const VERSION = '6.65.0'
const FOLDER = `ghost-${VERSION}`
const OWNER = { name: 'Owner', email: 'owner@example.com', password: 'kq7-Vn2x-Lw94', blogTitle: 'A blog' }

/** Ghost is no dependency: it is unpacked, and brings its own lockfile. It finds SQLite in the folder above. */
async function build(site: Site): Promise<void> {
  const folder = join(site.folder, FOLDER)
  if (!existsSync(join(folder, 'package.json'))) {
    mkdirSync(folder, { recursive: true })
    await site.run(['npm', 'pack', `ghost@${VERSION}`])
    await site.run(['tar', 'xzf', `${FOLDER}.tgz`, '-C', FOLDER, '--strip-components=1'])
  }
  await site.install(['--prod', '--no-optional', '--ignore-scripts'], FOLDER, folder)
}

export const ghost: Application = {
  name: 'Ghost',
  isHeavy: true,
  build,
  setUp: ({ home }, { folder }) => cpSync(join(folder, FOLDER, 'content'), home, { recursive: true }),
  command: ['env', '-C', FOLDER, 'node', 'index.js'],
  env: ({ port, home }) => ({
    // Only in production and development does Ghost look for updates and report to its directory.
    NODE_ENV: 'staging',
    privacy__useTinfoil: 'true',
    machinePayments__x402__enabled: 'false',
    sendWelcomeEmail: 'false',
    mail__transport: 'stub',
    url: `http://${LOOPBACK}:${port}`,
    server__port: String(port),
    paths__contentPath: home,
    database__client: 'better-sqlite3',
    database__connection__filename: join(home, 'ghost.db'),
  }),
  ready: 'Ghost booted',
  begin: async (scene) => ({
    ...(await slowUpload(scene, 'POST', '/ghost/api/admin/authentication/setup/', { setup: [OWNER] })),
    'its clean-up': logs(scene, 'Ghost has shut down'),
  }),
}
