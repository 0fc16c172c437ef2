// A preload. The services of core's tests, which run through `--eval`, get `peers/by-hand.ts` in place of core.
import { type ResolveHook, register } from 'node:module'
import { isMainThread } from 'node:worker_threads'

const BY_HAND = new URL('../peers/by-hand.js', import.meta.url).href

export const resolve: ResolveHook = (specifier, context, next) =>
  next(specifier === '@shutdown/core' ? BY_HAND : specifier, context)

if (isMainThread && process.execArgv.includes('--eval')) register(import.meta.url)
