import { fromConda } from '../programs.js'
import { available } from '../support.js'
import { Broker } from './broker.js'

const program = (): string | undefined => fromConda('temporal', 'temporalio-cli')

export function hasTemporal(): boolean {
  return available(program(), 'Temporal', 'install micromamba to have it fetched')
}

/** The development server, which keeps everything in memory. */
export function startTemporal(): Promise<Broker> {
  return Broker.start((broker) => {
    const args = ['server', 'start-dev', '--headless', '--ip', '127.0.0.1', '--port', String(broker.port)]
    // Without the variable it asks its makers for a newer version.
    const env = { HOME: broker.folder, TEMPORAL_VERSION_CHECK_DISABLED: '1' }
    return broker.launch(program() ?? 'temporal', { args, env }, 'Server:')
  })
}
