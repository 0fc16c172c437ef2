import { METHODS, type ServerResponse } from 'node:http'
import { hasMethods, nameRoute, shadow } from '@shutdown/core'

/** Express's response is Node's own, and Fastify's reply holds it. */
type Response = ServerResponse & { raw?: ServerResponse }
type Handler = (request: unknown, response: Response, ...rest: unknown[]) => unknown

/** Has the log name a request by its route, for every route that is added from now on. */
export function followHandlers(httpAdapter: object): void {
  for (const verb of ['all', ...METHODS.map((method) => method.toLowerCase())]) {
    if (!hasMethods(httpAdapter, verb)) continue
    shadow(httpAdapter as Record<string, unknown>, verb, (addRoute, args) => {
      const [path, handler] = args
      const isRoute = typeof path === 'string' && typeof handler === 'function' && args.length === 2
      return isRoute ? addRoute(path, following(path, handler as Handler)) : addRoute(...args)
    })
  }
}

function following(path: string, handler: Handler): Handler {
  function followed(this: unknown, request: unknown, response: Response, ...rest: unknown[]): unknown {
    const raw = response.raw ?? response
    nameRoute(raw, path)
    return handler.call(this, request, response, ...rest)
  }
  // Nest reads a route's version and its metadata from the handler, and both are inherited.
  return Object.setPrototypeOf(followed, handler)
}
