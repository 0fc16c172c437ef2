// A master, an agent and two workers.
import { startCluster } from 'egg'

await startCluster({ baseDir: import.meta.dirname, workers: 2, port: Number(process.env.PORT) })
