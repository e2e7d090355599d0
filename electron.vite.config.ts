import { readdirSync } from 'node:fs'
import { basename } from 'node:path'
import react from '@vitejs/plugin-react'
import { defineConfig } from 'electron-vite'

// Each file of entries/ is a worker or a child process.
const entries = readdirSync('src/main/entries')
  .filter((file) => file.endsWith('.ts'))
  .map((file) => [basename(file, '.ts'), `src/main/entries/${file}`])

const programs = { cli: 'src/main/cli/index.ts', desktop: 'src/main/desktop/index.ts', library: 'src/main/library.ts' }

export default defineConfig({
  main: {
    // fflate's Node build declares a `require`, which clashes with the one that electron-vite adds.
    resolve: { alias: { fflate: 'fflate/browser' } },
    build: {
      rolldownOptions: {
        input: { ...programs, ...Object.fromEntries(entries) },
        output: { postBanner: ({ name }) => (name === 'cli' ? '#!/usr/bin/env node' : '') },
      },
    },
  },
  // A sandboxed window loads only one plain CommonJS file.
  preload: {
    build: { externalizeDeps: false, rolldownOptions: { output: { format: 'cjs', entryFileNames: '[name].cjs' } } },
  },
  renderer: { plugins: [react()], build: { minify: true, chunkSizeWarningLimit: 2000 } },
})
