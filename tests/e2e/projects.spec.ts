import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createProject } from '../../src/main/project/project'
import { writeSimulatedSession } from '../support/simulated'
import { inspect } from './accessibility'
import { expect, onDesktop, test } from './fixture'

async function study(...sessions: string[]) {
  const path = test.info().outputPath('study')
  await createProject(path)
  for (const name of sessions) await writeSimulatedSession(join(path, 'sessions', name), { frames: 2 })
  return path
}

test('sessions are renamed, locked, deleted and restored beside a damaged one', async ({ launch }) => {
  const project = await study('broken', 'walk')
  writeFileSync(join(project, 'sessions/broken/session.json'), '{')
  const { page } = await launch(project)
  const sessions = page.getByRole('region', { name: 'Sessions' })
  const choose = async (session: string, item: string) => {
    await page.getByRole('button', { name: `Actions for ${session}` }).click()
    await page.getByRole('menuitem', { name: item }).click()
  }
  await page.keyboard.press('ControlOrMeta+3')
  await expect(page.getByText('2 accepted frames')).toBeVisible()

  await sessions.getByRole('checkbox', { name: 'walk' }).uncheck()
  await choose('walk', 'Rename')
  await page.getByRole('combobox', { name: 'Name' }).fill('broken')
  await page.keyboard.press('Enter')
  await expect(page.getByText('this name is taken')).toBeVisible()
  await page.getByRole('combobox', { name: 'Name' }).fill('élan & $co')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog')).toBeHidden()
  await expect(sessions.getByRole('checkbox', { name: 'élan & $co' })).not.toBeChecked()
  await sessions.getByRole('checkbox', { name: 'élan & $co' }).check()
  await choose('élan & $co', 'Lock this person')
  await expect(page.getByText('Left out of training: 2 frames of the locked test set.')).toBeVisible()
  await expect(page.getByRole('button', { name: 'Train', exact: true })).toBeDisabled()

  await choose('élan & $co', 'Move to trash')
  await expect(sessions).not.toContainText('élan')
  await page.getByRole('button', { name: 'Undo' }).click()
  await expect(sessions).toContainText('élan & $co')

  await sessions.getByText('Damaged').click()
  await expect(page.getByRole('alert')).toContainText(join('broken', 'session.json'))
  await inspect(page, 'damaged')
})

test('each new fault is shown, and a frame that cannot be read or accepted stays in hand', async ({ launch }) => {
  const broken = ['b', 'c', 'd', 'e']
  const project = await study('a', ...broken)
  for (const name of broken) writeFileSync(join(project, 'sessions', name, 'session.json'), '{')
  const [depth, skipped] = ['depth/000000.png', 'skipped'].map((name) => join(project, 'sessions/a', name))
  const sound = readFileSync(depth)
  writeFileSync(depth, '')
  const { page } = await launch(project)

  await expect(page.getByText('This frame cannot be shown')).toBeVisible()
  writeFileSync(depth, sound)
  await page.getByRole('button', { name: 'Try again' }).click()
  await expect(page.locator('[data-frame="a/0"]')).toBeVisible()

  for (const row of await page.getByText('Damaged: click').all()) await row.dispatchEvent('click')
  await expect(page.getByRole('alert').filter({ hasText: join('sessions/e/session.json') })).toBeVisible()

  await page.getByRole('button', { name: 'Frame 1, accepted' }).click()
  await page.getByRole('button', { name: 'More to do with these frames' }).click()
  await page.getByRole('menuitem', { name: 'Reopen' }).click()
  await page.getByRole('button', { name: 'Frame 0, accepted' }).click()
  await expect(page.getByText('1 proposed')).toBeVisible()
  writeFileSync(skipped, '')
  await page.getByRole('button', { name: 'Skip', exact: true }).click()
  await expect(page.getByRole('alert').filter({ hasText: 'not a folder' })).toBeVisible()
  await expect(page.getByLabel('Go to frame')).toHaveValue('0')
})

test('a new project says what to do on every screen, and takes a session', async ({ launch }, testInfo) => {
  test.skip(onDesktop, 'The desktop has native dialogs')
  const { page } = await launch(await study())
  const outside = await writeSimulatedSession(testInfo.outputPath('outside'), { frames: 2 })
  const choose = async (item: string) => {
    await page.getByRole('button', { name: /^Project:/ }).click()
    await page.getByRole('menuitem', { name: item }).click()
  }

  await choose('New project')
  await expect(page.getByRole('button', { name: 'outside session' })).toBeVisible()
  await page.getByLabel('Name', { exact: true }).fill('Second study')
  await inspect(page, 'picker')
  await page.getByRole('button', { name: 'Create', exact: true }).click()
  await expect(page).toHaveTitle('Second study – Limn')

  for (const tab of await page.getByRole('tab').all()) {
    await tab.click()
    await expect(page.getByRole('tabpanel').getByRole('heading').first()).toBeVisible()
    await inspect(page, `empty-${await tab.textContent()}`)
  }

  await page.getByRole('tab', { name: 'Label' }).click()
  await choose('Add a session folder')
  await page.getByRole('dialog').locator('input[type=file]').setInputFiles(outside)
  await expect(page.getByRole('button', { name: 'Frame 1, accepted' })).toBeVisible()
  expect(existsSync(testInfo.outputPath('Second study/sessions/outside/depth/000001.png'))).toBe(true)
  await page.keyboard.press('?')
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText('Brush')
  await inspect(page, 'help')
})

test('a lost connection is shown and mends itself, and a newer window takes over', async ({ launch, context }) => {
  test.skip(onDesktop, 'The desktop has one window and no socket')
  let line: { close(): Promise<void> }
  let isDown = false
  await context.routeWebSocket(/./, (socket) => {
    if (isDown) return socket.close()
    line = socket
    socket.connectToServer()
  })
  const { page } = await launch(await study('walk'))
  await page.getByRole('tab', { name: 'Train' }).click()

  isDown = true
  await line.close()
  await expect(page.getByRole('dialog', { name: 'Connection lost' })).toBeVisible()
  isDown = false
  await expect(page.getByRole('dialog')).toBeHidden()
  await page.getByLabel('Use walk').uncheck()
  await expect(page.getByText('0 accepted frames')).toBeVisible()

  await (await context.newPage()).goto(page.url())
  await page.getByRole('button', { name: 'Use this window' }).click()
  await expect(page.getByText('2 accepted frames')).toBeVisible()
})
