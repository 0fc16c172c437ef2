import { type Interruption, type Participant, type StopContext, within } from '@shutdown/core'
import { handedOver, label } from './errors.js'
import type { Lease } from './lease.js'
import type { Ledger } from './ledger.js'
import type { Results } from './results.js'
import type { Runner } from './runner.js'
import type { Upkeep } from './upkeep.js'

interface Parts {
  ledger: Ledger
  lease: Lease
  runner: Runner
  results: Results
  upkeep: Upkeep
}

/** The tasks' part in a stop. A run sees for itself that it has begun, at its next step or checkpoint. */
export function participant({ ledger, lease, runner, results, upkeep }: Parts): Participant {
  const held = (): string[] => runner.runs.filter((run) => run.holdsTask).map((run) => label(run.row))

  return {
    name: 'tasks',
    pending: held,

    onDrain(stop: StopContext): Promise<void> {
      ledger.on('status', (row) => {
        if (row.status === 'interrupted' && row.owner === lease.owner) stop.handedBack(label(row))
      })
      for (const run of runner.runs) run.endWaits()
      results.drain(stop.timeLeft())
      return runner.idle()
    },

    async onInterrupt(stop: StopContext): Promise<Interruption> {
      for (const run of runner.runs) run.abort(handedOver(run.row))
      // Another process must not begin while a handler still cleans up, so that gets most of the time.
      await within(Math.max(stop.timeLeft() * 0.6, stop.timeLeft() - 1000), runner.idle())
      await within(stop.timeLeft() * 0.9, Promise.all(runner.runs.map((run) => run.release())))
      return { cut: held() }
    },

    async onClose(stop: StopContext): Promise<void> {
      upkeep.stop()
      results.close()
      runner.close()
      await within(stop.timeLeft() * 0.9, ledger.close())
    },
  }
}
