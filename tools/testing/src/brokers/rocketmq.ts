import { mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { available, eventually, freePort } from '../support.js'
import { Broker } from './broker.js'
import { fromMaven, properties, SMALL_JVM } from './java.js'

const VERSION = '5.5.1'
const ARTIFACTS = ['namesrv', 'proxy'].map((name) => `org.apache.rocketmq:rocketmq-${name}:${VERSION}`)

const classPath = (): string | undefined => fromMaven(`rocketmq-${VERSION}`, ARTIFACTS)

export interface RocketmqOptions {
  /** Made before the broker starts, as its admin tool costs a JVM for each. Each gets a group of its name. */
  topics: readonly string[]
  /** Added to `broker.conf`. */
  settings?: Readonly<Record<string, string | number | boolean>>
}

export function hasRocketmq(): boolean {
  return available(classPath(), 'RocketMQ', 'install Java and Maven to have it fetched')
}

/** A name server, and a proxy with its broker. `port` is for gRPC. RocketMQ's proxy cannot be bound to loopback alone. */
export function startRocketmq(options: RocketmqOptions): Promise<Broker> {
  return Broker.start((broker) => boot(broker, options))
}

async function boot(broker: Broker, { topics, settings }: RocketmqOptions): Promise<void> {
  const namesPort = await freePort()
  const namesConf = properties({ bindAddress: '127.0.0.1', listenPort: namesPort })
  const brokerConf = properties({
    brokerClusterName: 'DefaultCluster',
    brokerName: 'test',
    brokerIP1: '127.0.0.1',
    bindAddress: '127.0.0.1',
    // It picks its own, since it also takes the port two below a given one.
    listenPort: 0,
    haListenPort: await freePort(),
    mappedFileSizeCommitLog: 64 * 2 ** 20,
    mappedFileSizeConsumeQueue: 200_000,
    maxHashSlotNum: 10_000,
    maxIndexNum: 100_000,
    ...settings,
  })
  const proxyConf = JSON.stringify({
    rocketMQClusterName: 'DefaultCluster',
    grpcServerPort: broker.port,
    remotingListenPort: await freePort(),
  })
  mkdirSync(join(broker.folder, 'store/config'), { recursive: true })
  broker.write('store/config/topics.json', topicTable(topics))
  broker.write('store/config/subscriptionGroup.json', groupTable(topics))

  await java(broker, 'namesrv.NamesrvStartup', ['-c', broker.write('names.conf', namesConf)], 'boot success')
  const files = ['-bc', broker.write('broker.conf', brokerConf), '-pc', broker.write('proxy.json', proxyConf)]
  const args = ['-pm', 'local', '-n', `127.0.0.1:${namesPort}`, ...files]
  await java(broker, 'proxy.ProxyStartup', args, 'startup successfully')
  // The broker's first registration may come before its connection does, and the proxy remembers a missing route.
  const namesLog = join(broker.folder, 'logs/rocketmqlogs/namesrv.log')
  await eventually(() => readFileSync(namesLog, 'utf8').includes('new broker registered'), {
    timeout: 60_000,
  })
}

function java(broker: Broker, main: string, args: readonly string[], ready: string): Promise<void> {
  const opened = ['java.lang', 'java.nio', 'java.util', 'jdk.internal.ref', 'sun.nio.ch']
  const options = [
    ...opened.map((name) => `--add-opens=java.base/${name}=ALL-UNNAMED`),
    ...SMALL_JVM,
    `-Drmq.logback.configurationFile=rmq.${main.split('.')[0]}.logback.xml`,
    `-Duser.home=${broker.folder}`,
    `-Djava.io.tmpdir=${broker.folder}`,
    // By default it refuses messages on a disk that is 90% full, however much is free.
    '-Drocketmq.broker.diskSpaceWarningLevelRatio=0.99',
  ]
  const command = [...options, '-cp', `${classPath()}`, `org.apache.rocketmq.${main}`, ...args]
  return broker.launch('java', { args: command, env: { ROCKETMQ_HOME: broker.folder } }, ready)
}

function topicTable(topics: readonly string[]): string {
  const normal = { readQueueNums: 2, writeQueueNums: 2, perm: 6, attributes: { 'message.type': 'NORMAL' } }
  const entries = topics.map((topicName) => [topicName, { topicName, ...normal }])
  return JSON.stringify({ topicConfigTable: Object.fromEntries(entries) })
}

/** The proxy refuses a consumer whose group does not exist. */
function groupTable(groups: readonly string[]): string {
  const entries = groups.map((groupName) => [groupName, { groupName }])
  return JSON.stringify({ subscriptionGroupTable: Object.fromEntries(entries) })
}
