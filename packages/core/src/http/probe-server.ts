import type { Server } from 'node:http'
import { check, checkOptions } from '../input/check.js'
import type { Participant } from '../types.js'
import { servers } from './discovery.js'
import { PROBE_OPTIONS, Probes } from './probes.js'
import type { ProbeOptions } from './types.js'

export interface ProbeServerOptions extends ProbeOptions {
  /** A number, or its digits as the environment gives them. */
  port: number | string
  /** Default: every interface. */
  host?: string
}

/** Answers probes on a port of its own, from `use()` until the close: for a process that serves no HTTP. */
export function probeServer(options: ProbeServerOptions): Participant & { readonly server: Server } {
  checkOptions(options, 'probeServer()', ['port', 'host', ...PROBE_OPTIONS])
  const { port, host, ...paths } = options
  check(/^\d+$/.test(String(port).trim()) && Number(port) <= 65_535, 'port', '0 to 65535', port)
  const probes = new Probes(paths)
  const server = process.getBuiltinModule('node:http').createServer((request, response) => {
    if (!probes.answer(request, response)) response.writeHead(404).end()
  })
  servers.hidden.add(server)

  return {
    name: 'probes',
    server,
    onUse(shutdown) {
      if (shutdown.state === 'running') server.listen(Number(port), host)
    },
    onDrain: () => probes.failReadiness(),
    onClose: () => server.close().closeAllConnections(),
  }
}
