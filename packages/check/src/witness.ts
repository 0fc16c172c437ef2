import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import type { AddressInfo, Server } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Report } from '@shutdown/core'

export type Sight = 'listening' | 'signal' | 'exit' | 'library' | 'report'

/**
 * Tells what happens inside the service's Node processes. From outside, a signal that a launcher swallowed
 * looks the same as one that Node got and ignored.
 */
export class Witness implements Disposable {
  /** The environment in which every Node process loads the witness. */
  readonly env: NodeJS.ProcessEnv
  readonly #folder = mkdtempSync(join(tmpdir(), 'shutdown-check-'))
  readonly #notes = join(this.#folder, 'notes')

  constructor(port: number, other: string | undefined) {
    const preload = join(this.#folder, 'witness.cjs')
    writeFileSync(this.#notes, '')
    writeFileSync(preload, `(${watch})(require, ${JSON.stringify(this.#notes)}, ${port})`)
    const flags = [preload, ...(other ? [other] : [])].map((path) => `--require ${JSON.stringify(path)}`)
    const NODE_OPTIONS = [...flags, process.env.NODE_OPTIONS ?? ''].join(' ')
    this.env = { ...process.env, NODE_OPTIONS }
  }

  /** The pids of the processes in which it was seen. */
  saw(sight: Sight): number[] {
    return this.#read(sight).map(({ pid }) => pid)
  }

  /** Of every stop that the library has ended, oldest first. */
  get reports(): Report[] {
    return this.#read('report').map(({ report }) => report)
  }

  #read(sight: Sight): { pid: number; sight: Sight; report: Report }[] {
    const lines = readFileSync(this.#notes, 'utf8').split('\n').slice(0, -1)
    return lines.map((line) => JSON.parse(line)).filter((note) => note.sight === sight)
  }

  [Symbol.dispose](): void {
    rmSync(this.#folder, { recursive: true, force: true })
  }
}

/** Runs in the service, from its source text, so it can use nothing else of this file. */
function watch(load: NodeJS.Require, notes: string, port: number): void {
  const { appendFileSync }: typeof import('node:fs') = load('node:fs')
  const { subscribe }: typeof import('node:diagnostics_channel') = load('node:diagnostics_channel')
  const { isMainThread }: typeof import('node:worker_threads') = load('node:worker_threads')
  // A thread has the pid of its process, but an exit of its own.
  if (!isMainThread) return

  function note(sight: Sight, report?: unknown): void {
    try {
      appendFileSync(notes, `${JSON.stringify({ pid: process.pid, sight, report })}\n`)
    } catch {
      // The service may not write there, as another user or under --permission. It must not fail for that.
    }
  }

  subscribe('tracing:net.server.listen:asyncEnd', (message) => {
    const address = (message as { server: Server }).server.address() as AddressInfo | null
    if (address?.port === port) note('listening')
  })

  subscribe('@shutdown/core.report', (report) => note('report', report))

  // A listener of our own would keep alive a process that the signal would have killed.
  process.emit = new Proxy(process.emit, {
    apply(emit, self, args: unknown[]) {
      const event = String(args[0])
      if (event === 'exit') note('exit')
      if (/^SIG(?!CHLD|PIPE)/.test(event)) note('signal')
      if (event.startsWith('SIG') && Symbol.for('@shutdown/core.root') in globalThis) note('library')
      return Reflect.apply(emit, self, args)
    },
  })
}
