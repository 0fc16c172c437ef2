import type { Duration, Report } from '@shutdown/core'

export interface CheckOptions {
  /** The program that starts the service, and its arguments. No shell reads them. */
  command: readonly string[]
  /** The route to load. It must be on loopback. */
  url: string
  /** Default: `GET`, or `POST` with a body. */
  method?: string
  body?: string
  /** Each as `Name: value`. */
  headers?: readonly string[]
  /** Default: `SIGTERM`. */
  signal?: string
  /** The time from the signal to SIGKILL. Default: 10 s. */
  grace?: Duration
  /** How long the service may take to give its first answer. Default: 30 s. */
  wait?: Duration
  /** A URL that answers a `GET` with a status under 400 once the service is ready. It must be on loopback. */
  ready?: string
  /** Texts that the service must print after the signal, such as the last line of its clean-up. */
  expect?: readonly string[]
  /** A shell command that runs after the exit, and must succeed. */
  verify?: string
  /** Adds the preload of `@shutdown/core` to every Node process of the service. */
  preload?: boolean
  /** Awaited under load, just before the signal, to begin other work that the stop should meet. */
  beforeSignal?: () => unknown
}

export interface Requests {
  answered: number
  lost: number
  /** How many were lost to each cause, such as `ECONNRESET` or `status 503`. */
  causes: Record<string, number>
}

/**
 * What became of the signal in the Node process that listens on the port: a listener ran, it arrived and none
 * ran, or it never arrived. It is `unknown` when no Node process was seen to listen there.
 */
export type Delivery = 'handled' | 'unhandled' | 'missed' | 'unknown'

export interface Exit {
  code: number | null
  signal: NodeJS.Signals | null
  /** Milliseconds since the signal. */
  after: number
  /** Whether it outlasted the grace period, and got SIGKILL. */
  killed: boolean
}

export interface ServiceProcess {
  pid: number
  command: string
}

/** What was seen of one stop. */
export interface Observation {
  requests: Requests
  signal: NodeJS.Signals
  delivery: Delivery
  exit: Exit
  leftBehind: ServiceProcess[]
  /** Whether a process of the service has the library, and the reports of the stops that it has made since the signal. */
  hasLibrary: boolean
  reports: Report[]
  /** For each text of `expect`, whether it was printed. */
  expected: { text: string; seen: boolean }[]
  /** What came of `verify`: nothing if it succeeded, and otherwise why it did not. */
  verified?: { failure?: string }
}

/** One row of the table. */
export interface Finding {
  name: string
  ok: boolean
  text: string
  /** For a failure, its likely fix. */
  fix?: string
}

export interface CheckResult extends Observation {
  ok: boolean
  findings: Finding[]
  /** The end of what the service printed. */
  output: string
}

export interface Comparison {
  /** No row is worse with the preload. */
  ok: boolean
  /** The names of those that are. */
  worse: string[]
  without: CheckResult
  with: CheckResult
}
