// Earlier releases, from the repository's history.
import { execFileSync, spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { available } from '@shutdown/testing'

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url))

export function hasRelease(commit: string): boolean {
  const found = spawnSync('git', ['cat-file', '-e', commit], { cwd: ROOT }).status === 0
  return available(found, `Commit ${commit}`, 'run the tests in a clone with its history')
}

/** Writes the sources of core and tasks to `packages/` in the folder. */
export function unpackRelease(commit: string, folder: string): void {
  const input = execFileSync('git', ['archive', commit, 'packages/core/src', 'packages/tasks/src'], {
    cwd: ROOT,
    maxBuffer: Infinity,
  })
  execFileSync('tar', ['-x'], { cwd: folder, input })
}
