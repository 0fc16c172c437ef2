import { type Clock, sleep } from '../clock.js'
import { without } from '../text.js'
import type { Interruption, Participant, Phase } from '../types.js'
import type { Action, Journal, Step } from './journal.js'

/** How often `pending()` is asked, for a participant that has no other way to tell when its work has ended. */
const POLL_INTERVAL = 25

/** One participant's way through drain and interrupt. */
export class Member {
  readonly participant: Participant
  readonly #journal: Journal
  /** Its drain has begun, and its work has not ended. */
  #working = false
  #interrupted = false
  #drain: Step | undefined
  #interrupt: Step | undefined

  constructor(participant: Participant, journal: Journal) {
    this.participant = participant
    this.#journal = journal
  }

  /** Resolves when its work has ended, or when it is given up. */
  async drain(deadline: number, clock: Clock): Promise<void> {
    const { participant } = this
    this.#working = true
    if (participant.onDrain) {
      this.#drain = this.#start('drain', deadline, participant.onDrain)
      await this.#drain.settled
    }
    if (this.#drain?.result?.outcome !== 'done') {
      while (!this.#interrupted && this.#named()?.length) await sleep(POLL_INTERVAL, clock)
    }
    this.#working = false
  }

  /** It only waits for responses, whose scopes speak for themselves. */
  get isParked(): boolean {
    return (this.participant as { isParked?: boolean }).isParked === true
  }

  /** One with no `onDrain` never says that it has finished, so any interrupt reaches it. */
  get interruptible(): boolean {
    return !this.#interrupted && (this.#working || !this.participant.onDrain)
  }

  /** Returns a function that tells, for the report, what was lost. */
  interrupt(deadline: number): () => readonly string[] {
    const { onInterrupt } = this.participant
    const pending = this.#unfinished()
    this.#interrupted = true
    if (!onInterrupt) {
      if (this.#drain) this.#journal.moveOn(this.#drain)
      return () => (this.#drain && !this.#drain.result ? this.#unfinished() : this.#leftOver())
    }
    if (this.#drain) this.#journal.interrupt(this.#drain)
    this.#interrupt = this.#start('interrupt', deadline, onInterrupt)
    return () => this.#account()?.cut ?? without(pending, this.#handedBack())
  }

  /** Whether the interrupt has anything more to wait for here. */
  get settled(): boolean {
    if (this.#interrupt && !this.#interrupt.result) return false
    return !this.#working || this.#account() !== undefined
  }

  giveUp(): void {
    if (this.#interrupt) this.#journal.moveOn(this.#interrupt)
  }

  /** For the log. One that can name its work and names none is only waiting for scopes, which name themselves. */
  pending(): readonly string[] {
    return this.#named() ?? this.#unfinished()
  }

  #start(phase: Phase, deadline: number, method: Action): Step {
    return this.#journal.start(this.participant.name, phase, deadline, method.bind(this.participant))
  }

  /** By its own steps alone, since another participant may have work of the same name. */
  #handedBack(): string[] {
    return [this.#drain, this.#interrupt].flatMap((step) => step?.handedBack ?? [])
  }

  #unfinished(): readonly string[] {
    if (!this.#working) return []
    const named = this.#named()
    return named?.length ? named : [this.participant.name]
  }

  #leftOver(): readonly string[] {
    return this.#drain?.result?.outcome === 'done' ? [] : (this.#named() ?? [])
  }

  #account(): Interruption | undefined {
    const value = this.#interrupt?.result?.value as Partial<Interruption> | undefined
    return Array.isArray(value?.cut) ? { cut: value.cut } : undefined
  }

  /** Undefined if it cannot name its work. */
  #named(): readonly string[] | undefined {
    const { participant } = this
    try {
      return participant.pending && [participant.pending() ?? []].flat().filter(Boolean).map(String)
    } catch {
      // It only lends a name, which is not worth the rest of the stop.
      return undefined
    }
  }
}
