import { head, RawClient } from '@shutdown/testing/clients'

/** Well under Node's backlog of 511, so that no connection has to try again. */
const AT_A_TIME = 100

export async function openMany<Client>(count: number, open: () => Promise<Client>): Promise<Client[]> {
  const clients: Client[] = []
  while (clients.length < count) {
    const length = Math.min(AT_A_TIME, count - clients.length)
    clients.push(...(await Promise.all(Array.from({ length }, open))))
  }
  return clients
}

/** Each has had one answer from `programs/service.ts`, or they would be opened faster than it accepts them. */
export function openClients(port: number, count: number): Promise<RawClient[]> {
  return openMany(count, async () => {
    const client = await RawClient.connect(port)
    await client.send(head('/')).waitFor('\r\n\r\nok')
    return client
  })
}
