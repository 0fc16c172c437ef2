import { build } from 'esbuild'

const common = { bundle: true, platform: 'node', target: 'node26' }

// The watchdog thread travels as a string, so that it survives the user's bundler too.
const thread = await build({
  ...common,
  entryPoints: ['src/process/watchdog-thread.ts'],
  format: 'iife',
  minify: true,
  write: false,
})

// One file, because Node spends most of an import on finding and linking modules.
await build({
  ...common,
  entryPoints: ['src/index.ts'],
  format: 'esm',
  outfile: 'dist/index.js',
  define: { WATCHDOG_THREAD: JSON.stringify(thread.outputFiles[0].text) },
})

await build({ ...common, bundle: false, entryPoints: ['src/register.ts'], format: 'esm', outdir: 'dist' })
