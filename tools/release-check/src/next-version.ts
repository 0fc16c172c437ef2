// Turns the changesets that are waiting into the next version, and into its section of CHANGELOG.md.
import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'

const read = (path: string): string => readFileSync(path, 'utf8')

const sections = readdirSync('.changeset')
  .filter((name) => name.endsWith('.md'))
  .map((name) => {
    const [, head = '', text = ''] = /^---\n(.*?)\n---\n(.*)$/s.exec(read(`.changeset/${name}`)) ?? []
    const packages = head.match(/@shutdown\/\w+/g)
    if (!packages) throw new Error(`.changeset/${name} names no package`)
    return `### ${packages.join(', ')}\n\n${text.trim()}\n`
  })
if (sections.length === 0) throw new Error('No changeset is waiting: run `npm run changeset` first')

execFileSync('npm', ['run', 'changeset', '--', 'version'], { stdio: 'inherit' })
const { version } = JSON.parse(read('packages/core/package.json'))
const [title, ...earlier] = read('CHANGELOG.md').split(/^(?=## )/m)
writeFileSync(
  'CHANGELOG.md',
  `${[`${title?.trim()}\n`, `## ${version}\n`, ...sections].join('\n')}${earlier[0] ? '\n' : ''}${earlier.join('')}`,
)
