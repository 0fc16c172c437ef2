import { type Clock, sleep } from '../clock.js'
import { without } from '../text.js'
import type { Interruption, Participant, Phase } from '../types.js'
import type { Action, Journal, Step } from './journal.js'

/** How often `pending()` is asked, for a participant that has no other way to tell when its work has ended. */
const POLL_INTERVAL = 25

/** One participant's way through drain and interrupt. */
export class Member {
  /** It `isParked` while it only waits for responses, whose scopes speak for themselves. */
  readonly participant: Participant & { readonly isParked?: boolean }
  readonly #journal: Journal
  /** Its drain has begun, and its work has not ended. */
  #working = false
  #interrupted = false
  readonly #steps: Partial<Record<Phase, Step>> = {}

  constructor(participant: Participant, journal: Journal) {
    this.participant = participant
    this.#journal = journal
  }

  /** Resolves when its work has ended, or when it is given up. */
  async drain(deadline: number, clock: Clock): Promise<void> {
    const { onDrain } = this.participant
    this.#working = true
    if (onDrain) await this.#start('drain', deadline, onDrain).settled
    while (!this.#interrupted && this.#leftOver().length > 0) await sleep(POLL_INTERVAL, clock)
    this.#working = false
  }

  /** One with no `onDrain` never says that it has finished, so any interrupt reaches it. */
  get interruptible(): boolean {
    return !this.#interrupted && (this.#working || !this.participant.onDrain)
  }

  /** Returns a function that tells, for the report, what was lost. */
  interrupt(deadline: number): () => readonly string[] {
    const [{ onInterrupt }, { drain }, pending] = [this.participant, this.#steps, this.#unfinished()]
    this.#interrupted = true
    // From here on, its interrupt answers for its work.
    if (drain && onInterrupt) this.#journal.end(drain, 'interrupted')
    drain?.controller.abort()
    if (!onInterrupt) {
      if (drain) this.#journal.moveOn(drain)
      const hasEnded = (): boolean => !drain || /done|failed/.test(String(drain.result?.outcome))
      return () => (hasEnded() ? this.#leftOver() : this.#working ? this.#unfinished() : pending)
    }
    const { handedBack } = this.#start('interrupt', deadline, onInterrupt)
    // By its own steps alone, since another participant may have work of the same name.
    return () => this.#account() ?? without(pending, [...(drain?.handedBack ?? []), ...handedBack])
  }

  /** Whether the interrupt has anything more to wait for here. */
  get settled(): boolean {
    const { interrupt } = this.#steps
    return (!interrupt || Boolean(interrupt.result)) && (!this.#working || Boolean(this.#account()))
  }

  giveUp(): void {
    if (this.#steps.interrupt) this.#journal.moveOn(this.#steps.interrupt)
  }

  /** For the log. One that can name its work and names none is only waiting for scopes, which name themselves. */
  pending(): readonly string[] {
    return this.#named() ?? this.#unfinished()
  }

  #start(phase: Phase, deadline: number, method: Action): Step {
    this.#steps[phase] = this.#journal.start(
      this.participant.name,
      phase,
      deadline,
      method.bind(this.participant),
    )
    return this.#steps[phase]
  }

  #unfinished(): readonly string[] {
    if (!this.#working) return []
    const named = this.#named()
    return named?.length ? named : [this.participant.name]
  }

  #leftOver(): readonly string[] {
    return this.#steps.drain?.result?.outcome === 'done' ? [] : (this.#named() ?? [])
  }

  #account(): readonly string[] | undefined {
    const { cut } = Object(this.#steps.interrupt?.result?.value) as Partial<Interruption>
    return Array.isArray(cut) ? cut : undefined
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
