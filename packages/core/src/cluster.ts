import type { Worker } from 'node:cluster'
import { within } from './clock.js'

const HANDOVER = 500

export function clusterWorker(): Worker | undefined {
  // Loading node:cluster is slow, and only a process with an IPC channel can be a worker.
  return process.send && (process.getBuiltinModule('node:cluster') as { worker?: Worker }).worker
}

/** Otherwise Node exits a worker with 0, mid-drain, as soon as its primary dies. Returns a function that undoes it. */
export function outlivePrimary(): () => void {
  const worker = clusterWorker() ?? { exitedAfterDisconnect: false }
  const { exitedAfterDisconnect } = worker
  worker.exitedAfterDisconnect = true
  return () => Object.assign(worker, { exitedAfterDisconnect })
}

/** A connection that the primary is handing over at this moment would hang, if the worker just exited. */
export async function leaveCluster(timeLeft: number): Promise<void> {
  const worker = clusterWorker()
  if (!worker?.isConnected()) return
  await within(
    Math.min(HANDOVER, timeLeft),
    new Promise((resolve) => worker.once('disconnect', resolve).disconnect()),
  )
}

/** The workers of a cluster's primary. */
export function clusterWorkers(): Worker[] {
  const { workers = {} } = process.getBuiltinModule('node:cluster') as { workers?: Record<string, Worker> }
  return Object.values(workers)
}
