import type { SQSClient } from '@aws-sdk/client-sqs'
import { available } from '../support.js'
import { Broker } from './broker.js'
import { fromMaven, SMALL_JVM } from './java.js'

const VERSION = '1.7.1'

const classPath = (): string | undefined =>
  fromMaven(`elasticmq-${VERSION}`, [`org.elasticmq:elasticmq-server_2.13:${VERSION}`])

export function hasElasticmq(): boolean {
  return available(classPath(), 'ElasticMQ', 'install Java and Maven to have it fetched')
}

/** A server with the API of Amazon SQS, and its limits. */
export function startElasticmq(): Promise<Broker> {
  return Broker.start((broker) => {
    const settings = Object.entries({
      'node-address.host': '127.0.0.1',
      'node-address.port': broker.port,
      'rest-sqs.bind-hostname': '127.0.0.1',
      'rest-sqs.bind-port': broker.port,
      'rest-sqs.sqs-limits': 'strict',
      'rest-stats.enabled': false,
    }).map(([name, value]) => `-D${name}=${value}`)
    const args = [...SMALL_JVM, ...settings, '-cp', `${classPath()}`, 'org.elasticmq.server.Main']
    return broker.launch('java', { args }, 'started in')
  })
}

/** With a region and credentials of its own, a client looks for neither on the machine or its network. */
export function sqsEnvironment(port: number): Record<string, string> {
  return {
    AWS_ENDPOINT_URL: `http://127.0.0.1:${port}`,
    AWS_REGION: 'local',
    AWS_ACCESS_KEY_ID: 'dummy',
    AWS_SECRET_ACCESS_KEY: 'dummy',
    AWS_EC2_METADATA_DISABLED: 'true',
    AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
  }
}

export async function connectSqs(port: number): Promise<SQSClient> {
  const { AWS_ENDPOINT_URL: endpoint = '', ...others } = sqsEnvironment(port)
  Object.assign(process.env, others)
  const { SQSClient } = await import('@aws-sdk/client-sqs')
  return new SQSClient({ endpoint, credentials: { accessKeyId: 'dummy', secretAccessKey: 'dummy' } })
}

export function sqsUrl(port: number, queue: string): string {
  return `http://127.0.0.1:${port}/000000000000/${queue}`
}
