import { checkArgument, hasMethods, type Shutdown } from '@shutdown/core'
import { checkKey } from './arguments.js'
import { createBackground } from './background.js'
import { createClient, findRow, patiently } from './client.js'
import { Lease } from './lease.js'
import { Ledger } from './ledger.js'
import { type Definition, type Handlers, readDefinition, readSettings } from './options.js'
import { participant } from './participant.js'
import { Results } from './results.js'
import { toTask } from './rows.js'
import { Runner } from './runner.js'
import { callStatusHooks } from './status-hooks.js'
import type { Task, TaskKind, Tasks, TasksOptions } from './types.js'
import { Upkeep } from './upkeep.js'

/**
 * Work that survives its process. A task is recorded before it begins; after a stop, a crash or kill -9, any process
 * that defines its name resumes it from its recorded steps or last checkpoint. What was not recorded can run again.
 */
export function createTasks(shutdown: Shutdown, options: TasksOptions): Tasks {
  const expected = 'what createShutdown() or gracefulShutdown() returned'
  checkArgument(hasMethods(shutdown, 'scope'), 'The first argument of createTasks()', expected, shutdown)
  const { store, concurrency, retention, ...settings } = readSettings(options)

  const definitions = new Map<string, Definition>()
  const background = createBackground(shutdown)
  const ledger = new Ledger(store, shutdown.log, background)
  const lease = new Lease(ledger, settings.lease)
  const runner = new Runner({ shutdown, ledger, lease, background, definitions, concurrency })
  const results = new Results(ledger, background)
  const upkeep = background(() => new Upkeep(ledger, lease, shutdown.log))
  ledger.on('status', callStatusHooks(definitions, shutdown, background))
  shutdown.use(participant({ ledger, lease, runner, results, upkeep }))

  function client(name: string): TaskKind {
    checkKey(name, 'The name in client()')
    upkeep.know(name)
    return createClient(name, { shutdown, ledger, definitions, runner, results })
  }

  function define(name: string, handlers: Handlers): TaskKind {
    checkKey(name, 'The name in define()')
    checkArgument(!definitions.has(name), 'The name in define()', 'one that is not yet defined', name)
    definitions.set(name, readDefinition(handlers))
    if (definitions.size === 1) background(() => upkeep.serve(runner, retention))
    runner.lookForTasks()
    return client(name)
  }

  async function get(id: string): Promise<Task | undefined> {
    const row = await patiently(() => findRow(ledger, id))
    return row && toTask(row, definitions.get(row.name)?.state)
  }

  // The store holds text, so the types of a task's values are the caller's word.
  return { client, define, get } as Tasks
}
