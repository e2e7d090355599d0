import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { delimiter, join } from 'node:path'

/** The tests use `LIMN_CHROMIUM`, else a Chromium on the PATH, else Playwright's own, fetched if need be. */
export default function findBrowser() {
  if (process.env.LIMN_SHELL === 'desktop' || process.env.LIMN_CHROMIUM) return
  const found = ['chromium', 'google-chrome', 'chromium-browser']
    .flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)))
    .find((path) => existsSync(path))
  if (found) process.env.LIMN_CHROMIUM = found
  else {
    const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli')
    execFileSync(process.execPath, [playwright, 'install', '--only-shell', 'chromium'], { stdio: 'inherit' })
  }
}
