// The service that pm2-runtime runs. PM2 stops it with SIGINT.
import { createServer } from 'node:http'
import { cleanUp, HOST, PORT, ready, work } from '../services/work.js'

const server = createServer(async (_, response) => response.end(await work('request')))
server.listen(PORT, HOST, ready)

process.on('SIGINT', () => server.close(() => cleanUp().then(() => process.exit(0))))
