import { setTimeout as sleep } from 'node:timers/promises'
import { formatDuration, within } from '@shutdown/core'
import { Client, findListener, type Outcome } from './client.js'
import { cannotCheck } from './errors.js'
import { judge } from './findings.js'
import { describeCauses, describeOutcome, Load } from './load.js'
import { type Plan, readPlan } from './plan.js'
import { Service } from './service.js'
import type { CheckOptions, CheckResult } from './types.js'

const LOAD_BEFORE_SIGNAL = 1000

/** Starts a service, loads it, stops it as a platform would, and says what that cost. Rejects if it cannot tell. */
export async function checkShutdown(options: CheckOptions): Promise<CheckResult> {
  const plan = readPlan(options)
  const { target, signal, grace } = plan
  if (await findListener(target)) {
    throw cannotCheck(`Port ${target.port} already answers: stop what runs there, or use another port`)
  }

  using service = await Service.start(plan)
  using load = new Load(target, await waitUntilServing(service, plan))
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

  const stop = await service.stop(signal, grace)
  const seen = { requests: await load.finish(), signal, ...stop }
  await service.kill()

  const findings = judge(seen)
  return { ok: findings.every(({ ok }) => ok), ...seen, findings, output: service.output }
}

/** Resolves to the address at which the request first succeeded. */
async function waitUntilServing(service: Service, { target, wait }: Plan): Promise<string> {
  const deadline = performance.now() + wait
  const request = `${target.method} ${target.url.pathname}`
  let last: Outcome | undefined
  for (; performance.now() < deadline; await sleep(50)) {
    await service.expectRunning()
    const address = await findListener(target)
    if (!address) continue
    using client = new Client(target, address)
    const outcome = await within(deadline - performance.now(), client.send())
    last = outcome ?? last ?? 'a response that has not ended'
    if (typeof outcome !== 'number' || outcome >= 500) continue
    if (outcome < 400) return address
    // Such a request never reaches the service's work, so its stop would look better than it is.
    throw cannotCheck(`${request} gets status ${outcome}: give a URL, method, body and headers that succeed`)
  }
  const seen = last ? `${request} got ${describeOutcome(last)}` : `nothing listens on port ${target.port}`
  throw cannotCheck(
    `The service was not ready within ${formatDuration(wait)} (wait): ${seen}`,
    service.output,
  )
}
