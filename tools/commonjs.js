// The last step of each package's build: turns the ES modules in its dist/ into CommonJS, in dist/cjs/.
import { cpSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { build } from 'esbuild'

rmSync('dist/cjs', { recursive: true, force: true })
const files = readdirSync('dist', { recursive: true })

await build({
  entryPoints: files.filter((file) => file.endsWith('.js')).map((file) => `dist/${file}`),
  outbase: 'dist',
  outdir: 'dist/cjs',
  format: 'cjs',
  platform: 'node',
  target: 'node26',
  // Jest can run require(), but not import().
  supported: { 'dynamic-import': false },
  // CommonJS has no import.meta, and esbuild would leave an empty object in its place.
  logOverride: { 'empty-import-meta': 'error' },
})

// This manifest makes Node and TypeScript read the folder's .js and .d.ts files as CommonJS.
writeFileSync('dist/cjs/package.json', '{ "type": "commonjs" }\n')
for (const file of files) if (file.endsWith('.d.ts')) cpSync(`dist/${file}`, `dist/cjs/${file}`)
