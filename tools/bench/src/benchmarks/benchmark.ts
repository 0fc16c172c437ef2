export interface Settings {
  /** In place of a benchmark's own number of rounds. */
  rounds: number | undefined
  /** In place of the turns that `cost` plays in a round. */
  turns: number | undefined
  /** The folder of another checkout, built, which `cost` measures too. */
  beside: string | undefined
  /** Keeps the contenders that were asked for. */
  chosen<T extends { name: string }>(all: readonly T[]): T[]
}

export interface Benchmark {
  title: string
  /** Says what it needs and this machine lacks, if anything. */
  missing?(): string | undefined
  /** Resolves to Markdown. */
  run(settings: Settings): Promise<string>
}
