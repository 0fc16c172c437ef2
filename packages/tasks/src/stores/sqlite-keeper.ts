// SQLite's locks on POSIX belong to a whole process, which loses them all when any of its code closes the file.
// So an app that copies its data folder would unlock it. And a second SQLite library in the app cannot see the
// locks of ours: it would take itself for the last connection, and delete the WAL that we still write to.
// Only another process can hold a lock against both. The keeper is that process, and ends when this one does.
import { type ChildProcess, spawn } from 'node:child_process'
import { createRequire } from 'node:module'
import Database from 'libsql'

/** As text, since a bundler would leave no file of ours to run. */
const PROGRAM = `
  const { existsSync } = require('node:fs')
  const Database = require(process.argv[1])
  const held = new Map()
  process.title = 'shutdown-tasks-keeper'
  // A signal to the whole group begins a stop, through which the locks must last.
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP', 'SIGQUIT', 'SIGUSR2']) process.on(signal, () => {})
  // An orderly exit would write to the ledger, when the app's folder may already be in other hands.
  process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'))
  process.on('message', ({ id, file, sql }) => {
    let error, database
    for (const [path, old] of held) if (!existsSync(path)) held.delete(path) && old.close()
    try {
      database = sql && new Database(file)
      database?.exec(sql)
      held.get(file)?.close()
      if (database) held.set(file, database)
      else held.delete(file)
    } catch (cause) {
      error = cause.message
      database?.close()
    }
    process.send({ id, error })
  })`

/** In WAL mode, a connection that has read holds its locks until it closes. */
const OPEN = 'PRAGMA journal_mode = WAL; PRAGMA user_version'
/** Another process may be probing the file. */
const LOCK = 'PRAGMA busy_timeout = 1000; PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE'

/** Where libsql was loaded from. Under a loader that keeps no such cache, the working folder must lead to it. */
function findLibsql(): string {
  const modules = Object.values(createRequire(process.execPath).cache)
  return modules.find((module) => module?.exports === Database)?.filename ?? 'libsql'
}

function startProgram(): ChildProcess {
  // There, the executable is the app itself.
  if (process.getBuiltinModule('node:sea').isSea()) throw new Error('this is a single executable')
  return spawn(process.execPath, ['--eval', PROGRAM, findLibsql()], {
    env: { ...process.env, NODE_OPTIONS: '', ELECTRON_RUN_AS_NODE: '1' },
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    windowsHide: true,
  })
}

class Keeper {
  readonly ledgers = new Map<string, Promise<void>>()
  /** Whom to tell if it is killed, by the file that it has locked. */
  readonly locks = new Map<string, () => void>()
  readonly #asked = new Map<number, (error: string | undefined) => void>()
  #child: ChildProcess | undefined
  #lastId = 0

  constructor() {
    try {
      this.#child = startProgram()
        .on('message', ({ id, error }: { id: number; error?: string }) => this.#asked.get(id)?.(error))
        .on('error', ({ message }) => this.#cannotRun(message))
        .on('exit', (code, signal) =>
          signal ? this.#wasKilled(signal) : this.#cannotRun(`exit code ${code}`),
        )
    } catch (error) {
      this.#cannotRun((error as Error).message)
    }
  }

  /** Has it run `sql` on the file and keep that open, or with no `sql` close the file. */
  ask(file: string, sql?: string): Promise<void> {
    const child = this.#child
    if (!child) return Promise.resolve()
    const id = ++this.#lastId
    return new Promise((resolve, reject) => {
      this.#asked.set(id, (error) => {
        this.#asked.delete(id)
        if (this.#asked.size === 0) for (const handle of [child, child.channel]) handle?.unref()
        if (error) reject(new Error(error))
        else resolve()
      })
      for (const handle of [child, child.channel]) handle?.ref()
      // If this cannot be sent, the child's end gives the answer.
      if (child.connected) child.send({ id, file, sql }, () => {})
    })
  }

  #wasKilled(signal: string): void {
    keeper = undefined
    for (const answer of this.#asked.values()) answer(`the process that keeps its locks got ${signal}`)
    for (const onLost of this.locks.values()) onLost()
  }

  #cannotRun(why: string): void {
    this.#child = undefined
    for (const answer of this.#asked.values()) answer(undefined)
    const effects = "A death shows only by the lease, and no other code here may open the ledger's files"
    process.emitWarning(`sqliteStore() could not start the process that keeps its locks: ${why}. ${effects}`)
  }
}

/** One for all stores. It outlasts their close, as a connection of libsql's stays open until it is collected. */
let keeper: Keeper | undefined

/** `afresh` is for a file that may have been replaced since the last call. */
export function keepOpen(ledger: string, { afresh }: { afresh: boolean }): Promise<void> {
  keeper ??= new Keeper()
  const { ledgers } = keeper
  const opening =
    (!afresh && ledgers.get(ledger)) ||
    keeper.ask(ledger, OPEN).catch((error: unknown) => {
      ledgers.delete(ledger)
      throw error
    })
  ledgers.set(ledger, opening)
  return opening
}

/** Creates the file and locks it. Where there can be no keeper, there is no file. */
export function keepLocked(file: string, onLost: () => void): Promise<void> {
  keeper ??= new Keeper()
  keeper.locks.set(file, onLost)
  return keeper.ask(file, LOCK)
}

export async function unlock(file: string): Promise<void> {
  // A keeper that is killed meanwhile has let go too.
  if (keeper?.locks.delete(file)) await keeper.ask(file).catch(() => {})
}
