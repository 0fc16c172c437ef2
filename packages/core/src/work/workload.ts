import { now } from '../clock.js'
import { formatList, plural } from '../text.js'
import type { Running } from '../types.js'
import { Collector } from './collector.js'
import { scopes, type WorkScope } from './scope.js'

export type Filter = (scope: WorkScope) => boolean

export interface InterruptedWork {
  abort(): void
  hasEnded(): boolean
  /** Stops waiting for it, for good. */
  giveUp(): void
  cut(): string[]
}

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
  const time = now()
  return busyScopes(include).map((scope) => ({
    name: scope.name,
    age: time - scope.startedAt,
    waitsFor: scope.waitsFor ?? (scope.isOpen ? 'its response' : 'its promise'),
  }))
}

/** The scopes that one stop answers for. */
export class Workload {
  readonly #include: Filter
  readonly #abandoned = new Map<WorkScope, string>()

  constructor(include: Filter) {
    this.#include = include
  }

  get abandoned(): string[] {
    return [...this.#abandoned.values()]
  }

  isBusy(also: Filter = () => true): boolean {
    return anyBusy((scope) => this.#include(scope) && also(scope))
  }

  /** Calls back whenever a scope may have ended, until the function that it returns is called. */
  watch(watcher: () => void): () => void {
    const collector = new Collector()
    return scopes.watch(() => {
      collector.collectIf(() => this.isBusy((scope) => scope.mayBeUnreachable))
      watcher()
    })
  }

  /** Such as `2 requests (POST /reports 8.1 s, GET /export 2 s)` and `receipt: a reply from mail.example.com`. */
  names(): string[] {
    const busy = busyScopes(this.#include)
    const requests = busy.filter((scope) => scope.isOpen).map((scope) => scope.title)
    const others = busy.filter((scope) => !scope.isOpen).map(describe)
    return requests.length > 0
      ? [`${plural(requests.length, 'request')} (${formatList(requests, 3)})`, ...others]
      : others
  }

  /** Takes note of what the stop has given up on, before a resource closes under it. */
  noteGivenUp(): void {
    for (const scope of scopes.live) if (this.#include(scope) && scope.isGivenUp) this.#abandon(scope)
  }

  /** Work that is certain is cut from this moment, even if it then returns: it may have given up at its signal. */
  interrupt(): InterruptedWork {
    const busy = busyScopes(this.#include)
    const certain = new Map(busy.filter((scope) => scope.isCertain).map((scope) => [scope, describe(scope)]))
    const isCut = (scope: WorkScope): boolean => certain.has(scope) && !scope.released
    // The abort resets the response of a stream, after which it looks as if it had ended.
    for (const scope of busy) if (scope.isOpen && !certain.has(scope)) this.#abandon(scope)
    return {
      abort() {
        for (const scope of busy) scope.abort()
      },
      hasEnded: () => busy.every((scope) => !scope.isBusy),
      giveUp: () => {
        for (const scope of busy) {
          if (scope.isBusy && !isCut(scope)) this.#abandon(scope)
          scope.forget()
        }
      },
      cut: () => [...certain].flatMap(([scope, name]) => (isCut(scope) ? [name] : [])),
    }
  }

  #abandon(scope: WorkScope): void {
    if (!this.#abandoned.has(scope)) this.#abandoned.set(scope, describe(scope))
  }
}

/** What a scope waits for goes without saying while somebody waits for its answer. */
function describe(scope: WorkScope): string {
  const waitsFor = scope.isAwaited && !scope.isSubscription ? undefined : scope.waitsFor
  return waitsFor ? `${scope.name}: ${waitsFor}` : scope.title
}
