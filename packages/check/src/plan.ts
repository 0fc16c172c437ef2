import { realpathSync } from 'node:fs'
import { METHODS, validateHeaderName, validateHeaderValue } from 'node:http'
import { createRequire } from 'node:module'
import { isIPv4 } from 'node:net'
import { constants } from 'node:os'
import { dirname, join } from 'node:path'
import { checkArgument, checkOptions, describeValue, parseDuration } from '@shutdown/core'
import { cannotCheck } from './errors.js'
import type { CheckOptions } from './types.js'

/** The request that every client sends. */
export interface Target {
  url: URL
  /** The loopback addresses that the URL's host can mean. */
  addresses: readonly string[]
  port: number
  method: string
  headers: Record<string, string>
  body: string | undefined
}

export interface Plan {
  command: readonly [program: string, ...args: string[]]
  target: Target
  signal: NodeJS.Signals
  grace: number
  wait: number
  ready: Target | undefined
  expect: readonly string[]
  verify: string | undefined
  /** The path of the preload, if it is to be added. */
  preload: string | undefined
}

const OPTIONS = [
  'command',
  'url',
  'method',
  'body',
  'headers',
  'signal',
  'grace',
  'wait',
  'ready',
  'expect',
  'verify',
  'preload',
  'beforeSignal',
]
const TIME = { minimum: 1, bareMinimum: 500 }

/** Checks the whole call before anything is started. */
export function readPlan(options: CheckOptions): Plan {
  checkOptions(options, 'checkShutdown()', OPTIONS)
  const { command, signal = 'SIGTERM', grace = '10s', wait = '30s', ready, expect = [], verify } = options
  checkArgument(Array.isArray(command), 'command', "an array, such as ['node', 'main.js']", command)
  const isText = (value: unknown): boolean => typeof value === 'string' && value.trim() !== ''
  checkArgument(
    Array.isArray(expect) && expect.every(isText),
    'expect',
    'a list of texts that are not empty',
    expect,
  )
  checkArgument(verify === undefined || isText(verify), 'verify', 'a shell command', verify)
  const [program, ...args] = command
  if (!program) throw cannotCheck('The command is missing: give the one that starts the service')
  return {
    command: [program, ...args],
    target: readTarget(options),
    signal: readSignal(signal),
    grace: parseDuration(grace, 'grace', TIME),
    wait: parseDuration(wait, 'wait', TIME),
    ready: ready === undefined ? undefined : readTarget({ url: ready }, 'ready'),
    expect,
    verify,
    preload: options.preload ? findPreload() : undefined,
  }
}

function readTarget(
  { url: address, body, method: verb, headers = [] }: Omit<CheckOptions, 'command'>,
  name = 'url',
): Target {
  const isHttp = /^https?:\/\//i.test(address) && URL.canParse(address)
  checkArgument(isHttp, name, 'a whole URL, such as http://127.0.0.1:3000/', address)
  const url = new URL(address)
  const method = (verb ?? (body === undefined ? 'GET' : 'POST')).toUpperCase()
  checkArgument(METHODS.includes(method), 'method', 'an HTTP method, such as POST', verb)
  return {
    url,
    addresses: loopbackAddresses(url.hostname),
    port: Number(url.port || (url.protocol === 'https:' ? 443 : 80)),
    method,
    headers: { host: url.host, ...describeBody(body), ...readHeaders(headers) },
    body,
  }
}

/** The service's own copy of core, or else the one beside this command. */
function findPreload(): string {
  const paths = [process.cwd(), dirname(realpathSync(process.argv[1] ?? '.'))]
  try {
    return createRequire(join(process.cwd(), 'main.js')).resolve('@shutdown/core/register', { paths })
  } catch {
    throw cannotCheck('The preload is not installed: add @shutdown/core to the service')
  }
}

/** No name is ever resolved, so no DNS record or hosts file can turn the load on another machine. */
function loopbackAddresses(host: string): string[] {
  if (host === 'localhost') return ['127.0.0.1', '::1']
  if (host === '[::1]') return ['::1']
  if (isIPv4(host) && host.startsWith('127.')) return [host]
  throw cannotCheck(`${describeValue(host)} is not loopback: use localhost, 127.0.0.1 or [::1] in the URL`)
}

function describeBody(body: string | undefined): Record<string, string> {
  if (body === undefined) return {}
  return {
    'content-length': String(Buffer.byteLength(body)),
    'content-type': /^\s*[[{]/.test(body) ? 'application/json' : 'text/plain',
  }
}

function readHeaders(lines: readonly string[]): Record<string, string> {
  const headers = new Headers()
  for (const line of lines) {
    const [, name = '', value = ''] = /^([^:]*):(.*)$/s.exec(line) ?? []
    try {
      validateHeaderName(name)
      validateHeaderValue(name, value)
    } catch {
      throw cannotCheck(`The header ${describeValue(line)} is not valid: write it as "Name: value"`)
    }
    headers.append(name, value)
  }
  return Object.fromEntries(headers)
}

function readSignal(given: string): NodeJS.Signals {
  const name = `SIG${given.trim().toUpperCase().replace(/^SIG/, '')}`
  const catchable = Object.hasOwn(constants.signals, name) && name !== 'SIGKILL' && name !== 'SIGSTOP'
  checkArgument(catchable, 'signal', 'the name of a signal that a process can catch, such as SIGTERM', given)
  return name as NodeJS.Signals
}
