import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { describeValue, within } from '@shutdown/core'
import { cannotCheck } from './errors.js'
import { Family } from './family.js'
import type { Plan } from './plan.js'
import { printable } from './text.js'
import type { Delivery, Observation, ServiceProcess } from './types.js'
import { Witness } from './witness.js'

const OUTPUT = { characters: 4000, lines: 15 }

/** How long a helper process may take to notice that its parent has gone. */
const LAST_MOMENT = 1000

/** The user's command, run as a platform runs it. Nothing of it outlives this object, or this process. */
export class Service implements Disposable {
  readonly #child: ChildProcess
  readonly #witness: Witness
  readonly #family: Family
  readonly #closed: Promise<unknown>
  #output = ''

  static async start({ command: [program, ...args], target, preload }: Plan): Promise<Service> {
    const witness = new Witness(target.port, preload)
    try {
      const child = spawn(program, args, {
        env: witness.env,
        detached: true,
        stdio: ['ignore', 'pipe', 'pipe'],
      })
      await once(child, 'spawn')
      return new Service(child, witness)
    } catch (error) {
      witness[Symbol.dispose]()
      const hint = /[ =]/.test(program)
        ? '. No shell reads the command: drop the quotes, and set variables first'
        : ''
      throw cannotCheck(
        `Could not start ${describeValue(program)} (${(error as NodeJS.ErrnoException).code})${hint}`,
      )
    }
  }

  private constructor(child: ChildProcess, witness: Witness) {
    this.#child = child
    this.#witness = witness
    this.#family = new Family(Number(child.pid))
    this.#closed = new Promise((resolve) => child.on('close', resolve))
    for (const stream of [child.stdout, child.stderr]) {
      stream?.setEncoding('utf8').on('data', (text: string) => {
        this.#output = (this.#output + text).slice(-OUTPUT.characters)
      })
    }
    process.on('exit', this[Symbol.dispose])
  }

  get output(): string {
    return printable(this.#output).trimEnd().split('\n').slice(-OUTPUT.lines).join('\n')
  }

  /** Rejects if the command has ended, which it must not do before the signal. */
  async expectRunning(): Promise<void> {
    const { exitCode, signalCode } = this.#child
    if (exitCode === null && signalCode === null) return
    await this.kill()
    const hint = exitCode === 0 ? '. It has to stay in the foreground' : ''
    throw cannotCheck(
      `The command ended with ${exitCode ?? signalCode} before any signal${hint}`,
      this.output,
    )
  }

  /** Signals the first process alone, as Docker and Kubernetes do, and kills them all after the grace period. */
  async stop({ signal, grace, expect }: Plan): Promise<Omit<Observation, 'requests'>> {
    await this.expectRunning()
    const earlier = this.#witness.reports.length
    const expected = expect.map((text) => this.#lookFor(text))
    const exited = once(this.#child, 'exit')
    const signalledAt = performance.now()
    this.#child.kill(signal)
    const killed = !(await within(grace, exited))
    const after = Math.round(performance.now() - signalledAt)
    const leftBehind = killed ? [] : await this.#leftBehind()
    const delivery = this.#delivery()
    if (killed) this.#family.kill()
    await exited
    const exit = { code: this.#child.exitCode, signal: this.#child.signalCode, after, killed }
    const reports = this.#witness.reports.slice(earlier)
    const hasLibrary = reports.length + this.#witness.saw('library').length > 0
    return { signal, exit, delivery, leftBehind, hasLibrary, reports, expected }
  }

  /** Ends what is left, and reads the output to its end. */
  async kill(): Promise<void> {
    this.#family.kill()
    await within(LAST_MOMENT, this.#closed)
  }

  readonly [Symbol.dispose] = (): void => {
    process.off('exit', this[Symbol.dispose])
    this.#family.kill()
    for (const stream of this.#child.stdio) stream?.destroy()
    this.#witness[Symbol.dispose]()
  }

  /** A text may come in several pieces, and with colours in it. */
  #lookFor(text: string): Observation['expected'][number] {
    const expected = { text, seen: false }
    for (const stream of [this.#child.stdout, this.#child.stderr]) {
      let tail = ''
      stream?.on('data', (piece: string) => {
        expected.seen ||= printable(tail + piece).includes(text)
        tail = (tail + piece).slice(-(text.length + OUTPUT.characters))
      })
    }
    return expected
  }

  /** A helper gets a moment to follow. The server gets none, since a container would end under it. */
  async #leftBehind(): Promise<ServiceProcess[]> {
    const servers = this.#livingServers()
    const deadline = performance.now() + LAST_MOMENT
    while (this.#family.living().length > 0 && performance.now() < deadline) await sleep(25)
    return [...new Map([...servers, ...this.#family.living()].map((entry) => [entry.pid, entry])).values()]
  }

  #livingServers(): ServiceProcess[] {
    const servers = this.#witness.saw('listening')
    return this.#family.living().filter(({ pid }) => servers.includes(pid))
  }

  #delivery(): Delivery {
    const servers = this.#witness.saw('listening')
    if (servers.length === 0) return 'unknown'
    if (this.#witness.saw('signal').some((pid) => servers.includes(pid))) return 'handled'
    // A signal that has no listener ends Node with no exit event.
    const spared = [...this.#witness.saw('exit'), ...this.#livingServers().map(({ pid }) => pid)]
    return servers.some((pid) => pid === this.#child.pid || !spared.includes(pid)) ? 'unhandled' : 'missed'
  }
}
