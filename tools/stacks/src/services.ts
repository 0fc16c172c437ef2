import { join } from 'node:path'
import { REPOSITORY, Site } from './site.js'

/** Installs the services of the stacks, and builds the one of Next.js. */
export async function prepareServices(env?: NodeJS.ProcessEnv): Promise<Site> {
  const site = new Site(join(REPOSITORY, 'tools/stacks/services'), env)
  await site.install()
  await site.run(['node', 'node_modules/next/dist/bin/next', 'build', 'next'])
  return site
}
