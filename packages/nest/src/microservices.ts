import { AsyncResource } from 'node:async_hooks'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { type Participant, type Shutdown, type StopContext, shadow } from '@shutdown/core'
import { isObservable, NEVER, Observable, type Subscriber, tap, throwError } from 'rxjs'
import { type Context, detachAnswers, type Line, lineOf, pause } from './intake.js'
import type { Callback, Transport } from './internals.js'

type Handler = Callback & { isEventHandler?: boolean }

/** In the form of Nest's own error replies. */
const REFUSAL = { status: 'error', message: 'The service is stopping' }

/**
 * Runs each message of one transport in a scope, those that arrive during the drain too. So that the drain can end, the
 * transport is paused, or its connections are ended. What still arrives after half of the drain is refused.
 */
export class Microservice implements Participant {
  readonly name: string = 'microservice'
  readonly #transport: Transport
  readonly #shutdown: Shutdown
  /** One for each handler, as Nest compares them. A proxy, as it keeps a handler's options on the function. */
  readonly #proxies = new WeakMap<Handler, Handler>()
  /** By connection: how many replies it is owed. */
  readonly #owed = new WeakMap<object, number>()
  readonly #ended = new WeakSet<object>()
  /** That of the latest message. A transport that has had none is paused at its first. */
  #context: Context | undefined
  #paused: Promise<void> | undefined
  /** Set by the drain. */
  #refuseFrom: number | undefined
  #hasRefused = false

  constructor(transport: Transport, shutdown: Shutdown) {
    this.#transport = transport
    this.#shutdown = shutdown
    shadow(transport, 'getHandlerByPattern', (find, [pattern]) => {
      const handler = find(pattern) as Handler | null
      return handler && this.#proxyOf(handler, `message ${pattern}`)
    })
  }

  onDrain(stop: StopContext): Promise<void> | undefined {
    this.#refuseFrom = performance.now() + stop.timeLeft() / 2
    // Nest closes it again, which not every transport allows.
    let closed: Promise<unknown> | undefined
    shadow(this.#transport, 'close', (close) => (closed ??= Promise.resolve(close())))
    return this.#pause()
  }

  /** Beside HTTP, Nest would close it only after the hooks that destroy its handlers' modules. */
  async onClose(): Promise<void> {
    this.#refuseFrom = 0
    await this.#transport.close()
  }

  #proxyOf(handler: Handler, name: string): Handler {
    let proxy = this.#proxies.get(handler)
    if (!proxy) {
      proxy = new Proxy(handler, { apply: (_, self, args) => this.#receive(name, handler, self, args) })
      this.#proxies.set(handler, proxy)
    }
    return proxy
  }

  async #receive(name: string, handler: Handler, self: unknown, args: unknown[]): Promise<unknown> {
    const context: Context = Object(args[1])
    const line = lineOf(this.#transport, context)
    const isRequest = !handler.isEventHandler
    this.#context = context
    detachAnswers(context, this.#shutdown)
    // No reply can be sent any more, and its sender hears that from the connection.
    if (line && isRequest && this.#ended.has(line.connection)) return NEVER
    // An event on a line has nobody to refuse it to, and the line ends once the requests are refused.
    if (performance.now() >= (this.#refuseFrom ?? Infinity) && (isRequest || !line)) return this.#refuse()

    const replied = this.#owe(line, isRequest)
    return new Promise((reply, fail) => {
      const work = async (): Promise<void> => {
        const paused = this.#pause()
        await untilAnswered(this.#shutdown, () => handler.apply(self, args), reply, replied)
        await paused
      }
      this.#shutdown.scope(name).run(work).catch(fail)
    })
  }

  #pause(): Promise<void> | undefined {
    if (this.#refuseFrom === undefined || !this.#context) return undefined
    this.#paused ??= pause(this.#transport, this.#context).catch(() => {
      // That connection is gone. The next message, if there is one, shows the new one.
      this.#paused = undefined
    })
    return this.#paused
  }

  /** Returns what to call once the message's last reply is on its way. */
  #owe(line: Line | undefined, isRequest: boolean): () => void {
    if (!line) return () => {}
    const add = (count: number): void => {
      this.#owed.set(line.connection, (this.#owed.get(line.connection) ?? 0) + count)
      if (this.#refuseFrom !== undefined)
        void this.#shutdown.scope(this.name).run(() => this.#endIfQuiet(line))
    }
    add(Number(isRequest))
    return () => add(-Number(isRequest))
  }

  async #endIfQuiet({ connection, end }: Line): Promise<void> {
    // Nest writes a reply a few ticks after it has it.
    await nextTurn()
    if (this.#owed.get(connection) || this.#ended.has(connection)) return
    this.#ended.add(connection)
    await end().catch(() => {})
  }

  #refuse(): unknown {
    if (!this.#hasRefused)
      this.#shutdown.log.warn('microservice still gets messages, and refuses them from now on')
    this.#hasRefused = true
    return throwError(() => REFUSAL)
  }
}

/** A stream may be endless, so one value is enough. */
async function untilAnswered(
  shutdown: Shutdown,
  call: () => unknown,
  reply: (result: unknown) => void,
  replied: () => void,
): Promise<void> {
  let result: unknown
  try {
    result = await call()
  } finally {
    if (!isObservable(result)) replied()
  }
  if (!isObservable(result)) return reply(result)
  const replies = result
  await new Promise<void>((answered) => {
    const finalize = (): void => {
      replied()
      answered()
    }
    reply(inThisScope(replies.pipe(tap({ next: () => answered(), finalize })), shutdown))
  })
}

/**
 * Behind an interceptor the handler runs only once Nest subscribes, which it does outside the scope. The replies leave
 * the scope again, since the drain would wait for the broker to answer them.
 */
function inThisScope(replies: Observable<unknown>, shutdown: Shutdown): Observable<unknown> {
  return new Observable(
    AsyncResource.bind((nest: Subscriber<unknown>) =>
      replies.subscribe({
        next: (value) => shutdown.detach(() => nest.next(value)),
        error: (error: unknown) => shutdown.detach(() => nest.error(error)),
        complete: () => shutdown.detach(() => nest.complete()),
      }),
    ),
  )
}
