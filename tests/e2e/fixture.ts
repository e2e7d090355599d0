// One suite for both shells: Chromium against `limn serve`, or with LIMN_SHELL=desktop the Electron window.
import { once } from 'node:events'
import { _electron, test as base, expect, type Page } from '@playwright/test'
import { installedPath } from '../../src/main/installation'
import { startServer } from '../support/serve'

export const onDesktop = process.env.LIMN_SHELL === 'desktop'

const SOFTWARE_GL = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader']

interface Running {
  page: Page
  /** Quits as a user would, or kills with 'SIGKILL'. `launch` may then be called again. */
  stop(signal?: NodeJS.Signals): Promise<unknown>
}

async function inBrowser(page: Page, home: string, args: string[]): Promise<Running> {
  const { url, stop } = await startServer(home, ...args)
  await page.goto(url)
  return { page, stop }
}

async function inElectron(home: string, args: string[]): Promise<Running> {
  const app = await _electron.launch({
    args: [installedPath('.'), ...SOFTWARE_GL, ...args],
    env: { ...process.env, LIMN_HOME: home },
  })
  const child = app.process()
  const page = await app.firstWindow()
  await page.setViewportSize({ width: 1280, height: 720 })
  const exited = once(child, 'exit')
  const stop = async (signal?: NodeJS.Signals) => {
    if (signal) child.kill(signal)
    else if (!child.killed) await app.close()
    await exited
  }
  return { page, stop }
}

const launcher = async (start, use, testInfo) => {
  const started: Running[] = []
  const faults: Error[] = []
  await use(async (project?: string) => {
    const running = await start(testInfo.outputPath('home'), project ? [project] : [])
    started.push(running)
    running.page.on('pageerror', (error) => faults.push(error))
    await expect(running.page.getByRole('button', { name: /^Project:/ })).toBeVisible()
    return running
  })
  for (const { stop } of started) await stop()
  expect(faults).toEqual([])
}

/** `launch()` starts Limn as on a first start, and `launch(path)` on a project. An uncaught page error fails the test. */
export const test = base.extend<{ launch(project?: string): Promise<Running> }>(
  onDesktop
    ? { launch: ({ viewport: _ }, use, testInfo) => launcher(inElectron, use, testInfo) }
    : {
        launchOptions: {
          executablePath: process.env.LIMN_CHROMIUM,
          args: [...SOFTWARE_GL, '--disable-background-networking', '--disable-quic'],
        },
        launch: ({ page }, use, testInfo) => launcher((home, args) => inBrowser(page, home, args), use, testInfo),
      },
)

export { expect }
