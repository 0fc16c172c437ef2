// Brokers that send no reply to a publish.
import { onPath } from '../programs.js'
import { available } from '../support.js'
import { Broker } from './broker.js'

export function hasNats(): boolean {
  return available(onPath('nats-server'), 'NATS', 'install nats-server')
}

export function startNats(): Promise<Broker> {
  return Broker.start((broker) => {
    const args = [
      '--addr',
      '127.0.0.1',
      '--port',
      String(broker.port),
      '--jetstream',
      '--store_dir',
      broker.folder,
    ]
    return broker.launch('nats-server', { args }, 'Server is ready')
  })
}

export function hasMosquitto(): boolean {
  return available(onPath('mosquitto'), 'Mosquitto', 'install mosquitto')
}

export function startMosquitto(): Promise<Broker> {
  return Broker.start((broker) => {
    const settings = broker.write(
      'mosquitto.conf',
      `listener ${broker.port} 127.0.0.1\nallow_anonymous true\n`,
    )
    return broker.launch('mosquitto', { args: ['-c', settings] }, ' running')
  })
}
