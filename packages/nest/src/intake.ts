// How each transport of @nestjs/microservices is kept from bringing more messages. Nest has no call for that, but a
// message's context shows which transport it is, and gives the client underneath.
import { once } from 'node:events'
import type { Socket } from 'node:net'
import { type Shutdown, shadow, within } from '@shutdown/core'
import { natsSubscriptions, type Transport } from './internals.js'

/** The union of what the contexts of Nest's own transports have. */
export interface Context {
  getChannelRef?(): Channel
  getMessage?(): { fields: { consumerTag: string } }
  getConsumer?(): { stop(): Promise<void> }
  getSubject?(): string
  getChannel?(): string
  getSocketRef?(): { netSocket: Socket }
  getPacket?(): unknown
}

interface Channel extends Record<(typeof ANSWERS)[number], unknown> {
  cancel(tag: string): Promise<unknown>
}

interface RedisSubscriber {
  unsubscribe(): Promise<unknown>
  punsubscribe(): Promise<unknown>
}

/** A connection that cannot be paused. Once it owes no reply, it can be ended without losing a message. */
export interface Line {
  readonly connection: object
  end(): Promise<unknown>
}

/** How long a TCP client has to see that we have ended its connection. What it sends until then is still handled. */
const HANG_UP = 1000

const ANSWERS = ['ack', 'nack', 'reject'] as const
const detached = new WeakSet<Channel>()

/** RabbitMQ does not reply to a handler's own `ack`, and the drain would wait 5 s for that reply. */
export function detachAnswers(context: Context, shutdown: Shutdown): void {
  const channel = context.getChannelRef?.()
  if (!channel || detached.has(channel)) return
  detached.add(channel)
  for (const method of ANSWERS) shadow(channel, method, (send, args) => shutdown.detach(() => send(...args)))
}

/** Resolves once the broker sends no more. Replies and acknowledgements can still be sent. */
export async function pause(transport: Transport, context: Context): Promise<void> {
  if (context.getChannelRef && context.getMessage) {
    await context.getChannelRef().cancel(context.getMessage().fields.consumerTag)
  } else if (context.getConsumer) {
    await context.getConsumer().stop()
  } else if (context.getSubject) {
    await Promise.all(natsSubscriptions(transport).map((subscription) => subscription.drain()))
  } else if (context.getChannel) {
    const [, subscriber] = transport.unwrap() as [unknown, RedisSubscriber]
    await Promise.all([subscriber.unsubscribe(), subscriber.punsubscribe()])
  } else if (context.getSocketRef) {
    ;(transport.unwrap() as { close(): void }).close()
  }
}

export function lineOf(transport: Transport, context: Context): Line | undefined {
  const socket = context.getSocketRef?.().netSocket
  if (socket) {
    const end = async (): Promise<unknown> => socket.closed || within(HANG_UP, once(socket.end(), 'close'))
    return { connection: socket, end }
  }
  // To unsubscribe from MQTT would lose what the broker keeps for a lasting session until the next process comes.
  return context.getPacket && { connection: transport, end: async () => transport.close() }
}
