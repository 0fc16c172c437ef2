// The one place where the ledger's SQL meets libsql.
import type Database from 'libsql'

/** libsql binds no booleans. */
type Bound = string | number | null

export interface Statement {
  sql: string
  /** Without them, `sql` may be several statements, and has no outcome. */
  values?: Bound[]
  /** If so, its outcome is its rows. Otherwise it is the number of rows that it changed. */
  reads?: boolean
  /** These run only if it changed a row. */
  dependents?: Statement[]
}

export type Outcome = unknown[][] | number | undefined

export interface Connection {
  /** Tells it from others to the same file. */
  key: string
  file: string
  /** Runs once, when it opens. */
  setUp: string
}

export interface Request extends Connection {
  /** Without them, the connection closes. */
  statements?: Statement[]
  /** Whether they are one transaction. */
  atomic?: boolean
}

export type Engine = (request: Request) => Outcome[]

/** The keeper gets this function as text, so it may use nothing from outside itself. */
export function createEngine(Driver: typeof Database): Engine {
  type Open = { database: Database.Database; prepared: Map<string, Database.Statement> }
  const connections = new Map<string, Open>()

  // Methods, since a bundler that keeps names wraps each function in a helper of its own.
  const engine = {
    connect({ key, file, setUp }: Connection): Open {
      const open = { database: new Driver(file), prepared: new Map() }
      try {
        open.database.exec(setUp)
      } catch (error) {
        open.database.close()
        throw error
      }
      connections.set(key, open)
      return open
    },

    run(open: Open, { sql, values, reads, dependents = [] }: Statement): Outcome {
      if (!values) return void open.database.exec(sql)
      const statement = open.prepared.get(sql) || open.database.prepare(sql)
      open.prepared.set(sql, statement)
      if (reads) return statement.raw().all(values) as unknown[][]
      const { changes } = statement.run(values)
      if (changes > 0) for (const dependent of dependents) engine.run(open, dependent)
      return changes
    },
  }

  return (request) => {
    const { key, statements, atomic } = request
    if (!statements) {
      connections.get(key)?.database.close()
      connections.delete(key)
      return []
    }
    const open = connections.get(key) || engine.connect(request)
    // Unlike libsql's own transactions, this keeps the error when SQLite has rolled back, as on a full disk.
    if (atomic) open.database.exec('BEGIN IMMEDIATE')
    try {
      const outcomes = statements.map((statement) => engine.run(open, statement))
      if (atomic) open.database.exec('COMMIT')
      return outcomes
    } finally {
      if (atomic && open.database.inTransaction) open.database.exec('ROLLBACK')
    }
  }
}
