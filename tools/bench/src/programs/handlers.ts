// What a request to `hello.ts` can do.
import type { IncomingMessage, ServerResponse } from 'node:http'
import { createRequire } from 'node:module'
import { join } from 'node:path'

interface Handler {
  /** Resolves to the text of the answer. */
  query?: () => Promise<string>
  /** Answers by itself. */
  respond?: (request: IncomingMessage, response: ServerResponse) => unknown
}

interface Next {
  prepare(): Promise<void>
  getRequestHandler(): NonNullable<Handler['respond']>
}

type Name = 'hello' | 'pg' | 'mongoose' | 'graphql' | 'next'

/** `source` is the address of the database, or the folder of the stacks suite's services. */
export const HANDLERS: Record<Name, (source: string) => Promise<Handler>> = {
  hello: async () => ({}),

  async pg(connectionString) {
    const pool = new (await import('pg')).Pool({ connectionString })
    return { query: async () => (await pool.query('SELECT $1::text AS text', ['hello'])).rows[0].text }
  },

  async mongoose(url) {
    const { default: mongoose } = await import('mongoose')
    await mongoose.connect(url)
    const Greeting = mongoose.model('Greeting', new mongoose.Schema({ text: String }))
    const { id } = await Greeting.create({ text: 'hello' })
    return { query: async () => String((await Greeting.findById(id))?.text) }
  },

  /** 30 rows of 10 fields, each with an async resolver. The query is parsed once, as in a server's cache. */
  async graphql() {
    const { buildSchema, execute, parse } = await import('graphql')
    const fields = Array.from({ length: 10 }, (_, index) => `field${index}`)
    const row = Object.fromEntries(fields.map((field) => [field, async () => 'hello']))
    const schema = buildSchema(
      `type Query { rows: [Row] } type Row { ${fields.map((field) => `${field}: String`)} }`,
    )
    const document = parse(`{ rows { ${fields} } }`)
    const rootValue = { rows: async () => Array(30).fill(row) }
    return { query: async () => JSON.stringify(await execute({ schema, document, rootValue })) }
  },

  /** A page of the stacks suite's app, with Express as its custom server. */
  async next(services) {
    const dir = join(services, 'next')
    const app: Next = createRequire(dir)('next')({ dir })
    await app.prepare()
    const handle = app.getRequestHandler()
    return { respond: (request, response) => handle(Object.assign(request, { url: '/orders' }), response) }
  },
}
