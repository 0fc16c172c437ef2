import { hasPostgres, startPostgres } from '@shutdown/testing/databases'
import { canPlay, LogError, type Scenario, Stage, scenarios as suite } from '@shutdown/testing/scenarios'
import type { Target } from '@shutdown/testing/targets'
import type { Benchmark } from '../benchmark.js'
import { contenders, isOurs } from '../contenders.js'
import { table } from '../report/table.js'

/** `log`: the service did everything right, except that its log did not say what this project's does. */
type Outcome = 'pass' | 'log' | 'fail'
type Outcomes = Map<Scenario, Outcome>

const AT_A_TIME = 5
/** Far longer than a scenario takes to pass. One that fails may wait for an answer that never comes. */
const PATIENCE = 15_000
const MARKS: Record<Outcome, string> = { pass: '✓', log: 'log', fail: '✗' }

const isOpenToAll = (scenario: Scenario): boolean => !scenario.needs?.includes('own-api')

async function play(target: Target, scenario: Scenario): Promise<Outcome> {
  try {
    await Stage.play(target, scenario, PATIENCE)
    return 'pass'
  } catch (error) {
    const { message, cause } = error as Error
    console.error(
      `${target.name}, ${scenario.name}: ${isOurs(target.name) ? message : message.split('\n')[0]}`,
    )
    return cause instanceof LogError ? 'log' : 'fail'
  }
}

async function playSuite(target: Target): Promise<Outcomes> {
  const outcomes: Outcomes = new Map()
  const playAll = async (queue: Iterable<Scenario>): Promise<void> => {
    for (const scenario of queue) outcomes.set(scenario, await play(target, scenario))
  }
  const playable = suite.filter((scenario) => canPlay(target, scenario))
  const light = playable.filter(({ load }) => !load).values()
  await Promise.all(Array.from({ length: AT_A_TIME }, () => playAll(light)))
  await playAll(playable.filter(({ load }) => load))
  return outcomes
}

function summary(target: Target, outcomes: Outcomes): string[] {
  const count = (among: readonly Scenario[], outcome: Outcome): number =>
    among.filter((scenario) => outcomes.get(scenario) === outcome).length
  // A library answers for its API, but not for what its framework lacks.
  const whole = suite.filter((scenario) => outcomes.has(scenario) || !isOpenToAll(scenario))
  const open = whole.filter(isOpenToAll)
  const passes = [open, whole].map((among) => `${count(among, 'pass')} of ${among.length}`)
  return [target.name, ...passes, String(count(whole, 'log'))]
}

function details(results: readonly (readonly [Target, Outcomes])[]): string {
  const rows = suite
    .filter(isOpenToAll)
    .map((scenario) => [
      scenario.name,
      ...results.map(([, outcomes]) => MARKS[outcomes.get(scenario) ?? 'fail']),
    ])
  const grid = table(['Scenario', ...results.map(([{ name }]) => name)], rows)
  return `<details><summary>Each peer in each scenario</summary>\n\n${grid}\n\n</details>`
}

export const benchmark: Benchmark = {
  needs: [hasPostgres],
  async run({ chosen }) {
    await using postgres = await startPostgres()
    const DATABASE_URL = await postgres.createDatabase()
    const results: [Target, Outcomes][] = []
    for (const target of chosen(contenders)) {
      results.push([target, await playSuite({ ...target, env: { ...target.env, DATABASE_URL } })])
    }
    const totals = table(
      ['Library', 'Open to any library', 'Whole suite', 'Failed on log wording alone'],
      results.map((result) => summary(...result)),
    )
    return [totals, details(results.filter(([{ name }]) => !isOurs(name)))]
  },
}
