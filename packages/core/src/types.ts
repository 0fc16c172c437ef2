/** Milliseconds, or text with a unit: `'500ms'`, `'25s'`, `'2m'`. */
export type Duration = number | string

export type State = 'running' | 'draining' | 'closing' | 'stopped'

export type Phase = 'drain' | 'interrupt' | 'close'

/** What began a stop: a signal (or PM2's message), a crash, `exit()` or `stop()`. */
export type Cause = 'signal' | 'crash' | 'exit' | 'stop'

/** What a participant knows of the stop, and how it writes to the report. */
export interface StopContext {
  /** What began the stop, or what has since turned a `stop()` into an exit. */
  readonly cause: Cause
  /** The same in words, as in the report: `SIGTERM`, `exit(0)`. */
  readonly reason: string
  /** Whether the process has crashed, before this stop or during it. */
  readonly crashed: boolean
  /** Aborts when the stop no longer waits for this step. */
  readonly signal: AbortSignal
  /** Milliseconds until then. */
  timeLeft(): number
  /** Reports work that another process will take up. It does not fail the exit. */
  handedBack(work: string): void
  /** Reports work that may still be running as the resources close. It does not fail the exit. */
  abandoned(work: string): void
}

/** A participant's own account of an interrupt. */
export interface Interruption {
  /** The work that was lost. Anything in it fails the exit. */
  cut: readonly string[]
}

/** Something that has work. It needs at least one of `onDrain`, `onInterrupt` and `onClose`. */
export interface Participant {
  readonly name: string
  /** Called by `use()`. */
  onUse?(shutdown: Shutdown): void
  /** Takes no more work, and resolves when what it has is finished. */
  onDrain?(stop: StopContext): unknown
  /**
   * Aborts or hands back what the drain did not finish. Unless it resolves to an `Interruption`,
   * all that was pending and is not reported as handed back counts as cut.
   */
  onInterrupt?(stop: StopContext): unknown
  /** Lets go of what it holds. All participants close at the same time. */
  onClose?(stop: StopContext): unknown
  /** Runs a framework's own close hooks: after every participant has closed, before the `onClose` hooks. */
  afterClose?(stop: StopContext): unknown
  /** Names what is unfinished. */
  pending?(): readonly string[] | string | undefined
}

export interface StepReport {
  name: string
  phase: Phase
  /** `interrupted` is a drain that ran out of time: `cut` and `handedBack` say what came of its work. */
  outcome: 'done' | 'failed' | 'timed-out' | 'interrupted'
  /** In milliseconds. */
  duration: number
  error?: unknown
}

export interface Report {
  reason: string
  /** True when nothing crashed, nothing was cut, and no step failed or timed out. */
  ok: boolean
  /** In milliseconds. */
  duration: number
  steps: StepReport[]
  /** Work that was awaited or suspended, and outlasted the drain. */
  cut: string[]
  /** Work that another process will take up. */
  handedBack: string[]
  /** Other work that was still running as the resources closed. It does not fail the exit. */
  abandoned: string[]
}

/** Pino, winston and `console` all fit. */
export interface Logger {
  info(message: string): void
  warn(message: string): void
  error(message: string): void
}

/** Writes through the `logger` option, with control characters escaped. It never throws. */
export interface Log {
  info(message: string): void
  warn(message: string, error?: unknown): void
  error(message: string, error?: unknown): void
}

export interface ShutdownOptions {
  /** The limit of the whole stop. Default: `SHUTDOWN_TIMEOUT`, else what fits the platform, else 25 s. */
  timeout?: Duration
  /**
   * Default: `SIGTERM` and `SIGINT`, and also `SIGUSR2` and `SIGHUP` while nothing else listens for them.
   * PM2's `shutdown` message counts too, unless this is `[]`.
   */
  signals?: readonly NodeJS.Signals[]
  /** Whether an uncaught exception or unhandled rejection starts a stop. Default: true. */
  crashes?: boolean
  /** Whether the drain waits for all that work has begun, awaited or not. Without it, no hook is installed. Default: true. */
  follow?: boolean
  /** Exits when the event loop is blocked this long, at any time. Costs a thread. Default: off. */
  stallTimeout?: Duration
  /** Default: short lines on stderr. */
  logger?: Logger | false
}

export interface CloseOptions {
  /** How long the next hook waits for this one. Default: all of the time but a small share for each later hook. */
  timeout?: Duration
}

export type Resource = (() => unknown) | Disposable | AsyncDisposable

/** One unit of work, such as a request, a message, a tick or a task, with all the async code that it begins. */
export interface Scope {
  readonly name: string
  /** Aborts at interrupt, by `abort()`, or when it has crashed and nothing in it can go on. */
  readonly signal: AbortSignal
  readonly aborted: boolean
  /** Set once an uncaught exception or an unhandled rejection has come from its code. */
  readonly crash: { error: unknown } | undefined
  /** Calls `work` in the scope, and has the drain wait for it. After a crash in the scope, it rejects once nothing in it can go on. */
  run<T>(work: () => T | PromiseLike<T>): Promise<T>
  abort(reason?: unknown): void
  /** Says that its outcome is safe elsewhere, such as back in its queue, so that an interrupt does not cut it. */
  release(): void
}

/** A scope that is busy. */
export interface Running {
  name: string
  /** In milliseconds. */
  age: number
  /** Such as `a reply from api.example.com`, with a file and a line where they are known. */
  waitsFor: string
}

export interface Shutdown extends AsyncDisposable {
  readonly state: State
  /** Aborts when the drain begins: for loops that should start nothing new. */
  readonly drainSignal: AbortSignal
  /** The limit of the whole stop, in milliseconds. */
  readonly timeout: number
  /** For participants that have something to say. */
  readonly log: Log
  /** Adds something that has work. Returns a function that removes it. */
  use(participant: Participant): () => void
  /** For a client that polls by itself: `fn` is called once the delay has passed, and awaited. Returns a function that removes it. */
  onDrain(name: string, fn: () => unknown): () => void
  /** Adds a resource, closed after all work has ended, last added first. Returns a function that removes it. */
  onClose(name: string, resource: Resource, options?: CloseOptions): () => void
  /** Runs `work`, and has the drain wait for it. Its signal aborts at interrupt. */
  track<T>(name: string, work: (signal: AbortSignal) => T | PromiseLike<T>): Promise<T>
  /** An interval whose ticks never overlap and are tracked. It ends at the drain, or by the returned function. */
  every(name: string, interval: Duration, tick: (signal: AbortSignal) => unknown): () => void
  /** Makes a callback for a scheduler or an emitter. Each call is tracked, and rejects without running once the drain has begun. */
  guard<This, Args extends unknown[], T>(
    name: string,
    fn: (this: This, ...args: Args) => T | PromiseLike<T>,
  ): (this: This, ...args: Args) => Promise<T>
  /** Runs `fn` outside every scope, so that the drain waits for nothing that it begins. */
  detach<T>(fn: () => T): T
  /** A new scope, for a participant's own kind of work. A function is asked for the name only when it is needed. */
  scope(name: string | (() => string)): Scope
  /** The scopes that are busy now, oldest first. */
  running(): Running[]
  /** Calls `fn` with the report, after the hooks, and waits for it within the limit. Returns a function that removes it. */
  onReport(fn: (report: Report) => unknown): () => void
  /** Stops without leaving the process. Every call resolves to the same report. */
  stop(reason?: string): Promise<Report>
  /** Stops, then leaves the process. */
  exit(code?: number): void
}
