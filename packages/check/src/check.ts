import { setTimeout as sleep } from 'node:timers/promises'
import { formatDuration, within } from '@shutdown/core'
import { Client, findListener, type Outcome } from './client.js'
import { cannotCheck } from './errors.js'
import { judge } from './findings.js'
import { describeCauses, describeOutcome, Load } from './load.js'
import { readPlan, type Target } from './plan.js'
import { Service } from './service.js'
import type { CheckOptions, CheckResult, Comparison, Observation } from './types.js'
import { verify } from './verify.js'

const LOAD_BEFORE_SIGNAL = 1000

/** Starts a service, loads it, stops it as a platform would, and says what that cost. Rejects if it cannot tell. */
export async function checkShutdown(options: CheckOptions): Promise<CheckResult> {
  const plan = readPlan(options)
  const { target } = plan
  if (await findListener(target)) {
    throw cannotCheck(`Port ${target.port} already answers: stop what runs there, or use another port`)
  }

  using service = await Service.start(plan)
  const deadline = performance.now() + plan.wait
  if (plan.ready) await waitUntilServing(service, plan.ready, plan.wait, deadline)
  using load = new Load(target, await waitUntilServing(service, target, plan.wait, deadline))
  await sleep(LOAD_BEFORE_SIGNAL)
  await options.beforeSignal?.()
  if (load.requests.lost > 0 || load.refused) {
    await service.expectRunning()
    const causes = describeCauses(load.requests) || 'the port has closed'
    throw cannotCheck(
      `Requests fail before any signal (${causes}), so a stop cannot be judged`,
      service.output,
    )
  }

  const stop = await service.stop(plan)
  const seen: Observation = { requests: await load.finish(), ...stop }
  await service.kill()
  if (plan.verify) seen.verified = await verify(plan.verify, plan.wait)

  const findings = judge(seen)
  return { ok: findings.every(({ ok }) => ok), ...seen, findings, output: service.output }
}

/** Checks a service without the preload and then with it. */
export async function compareShutdown(options: Omit<CheckOptions, 'preload'>): Promise<Comparison> {
  const { command } = readPlan({ ...options, preload: true })
  if ([...command, process.env.NODE_OPTIONS].some((word) => word?.includes('@shutdown/core/register')))
    throw cannotCheck(
      'The service has the preload already: take it out of the command and NODE_OPTIONS to compare',
    )
  const before = await checkShutdown(options)
  const after = await checkShutdown({ ...options, preload: true })
  const wasOk = new Set(before.findings.flatMap(({ name, ok }) => (ok ? name : [])))
  const isWorse = (name: string): boolean =>
    wasOk.has(name) || (name === 'Requests' && after.requests.lost > before.requests.lost)
  const worse = after.findings.flatMap(({ name, ok }) => (!ok && isWorse(name) ? name : []))
  return { ok: worse.length === 0, worse, without: before, with: after }
}

/** Resolves to the address at which the request first succeeded. */
async function waitUntilServing(
  service: Service,
  target: Target,
  wait: number,
  deadline: number,
): Promise<string> {
  const request = `${target.method} ${target.url.pathname}`
  let last: Outcome | undefined
  for (; performance.now() < deadline; await sleep(50)) {
    await service.expectRunning()
    const address = await findListener(target)
    if (!address) continue
    using client = new Client(target, address)
    const outcome = await within(deadline - performance.now(), client.send())
    last = outcome ?? last ?? 'a response that has not ended'
    if (typeof outcome === 'number' && outcome < 400) return address
  }
  // Such a request never reaches the service's work, so its stop would look better than it is.
  if (typeof last === 'number' && last < 500)
    throw cannotCheck(`${request} gets status ${last}: give a URL, method, body and headers that succeed`)
  const seen = last ? `${request} got ${describeOutcome(last)}` : `nothing listens on port ${target.port}`
  throw cannotCheck(
    `The service was not ready within ${formatDuration(wait)} (wait): ${seen}`,
    service.output,
  )
}
