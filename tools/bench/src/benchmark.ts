export interface Named {
  name: string
}

export interface Settings {
  rounds: number
  /** In place of the turns with which `cost` warms a server up. */
  turns: number | undefined
  /** The folder of another checkout, built, which `cost` measures too. */
  beside: string | undefined
  /** How many processes only use CPU time during `restarts`. */
  busy: number | undefined
  /** Matches the names of the rows that were asked for. */
  only: RegExp
  /** Keeps those rows. */
  chosen<T extends Named>(all: readonly T[]): T[]
}

/** What each file in `benchmarks/` exports as `benchmark`. */
export interface Benchmark {
  /** Its default. Without one, it plays everything once. */
  rounds?: number
  /** Each looks for a program, and says how to install one that is missing. */
  needs?: readonly (() => boolean)[]
  /** Resolves to its tables, in Markdown. */
  run(settings: Settings): Promise<string[]>
}

export function named(names: readonly string[]): Named[] {
  return names.map((name) => ({ name }))
}
