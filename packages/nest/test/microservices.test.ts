import { fileURLToPath } from 'node:url'
import { ClientGrpcProxy, ClientTCP, Transport } from '@nestjs/microservices'
import { freePort } from '@shutdown/testing'
import { firstValueFrom } from 'rxjs'
import { describe, test } from 'vitest'
import { expectAllFinished, expectCleanStop, hooks, lines, spreadOver, start, VERSIONS } from './support.js'

const APPS = spreadOver('express', 'microservice')

async function connect(app) {
  const options = { host: '127.0.0.1', port: await freePort() }
  const service = start({ ...app, microservice: { options }, parts: ['messages'] })
  await service.port()
  const client = new ClientTCP(options)
  return {
    service,
    client,
    [Symbol.asyncDispose]: () => service[Symbol.asyncDispose]().then(() => client.close()),
  }
}

describe.concurrent('@nestjs/microservices', () => {
  test.for(APPS)(
    'running handlers end before the hooks: Nest $version, $platform',
    async (app, { expect }) => {
      await using scene = await connect(app)
      const { service, client } = scene
      const reply = firstValueFrom(client.send('charge', {}))
      client.emit('paid', {})
      for (const name of ['message', 'event', 'second handler']) await service.waitFor(`began ${name}`)
      const signal = app.platform === 'microservice' ? undefined : 'SIGTERM'
      expectCleanStop(expect, service, await service.stop(), hooks(signal))
      expect(await reply).toBe('message')
    },
  )

  test.for(VERSIONS)(
    'a message that arrives during the drain is finished: Nest %i',
    async (version, { expect }) => {
      await using scene = await connect({ version })
      const { service, client } = scene
      const running = firstValueFrom(client.send('charge', {}))
      await service.waitFor('began message')
      service.signal()
      await service.waitFor('draining')
      client.emit('noted', 'late event')
      const late = firstValueFrom(client.send('step', 'late request'))
      expect(await Promise.all([running, late])).toEqual(['message', 'late request'])
      expect((await service.exited).code, service.output).toBe(0)
      expect(service.stderr).toContain('stopped cleanly')
      expect(lines(service, 'saved late')).toHaveLength(2)
    },
  )

  test.for(VERSIONS)(
    'under a stream of requests that never lets up, each is answered or not begun: Nest %i',
    async (version, { expect }) => {
      await using scene = await connect({ version, options: { timeout: '6s' } })
      const { service, client } = scene
      // It keeps the connection owed a reply, however the stream's timer is delayed.
      client.send('linger', {}).subscribe()
      const replies = []
      const stream = setInterval(() => {
        replies.push(firstValueFrom(client.send('step', `request ${replies.length}`)).catch((error) => error))
      }, 30)
      await service.waitFor('saved request')
      const exit = await service.stop().finally(() => clearInterval(stream))
      expectAllFinished(expect, service, exit)
      const outcomes = await Promise.all(replies)
      const answered = outcomes.filter((outcome) => typeof outcome === 'string')
      expect(answered.map((name) => `began ${name}`)).toEqual(lines(service, 'began request'))
      expect(outcomes).toContainEqual({ status: 'error', message: 'The service is stopping' })
    },
  )

  test.for(spreadOver('microservice', 'express'))(
    'a gRPC call is answered, and what it left running ends, before the hooks: Nest $version, $platform',
    async (app, { expect }) => {
      const protoPath = fileURLToPath(new URL('billing.proto', import.meta.url))
      const options = { url: `127.0.0.1:${await freePort()}`, package: 'billing', protoPath }
      await using service = start({
        ...app,
        microservice: { transport: Transport.GRPC, options },
        parts: ['grpc'],
      })
      await service.port()
      const client = new ClientGrpcProxy(options)
      const billing = client.getService('Billing')
      await firstValueFrom(billing.refund({ text: 'unawaited' }))
      const reply = firstValueFrom(billing.charge({ text: 'call' }))
      const left = billing.charge({ text: 'cancelled' }).subscribe()
      for (const name of ['call', 'cancelled']) await service.waitFor(`began ${name}`)
      left.unsubscribe()
      expectAllFinished(expect, service, await service.stop())
      expect(await reply).toEqual({ text: 'call' })
      client.close()
    },
  )
})
