import { existsSync, readdirSync, rmSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import Database from 'libsql'

/**
 * Each process keeps an empty file beside the ledger locked, and the kernel ends that lock when the process dies.
 * Node has no file locks, so SQLite takes them. A process with no such file is judged by its lease alone.
 */
export class LockFiles {
  readonly #ledger: string
  readonly #held = new Map<string, Database.Database>()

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

  take(owner: string): void {
    this.remove(owner)
    const lock = new Database(this.#file(owner))
    this.#held.set(owner, lock)
    try {
      lock.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE')
    } catch (error) {
      this.remove(owner)
      throw error
    }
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
    this.#held.get(owner)?.close()
    this.#held.delete(owner)
    rmSync(this.#file(owner), { force: true })
  }

  close(): void {
    for (const owner of this.#held.keys()) this.remove(owner)
  }

  #file(owner: string): string {
    return `${this.#ledger}-${encodeURIComponent(owner)}.lock`
  }
}
