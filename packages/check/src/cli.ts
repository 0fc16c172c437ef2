import { constants } from 'node:os'
import { parseArgs } from 'node:util'
import { checkShutdown, compareShutdown } from './check.js'
import { cannotCheck } from './errors.js'
import { formatTable } from './table.js'
import { quoteOutput } from './text.js'
import type { CheckResult, Comparison } from './types.js'

const USAGE = `Usage: shutdown-check --url URL [options] -- COMMAND...

Starts a service, loads it, signals it as a platform would, and shows what was lost.

  --url URL        the route to load, on localhost, 127.0.0.1 or [::1]
  --method NAME    default GET, or POST with a body
  --body TEXT      the body of each request
  --header 'N: V'  a header of each request; may be repeated
  --signal NAME    default SIGTERM
  --grace TIME     from the signal to SIGKILL; default 10s
  --wait TIME      for the service's first answer; default 30s
  --ready URL      answers with a status under 400 once the service is ready
  --expect TEXT    must be printed after the signal; may be repeated
  --verify COMMAND runs in a shell after the exit, and must succeed
  --compare        runs without the preload and with it, and fails if that is worse
  --json           print the result as JSON

Exits with 0 if the stop was clean, 1 if it was not, and 2 if it could not be checked.`

const FLAGS = {
  url: { type: 'string' },
  method: { type: 'string' },
  body: { type: 'string' },
  header: { type: 'string', multiple: true },
  signal: { type: 'string' },
  grace: { type: 'string' },
  wait: { type: 'string' },
  ready: { type: 'string' },
  expect: { type: 'string', multiple: true },
  verify: { type: 'string' },
  compare: { type: 'boolean' },
  json: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const

/** The `shutdown-check` command. Resolves to its exit code. */
export async function main(args: string[]): Promise<number> {
  // The service has a process group of its own, so only our exit can take it along.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]))
  }
  try {
    return await run(args)
  } catch (error) {
    const { message } = error as Error
    console.error(`shutdown-check: ${message}`)
    const { json } = parseArgs({ args, options: FLAGS, strict: false }).values
    if (json) console.log(JSON.stringify({ ok: false, error: message }, null, 2))
    return 2
  }
}

async function run(args: string[]): Promise<number> {
  const { values, positionals: command } = parseArgs({ args, options: FLAGS, allowPositionals: true })
  const { help, json, compare, url, header: headers, ...options } = values
  if (help) {
    console.log(USAGE)
    return 0
  }
  if (url === undefined) throw cannotCheck(`--url is missing\n\n${USAGE}`)
  const result = await (compare ? compareShutdown : checkShutdown)({ command, url, headers, ...options })
  console.log(
    json ? JSON.stringify(result, null, 2) : 'worse' in result ? describeBoth(result) : describe(result),
  )
  return result.ok ? 0 : 1
}

function describe(result: CheckResult): string {
  return (
    formatTable({ [result.ok ? 'The stop was clean' : 'The stop was not clean']: result.findings }) +
    advice(result)
  )
}

function describeBoth({ worse, without, with: preloaded }: Comparison): string {
  const table = formatTable({
    'Without the preload': without.findings,
    'With the preload': preloaded.findings,
  })
  const verdict =
    worse.length > 0 ? `Worse with the preload: ${worse.join(', ')}.` : 'No row is worse with the preload.'
  return `${table}\n\n${verdict}${advice(preloaded)}`
}

function advice({ ok, findings, output }: CheckResult): string {
  const fixes = new Set(findings.flatMap(({ fix }) => (fix ? [`  - ${fix}`] : [])))
  return ok ? '' : `\n\nThe likely fix:\n${[...fixes].join('\n')}${quoteOutput(output)}`
}
