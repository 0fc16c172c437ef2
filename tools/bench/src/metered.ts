import assert from 'node:assert/strict'
import { EventEmitter, once } from 'node:events'
import { connect, type Socket } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Child } from '@shutdown/testing'
import { head, LOOPBACK } from '@shutdown/testing/clients'
import { shuffle } from './rounds.js'

const CONNECTIONS = 64
const REQUEST = Buffer.from(head('/'))
const SINK = Buffer.alloc(2 ** 16)
/** Longer than the gap that a listener waits for after its last connection. */
const REST = 100

/** A server that runs `programs/hello.ts`, and its clients. */
export class Metered implements AsyncDisposable {
  readonly #child: Child
  readonly #ending: string
  readonly #turn = new EventEmitter()
  #sockets: Socket[] = []
  #unanswered = 0
  #readings = 0

  /** Each of its answers ends in `ending`. */
  constructor(child: Child, ending = 'hello') {
    this.#child = child
    this.#ending = ending
  }

  async connect(): Promise<void> {
    const port = Number((await this.#child.waitFor(/listening on (\d+)\D/, 120_000))[1])
    // Without streams, the client takes less of the machine than the server does.
    const onread = { buffer: SINK, callback: (length: number) => this.#onRead(length) }
    this.#sockets = Array.from({ length: CONNECTIONS }, () => connect({ host: LOOPBACK, port, onread }))
    for (const socket of this.#sockets)
      socket.on('end', () => assert.fail(`A server hung up:\n${this.#child.output}`))
    await Promise.all(this.#sockets.map((socket) => once(socket, 'connect')))
  }

  /** One request on each connection. */
  async takeTurn(): Promise<void> {
    this.#unanswered = CONNECTIONS
    for (const socket of this.#sockets) socket.write(REQUEST)
    await once(this.#turn, 'over')
  }

  /** User and system time of all its threads so far, in microseconds. */
  async cpuTime(): Promise<number> {
    this.#child.signal('SIGWINCH')
    return Number((await this.#child.waitFor(new RegExp(`reading ${++this.#readings}: (\\d+) `)))[1])
  }

  /** Milliseconds from SIGTERM to the exit, with nothing running. */
  async timeToStop(): Promise<number> {
    for (const socket of this.#sockets) socket.destroy()
    await sleep(REST)
    const signalledAt = performance.now()
    return (await this.#child.stop()).at - signalledAt
  }

  [Symbol.asyncDispose](): Promise<void> {
    for (const socket of this.#sockets) socket.destroy()
    return this.#child[Symbol.asyncDispose]()
  }

  #onRead(length: number): true {
    const text = SINK.toString('latin1', 0, length)
    if (text.startsWith('HTTP/1.1 ')) assert.ok(text.startsWith('HTTP/1.1 200'), text)
    if (text.endsWith(this.#ending) && --this.#unanswered === 0) this.#turn.emit('over')
    return true
  }
}

/**
 * Microseconds of CPU that each server spends on a request. Short turns give all the same share of whatever else the
 * machine does. The warm-up lasts until V8 has stopped compiling, which it does on threads whose time counts too.
 */
export async function cpuPerRequest(
  servers: Metered[],
  warmUpTurns: number,
  turns: number,
): Promise<number[]> {
  const play = async (count: number): Promise<number[]> => {
    for (let turn = 0; turn < count; turn++) for (const server of shuffle(servers)) await server.takeTurn()
    return Promise.all(servers.map((server) => server.cpuTime()))
  }
  await Promise.all(servers.map((server) => server.connect()))
  const before = await play(warmUpTurns)
  const after = await play(turns)
  return after.map((time, index) => (time - Number(before[index])) / (turns * CONNECTIONS))
}
