// A program's side of `launch.ts`.
import type { AddressInfo, Server } from 'node:net'

export function input<Input>(): Input {
  return JSON.parse(String(process.argv[2]))
}

export function entry<T>(record: Record<string, T>, name: string): T {
  const value = record[name]
  if (value === undefined) throw new Error(`There is nothing named ${name}`)
  return value
}

export function announce(server: Server): void {
  console.log(`listening on ${(server.address() as AddressInfo).port}`)
}

export function report(result: unknown): void {
  console.log(`result ${JSON.stringify(result)}`)
}
