import { setImmediate as turn } from 'node:timers/promises'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { handle } from '../src/handler.js'
import { Inbox } from '../src/inbox.js'
import { localShutdown } from './support/local.js'

const step = fc.record({
  act: fc.constantFrom(
    'arrive',
    'arrive',
    'return',
    'throw',
    'reply',
    'fault',
    'drain',
    'abort',
    'hand back',
  ),
  pick: fc.nat(),
})

test('in any order of events, each message is settled once, and never acknowledged after its abort', async () => {
  const { shutdown } = localShutdown()
  const property = fc.property(fc.array(step, { maxLength: 40, size: 'max' }), async (steps) => {
    const inbox = new Inbox(shutdown)
    const messages = []
    const handlers = []
    const calls = []
    const reported = []
    const take = (list, pick) => list.splice(pick % Math.max(list.length, 1), 1)[0]
    const defer = (list, extra = {}) =>
      new Promise((resolve, reject) => list.push({ resolve, reject, ...extra }))

    function arrive() {
      const record = { name: `m${messages.length}`, sent: [], late: inbox.stopping }
      const send = (what) => () => {
        record.sent.push(record.signal?.aborted ? `${what} after abort` : what)
        return defer(calls, { record })
      }
      const delivery = inbox.accept({ name: () => record.name, handBack: send('back') })
      const handler = (signal) => {
        record.signal = signal
        return defer(handlers)
      }
      messages.push(record)
      record.done = handle(inbox, delivery, handler, { acknowledge: send('ack'), retry: send('retry') })
    }

    function fault(call) {
      if (!call) return
      call.record.lost = inbox.stopping
      call.reject(new Error('no broker'))
    }

    for (const { act, pick } of steps) {
      if (act === 'arrive') arrive()
      else if (act === 'return') take(handlers, pick)?.resolve()
      else if (act === 'throw') take(handlers, pick)?.reject(new Error('boom'))
      else if (act === 'reply') take(calls, pick)?.resolve()
      else if (act === 'fault') fault(take(calls, pick))
      else if (act === 'drain') inbox.beginStop({ handedBack: (name) => reported.push(name) })
      else if (act === 'abort') inbox.withdrawAll()
      else if (inbox.stopping) inbox.handBackAll()
      await turn()
    }
    const emptied = inbox.emptied()
    for (const list of [handlers, calls]) {
      for (const { resolve } of list.splice(0)) resolve()
      await turn()
    }
    await Promise.all([emptied, ...messages.map(({ done }) => done)])

    expect(inbox.names()).toEqual([])
    for (const { sent, late, signal } of messages) {
      expect(sent).toEqual([expect.stringMatching(late ? /^back$/ : /^(ack|retry|back|back after abort)$/)])
      expect(signal !== undefined).toBe(!late)
    }
    const lost = messages.filter((message) => message.lost).map(({ name }) => name)
    expect([...inbox.lost].sort()).toEqual(lost.sort())
    expect(reported.filter((name) => lost.includes(name))).toEqual([])
    expect(new Set(reported).size).toBe(reported.length)
  })
  await fc.assert(property, { seed: 4, numRuns: 500 })
  expect(await shutdown.stop()).toMatchObject({ ok: true, abandoned: [] })
})
