// Runs the code of docs/tasks.md as it stands there.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { hasPostgres, startPostgres } from '@shutdown/testing/databases'
import { buildSync } from 'esbuild'
import pg from 'pg'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { snippetsOf } from '../src/snippets.js'
import { start } from './support.js'

const PACKAGE = join(import.meta.dirname, '..')
const snippets = new Map(snippetsOf('docs/tasks.md').map(({ heading, code }) => [heading, code]))

const BASE = `
  import { createShutdown } from '@shutdown/core'
  const shutdown = createShutdown()
  const say = (value) => console.log('said ' + JSON.stringify(value))`

const IN_MEMORY = `
  import { createTasks } from '@shutdown/tasks'
  import { sqliteStore } from '@shutdown/tasks/sqlite'
  const tasks = createTasks(shutdown, { store: sqliteStore(':memory:') })`

/** Resolves to what the program gave to `say`. */
async function run(source, env?) {
  await using program = await start(`${BASE}\n${source}\nawait shutdown.stop(); process.exit()`, env)
  const { child } = program
  expect((await child.exited).code, child.output).toBe(0)
  return [...child.stdout.matchAll(/^said (.*)$/gm)].map(([, json]) => JSON.parse(json))
}

test("a refused model is not asked again, and a rate limit's Retry-After is obeyed", async () => {
  const said = await run(`${IN_MEMORY}
    const calls = []
    async function summarize(model) {
      calls.push([model, performance.now()])
      if (model === 'large') throw Object.assign(new Error('too long'), { status: 400 })
      if (calls.length > 2) return 'short'
      throw Object.assign(new Error('slow down'), { status: 429, headers: new Headers({ 'Retry-After': '1' }) })
    }
    ${snippets.get('Steps that fail or hang')}
    const summary = tasks.client('summary')
    say(await summary.result((await summary.start('long')).id))
    say(calls.map(([model]) => model))
    say(calls[2][1] - calls[1][1])`)
  expect(said.slice(0, 2)).toEqual(['short', ['large', 'small', 'small']])
  expect(said[2]).toBeGreaterThan(990)
})

test('cancel and retry act on one task, and the two functions on the whole family', async () => {
  const said = await run(`${IN_MEMORY}
    const runs = []
    let ready = false
    const report = tasks.define('report', {
      async run({ month }, { signal }) {
        runs.push(month)
        if (month === 'june' && !ready) await new Promise((end) => signal.addEventListener('abort', end))
        return month
      },
    })
    ${snippets.get('Waiting for another task')}
    ${snippets.get('Cancelling and retrying a parent')}
    const months = ['may', 'june']
    const statuses = () => Promise.all(['y', 'y may', 'y june'].map(async (id) => (await tasks.get(id)).status))
    await year.start(months, { id: 'y' })
    while (runs.length < 2) await new Promise(setImmediate)
    await report.result('y may')
    await year.cancel('y')
    say(await statuses())
    await year.retry('y')
    await cancelYear('y', months)
    say(await statuses())
    await year.retry('y', { fromStart: true })
    say(await year.result('y').catch(({ cause }) => cause.code))
    ready = true
    await retryYear('y', months)
    say([await year.result('y'), runs])`)
  expect(said).toEqual([
    ['cancelled', 'done', 'running'],
    ['cancelled', 'done', 'cancelled'],
    'ERR_SHUTDOWN_TASK_CANCELLED',
    [
      ['may', 'june'],
      ['may', 'june', 'june'],
    ],
  ])
})

function generatePrismaClient(): string {
  // Inside this package, so that the client finds its dependencies.
  const folder = mkdtempSync(join(PACKAGE, '.snippets-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const schema = `
    generator client {
      provider = "prisma-client"
      output = "client"
    }
    datasource db {
      provider = "postgresql"
    }
    model invoices {
      month String @id
    }`
  writeFileSync(join(folder, 'schema.prisma'), schema)
  // Only migrations use the schema engine. Any path to it keeps Prisma from downloading one.
  const env = { ...process.env, CHECKPOINT_DISABLE: '1', PRISMA_SCHEMA_ENGINE_BINARY: process.execPath }
  const prisma = join(PACKAGE, 'node_modules/prisma/build/index.js')
  execFileSync(process.execPath, [prisma, 'generate'], { cwd: folder, env, stdio: 'pipe' })
  const [entry, outfile] = [join(folder, 'client/client.ts'), join(folder, 'client.mjs')]
  buildSync({
    entryPoints: [entry],
    outfile,
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
  })
  return outfile
}

/** How an app sets each library up. */
const SET_UPS = {
  pg: () => '',
  Drizzle: () => `
    import { drizzle as connect } from 'drizzle-orm/node-postgres'
    import { pgTable, text } from 'drizzle-orm/pg-core'
    const drizzle = connect(pool)
    const invoices = pgTable('invoices', { month: text() })`,
  Knex: () => `
    import connect from 'knex'
    const knex = connect({ client: 'pg', connection: process.env.DATABASE_URL })`,
  Kysely: () => `
    import { Kysely, PostgresDialect } from 'kysely'
    const kysely = new Kysely({ dialect: new PostgresDialect({ pool }) })`,
  TypeORM: () => `
    import { DataSource, EntitySchema } from 'typeorm'
    const entities = [new EntitySchema({ name: 'invoices', columns: { month: { type: 'text', primary: true } } })]
    const dataSource = await new DataSource({ type: 'postgres', url: process.env.DATABASE_URL, entities }).initialize()`,
  Prisma: () => `
    import { PrismaPg } from '@prisma/adapter-pg'
    import { PrismaClient } from ${JSON.stringify(generatePrismaClient())}
    const prisma = new PrismaClient({ adapter: new PrismaPg({ connectionString: process.env.DATABASE_URL }) })`,
}

describe.runIf(hasPostgres())('on PostgreSQL', () => {
  let server: Awaited<ReturnType<typeof startPostgres>>
  beforeAll(async () => {
    server = await startPostgres()
  })
  afterAll(() => server?.[Symbol.asyncDispose]())

  test.for(Object.keys(SET_UPS))('a task started with %s exists only if its invoice does', async (name) => {
    const [, imports, body] = /^((?:import .*\n)*)([\s\S]*)$/.exec(snippets.get(`With ${name}`))
    const source = `${snippets.get('PostgreSQL')}\n${SET_UPS[name]()}\n${imports}
      await pool.query("CREATE TABLE invoices (month text PRIMARY KEY CHECK (month <> 'never'))")
      const kind = tasks.define('report', { run: ({ month }) => month })
      // With an id, so that a second start has to read the first.
      const report = { start: (input, options) => kind.start(input, { ...options, id: input.month }).then(say) }
      async function order(month) { ${body} }
      await order('never').catch(() => say('rolled back'))
      await order("may's $1 ?")
      say(await kind.result("may's $1 ?"))
      say((await pool.query('DELETE FROM invoices')).rowCount)
      await order("may's $1 ?")
      say((await kind.list()).length)`
    expect(await run(source, { DATABASE_URL: await server.createDatabase() })).toEqual([
      { id: 'never', created: true },
      'rolled back',
      { id: "may's $1 ?", created: true },
      "may's $1 ?",
      1,
      { id: "may's $1 ?", created: false },
      1,
    ])
  })

  test("when every connection breaks, a task goes on with the pool's listener, and resumes without", async () => {
    const program = (setUp) => `${setUp}
      const report = tasks.define('report', {
        async run(_, { step, attempt }) {
          await step('query', async () => {
            const broken = new Promise((resolve) => pool.once('remove', resolve))
            await pool.query('SELECT 1')
            console.log('queried')
            if (attempt === 1) await broken
          })
          return step('after', () => attempt)
        },
      })
      await report.start(null, { id: 'a' })
      say(await report.result('a').catch(({ code }) => code))`

    async function breakUnder(setUp, DATABASE_URL) {
      await using service = await start(`${BASE}\n${program(setUp)}`, { DATABASE_URL })
      await service.child.waitFor('queried')
      const admin = new pg.Client(DATABASE_URL)
      await admin.connect()
      await admin.query(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity
        WHERE datname = current_database() AND pid <> pg_backend_pid()`)
      await admin.end()
      return { code: (await service.child.exited).code, stdout: service.child.stdout }
    }

    const setUp = snippets.get('PostgreSQL')
    expect(await breakUnder(setUp, await server.createDatabase())).toEqual({
      code: 0,
      stdout: 'queried\nsaid 1\n',
    })
    const DATABASE_URL = await server.createDatabase()
    expect((await breakUnder(setUp.replace(/^pool\.on.*/m, ''), DATABASE_URL)).code).toBe(1)
    expect(await run(program(setUp), { DATABASE_URL })).toEqual([2])
  })
})
