import { type Child, type NodeOptions, startNode } from '@shutdown/testing'
import type { Target } from '@shutdown/testing/targets'

/** Runs one of `programs/`, which reads `input` through `io.ts`. */
export function startProgram<Input>(name: string, input: Input, options: NodeOptions = {}): Child {
  const args = [JSON.stringify(input)]
  return startNode(new URL(`programs/${name}.js`, import.meta.url), { ...options, args })
}

/** Runs `programs/service.ts` under a library. */
export function startService({ module, env }: Target, port = 0): Child {
  return startProgram('service', { module, port }, { env })
}

/** What a program reports. It is then ended. */
export async function resultOf<Result = number>(child: Child): Promise<Result> {
  await using program = child
  return JSON.parse(String((await program.waitFor(/^result (.*)\n/m, 300_000))[1]))
}

/** Disposes of all that the collection holds at the end of the scope. */
export function together(all: { values(): Iterable<AsyncDisposable> }): AsyncDisposable {
  return {
    async [Symbol.asyncDispose]() {
      for (const each of all.values()) await each[Symbol.asyncDispose]()
    },
  }
}
