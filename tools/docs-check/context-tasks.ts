// What the fragments of docs/tasks.md may use, beside the names in context.ts.
import type { TaskKind } from '@shutdown/tasks'
import type { NodePgDatabase } from 'drizzle-orm/node-postgres'
import type { PgTable } from 'drizzle-orm/pg-core'
import type { Knex } from 'knex'
import type { Kysely } from 'kysely'
import type { DataSource } from 'typeorm'

/** Prisma generates its types from a schema. The tests run the fragment with a generated client. */
interface PrismaTransaction {
  $queryRawUnsafe(sql: string, ...values: unknown[]): Promise<unknown>
  invoices: { create(row: { data: { month: string } }): Promise<unknown> }
}

declare global {
  const drizzle: NodePgDatabase
  const invoices: PgTable
  const knex: Knex
  const kysely: Kysely<{ invoices: { month: string } }>
  const dataSource: DataSource
  const prisma: { $transaction(work: (tx: PrismaTransaction) => Promise<void>): Promise<void> }

  const year: TaskKind<string[]>
  function summarize(model: string, text: string, signal: AbortSignal): Promise<string>
}
