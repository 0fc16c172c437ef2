// Reports how long it takes to import the last of some modules, once the others are loaded.
import { input, report } from './io.js'

let ms = 0
for (const specifier of input<string[]>()) {
  const startedAt = performance.now()
  await import(specifier)
  ms = performance.now() - startedAt
}
report(ms)
