import { startPostgres } from '@shutdown/testing/databases'
import { resultOf, startProgram } from '../launch.js'

/** On a new server, so that nobody pays for the vacuum or the checkpoint that another left behind. */
export async function rateOf<Input>(program: string, input: Input): Promise<number> {
  await using server = await startPostgres()
  return await resultOf(startProgram(program, { ...input, url: await server.createDatabase() }))
}
