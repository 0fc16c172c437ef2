import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { formatDuration, within } from '@shutdown/core'
import { Family } from './family.js'
import { printable } from './text.js'

/** Runs the user's own test of what the stop has left. Nothing of it outlives this call. */
export async function verify(command: string, wait: number): Promise<{ failure?: string }> {
  const child = spawn(command, { shell: true, detached: true, stdio: ['ignore', 'pipe', 'pipe'] })
  const family = new Family(Number(child.pid))
  const kill = (): void => family.kill()
  const closed = once(child, 'close')
  let output = ''
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text: string) => {
      output = (output + text).slice(-200)
    })
  }
  process.once('exit', kill)
  const hasEnded = await within(wait, once(child, 'exit'))
  process.off('exit', kill)
  kill()
  await within(1000, closed)
  if (!hasEnded) return { failure: `still running after ${formatDuration(wait)} (wait)` }
  const lastLine = printable(output).trim().split('\n').at(-1)
  const end = `ended with ${child.exitCode ?? child.signalCode}${lastLine ? `: ${lastLine}` : ''}`
  return child.exitCode === 0 ? {} : { failure: end }
}
