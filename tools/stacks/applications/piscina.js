// A pool of one thread, with one job running and one queued. Its close() waits for both.
import { Piscina } from 'piscina'
import { cleanUp, ready } from '../services/work.js'

const filename = new URL('../services/work.js', import.meta.url).href
const pool = new Piscina({ filename, name: 'work', maxThreads: 1 })
for (const name of ['running job', 'queued job']) pool.run(name)

process.on('SIGTERM', async () => {
  await pool.close()
  await cleanUp()
  process.exit(0)
})
ready()
