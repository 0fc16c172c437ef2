import { beforeAll, test } from 'vitest'
import { prepareApplications } from '../dist/applications/install.js'
import { APPLICATIONS } from '../dist/applications/list.js'
import type { Site } from '../dist/site.js'
import { compare, verdict } from '../dist/trial.js'

const applications = APPLICATIONS.filter(({ isHeavy }) => !isHeavy || process.env.HEAVY_APPLICATIONS)

let site: Site
beforeAll(async () => {
  site = await prepareApplications(applications)
}, 900_000)

test.concurrent.for(applications)(
  '$name loses nothing under the preload, and keeps its exit code',
  { timeout: 400_000 },
  async (application, { expect }) => {
    const { without, withLibrary } = await compare(application, site)
    const { lost, exit, output } = withLibrary
    // One that the signal simply kills has no exit code of its own.
    const ownExit = without.exit === 'SIGTERM' ? 0 : without.exit
    expect({ lost, exit }, output).toEqual({ lost: [], exit: ownExit })
    expect(verdict(withLibrary), output).toBe('stopped cleanly')
    // The trial can tell: work is lost where there is no stop, and kept by a stop of the application's own.
    expect(without[without.exit === 'SIGTERM' ? 'lost' : 'kept'], without.output).not.toEqual([])
  },
)
