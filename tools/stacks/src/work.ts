// The clients that give the services their work. Each resolves once that work is running.
import { once } from 'node:events'
import { Client, credentials, status } from '@grpc/grpc-js'
import { within } from '@shutdown/core'
import { type Call, call, LOOPBACK } from '@shutdown/testing/clients'
import { createClient } from 'graphql-ws'
import { io } from 'socket.io-client'
import { WebSocket } from 'ws'
import type { Scene, Work } from './trial.js'

/** How long after the exit a client may take to read what was sent to it. */
const LAST_READ = 2000

/** A check that the promise has come to a value that passes. */
export function ends<T>(promise: Promise<T>, passes: (value: T) => boolean): () => Promise<boolean> {
  const passed = promise.then(passes, () => false)
  return async () => (await within(LAST_READ, passed)) ?? false
}

export async function request({ service, port }: Scene, options?: Call): Promise<Work> {
  const answered = ends(call(port, '/slow', options), ({ body }) => body.includes('request'))
  await service.waitFor('began request')
  return { 'a request': answered }
}

/** Work that no client waits for. It is kept if it reaches the collector. */
export async function background({ service, collector }: Scene, name: string): Promise<() => boolean> {
  await service.waitFor(`began ${name}`)
  return () => collector.saved(name)
}

/** Work whose end only the service's own log shows. */
export function logs({ service }: Scene, line: string): () => boolean {
  return () => service.output.includes(line)
}

export async function graphql(scene: Scene): Promise<Work> {
  const client = createClient({
    url: `ws://${LOOPBACK}:${scene.port}`,
    webSocketImpl: WebSocket,
    retryAttempts: 0,
  })
  const closed = new Promise((resolve) => client.on('closed', resolve))
  const sink = { next() {}, error() {}, complete() {} }
  client.subscribe({ query: 'subscription { news }' }, sink)
  await scene.service.waitFor('began subscription')
  const mutation = client.iterate({ query: 'mutation { order }' }).next()
  const work = {
    'a mutation over graphql-ws': ends(mutation, ({ value }) => value?.data?.order === 'mutation'),
    "a subscription's close code": ends(closed, (event) => (event as { code: number }).code === 1001),
  }
  await scene.service.waitFor('began mutation')
  const query = {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: '{"query":"{ slow }"}',
  }
  return { ...work, ...(await request(scene, query)) }
}

export async function grpc({ service, port, defer }: Scene): Promise<Work> {
  const client = new Client(`${LOOPBACK}:${port}`, credentials.createInsecure(), {
    'grpc.enable_http_proxy': 0,
  })
  defer(() => client.close())
  const encode = (text: string): Buffer => Buffer.from(text)
  const watch = client.makeServerStreamRequest('/Orders/Watch', encode, String, 'all')
  const failure = new Promise<{ code?: number }>((resolve) => watch.on('error', resolve as () => void))
  await once(watch, 'data')
  const reply = new Promise((resolve) =>
    client.makeUnaryRequest('/Orders/Order', encode, String, 'book', (_, text) => resolve(text)),
  )
  await service.waitFor('began call')
  return {
    'a call': ends(reply, (text) => text === 'call'),
    "a watch stream's cue to reconnect": ends(failure, ({ code }) => code === status.UNAVAILABLE),
  }
}

export async function socketIo({ service, port, defer }: Scene): Promise<Work> {
  async function connect(transport: string): Promise<ReturnType<typeof io>> {
    const socket = io(`http://${LOOPBACK}:${port}`, {
      transports: [transport],
      forceNew: true,
      reconnection: false,
    })
    defer(() => socket.close())
    await new Promise<void>((resolve) => socket.once('connect', resolve))
    return socket
  }

  const idle = await connect('polling')
  const reason = new Promise<string>((resolve) => idle.once('disconnect', resolve))
  const work: Work = {
    "an idle client's cue to reconnect": ends(reason, (text) => text.startsWith('transport')),
  }
  for (const transport of ['polling', 'websocket']) {
    const reply = (await connect(transport)).emitWithAck('order', transport)
    work[`an event over ${transport}`] = ends(reply, (text) => text === transport)
    await service.waitFor(`began ${transport}`)
  }
  return work
}
