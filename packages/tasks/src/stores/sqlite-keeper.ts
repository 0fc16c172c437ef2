// SQLite's locks on POSIX belong to a whole process, which loses them all when any of its code closes the file.
// So an app that copies its data folder would unlock it. And a second SQLite library in the app cannot see the
// locks of ours: it would write over our transactions, or delete the WAL that we still write to.
// So the files are opened by another process. The keeper is that process, and ends when this one does.
import { type ChildProcess, spawn } from 'node:child_process'
import { createRequire } from 'node:module'
import Database from 'libsql'
import { type Connection, createEngine, type Outcome, type Request } from './sqlite-engine.js'

/** As text, since a bundler would leave no file of ours to run. */
const PROGRAM = `
  const engine = (${createEngine})(require(process.argv[1]))
  process.title = 'shutdown-tasks-keeper'
  // A signal to the whole group begins a stop, through which the store must last.
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP', 'SIGQUIT', 'SIGUSR2']) process.on(signal, () => {})
  // An orderly exit would write to the ledger, when the app's folder may already be in other hands.
  const end = () => process.kill(process.pid, 'SIGKILL')
  process.on('disconnect', end).on('error', end)
  process.on('message', ({ id, request }) => {
    try {
      process.send({ id, outcomes: engine(request) })
    } catch ({ message, code }) {
      process.send({ id, error: { message, code } })
    }
  })`

interface Answer {
  outcomes?: Outcome[]
  error?: { message: string; code?: string }
}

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
    serialization: 'advanced',
    windowsHide: true,
  })
}

class Keeper {
  /** Whom to tell if it is killed, by the key of the connection that holds a lock. */
  readonly locks = new Map<string, () => void>()
  readonly #asked = new Map<number, (answer: Answer) => void>()
  #child: ChildProcess | undefined
  #lastId = 0

  constructor() {
    try {
      this.#child = startProgram()
        .on('message', (answer: Answer & { id: number }) => this.#asked.get(answer.id)?.(answer))
        .on('error', ({ message }) => this.#cannotRun(message))
        .on('exit', (code, signal) =>
          signal ? this.#wasKilled(signal) : this.#cannotRun(`exit code ${code}`),
        )
    } catch (error) {
      this.#cannotRun((error as Error).message)
    }
  }

  /** Undefined where there can be no keeper. */
  async ask(request: Request): Promise<Outcome[] | undefined> {
    const child = this.#child
    if (!child) return undefined
    const id = ++this.#lastId
    const { outcomes, error } = await new Promise<Answer>((resolve) => {
      this.#asked.set(id, resolve)
      for (const handle of [child, child.channel]) handle?.ref()
      // If this cannot be sent, the child's end gives the answer.
      if (child.connected) child.send({ id, request }, () => {})
    })
    this.#asked.delete(id)
    if (this.#asked.size === 0) for (const handle of [child, child.channel]) handle?.unref()
    if (error) throw Object.assign(new Error(error.message), error)
    return outcomes
  }

  #wasKilled(signal: string): void {
    keeper = undefined
    const error = { message: `the process that keeps its files got ${signal}` }
    for (const answer of this.#asked.values()) answer({ error })
    for (const onLost of this.locks.values()) onLost()
  }

  #cannotRun(why: string): void {
    this.#child = undefined
    for (const answer of this.#asked.values()) answer({})
    const effects = "A death shows only by the lease, and no other code here may open the ledger's files"
    process.emitWarning(`sqliteStore() could not start the process that keeps its files: ${why}. ${effects}`)
  }
}

/** One for all stores. */
let keeper: Keeper | undefined

const inThisProcess = createEngine(Database)

export async function inKeeper(request: Request): Promise<Outcome[]> {
  keeper ??= new Keeper()
  return (await keeper.ask(request)) ?? inThisProcess(request)
}

/** Opens a connection that holds a lock. Where there can be no keeper, it does nothing. */
export async function keepLocked(connection: Connection, onLost: () => void): Promise<void> {
  keeper ??= new Keeper()
  keeper.locks.set(connection.key, onLost)
  await keeper.ask({ ...connection, statements: [] })
}

export async function disconnect(connection: Connection): Promise<void> {
  inThisProcess(connection)
  keeper?.locks.delete(connection.key)
  // A keeper that is killed meanwhile has let go too.
  await keeper?.ask(connection).catch(() => {})
}
