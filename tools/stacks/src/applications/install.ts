import { createHash } from 'node:crypto'
import { cpSync, mkdirSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { PROGRAMS } from '@shutdown/testing'
import { REPOSITORY, Site } from '../site.js'
import type { Application } from './list.js'

/** Installs and builds applications outside the repository, where they find none of its packages but core. */
export async function prepareApplications(applications: readonly Application[]): Promise<Site> {
  const isHeavy = applications.some((application) => application.isHeavy)
  const checkout = createHash('sha256').update(REPOSITORY).digest('hex').slice(0, 8)
  const copy = join(PROGRAMS, `applications-${checkout}-${isHeavy ? 'all' : 'light'}`)
  for (const path of ['applications', 'services/work.js', 'services/package.json'])
    cpSync(join(REPOSITORY, 'tools/stacks', path), join(copy, path), { recursive: true })

  const core = join(copy, 'node_modules/@shutdown/core')
  mkdirSync(join(core, '..'), { recursive: true })
  rmSync(core, { force: true })
  symlinkSync(join(REPOSITORY, 'packages/core'), core)

  const site = new Site(join(copy, 'applications'))
  await site.install([isHeavy ? '--prod=false' : '--prod'])
  for (const { build } of applications) await build?.(site)
  return site
}
