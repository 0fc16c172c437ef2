// Prints one of the tables.
import { parseArgs } from 'node:util'
import { APPLICATIONS } from './applications/list.js'
import { STACKS } from './stacks.js'
import { applicationsTable, stacksTable } from './tables.js'
import type { Service } from './trial.js'

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { applications: { type: 'boolean' }, logs: { type: 'boolean' } },
})

/** Arguments choose by a part of the name. */
function chosen<T extends Service>(all: T[]): T[] {
  const wanted = all.filter(({ name }) => new RegExp(positionals.join('|'), 'i').test(name))
  if (wanted.length === 0)
    throw new Error(`No such name. There are: ${all.map(({ name }) => name).join('; ')}`)
  return wanted
}

const { applications, logs } = values
console.log(
  await (applications ? applicationsTable(chosen(APPLICATIONS), logs) : stacksTable(chosen(STACKS), logs)),
)
