import type { Shutdown } from '@shutdown/express'
import type { Store } from '@shutdown/tasks'

/** Connects to the database at `address`. A service of your own needs only one of the three branches. */
export async function openStore(address: string, shutdown: Shutdown): Promise<Store> {
  if (/^mongodb(\+srv)?:/.test(address)) {
    const { default: mongoose } = await import('mongoose')
    const { mongodbStore } = await import('@shutdown/tasks/mongodb')
    shutdown.onClose('mongodb', () => mongoose.disconnect())
    await mongoose.connect(address)
    return mongodbStore(mongoose.connection)
  }

  if (/^postgres(ql)?:/.test(address)) {
    const { default: pg } = await import('pg')
    const { postgresStore } = await import('@shutdown/tasks/postgres')
    const pool = new pg.Pool({ connectionString: address })
    // Without a listener, an idle connection that breaks would crash the process.
    pool.on('error', (error) => shutdown.log.warn(`A PostgreSQL connection broke: ${error.message}`))
    shutdown.onClose('postgres', () => pool.end())
    return postgresStore(pool)
  }

  const { sqliteStore } = await import('@shutdown/tasks/sqlite')
  return sqliteStore(address.replace(/^(sqlite:(\/\/)?|file:(?!\/\/))/, ''))
}
