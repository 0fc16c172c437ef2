import { type AppStop, hasMethods, shadow } from '@shutdown/core'
import { type App, instancesOf, takeOverSignals } from './internals.js'

const HOOKS = ['onModuleDestroy', 'beforeApplicationShutdown', 'onApplicationShutdown']

/** Puts Nest's own close, with all of its hooks, in its place in a stop: once, and after all work. */
export function closeAfterWork(app: App, stop: AppStop): void {
  const closeNest = app.close.bind(app)
  let closed: Promise<void> | undefined
  const close = (signal: string | undefined): Promise<void> => (closed ??= closeNest(signal))

  /** Core knows the end of a start-up only by an HTTP server's `listen()`, and no module may be destroyed before it. */
  let starting: Promise<unknown> | undefined
  shadow(app, 'init', (init, args) => {
    const started = init(...args) as Promise<unknown>
    starting = started.catch(() => {})
    // The caller's own promise is left unhandled, so that a failed start-up still crashes.
    return started.finally(() => {
      starting = undefined
    })
  })

  shadow(app, 'close', async (_, args) => {
    const [signal] = args as [string?]
    await stop.stop(signal ?? 'app.close()')
    return close(signal)
  })

  const { shutdown } = stop
  /** One that only `enableShutdownHooks()` asks for is not the stop's reason. */
  let heard: string | undefined
  takeOverSignals(app, (signal) => {
    heard ??= signal
    shutdown.exit()
  })

  shutdown.use({
    name: 'nest',
    onDrain: () => starting,
    pending: () => starting && "Nest's start-up",
    async afterClose({ reason }) {
      const failures = watchHooks(app)
      await close(reason.startsWith('SIG') ? reason : heard)
      if (failures.length > 1) throw new AggregateError(failures, `${failures.length} of Nest's hooks failed`)
      if (failures.length === 1) throw failures[0]
    },
  })
}

/** Nest 12 logs the error of a hook and goes on, so its close tells nothing of it. The list fills as hooks fail. */
function watchHooks(app: App): unknown[] {
  const failures: unknown[] = []
  for (const instance of instancesOf(app)) {
    for (const hook of HOOKS) {
      if (!Object.isExtensible(instance) || !hasMethods(instance, hook)) continue
      shadow(instance as Record<string, unknown>, hook, async (call, args) => {
        try {
          await call(...args)
        } catch (error) {
          failures.push(error)
          throw error
        }
      })
    }
  }
  return failures
}
