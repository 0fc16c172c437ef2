import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { checkArgument, hasMethods } from '@shutdown/core'
import type {
  ClientSession,
  Collection,
  CollectionOptions,
  Db,
  Document,
  Filter,
  MongoBulkWriteError,
} from 'mongodb'
import { hideAddress } from '../arguments.js'
import {
  CHANGING,
  type Change,
  FAILURE_MARK,
  FINISHED,
  FORMAT,
  type InsertInTransaction,
  type Json,
  type Query,
  type Row,
  STATUSES,
  STORE_TIMEOUT,
  type StepRecord,
  type Store,
  storedName,
  type Tally,
  type TaskKey,
  toStepRecord,
  UNFINISHED,
  VALUES,
  WAITING,
} from '../store.js'
import type { TaskStatus } from '../types.js'

/** The driver's `Db`, by its shape, so that any version of the driver fits. */
export interface MongoDb {
  readonly databaseName: string
  collection(name: string): unknown
}

/** `mongoose.connection`, or what `mongoose.createConnection()` returns. */
export interface MongooseConnection {
  readonly db?: MongoDb | undefined
  asPromise(): unknown
}

/** `batch` names the last update that changed the document. */
type TaskDocument = Omit<Row, 'id'> & { _id: string; batch?: string }

/** A write that is sent again leaves two alike, which does no harm. */
type StepDocument = TaskKey & Pick<Row, 'claim'> & { name: string; result?: Json; recordedAt?: number | null }

const DUPLICATE_KEY = 11000

/** Whatever the app's defaults are, a read must see the latest claim, and give numbers as numbers. */
const READS: CollectionOptions = {
  readConcern: { level: 'local' },
  readPreference: 'primary',
  raw: false,
  promoteValues: true,
  promoteLongs: true,
  useBigInt64: false,
}

const WITHOUT_VALUES = Object.fromEntries(VALUES.map((field) => [field, 0]))
const NO_VALUES = Object.fromEntries(VALUES.map((field) => [field, null]))

const toRow = ({ _id, batch: _, ...fields }: TaskDocument): Row => ({ id: _id, ...NO_VALUES, ...fields })

class MongodbStore implements Store {
  readonly #source: MongoDb | MongooseConnection
  #acknowledgedBy: 1 | 'majority' = 'majority'

  constructor(source: MongoDb | MongooseConnection) {
    this.#source = source
  }

  async open(): Promise<number> {
    // Mongoose has no `db` until it has connected, and nothing to await until connect() is called.
    const deadline = performance.now() + STORE_TIMEOUT
    while (!this.#dbIfOpen && performance.now() < deadline) await sleep(20)

    // A claim must survive a failover. But asked for a majority, a standalone server (seen on 8.3) answers
    // before its journal is written, and loses the write if it is killed.
    const { setName, msg } = await this.#db.command({ hello: 1 })
    this.#acknowledgedBy = setName || msg === 'isdbgrid' ? 'majority' : 1

    const formats = this.#collection<{ _id: string; format: number }>('shutdown_task_format')
    const stored = await formats.findOne({ _id: 'format' })
    if (stored && stored.format !== FORMAT) return stored.format
    await this.#tasks.createIndex(
      { status: 1, name: 1, suspect: 1, createdAt: 1, _id: 1 },
      { name: 'by_status' },
    )
    await this.#steps.createIndex({ createdAt: 1, id: 1 }, { name: 'by_task' })
    if (stored) return FORMAT
    await formats.updateOne({ _id: 'format' }, { $setOnInsert: { format: FORMAT } }, { upsert: true })
    return this.open()
  }

  async insert(rows: readonly Row[]): Promise<string[]> {
    const ids = rows.map((row) => row.id)
    try {
      await this.#tasks.insertMany(
        rows.map(({ id, ...fields }) => ({ _id: id, ...fields })),
        { ordered: false },
      )
      return ids
    } catch (error) {
      const { writeErrors = [], result } = error as Partial<MongoBulkWriteError>
      const refusals = [writeErrors].flat()
      const onlyDuplicates = refusals.length > 0 && refusals.every(({ code }) => code === DUPLICATE_KEY)
      if (!onlyDuplicates || result?.getWriteConcernError()) throw error
      const refused = new Set(refusals.map(({ index }) => index))
      return ids.filter((_, index) => !refused.has(index))
    }
  }

  join(transaction: unknown): InsertInTransaction {
    checkArgument(hasMethods(transaction, 'inTransaction'), 'transaction', 'a MongoDB session', transaction)
    // A plain insert of an id that is taken would abort the app's transaction.
    return async ({ id, ...fields }) => {
      const options = {
        session: transaction as ClientSession,
        upsert: true,
        includeResultMetadata: true,
      } as const
      const { value } = await this.#tasks.findOneAndUpdate({ _id: id }, { $setOnInsert: fields }, options)
      return value ? toRow(value) : undefined
    }
  }

  /**
   * With no transaction, a task can change hands between its change and its steps. The new owner then runs those
   * steps again, and its results count, since they have the higher claim.
   */
  async update(changes: readonly Change[]): Promise<string[]> {
    const ids = await this.#updateTasks(changes)
    const applied = new Set(ids)
    const documents = changes.flatMap(({ row: { id, createdAt, claim }, steps = [] }) =>
      applied.has(id)
        ? steps.map((step) => ({
            createdAt,
            id,
            claim,
            name: storedName(step),
            result: step.result,
            recordedAt: step.at,
          }))
        : [],
    )
    if (documents.length > 0) await this.#steps.insertMany(documents)
    return ids
  }

  async #updateTasks(changes: readonly Change[]): Promise<string[]> {
    const batch = randomUUID()
    const ids = changes.map(({ row }) => row.id)
    const updates = changes.map(({ row, from, writesState }) => {
      const fields = writesState ? [...CHANGING, 'state' as const] : CHANGING
      const filter = { _id: row.id, createdAt: row.createdAt, ...from, step: { $lte: from.step } }
      const $set = { ...Object.fromEntries(fields.map((field) => [field, row[field]])), batch }
      return { updateOne: { filter, update: { $set }, hint: '_id_' } }
    })
    const { matchedCount } = await this.#tasks.bulkWrite(updates, { ordered: false })
    if (matchedCount === ids.length) return ids
    // A bulk write says how many it changed, but not which.
    return matchedCount === 0 ? [] : this.#ids({ _id: { $in: ids }, batch })
  }

  async get(id: string): Promise<Row | undefined> {
    const document = await this.#tasks.findOne({ _id: id })
    return document ? toRow(document) : undefined
  }

  find({ names, statuses, suspect, order, before, limit, values = true }: Query): Promise<Row[]> {
    const direction = order === 'oldest' ? 1 : -1
    const filter: Filter<TaskDocument> = {
      status: { $in: statuses },
      name: { $in: names },
      suspect: { $in: suspect },
      ...(before && {
        createdAt: { $lte: before.createdAt },
        $nor: [{ createdAt: before.createdAt, _id: { $gte: before.id } }],
      }),
    }
    const sort = { createdAt: direction, _id: direction } as const
    const projection = values ? undefined : WITHOUT_VALUES
    return this.#tasks.find(filter, { sort, limit, projection, hint: 'by_status' }).map(toRow).toArray()
  }

  unfinished(ids: readonly string[]): Promise<string[]> {
    return this.#ids({ _id: { $in: ids }, status: { $in: UNFINISHED } })
  }

  count(name: string): Promise<Tally[]> {
    const stages = [
      { $match: { status: { $in: STATUSES }, name } },
      { $group: { _id: '$status', count: { $sum: 1 }, oldest: { $min: '$createdAt' } } },
      { $project: { _id: 0, status: '$_id', count: 1, oldest: 1 } },
    ]
    return this.#tasks.aggregate<Tally>(stages).toArray()
  }

  async steps({ id, createdAt }: TaskKey, values = true): Promise<StepRecord[]> {
    const projection = values ? undefined : { result: 0 }
    const documents = await this.#steps.find({ createdAt, id }, { projection }).toArray()
    return documents
      .sort((a, b) => a.claim - b.claim || (a.recordedAt ?? 0) - (b.recordedAt ?? 0))
      .map(({ name, result = null, recordedAt = null }) => toStepRecord(name, result, recordedAt))
  }

  async forgetSteps({ id, createdAt, claim }: Row, which: 'all' | 'failed'): Promise<void> {
    const named = which === 'failed' && { name: { $regex: `^${FAILURE_MARK}` } }
    await this.#steps.deleteMany({ createdAt, id, claim: { $lte: claim }, ...named })
  }

  async renew(owner: string, duration: number): Promise<void> {
    const update = [{ $set: { expiresAt: { $max: ['$expiresAt', { $add: ['$$NOW', duration] }] } } }]
    await this.#leases.updateOne({ _id: owner }, update, { upsert: true })
  }

  /** MongoDB has no lock that ends with a connection, so only the lease shows a death. */
  async lock(): Promise<void> {}

  async endDeadLeases(): Promise<boolean> {
    return false
  }

  owned(owner: string): Promise<Pick<Row, 'id' | 'claim'>[]> {
    return this.#tasks
      .find({ status: 'running', owner }, { projection: { claim: 1 } })
      .map(({ _id, claim }) => ({ id: _id, claim }))
      .toArray()
  }

  async orphans(limit: number): Promise<Row[]> {
    // Owners first: a process that starts between the two reads then cannot seem to have no lease.
    const owners = await this.#distinct('owner', ['running'])
    if (owners.length === 0) return []
    const leases = await this.#leases.find({ $expr: { $gt: ['$expiresAt', '$$NOW'] } }).toArray()
    const alive = new Set<unknown>(leases.map(({ _id }) => _id))
    const dead = owners.filter((owner) => !alive.has(owner))
    if (dead.length === 0) return []
    return this.#tasks
      .find({ status: 'running', owner: { $in: dead } }, { limit })
      .map(toRow)
      .toArray()
  }

  waitingNames(): Promise<string[]> {
    return this.#distinct('name', WAITING)
  }

  async purge(names: readonly string[], time: number, limit: number): Promise<number> {
    await this.#leases.deleteMany({ $expr: { $lt: ['$expiresAt', '$$NOW'] } })
    const expired = { status: { $in: FINISHED }, updatedAt: { $lt: time } }
    const filter = {
      ...expired,
      name: { $in: names },
      suspect: { $in: [false, true] },
      createdAt: { $lt: time },
    }
    const found = await this.#tasks.find(filter, { limit, projection: { createdAt: 1 } }).toArray()
    if (found.length === 0) return 0
    const ids = found.map(({ _id }) => _id)
    const ofThese = { createdAt: { $in: found.map(({ createdAt }) => createdAt) }, id: { $in: ids } }
    const steps = await this.#steps.find(ofThese, { limit, projection: { _id: 1 } }).toArray()
    if (steps.length > 0) await this.#steps.deleteMany({ _id: { $in: steps.map(({ _id }) => _id) } })
    if (steps.length === limit) return limit
    const { deletedCount } = await this.#tasks.deleteMany({ _id: { $in: ids }, ...expired }, { hint: '_id_' })
    return steps.length + deletedCount
  }

  /** The connection is the app's to close. */
  async close(): Promise<void> {}

  #ids(filter: Filter<TaskDocument>): Promise<string[]> {
    const options = { projection: { _id: 1 }, hint: '_id_' }
    return this.#tasks
      .find(filter, options)
      .map(({ _id }) => _id)
      .toArray()
  }

  /** The command `distinct` is outside the Stable API, so a strict client cannot send it. */
  #distinct(field: 'owner' | 'name', statuses: readonly TaskStatus[]): Promise<string[]> {
    const stages = [{ $match: { status: { $in: statuses } } }, { $group: { _id: `$${field}` } }]
    return this.#tasks
      .aggregate<{ _id: string }>(stages)
      .map(({ _id }) => _id)
      .toArray()
  }

  get #dbIfOpen(): Db | undefined {
    return ('asPromise' in this.#source ? this.#source.db : this.#source) as Db | undefined
  }

  get #db(): Db {
    if (!this.#dbIfOpen) throw new Error('the Mongoose connection is not open')
    return this.#dbIfOpen
  }

  get #tasks(): Collection<TaskDocument> {
    return this.#collection('shutdown_tasks')
  }

  get #steps(): Collection<StepDocument> {
    return this.#collection('shutdown_task_steps')
  }

  get #leases(): Collection<{ _id: string; expiresAt: Date }> {
    return this.#collection('shutdown_task_leases')
  }

  #collection<T extends Document>(name: string): Collection<T> {
    return this.#db.collection<T>(name, {
      ...READS,
      writeConcern: { w: this.#acknowledgedBy, journal: true },
    })
  }
}

/** Keeps tasks in MongoDB, through the driver's `Db` or a Mongoose connection, which need not be open yet. */
export function mongodbStore(db: MongoDb | MongooseConnection): Store {
  const expected = 'client.db() of the MongoDB driver, or mongoose.connection'
  checkArgument(hasMethods(db, 'collection'), 'The argument of mongodbStore()', expected, hideAddress(db))
  return new MongodbStore(db)
}
