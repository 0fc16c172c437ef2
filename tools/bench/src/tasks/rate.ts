import { available } from '@shutdown/testing'
import { startPostgres } from '@shutdown/testing/databases'
import { resultOf, startProgram } from '../launch.js'

export function hasRecentNode(): boolean {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number)
  return available(major * 100 + minor >= 2218, 'Node 22.18 or later', 'the other job queues need it')
}

/** On a new server, so that nobody pays for the vacuum or the checkpoint that another left behind. */
export async function rateOf<Input>(program: string, input: Input): Promise<number> {
  await using server = await startPostgres()
  return await resultOf(startProgram(program, { ...input, url: await server.createDatabase() }))
}
