import type { ChildProcess } from 'node:child_process'
import { within } from '../clock.js'
import { ShutdownError } from '../errors.js'
import { check, hasMethods } from '../input/check.js'
import type { Participant } from '../types.js'
import { managedChildren } from '../work/channels.js'

/** Ends a child once the work that may need it has ended: SIGTERM, a wait, then SIGKILL, which fails the exit. */
export function childProcess(child: ChildProcess): Participant {
  const isChild = hasMethods(child, 'kill', 'once') && 'exitCode' in child
  check(isChild, 'The child in childProcess(child)', 'what spawn() or fork() returns', child)
  managedChildren.add(child)
  const name = `child process ${child.pid ?? child.spawnfile}`

  return {
    name,
    onDrain() {
      if (isRunning(child)) killAtExit(child)
    },
    async onClose(stop) {
      if (!isRunning(child)) return
      const exited = new Promise<true>((resolve) => child.once('exit', () => resolve(true)))
      child.kill('SIGTERM')
      if (await within(stop.timeLeft() * 0.9, exited)) return
      child.kill('SIGKILL')
      await exited
      throw new ShutdownError(
        'ERR_SHUTDOWN_CHILD_KILLED',
        `${name} did not exit after SIGTERM, and was killed`,
      )
    },
  }
}

function isRunning(child: ChildProcess): boolean {
  return child.pid !== undefined && child.exitCode === null && child.signalCode === null
}

const doomed = new Set<ChildProcess>()

/** The watchdog or a third Ctrl-C can end the process before the close, and must leave no orphan. */
function killAtExit(child: ChildProcess): void {
  if (doomed.size === 0) process.on('exit', killDoomed)
  doomed.add(child)
  child.once('exit', () => doomed.delete(child) && doomed.size === 0 && process.off('exit', killDoomed))
}

function killDoomed(): void {
  for (const child of doomed) child.kill('SIGKILL')
}
