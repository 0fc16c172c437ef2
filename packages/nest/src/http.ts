// What differs between Nest's two platforms, Express and Fastify.
import type { ServerResponse } from 'node:http'
import { nameRoute } from '@shutdown/core'

type Next = () => void

interface Express {
  use(
    middleware: (request: { route?: { path: unknown } }, response: ServerResponse, next: Next) => void,
  ): unknown
}

interface Fastify {
  routing: unknown
  websocketServer?: object
  addHook(name: 'onRegister', hook: (plugin: Fastify) => void): unknown
  addHook(
    name: 'onRequest',
    hook: (request: { routeOptions: { url?: string } }, reply: { raw: ServerResponse }, next: Next) => void,
  ): unknown
}

export type HttpInstance = Express | Fastify

export function isListenerOf(instance: HttpInstance, listener: object): boolean {
  return listener === ('addHook' in instance ? instance.routing : instance)
}

/** Has the log name a request by its route, since its path may hold a secret. */
export function nameRoutes(instance: HttpInstance): void {
  if ('addHook' in instance) {
    unlessStarted(() =>
      instance.addHook('onRequest', (request, reply, next) => {
        nameRoute(reply.raw, () => request.routeOptions.url)
        next()
      }),
    )
  } else {
    instance.use((request, response, next) => {
      nameRoute(response, () => request.route && String(request.route.path))
      next()
    })
  }
}

/** Returns a function that lists the `ws` servers of Fastify's plugins. Mercurius has one, unseen from the root. */
export function watchPluginServers(root: HttpInstance | undefined): () => object[] {
  if (!root || !('addHook' in root)) return () => []
  const instances = [root]
  unlessStarted(() => root.addHook('onRegister', (plugin) => void instances.push(plugin)))
  return () => instances.flatMap(({ websocketServer }) => websocketServer ?? [])
}

function unlessStarted(addHook: () => unknown): void {
  try {
    addHook()
  } catch {
    // Fastify has started, and takes neither hooks nor plugins any more.
  }
}
