/** In the first the crash is outside every scope. In the second it is the job's, which goes on until the interrupt. */
export const CRASHES = ['crashes-untraced', 'crashes-and-hangs']

/** Has two workers in a row crash under the queue's one job. Only the first may hand it back. */
export async function crashTwiceUnder(job: string, behaviour: string, site, expect) {
  await site.publish(['m0'])
  for (const fate of ['handed back', 'abandoned']) {
    const worker = site.spawnWorker({ behaviour, timeout: '3s' })
    expect((await worker.exited).code, worker.output).toBe(1)
    expect(worker.stderr).toMatch(new RegExp(`stopped with errors in [^;]*; ${fate}: ${job}(;|\n)`))
  }
}
