import { existsSync, linkSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { createProject } from '../../src/main/project/project'
import { range } from '../../src/shared/numbers'
import { npyOf, pgmOf, writeFiles } from '../support/foreign-files'
import { simulatorOf, writeSimulatedSession } from '../support/simulated'
import { inspect } from './accessibility'
import { expect, onDesktop, test } from './fixture'

test.skip(onDesktop, 'native dialogs and real drops cannot be driven')

const { camera, depthMm } = simulatorOf().frameAt(0).frame

async function drop(page: Page, name: string, bytes: Buffer) {
  const dataTransfer = await page.evaluateHandle(
    ([name, base64]) => {
      const transfer = new DataTransfer()
      transfer.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name))
      return transfer
    },
    [name, bytes.toString('base64')],
  )
  await page.dispatchEvent('main', 'dragover', { dataTransfer })
  await expect(page.getByText('Drop to import')).toBeVisible()
  await page.dispatchEvent('main', 'drop', { dataTransfer })
}

async function inspectDialog(page: Page, name: string) {
  await expect(page.getByRole('dialog')).toHaveCSS('opacity', '1')
  await inspect(page, name)
}

test('a dropped file is previewed in metres, asks for its units, and becomes a session', async ({ launch }, info) => {
  const project = info.outputPath('study')
  await createProject(project)
  const { page } = await launch(project)
  const fifths = depthMm.map((mm) => 5 * mm)
  await drop(page, 'séance <b>1.npy', npyOf('u2', [camera.height, camera.width], fifths))

  const dialog = page.getByRole('dialog', { name: 'Import depth data' })
  await expect(dialog.getByText('the units are unclear')).toBeVisible()
  await expect(dialog.getByRole('button', { name: 'Import', exact: true })).toBeDisabled()
  await expect(dialog.getByLabel('Units')).toHaveAttribute('aria-invalid', 'true')
  await inspectDialog(page, 'import-question')
  await dialog.getByLabel('Units').selectOption('5000')
  await expect(dialog.getByText(/× 1\.[5-9]\d m/)).toBeVisible()
  await dialog.getByLabel('Mirroring').selectOption('Mirrored')
  await dialog.getByLabel('Camera').selectOption('Focal length and centre')
  await dialog.getByLabel('fx').fill('285.5')
  await expect(dialog.getByText('286 px')).toBeVisible()
  await inspectDialog(page, 'import')
  await dialog.getByRole('combobox', { name: 'Subject' }).fill('<i>Simulated 1')
  await dialog.getByRole('button', { name: 'Import 1 frame' }).click()

  await expect(page.getByText('0/1 accepted · <i>Simulated 1')).toBeVisible()
  const [name, ...others] = readdirSync(join(project, 'sessions'))
  expect([name, others]).toEqual([expect.stringMatching(/^séance /), []])
  const written = JSON.parse(readFileSync(join(project, 'sessions', name, 'session.json'), 'utf8'))
  expect(written.camera).toMatchObject({ fx: 285.5, unitsPerMetre: 5000, mirrored: true })
})

test('a cancelled import leaves nothing, and an export is split by person', async ({ launch }, info) => {
  const project = info.outputPath('study')
  for (const seed of [1, 2]) await writeSimulatedSession(join(project, 'sessions', `s${seed}`), { frames: 2, seed })
  const infoPath = join(project, 'sessions/s1/session.json')
  writeFileSync(infoPath, JSON.stringify({ ...JSON.parse(readFileSync(infoPath, 'utf8')), locked: true }))
  const recording = writeFiles(info.outputPath('long'), { '0.pgm': pgmOf(camera.width, camera.height, depthMm) })
  for (const frame of range(5000)) linkSync(join(recording, '0.pgm'), join(recording, `${frame + 1}.pgm`))
  const { page } = await launch(project)

  await page.keyboard.press('Control+I')
  await page.getByRole('button', { name: 'Choose a folder…' }).click()
  const picker = page.getByRole('dialog', { name: 'Import a depth folder' })
  await expect(picker.locator(':focus')).toBeVisible()
  await picker.getByLabel('Folder', { exact: true }).fill(recording)
  await picker.getByRole('button').last().click()
  const dialog = page.getByRole('dialog', { name: 'Import depth data' })
  await dialog.getByRole('button', { name: 'Import 5,001 frames' }).click()
  await expect(dialog.getByText('Importing frames')).toBeVisible()
  await dialog.getByRole('button', { name: 'Cancel' }).click()
  await expect(dialog.getByRole('button', { name: 'Import 5,001 frames' })).toBeVisible()
  expect(readdirSync(join(project, 'sessions'))).toEqual(['s1', 's2'])
  await dialog.getByRole('button', { name: 'Cancel' }).click()

  await page.keyboard.press('Control+E')
  await page.getByRole('radio', { name: 'NPZ' }).check()
  await inspectDialog(page, 'export')
  // A locked person is tested on unasked.
  await page.getByRole('button', { name: 'Export 4 frames…' }).click()
  const saver = page.getByRole('dialog', { name: 'Export to a new folder' })
  // A dialog takes the focus a moment after it opens, and would take the typing with it.
  await expect(saver.getByLabel('Name')).toBeFocused()
  await saver.getByLabel('Folder', { exact: true }).fill(info.outputPath())
  await saver.getByRole('button', { name: 'Save', exact: true }).click()
  await expect(page.getByText('Exported 4 frames')).toBeVisible()
  expect(readdirSync(info.outputPath('study npz/test/s1'))).toEqual(['000000.npz', '000001.npz'])
  expect(existsSync(info.outputPath('study npz/train/s2'))).toBe(true)
})
