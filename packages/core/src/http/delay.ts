import type { IncomingHttpHeaders } from 'node:http'
import { now, poll } from '../clock.js'
import { readIfThere } from '../platform.js'
import type { Participant, StopContext } from '../types.js'

/** Milliseconds, or `adaptive`: Kubernetes' 5 s, and then for as long as requests come. */
export type Delay = number | 'adaptive'

const ENDPOINT_LAG = 5000
/** How long without a request shows that the balancer has let go. */
const LULL = 1000
/** The most that a delay leaves of the drain for the steps that follow it. */
const REST_OF_DRAIN = 2000
const HEALTH_CHECKERS = /^(kube-probe|ELB-HealthChecker|GoogleHC|Envoy\/HC)/

/** The time for which the balancer, which learns of the stop later than the process does, still sends requests. */
export class BalancerLag {
  readonly #isAdaptive: boolean
  readonly #latest: number
  #end: number

  /** It counts from now. Only a signal comes with a balancer that has been told. */
  constructor(delay: Delay, stop: StopContext) {
    const drain = stop.cause === 'signal' ? stop.timeLeft() : 0
    this.#isAdaptive = delay === 'adaptive'
    this.#latest = now() + (delay === 'adaptive' ? drain / 2 : drain - Math.min(REST_OF_DRAIN, drain / 4))
    this.#end = now() + (delay === 'adaptive' ? ENDPOINT_LAG : delay)
  }

  get isOver(): boolean {
    return now() >= Math.min(this.#end, this.#latest)
  }

  noteRequest(headers: IncomingHttpHeaders): void {
    if (!this.#isAdaptive || this.isOver || HEALTH_CHECKERS.test(headers['user-agent'] ?? '')) return
    this.#end = Math.max(this.#end, now() + LULL)
  }

  wait(stop: StopContext): Promise<void> {
    return poll(() => this.isOver || stop.signal.aborted, Infinity)
  }
}

/** A tree of processes serves one delay. A parent that has served it holds this name, in Linux's list of sockets. */
const SERVED = 'shutdown-delay-served-'

/** A supervisor gives its children only a moment, so the delay passes before it hears of the signal. */
export function delayForChildren(
  lag: (stop: StopContext) => BalancerLag,
  hidden: WeakSet<object>,
): Participant {
  const flag = process.getBuiltinModule('node:net').createServer((socket) => socket.destroy())
  const raise = (): unknown => flag.listen({ path: `\0${SERVED}${process.pid}`, exclusive: true })
  hidden.add(flag.on('error', () => {}).unref())
  return { name: 'the delay', onDrain: (stop) => lag(stop).isOver || lag(stop).wait(stop).then(raise) }
}

export function parentHasDelayed(): boolean {
  return new RegExp(`@${SERVED}${process.ppid}\\b`).test(readIfThere('/proc/net/unix') ?? '')
}
