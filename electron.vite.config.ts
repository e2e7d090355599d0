import { defineConfig } from 'electron-vite'

export default defineConfig({
  main: { build: { rolldownOptions: { input: { cli: 'src/main/cli/index.ts' } } } },
})
