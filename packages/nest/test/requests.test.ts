import { call, head, open, RawClient, read } from '@shutdown/testing/clients'
import { describe, test } from 'vitest'
import { expectCleanStop, STACKS, start } from './support.js'

describe.concurrent.each(STACKS)('Nest $version on $platform', (stack) => {
  test('requests end before the hooks, those whose client has left too, and an event stream is ended', async ({
    expect,
  }) => {
    await using service = start({ ...stack, parts: ['requests'] })
    const port = await service.port()
    const versioned = (version) => call(port, '/versioned', { headers: { version } })
    expect([(await versioned('2')).status, (await versioned('3')).status]).toEqual([200, 404])
    const answer = call(port, '/slow')
    const headers = { accept: 'text/event-stream' }
    const events = read(await open(port, '/events', { headers }))
    const ticks = read(await open(port, '/ticks', { headers }))
    for (const name of ['left', 'file']) {
      const client = (await RawClient.connect(port)).send(head(`/${name}`))
      await service.waitFor(`began ${name}`)
      client.socket.destroy()
    }
    await service.waitFor('began request')
    expectCleanStop(expect, service, await service.stop())
    expect((await answer).body.toString()).toBe('request')
    expect((await events).body.toString()).toContain('data: hello')
    expect((await ticks).status).toBe(200)
  })

  test('a request that outlasts the drain is cut, under the name of its route', async ({ expect }) => {
    await using service = start({ ...stack, parts: ['requests'], options: { timeout: '2s' } })
    void call(await service.port(), '/reset/s3cret')
    await service.waitFor('began stuck')
    expect((await service.stop()).code).toBe(1)
    expect(service.stderr).toContain('GET /reset/:token')
    expect(service.stderr).not.toContain('s3cret')
    expect(service.stdout).toContain('hook onApplicationShutdown')
  })
})
