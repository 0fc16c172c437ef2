import { within } from '@shutdown/core'
import { Child, freePort, tempFolder } from '@shutdown/testing'
import { Collector } from './collector.js'
import type { Command, Site } from './site.js'

/** What each trial has for itself. */
export interface Place {
  port: number
  collector: Collector
  /** An empty folder, which is also the service's `HOME`. */
  home: string
  /** For clients and mocks that have to be closed after the trial. */
  defer(close: () => void): void
}

export interface Scene extends Place {
  service: Child
}

/** Each piece of running work by its name, with a way to ask after the exit whether it was kept. */
export type Work = Record<string, () => boolean | Promise<boolean>>

export interface Service {
  name: string
  /** What it needs from us. All but `adapter` run with the preload. */
  needs?: string
  /** Runs before it starts. */
  setUp?(place: Place, site: Site): unknown
  command: Command | ((place: Place) => Command)
  env?(place: Place): NodeJS.ProcessEnv
  /** What it logs once it takes work, if not `Ready`. */
  ready?: string
  /** Resolves once its work is running. */
  begin(scene: Scene): Promise<Work>
}

export interface Outcome {
  kept: string[]
  lost: string[]
  /** The exit code, or the signal that ended it. */
  exit: number | string
  /** Milliseconds from the signal to the exit. */
  took: number
  output: string
}

/** As long as Docker waits before it kills. The library's own limit is longer, so it cannot save a stop that hangs. */
const DOCKER_GRACE = 10_000
const KUBERNETES_GRACE = 30_000

export async function compare(
  subject: Service,
  site: Site,
): Promise<Record<'without' | 'withLibrary', Outcome>> {
  const without = await trial(subject, site, {})
  const preload = subject.needs === 'adapter' ? undefined : '--import @shutdown/core/register'
  return { without, withLibrary: await trial(subject, site, { WITH_LIBRARY: '1', NODE_OPTIONS: preload }) }
}

/** Starts a service, and sends SIGTERM to its first process while its work is running. */
async function trial(subject: Service, site: Site, library: NodeJS.ProcessEnv): Promise<Outcome> {
  await using collector = await Collector.start()
  using home = tempFolder()
  const closers: (() => void)[] = []
  using _clients = { [Symbol.dispose]: () => void closers.map((close) => close()) }
  const port = await freePort()
  const place: Place = { port, collector, home: home.path, defer: (close) => void closers.push(close) }
  await subject.setUp?.(place, site)

  const [program, ...args] = typeof subject.command === 'function' ? subject.command(place) : subject.command
  const own = subject.env?.(place)
  const address = { HOME: home.path, PORT: String(port), COLLECTOR: `http://${collector.host}` }
  const env = { ...site.env, ...own, ...library, ...address }
  await using service = new Child(program, { args, cwd: site.folder, env })
  await service.waitFor(subject.ready ?? 'Ready', 180_000)
  const work = await subject.begin({ ...place, service })

  // The end of a container's first process is the end of all the others.
  service.process.once('exit', () => service.kill())
  const grace = own?.KUBERNETES_SERVICE_HOST ? KUBERNETES_GRACE : DOCKER_GRACE
  if (!(await within(grace, service.stop()))) service.kill()
  const { code, signal, took } = await service.exited
  const outcome: Outcome = { kept: [], lost: [], exit: code ?? String(signal), took, output: service.output }
  for (const [name, wasKept] of Object.entries(work)) outcome[(await wasKept()) ? 'kept' : 'lost'].push(name)
  return outcome
}

/** How the library's last line judges the stop, if it has logged one. */
export function verdict({ output }: Outcome): string | undefined {
  return output.match(/stopped (cleanly|with errors|with work still running)|the stop was cut short/g)?.at(-1)
}
