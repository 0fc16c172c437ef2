/** Has two workers in a row crash outside every scope under the queue's one job. Only the first may hand it back. */
export async function crashTwiceUnder(job: string, site, expect) {
  await site.publish(['m0'])
  for (const fate of ['handed back', 'abandoned']) {
    const worker = site.spawnWorker({ behaviour: 'crashes-untraced', timeout: '3s' })
    expect((await worker.exited).code, worker.output).toBe(1)
    expect(worker.stderr).toMatch(new RegExp(`stopped with errors in [^;]*; ${fate}: ${job}(;|\n)`))
  }
}
