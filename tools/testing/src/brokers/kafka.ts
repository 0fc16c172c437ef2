import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { available, freePort } from '../support.js'
import { Broker } from './broker.js'
import { fromMaven, properties, SMALL_JVM } from './java.js'

const VERSION = '4.4.0'
const CLUSTER_ID = 'c2h1dGRvd24tdGVzdGluZw'

// The broker brings no logger, and it is the log that says when it is ready.
const classPath = (): string | undefined =>
  fromMaven(`kafka-${VERSION}`, [`org.apache.kafka:kafka_2.13:${VERSION}`, 'org.slf4j:slf4j-simple:1.7.36'])

export function hasKafka(): boolean {
  return available(classPath(), 'Kafka', 'install Java and Maven to have it fetched')
}

/** One node that is both broker and controller. */
export function startKafka(): Promise<Broker> {
  return Broker.start(boot)
}

async function boot(broker: Broker): Promise<void> {
  const controller = `127.0.0.1:${await freePort()}`
  const settings = properties({
    'node.id': 1,
    'process.roles': 'broker,controller',
    listeners: `PLAINTEXT://127.0.0.1:${broker.port},CONTROLLER://${controller}`,
    'controller.listener.names': 'CONTROLLER',
    'controller.quorum.voters': `1@${controller}`,
    'log.dirs': 'data',
    'auto.create.topics.enable': false,
    'offsets.topic.replication.factor': 1,
    'offsets.topic.num.partitions': 1,
    'transaction.state.log.replication.factor': 1,
    'transaction.state.log.min.isr': 1,
    'transaction.state.log.num.partitions': 1,
    'group.initial.rebalance.delay.ms': 0,
    // So that a test can outlast a session in a few seconds.
    'group.min.session.timeout.ms': 1000,
  })
  const file = broker.write('server.properties', settings)
  const log = ['defaultLogLevel=warn', 'log.kafka.server.KafkaRaftServer=info']
  const java = [
    ...SMALL_JVM,
    ...log.map((line) => `-Dorg.slf4j.simpleLogger.${line}`),
    '-cp',
    `${classPath()}`,
  ]
  const format = ['kafka.tools.StorageTool', 'format', '-t', CLUSTER_ID, '-c', file]
  await promisify(execFile)('java', [...java, ...format], { cwd: broker.folder })
  await broker.launch('java', { args: [...java, 'kafka.Kafka', file] }, 'Kafka Server started')
}
