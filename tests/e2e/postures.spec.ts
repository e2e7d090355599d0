import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createProject } from '../../src/main/project/project'
import { writeSimulatedSession } from '../support/simulated'
import { inspect } from './accessibility'
import { expect, test } from './fixture'

const TAUGHT = ['arms out', 'arms up', 'hands on hips']

for (const source of ["the sensor's skeleton", 'depth alone']) {
  test(`teach three postures and see them named live, from ${source}`, async ({ launch }, testInfo) => {
    const project = testInfo.outputPath('study')
    await createProject(project)
    const { page } = await launch(project)
    // The screens are the same from either source.
    const shoot = (name: string) => source !== 'depth alone' && inspect(page, name)
    const now = page.getByRole('status', { name: 'Posture now' })
    const strike = (posture: string) => page.getByLabel('Doing').selectOption(posture)

    await page.getByRole('tab', { name: 'Postures' }).click()
    await page.getByRole('button', { name: 'Record postures' }).click()
    await page.getByRole('button', { name: 'Simulated sensor', exact: true }).click()
    if (source === 'depth alone') await page.getByLabel('Gives a skeleton').click()
    await page.getByLabel('Countdown').fill('0')
    await page.getByLabel('Hold for').fill('1')
    for (const posture of TAUGHT) {
      await strike(posture)
      await page.getByLabel('New posture').fill(posture)
      await page.keyboard.press('Enter')
      await page.getByRole('button', { name: `Record “${posture}”` }).click()
      await expect(page.getByRole('button', { name: new RegExp(`^${posture} \\d+ frames?`) })).toBeVisible()
    }
    await shoot('record')
    await page.getByText('Scores', { exact: true }).click()
    await page.getByRole('button', { name: 'Advanced settings' }).click()
    await page.getByLabel('bags', { exact: true }).fill('60')
    await page.getByRole('button', { name: 'Train', exact: true }).click()
    await expect(page.getByRole('region', { name: 'Scores' })).toContainText(/Last frames.*10 folds/, {
      timeout: 150_000,
    })
    await shoot('scores')
    await page.getByText('Rules', { exact: true }).click()
    await expect(page.getByRole('region', { name: /^Rule \d/ }).first()).toContainText(
      /Rule 1: hands on hips.*If the .*(cm|°)/,
    )
    await shoot('rules')

    await page.getByRole('tab', { name: 'Live' }).click()
    await expect(page.getByText('This source has no skeleton')).toBeVisible({ visible: source === 'depth alone' })
    for (const posture of TAUGHT) {
      await strike(posture)
      await expect(now).toHaveText(posture)
      await expect(page.getByRole('img', { name: 'met', exact: true }).first()).toBeVisible()
    }
    await page.getByLabel('Target').selectOption('arms up')
    await expect(page.getByText(/\d of \d not yet met/)).toBeVisible()
    await shoot('target')
    await strike('arms up')
    await expect(page.getByText('Target reached')).toBeVisible()
    await strike('squat')
    await expect(now).toHaveText('unknown')
  })
}

test('tag a range on the timeline, rename it and undo', async ({ launch }, testInfo) => {
  const project = testInfo.outputPath('study')
  await createProject(project)
  await writeSimulatedSession(join(project, 'sessions/wave'), { frames: 10, labelled: false })
  const saved = () => readFileSync(join(project, 'sessions/wave/postures.csv'), 'utf8')
  const { page } = await launch(project)
  await page.getByRole('tab', { name: 'Postures' }).click()
  await page.getByLabel('New posture').fill('waving')
  await page.keyboard.press('Enter')

  const { x, y, width } = await page.getByRole('slider', { name: 'Frames' }).boundingBox()
  await page.mouse.move(x + 0.25 * width, y + 10)
  await page.mouse.down()
  await page.mouse.move(x + 0.45 * width, y + 10)
  await page.mouse.up()
  await page.keyboard.press('Enter')
  await expect(page.getByText('Frame 4: waving')).toBeVisible()
  expect(saved()).toBe('frame,body,posture\n2,,waving\n3,,waving\n4,,waving\n')
  await inspect(page, 'tag')

  await page.getByRole('button', { name: 'Actions for waving' }).click()
  await page.getByRole('menuitem', { name: 'Rename…' }).click()
  await page.getByRole('dialog').getByLabel('Name').first().fill('hello')
  await page.keyboard.press('Enter')
  await expect(page.getByText('Frame 4: hello')).toBeVisible()
  await page.getByRole('button', { name: 'Undo the last change of tags' }).click()
  await expect.poll(saved).toContain('4,,waving')
})
