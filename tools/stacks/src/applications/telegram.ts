import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { call, LOOPBACK } from '@shutdown/testing/clients'
import type { Place } from '../trial.js'

const UPDATE = {
  update_id: 1,
  message: { message_id: 1, text: 'An order', chat: { id: 1, type: 'private' } },
}

/** Plays Telegram with one message for the bot. It passes what the bot sends on to the collector. */
export async function startTelegram({ port, collector, defer }: Place): Promise<void> {
  const server = createServer(async (request, response) => {
    const { offset, timeout, text } = (await json(request).catch(() => ({}))) as Record<string, unknown>
    const isPoll = request.url?.endsWith('/getUpdates')
    const isConfirmed = Number(offset) > UPDATE.update_id
    // A long poll with nothing to tell stays open.
    if (isPoll && isConfirmed && timeout) return
    if (text) await call(collector.port, '/saved', { method: 'POST', body: 'reply' })
    const updates = isConfirmed ? [] : [UPDATE]
    response.end(JSON.stringify({ ok: true, result: isPoll ? updates : { id: 1, username: 'bot' } }))
  })
  defer(() => server.close().closeAllConnections())
  await once(server.listen(port, LOOPBACK), 'listening')
}
