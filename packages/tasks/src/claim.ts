import type { Ledger } from './ledger.js'
import type { Change, Row } from './store.js'

/** This process's hold on one task: the row as last recorded, and the writes to it, in order. */
export class Claim {
  readonly #ledger: Ledger
  readonly #onLost: () => void
  #row: Row
  #lost = false
  #writes: Promise<boolean> | undefined

  constructor(row: Row, ledger: Ledger, onLost: () => void) {
    this.#row = row
    this.#ledger = ledger
    this.#onLost = onLost
  }

  get row(): Row {
    return this.#row
  }

  /** Whether the task is still this process's to finish or hand back. */
  get held(): boolean {
    return this.#row.status === 'running' && !this.#lost
  }

  /** Resolves to false if the claim has ended. `next` is asked once the earlier writes are recorded. */
  write(next: (row: Row) => Change | undefined): Promise<boolean> {
    this.#writes = this.#send(next)
    return this.#writes
  }

  lose(): void {
    if (this.#lost) return
    this.#lost = true
    this.#onLost()
  }

  async #send(next: (row: Row) => Change | undefined): Promise<boolean> {
    if (this.#writes) await this.#writes
    if (!this.held) return false
    const change = next(this.#row)
    if (!change) return true
    const applied = await this.#ledger.persist(change)
    if (applied) this.#row = change.row
    else this.lose()
    return applied === true
  }
}
