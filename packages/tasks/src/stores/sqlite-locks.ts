import { existsSync, readdirSync, rmSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import Database from 'libsql'
import type { Connection } from './sqlite-engine.js'
import { disconnect, keepLocked } from './sqlite-keeper.js'

/** Another process may be probing the file. */
const LOCK = 'PRAGMA busy_timeout = 1000; PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE'

const lockOn = (file: string): Connection => ({ key: file, file, setUp: LOCK })

/**
 * Each process has an empty file beside the ledger locked for as long as it lives.
 * Node has no file locks, so SQLite takes them. A process with no such file is judged by its lease alone.
 */
export class LockFiles {
  readonly #ledger: string
  readonly #held = new Set<string>()

  constructor(ledger: string) {
    this.#ledger = ledger
  }

  /** Those that have a file, alive or not. */
  owners(): string[] {
    return readdirSync(dirname(this.#ledger)).flatMap((name) => {
      const [, ledger, owner] = /^(.*)-([\da-f-]{36})\.lock$/.exec(name) ?? []
      return owner && ledger === basename(this.#ledger) ? owner : []
    })
  }

  holds(owner: string): boolean {
    return this.#held.has(owner) && existsSync(this.#file(owner))
  }

  async take(owner: string, onLost: () => void): Promise<void> {
    const lose = (): void => {
      // An unlocked file would show a death.
      this.remove(owner)
      onLost()
    }
    this.#held.add(owner)
    // It may hold a file that somebody has deleted.
    await disconnect(lockOn(this.#file(owner)))
    await keepLocked(lockOn(this.#file(owner)), lose).catch((error: unknown) => {
      this.remove(owner)
      throw error
    })
  }

  isAbandoned(owner: string): boolean {
    if (this.#held.has(owner) || !existsSync(this.#file(owner))) return false
    let probe: Database.Database | undefined
    try {
      probe = new Database(this.#file(owner))
      probe.exec('PRAGMA user_version')
      return true
    } catch {
      // It is locked, or this user may not read it. Neither shows a death.
      return false
    } finally {
      probe?.close()
    }
  }

  remove(owner: string): void {
    this.#held.delete(owner)
    rmSync(this.#file(owner), { force: true })
  }

  async close(): Promise<void> {
    for (const owner of this.#held) {
      await disconnect(lockOn(this.#file(owner)))
      this.remove(owner)
    }
  }

  #file(owner: string): string {
    return `${this.#ledger}-${encodeURIComponent(owner)}.lock`
  }
}
