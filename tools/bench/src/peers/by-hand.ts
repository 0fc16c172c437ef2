// The part of core's API that the services of its tests call, as the stop that most services write by hand:
// close the server, wait for its requests, close the resources, exit.
import type { Server } from 'node:http'

export const httpServer = (server: Server): Server => server

export function createShutdown(): object {
  const drain = new AbortController()
  const hooks: (() => unknown)[] = []
  const use = (server: Server): void =>
    void process.once('SIGTERM', async () => {
      // Work that fails on a closed resource is lost, and no crash.
      process.on('unhandledRejection', console.error)
      drain.abort()
      await new Promise((resolve) => server.close(resolve))
      for (const close of hooks) await close()
      console.error('stopped cleanly')
      process.exit(0)
    })
  return {
    use,
    drainSignal: drain.signal,
    onClose: (_: string, close: () => unknown) => hooks.unshift(close),
  }
}
