import { styleText } from 'node:util'
import type { Finding } from './types.js'

/** Lays columns of findings side by side, under their titles. The first column names the rows. */
export function formatTable(columns: Record<string, readonly Finding[]>): string {
  const names = [...new Set(Object.values(columns).flatMap((findings) => findings.map(({ name }) => name)))]
  const nameWidth = Math.max(...names.map((name) => name.length))
  const lines = ['', ...names].map((name) => `  ${name.padEnd(nameWidth)}`)
  for (const [title, findings] of Object.entries(columns)) {
    const width = Math.max(title.length, ...findings.map(({ text }) => text.length + 2))
    lines[0] += `   ${styleText('bold', title)}${' '.repeat(width - title.length)}`
    for (const [index, name] of names.entries()) {
      const { ok, text = '' } = findings.find((finding) => finding.name === name) ?? {}
      const mark = ok === undefined ? ' ' : ok ? styleText('green', '✓') : styleText('red', '✗')
      lines[index + 1] += `   ${mark} ${text.padEnd(width - 2)}`
    }
  }
  return lines.map((line) => line.trimEnd()).join('\n')
}
