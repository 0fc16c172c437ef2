import { stripVTControlCharacters } from 'node:util'

/** Keeps a service's text from driving the terminal. Line breaks and tabs stay. */
export function printable(text: string): string {
  return stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]/gu, '')
}

/** The service's output as a paragraph to append, if it printed anything. */
export function quoteOutput(output: string): string {
  return output && `\n\nThe last lines from the service:\n${output.replace(/^/gm, '  | ')}`
}
