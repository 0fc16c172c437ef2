import { now } from '../clock.js'
import { formatDuration, formatList, plural } from '../text.js'
import type { Running } from '../types.js'
import { collector } from './collector.js'
import { scopes, type WorkScope } from './scope.js'
import { reports } from './scopes.js'

export type Filter = (scope: WorkScope) => boolean

export function anyBusy(include: Filter): boolean {
  return scopes.live.some((scope) => include(scope) && scope.isBusy)
}

/** Oldest first. */
export function busyScopes(include: Filter): WorkScope[] {
  return scopes.live
    .filter((scope) => include(scope) && scope.isBusy)
    .sort((a, b) => a.startedAt - b.startedAt)
}

export function running(include: Filter): Running[] {
  return busyScopes(include).map(({ name, startedAt, response, waitsFor }) => ({
    name,
    age: now() - startedAt,
    waitsFor: waitsFor ?? (response ? 'its response' : 'its promise'),
  }))
}

/** Calls back whenever a scope may have ended, until the function that it returns is called. */
export function watchWork(include: Filter, watcher: () => void = () => {}): () => void {
  const collectIf = collector()
  return scopes.watch(() => {
    collectIf(() => anyBusy((scope) => include(scope) && scope.mayBeUnreachable))
    watcher()
  })
}

/** Such as `2 requests (POST /reports 8.1 s, GET /export 2 s)` and `receipt: a reply from mail.example.com`. */
export function nameWork(include: Filter): string[] {
  const requests = busyScopes((scope) => include(scope) && scope.response !== undefined).map(describe)
  const others = busyScopes((scope) => include(scope) && !scope.response).map(describe)
  return requests.length > 0
    ? [`${plural(requests.length, 'request')} (${formatList(requests, 3)})`, ...others]
    : others
}

/** The scopes that are not waited for any more, but have not ended either. */
export function givenUp(include: Filter): WorkScope[] {
  return scopes.live.filter(
    (scope) => include(scope) && !scope.isForgotten && !scope.isBusy && scope.waitsFor,
  )
}

/** What a scope waits for goes without saying while somebody waits for its answer. */
export function describe(scope: WorkScope): string {
  const isPlain = scope.isAwaited && !scope.isSubscription && !(scope.response && reports.hasSubscribers)
  const waitsFor = isPlain ? undefined : scope.waitsFor
  if (waitsFor) return `${scope.name}: ${waitsFor}`
  return scope.response ? `${scope.name} ${formatDuration(now() - scope.startedAt)}` : scope.name
}
