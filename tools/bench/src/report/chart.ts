// Draws docs/benchmarks.svg from the tables in docs/benchmarks.md, so that the two cannot disagree.
import { writeFileSync } from 'node:fs'
import { contenders, isOurs } from '../contenders.js'
import { DOCS, readFirstColumn } from './page.js'

type Panel = Record<'benchmark' | 'title' | 'subtitle', string>

const PANELS: readonly Panel[] = [
  { benchmark: 'restarts', title: 'POSTs lost', subtitle: 'in restarts behind nginx' },
  { benchmark: 'scenarios', title: 'Scenarios passed', subtitle: 'of those open to any library' },
  { benchmark: 'exit', title: 'Milliseconds to exit', subtitle: 'with 10,000 idle connections' },
]

const MARGIN = 24
const NAMES_WIDTH = 252
const PANEL_WIDTH = 216
const LONGEST_BAR = 140
const HEAD_HEIGHT = 72
const ROW_HEIGHT = 26
const GROUP_GAP = 12

const STYLE = `
  svg { --paper: #fff; --ink: #1f2328; --faint: #656d76; --ours: #0969da; --peer: #b6bec8 }
  @media (prefers-color-scheme: dark) {
    svg { --paper: #0d1117; --ink: #e6edf3; --faint: #9198a1; --ours: #4493f8; --peer: #4d5661 }
  }
  text { font: 13px system-ui, sans-serif; fill: var(--faint); dominant-baseline: central }
  text.ours, text.title { font-weight: 600; fill: var(--ink) }
  text.title { font-size: 15px }
  rect { fill: var(--peer) }
  rect.ours { fill: var(--ours) }
  rect.paper { fill: var(--paper) }
`

const rows = contenders.map(({ name }, index) => ({
  name,
  kind: isOurs(name) ? 'ours' : 'peer',
  y: HEAD_HEIGHT + (index + 0.5) * ROW_HEIGHT + (isOurs(name) ? 0 : GROUP_GAP),
}))

function text(x: number, y: number, kind: string, content: string): string {
  return `<text x="${x}" y="${y}" class="${kind}">${content}</text>`
}

function drawPanel({ benchmark, title, subtitle }: Panel, index: number): string[] {
  const x = MARGIN + NAMES_WIDTH + index * PANEL_WIDTH
  const cells = readFirstColumn(benchmark)
  const valueFor = (name: string): number => Number.parseFloat(cells.get(name)?.replaceAll(',', '') ?? '0')
  const largest = Math.max(1, ...rows.map(({ name }) => valueFor(name)))
  const bars = rows.flatMap(({ name, kind, y }) => {
    const width = Math.max(1, Math.round((valueFor(name) / largest) * LONGEST_BAR))
    return [
      `<rect x="${x}" y="${y - 8}" width="${width}" height="16" rx="2" class="${kind}"/>`,
      text(x + width + 6, y, kind, cells.get(name) ?? 'not run'),
    ]
  })
  return [text(x, MARGIN + 8, 'title', title), text(x, MARGIN + 28, 'subtitle', subtitle), ...bars]
}

export function drawChart(): void {
  const width = MARGIN * 2 + NAMES_WIDTH + PANELS.length * PANEL_WIDTH
  const height = HEAD_HEIGHT + rows.length * ROW_HEIGHT + GROUP_GAP + MARGIN
  const lines = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img">`,
    `<title>${PANELS.map(({ title }) => title).join(', ')}: by library</title>`,
    `<style>${STYLE}</style>`,
    `<rect width="${width}" height="${height}" rx="8" class="paper"/>`,
    ...rows.map(({ name, kind, y }) => text(MARGIN, y, kind, name)),
    ...PANELS.flatMap(drawPanel),
    '</svg>\n',
  ]
  writeFileSync(new URL('benchmarks.svg', DOCS), lines.join('\n'))
}
