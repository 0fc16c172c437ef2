import { once } from 'node:events'
import { freePort } from '@shutdown/testing'
import { openWebSocket } from '@shutdown/testing/clients'
import { io } from 'socket.io-client'
import { describe, test } from 'vitest'
import { WebSocket } from 'ws'
import { expectCleanStop, lines, spreadOver, start } from './support.js'

const EVENTS = ['plain', 'intercepted', 'count']

/** Each client sends one event, so that no other keeps it connected. It resolves to its replies and how it was closed. */
const clients = {
  async ws(port, event) {
    const { socket, closeCode } = await openWebSocket(port)
    const replies = []
    socket.on('message', (text) => replies.push(JSON.parse(text).data)).send(JSON.stringify({ event }))
    return { replies, reconnects: (await closeCode) === 1001 }
  },
  async 'socket.io'(port, event, namespace = '') {
    const socket = io(`http://127.0.0.1:${port}${namespace}`, {
      reconnection: false,
      forceNew: true,
      transports: ['websocket'],
    })
    const replies = []
    socket.on('reply', (data) => replies.push(data)).emit(event)
    const [reason] = await once(socket, 'disconnect')
    return { replies, reconnects: reason === 'transport close' }
  },
}

async function stopUnderMessages(expect, kind, plan, namespace?) {
  await using service = start({ ...plan, ws: kind === 'ws', parts: ['gateway'] })
  const port = await service.port()
  const outcomes = EVENTS.map((event) => clients[kind](plan.gatewayPort ?? port, event, namespace))
  for (const event of EVENTS) await service.waitFor(`began ${event}`)
  expectCleanStop(expect, service, await service.stop())
  expect(await Promise.all(outcomes)).toEqual(
    [['plain'], ['intercepted'], [0, 1, 2, 3]].map((replies) => ({ replies, reconnects: true })),
  )
  expect(lines(service, 'saved disconnect')).toHaveLength(EVENTS.length)
}

describe.concurrent.each(Object.keys(clients))('a gateway on %s', (kind) => {
  test.for(kind === 'ws' ? spreadOver('express', 'fastify') : spreadOver('fastify', 'express'))(
    'answers its messages, then has its clients reconnect: Nest $version on $platform',
    (stack, { expect }) => stopUnderMessages(expect, kind, stack),
  )

  test('does so on a port of its own, and when init() came first', async ({ expect }) => {
    const gatewayOptions = { host: '127.0.0.1' }
    await stopUnderMessages(expect, kind, { gatewayPort: await freePort(), gatewayOptions, initFirst: true })
  })
})

test.concurrent('a gateway in a namespace of socket.io is drained too', ({ expect }) =>
  stopUnderMessages(expect, 'socket.io', { gatewayOptions: { namespace: 'chat' } }, '/chat'))

test.concurrent.for([
  { version: 12, platform: 'express', driver: 'apollo' },
  { version: 11, platform: 'express', driver: 'apollo' },
  { version: 12, platform: 'fastify', driver: 'mercurius' },
])('a GraphQL subscription is closed with 1001: Nest $version, $driver', async (plan, { expect }) => {
  await using service = start({ ...plan, parts: ['graphql'] })
  const socket = new WebSocket(`ws://127.0.0.1:${await service.port()}/graphql`, 'graphql-transport-ws')
  async function ask(message) {
    socket.send(JSON.stringify(message))
    return JSON.parse((await once(socket, 'message'))[0])
  }
  await once(socket, 'open')
  await ask({ type: 'connection_init' })
  const first = await ask({ id: '1', type: 'subscribe', payload: { query: 'subscription { tick }' } })
  expect(first.payload).toEqual({ data: { tick: 0 } })
  const closed = once(socket, 'close')
  expectCleanStop(expect, service, await service.stop())
  expect((await closed)[0]).toBe(1001)
})
