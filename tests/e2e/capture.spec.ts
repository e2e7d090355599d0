import { execFileSync } from 'node:child_process'
import { existsSync, renameSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { createProject } from '../../src/main/project/project'
import { Session } from '../../src/main/project/session'
import { writeSimulatedSession } from '../support/simulated'
import { inspect } from './accessibility'
import { expect, onDesktop, test } from './fixture'

/** The capture process that is running under this test's workstation. */
function capturePid(): number {
  const processes = execFileSync('ps', ['-eo', 'pid=,ppid=,args='], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
  const children = new Set(processes.filter(([, parent]) => Number(parent) === process.pid).map(([pid]) => pid))
  return Number(processes.find(([, parent, ...args]) => children.has(parent) && args.at(-1).endsWith('capture.js'))[0])
}

test('record, survive a killed capture and a full disk, and record again', async ({ launch }, testInfo) => {
  test.skip(process.platform !== 'linux', 'it needs ps and /dev/full')
  const project = testInfo.outputPath('study')
  await createProject(project)
  const { page } = await launch(project)
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true })
  const hasFrames = (name: string) => () => existsSync(join(project, 'sessions', name, 'depth/000003.png'))
  await page.getByRole('tab', { name: 'Capture' }).click()
  await button(/^Kinect v2/).click()
  await expect(page.getByText('driver is for Windows only')).toBeVisible()

  await button(/^Other camera/).click()
  await expect(page.getByRole('main')).toContainText('--sensor-command')

  await button('Simulated sensor').click()
  await page.getByLabel('People', { exact: true }).selectOption('0')
  await expect(page.getByText('No person')).toBeVisible()
  await page.getByLabel('People', { exact: true }).selectOption('2')
  await expect(page.getByText('Streaming, 2 people')).toBeVisible()
  await page.getByRole('combobox', { name: 'Subject' }).fill('Simulated 1')
  await page.getByLabel('Countdown').fill('1')
  await button('Record').click()
  await expect(page.getByRole('timer')).toContainText('Step into view')
  await expect.poll(hasFrames('Simulated 1')).toBe(true)
  process.kill(capturePid(), 'SIGKILL')
  await expect(page.getByText('The recording ended early. The capture process died')).toBeVisible()
  const { frames } = await Session.open(join(project, 'sessions/Simulated 1'))
  await expect(page.getByText(`Saved ${frames.length} frames as “Simulated 1”`)).toBeVisible()
  await inspect(page, 'killed')

  await button('Try again').click()
  await page.getByLabel('Countdown').fill('0')
  await button('Record').click()
  await expect.poll(hasFrames('Simulated 1 2')).toBe(true)
  const [full, times] = [testInfo.outputPath('full'), join(project, 'sessions/Simulated 1 2/times.csv')]
  symlinkSync('/dev/full', full)
  renameSync(full, times)
  await expect(page.getByText('the disk is full')).toBeVisible()
  rmSync(times)

  await button('Record').click()
  await expect.poll(hasFrames('Simulated 1 3')).toBe(true)
  await page.keyboard.press('Space')
  await expect(page.getByText(/Saved \d+ frames as “Simulated 1 3”/)).toBeVisible()
  await expect(page.getByText('ended early')).toBeHidden()
})

test('watch a session and a sensor live, and save a frame for correction', async ({ launch }, testInfo) => {
  const project = testInfo.outputPath('study')
  await createProject(project)
  await writeSimulatedSession(join(project, 'sessions/wave'), { frames: 20, labelled: false })
  const { page } = await launch(project)
  await page.getByRole('tab', { name: 'Live' }).click()
  await expect(page.getByText('Streaming, 1 person')).toBeVisible()
  await expect(page.getByText(/Latency \d+ ms/)).toBeVisible()

  await page.getByRole('button', { name: 'Simulated sensor' }).click()
  await page.getByLabel('People', { exact: true }).selectOption('2')
  await page.getByLabel('Gives a skeleton').click()
  await expect(page.getByText('This source has no skeleton')).toBeVisible()
  await expect(page.getByText('Streaming, 2 people')).toBeVisible()
  await page.keyboard.press('Space')
  await expect(page.getByText('Frozen.')).toBeVisible()
  // Longer than the workstation remembers the frames of a running picture.
  await page.waitForTimeout(1500)
  await page.keyboard.press('s')
  await expect(page.getByText('Saved as frame 0 of “saved from Live”')).toBeVisible()
  await inspect(page, 'sensor')
  const saved = await Session.open(join(project, 'sessions/saved from Live'))
  expect(await saved.acceptedFrames()).toEqual([])
  expect(new Set(await saved.readLabels(0, 'drafts')).size).toBe(11)
})

test('Record waits for a changed simulation, however slowly the workstation answers', async ({ launch, context }) => {
  test.skip(onDesktop, 'The desktop has no socket')
  let answering = Promise.resolve()
  await context.routeWebSocket(/./, (socket) => {
    socket.connectToServer().onMessage((message) => answering.then(() => socket.send(message)))
  })
  const project = test.info().outputPath('study')
  await createProject(project)
  const { page } = await launch(project)
  const record = page.getByRole('button', { name: 'Record', exact: true })
  await page.getByRole('tab', { name: 'Capture' }).click()
  await page.getByRole('button', { name: 'Simulated sensor', exact: true }).click()
  await expect(record).toBeEnabled()

  let answer: () => void
  answering = new Promise((resolve) => {
    answer = resolve
  })
  await page.getByLabel('Doing').selectOption('squat')
  await expect(record).toBeDisabled()
  await inspect(page, 'restarting')
  answer()
  await expect(record).toBeEnabled()

  // The same choice again restarts nothing.
  await page.getByLabel('Doing').selectOption('squat')
  await record.click()
  await expect(page.getByRole('timer')).toContainText('Step into view')
})
