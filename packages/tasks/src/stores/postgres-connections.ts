import { hasMethods } from '@shutdown/core'
import type { ClientBase, CustomTypesConfig, Pool, PoolClient, PoolConfig } from 'pg'
import { STORE_TIMEOUT } from '../store.js'

/**
 * The app may have replaced any of pg's parsers, or asked for binary results, which come as Buffers.
 * So every statement selects text, which is the same in both forms.
 */
const AS_TEXT = { getTypeParser: () => String } as unknown as CustomTypesConfig

/** A serialization failure and a deadlock: the statement was rolled back, and can simply be sent again. */
const ROLLED_BACK = ['40001', '40P01']

/** The settings for a connection that a pool must never retire. */
export const LASTING: PoolConfig = { idleTimeoutMillis: 0, maxLifetimeSeconds: 0, maxUses: Infinity }

export function isPool(value: unknown): boolean {
  return hasMethods(value, 'connect') && typeof (value as Pool).totalCount === 'number'
}

export async function send(client: ClientBase, text: string, values?: unknown[]): Promise<unknown[][]> {
  return (await client.query({ text, values, rowMode: 'array', types: AS_TEXT })).rows
}

/** A pool with the settings of the app's, but none of its listeners. */
export function poolLike({ options, constructor: PoolClass }: Pool, settings: PoolConfig): Pool {
  const pool = new (PoolClass as new (config: PoolConfig) => Pool)({
    ...options,
    // pg hides the password from enumeration.
    password: options.password,
    min: 0,
    allowExitOnIdle: true,
    connectionTimeoutMillis: STORE_TIMEOUT,
    query_timeout: STORE_TIMEOUT,
    ...settings,
  })
  // A connection that breaks leaves the pool, and its query or the next one reports the outage.
  return pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}))
}

/**
 * A small pool made like the app's. In the app's own, a renewal could wait behind slow requests until the lease
 * ran out, and a handler that holds the last client would wait for ever on its checkpoint.
 */
export class Connections {
  readonly #connect: () => Pool
  #pool: Pool | undefined

  /** `onEnd` is called when one of its connections has ended. */
  constructor(model: Pool, settings: PoolConfig, onEnd: () => void = () => {}) {
    this.#connect = () =>
      poolLike(model, settings)
        // Apps set their role, or other settings, in this event.
        .on('connect', (client) => model.emit('connect', client))
        .on('remove', onEnd)
  }

  query(text: string, values?: unknown[]): Promise<unknown[][]> {
    return this.use((client) => send(client, text, values))
  }

  async use<T>(work: (client: PoolClient) => Promise<T>): Promise<T> {
    this.#pool ??= this.#connect()
    const client = await this.#pool.connect()
    for (;;) {
      try {
        const answer = await work(client)
        client.release()
        return answer
      } catch (error) {
        if (ROLLED_BACK.includes((error as { code: string }).code)) continue
        client.release(true)
        throw error
      }
    }
  }

  async close(): Promise<void> {
    const pool = this.#pool
    this.#pool = undefined
    await pool?.end()
  }
}

/**
 * The process that the client believes it talks to, from a member that pg does not document. A pooler such as
 * PgBouncer gives a number of its own making, so this differs from `pg_backend_pid()` behind one. If pg should drop
 * the member, every connection counts as pooled, which is slower to show a death and just as safe.
 */
export function announcedPid(client: ClientBase): number {
  return (client as { processID?: number | null }).processID ?? 0
}
