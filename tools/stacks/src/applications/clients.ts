// The clients of applications whose code is not ours. Each resolves once its work is running.
import { once } from 'node:events'
import { type IncomingMessage, request } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { LOOPBACK, open, RawClient, read } from '@shutdown/testing/clients'
import type { Scene, Work } from '../trial.js'
import { ends } from '../work.js'

/** How long a slow client keeps the application waiting. */
const PAUSE = 1500

/** A request whose body comes late. It is kept if the answer is 201. */
export async function slowUpload({ port }: Scene, method: string, path: string, body: object): Promise<Work> {
  const headers = { 'content-type': 'application/json', expect: '100-continue' }
  const upload = request({ host: LOOPBACK, port, method, path, headers, agent: false })
  const response = new Promise<IncomingMessage>((resolve, reject) =>
    upload.on('response', resolve).on('error', reject),
  )
  const created = ends(response.then(read), ({ status }) => status === 201)
  await once(upload, 'continue')
  setTimeout(() => upload.end(JSON.stringify(body)), PAUSE)
  return { 'an upload': created }
}

/** A response that is read late. It has to be larger than the buffers of the sockets. */
export async function slowDownload({ port }: Scene, path: string, size: number): Promise<Work> {
  const response = (await open(port, path)).on('error', () => {})
  return { 'a download': ends(sleep(PAUSE, response).then(read), ({ body }) => body.length === size) }
}

export async function mail({ port, service, defer }: Scene): Promise<Work> {
  const client = await RawClient.connect(port)
  defer(() => client.socket.destroy())
  await client.waitFor('220 ')
  client.send('HELO localhost\r\nMAIL FROM:<a@localhost>\r\nRCPT TO:<b@localhost>\r\nDATA\r\n')
  await client.waitFor('354 ')
  client.send('An order\r\n.\r\n')
  const accepted = client.waitFor('message queued').then(() => client.send('QUIT\r\n'))
  const work = { 'a mail': ends(accepted, Boolean) }
  await service.waitFor('began mail')
  return work
}
