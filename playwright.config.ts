import { defineConfig } from '@playwright/test'

// One suite, two launchers: see tests/e2e/fixture.ts.
export default defineConfig({
  testDir: 'tests/e2e',
  globalSetup: './tests/e2e/find-browser.ts',
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 720 },
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    contextOptions: { reducedMotion: 'reduce' },
  },
})
