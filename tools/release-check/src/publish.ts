// Publishes the packages of the checkout in which it is run. Its argument is their GitHub repository, as OWNER/NAME.
import { execFileSync, spawnSync } from 'node:child_process'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { publishedFiles } from './published-files.js'

const git = (...args: string[]): string => execFileSync('git', args, { encoding: 'utf8' }).trim()

const repository = process.argv[2] ?? ''
if (!/^[\w-]+\/[\w.-]+$/.test(repository)) {
  throw new Error(`Give the GitHub repository as OWNER/NAME, not ${JSON.stringify(repository)}`)
}
if (git('status', '--porcelain')) throw new Error('Commit first: the published READMEs link to the commit')

const source = { repository, commit: git('rev-parse', 'HEAD') }
const files = readdirSync('packages').flatMap((name) => publishedFiles(`packages/${name}`, source))
const originals = files.map(({ path }) => ({ path, content: readFileSync(path) }))

// The packages have been built, and their `prepack` would do so again.
const env = { ...process.env, pnpm_config_ignore_scripts: 'true' }
// Ctrl-C ends the release below, and this process stays to put the files back.
process.on('SIGINT', () => {})
try {
  for (const { path, content } of files) writeFileSync(path, content)
  process.exitCode =
    spawnSync('npm', ['run', 'changeset', '--', 'publish'], { stdio: 'inherit', env }).status ?? 1
} finally {
  for (const { path, content } of originals) writeFileSync(path, content)
}
