import type { IncomingMessage, ServerResponse } from 'node:http'
import { Adapter, type AdapterOptions, checkArgument, nameRoute, type Shutdown } from '@shutdown/core'

export * from '@shutdown/core'

declare global {
  namespace Express {
    interface Application {
      /** Set by `gracefulShutdown(app)`. */
      shutdown: Shutdown
    }
  }
}

/** An Express 4 or 5 app, described here so that the types of Express are not required. */
export interface ExpressApp {
  (request: IncomingMessage, response: ServerResponse): unknown
  listen: (...args: never[]) => unknown
}

type Request = IncomingMessage & { baseUrl?: string; route?: { path: unknown } }

interface App {
  /** Every request comes through here, in a mounted app too. */
  handle(request: Request, response: ServerResponse, next?: unknown): void
  /** The app that it is mounted in. */
  parent?: App
}

/** Gives an Express app a graceful shutdown. Call it before `listen()`. */
export function gracefulShutdown(app: ExpressApp, options?: AdapterOptions): Shutdown {
  const express = app as ExpressApp & App & { shutdown?: Shutdown }
  const isApp = typeof app === 'function' && typeof express.handle === 'function' && 'listen' in app
  checkArgument(isApp, 'The app in gracefulShutdown(app)', 'what express() returns', app)

  const adapter = new Adapter({ isApp: (listener) => isOrContains(listener, express) }, options)
  adapter.shutdown.use(adapter)

  const { handle } = express
  express.handle = function (request, response, next) {
    if (adapter.enter(request, response)) return
    nameRoute(response, () => request.route && `${request.baseUrl ?? ''}${request.route.path}`)
    handle.call(this, request, response, next)
  }
  express.shutdown = adapter.shutdown
  return adapter.shutdown
}

function isOrContains(listener: unknown, app: App | undefined): boolean {
  return app !== undefined && (listener === app || isOrContains(listener, app.parent))
}
