import { join } from 'node:path'
import type { Locator } from '@playwright/test'
import { decode } from 'fast-png'
import { createProject } from '../../src/main/project/project'
import { Session } from '../../src/main/project/session'
import { PART_COLOURS, PART_IDS, Part } from '../../src/shared/body/parts'
import { writeSimulatedSession } from '../support/simulated'
import { inspect } from './accessibility'
import { expect, test } from './fixture'

const QUICK_SETTINGS = { offsets: 100, 'reducer points': 500, points: 5000, steps: 10 }

/** The parts whose hue, however shaded, covers a patch of the view. */
async function partsShownIn(view: Locator): Promise<number[]> {
  const { data, channels } = decode(await view.screenshot())
  const counts = PART_COLOURS.map(() => 0)
  for (let at = 0; at < data.length; at += channels) {
    const pixel = data.subarray(at, at + 3)
    if (Math.max(...pixel) < 80) continue
    const scaled = (colour) => colour.map((value) => (value * Math.max(...pixel)) / Math.max(...colour))
    counts[
      PART_COLOURS.findIndex((colour) => scaled(colour).every((value, index) => Math.abs(value - pixel[index]) < 5))
    ]++
  }
  return PART_IDS.filter((part) => counts[part] > 100)
}

test('open, prefill, paint, undo, reopen, train, overlay', async ({ launch }, testInfo) => {
  const project = testInfo.outputPath('study')
  await createProject(project)
  for (const seed of [1, 2]) {
    const options = { seed, frames: 8, framesPerSecond: 4, labelled: seed === 2 }
    await writeSimulatedSession(join(project, `sessions/s${seed}`), options)
  }
  const session = await Session.open(join(project, 'sessions/s1'))
  const pointsOnDisk = async (part: number) => (await session.readWork(0)).labels.filter((id) => id === part).length
  let { page, stop } = await launch(project)
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true })
  const image = () => page.getByRole('region', { name: 'Depth image' })

  await test.step('prefill', async () => {
    await page.getByText('Session', { exact: true }).click()
    await button(/^Prefill/).click()
    await expect(page.getByText('8 proposed')).toBeVisible()
    await expect.poll(() => partsShownIn(image())).toEqual(PART_IDS)
  })

  const painted = await test.step('paint twice across the body, and undo once', async () => {
    const { x, y, width, height } = await image().boundingBox()
    const stroke = async (down: number) => {
      const before = await pointsOnDisk(Part.Head)
      await page.mouse.move(x + width / 2, y + height * down)
      await page.mouse.down()
      await page.mouse.move(x + width / 2 + 20, y + height * down, { steps: 3 })
      await page.mouse.up()
      await expect.poll(() => pointsOnDisk(Part.Head)).toBeGreaterThan(before)
      return pointsOnDisk(Part.Head)
    }
    await button('head').click()
    const first = await stroke(0.36)
    await stroke(0.46)
    await page.keyboard.press('ControlOrMeta+z')
    await expect.poll(() => pointsOnDisk(Part.Head)).toBe(first)
    await expect(page.getByRole('status', { name: 'Saving' })).toHaveText('Saved')
    await inspect(page, 'label')
    return first
  })

  await test.step('reopen after a kill, and accept', async () => {
    await stop('SIGKILL')
    ;({ page } = await launch(project))
    await expect(page.getByText('8 proposed')).toBeVisible()
    await expect.poll(() => partsShownIn(image())).toEqual(PART_IDS)
    for (const accepted of [1, 2, 3]) {
      await button('Accept and next').click()
      await expect(page.getByText(`${accepted} accepted`, { exact: true })).toBeVisible()
    }
    expect([session.stateOf(0), await pointsOnDisk(Part.Head)]).toEqual(['accepted', painted])
  })

  await test.step('train', async () => {
    await page.getByRole('tab', { name: 'Train' }).click()
    await expect(page.getByText('Left out of training: 5 proposed frames.')).toBeVisible()
    await page.getByLabel('Include 5 proposed frames').check()
    await button('Advanced settings').click()
    for (const [name, value] of Object.entries(QUICK_SETTINGS)) {
      await page.getByLabel(name, { exact: true }).fill(String(value))
    }
    await button('Train').click()
    const scores = page.getByRole('region', { name: 'Scores' })
    await expect(scores).toContainText('held-out people (Simulated 2): 8 frames', { timeout: 120_000 })
    await expect(scores).toContainText('trained on 16 frames')
    expect(Number(/Points right([\d.]+)%/.exec(await scores.textContent())[1])).toBeGreaterThan(80)
    await inspect(page, 'train')
  })

  await test.step('see a mistake in Label', async () => {
    await button(/ taken for /)
      .first()
      .click()
    await expect(page.getByText('“refined” disagrees with the labels')).toBeVisible()
    await expect(button(/^s2 /)).toHaveAttribute('aria-current', 'true')
  })

  await test.step('watch the overlay', async () => {
    await page.getByRole('tab', { name: 'Train' }).click()
    await button('Watch it live').click()
    await expect(page.getByLabel('Model', { exact: true })).toHaveValue('refined')
    await expect(page.getByText('Streaming, 1 person')).toBeVisible()
    await expect.poll(() => partsShownIn(image())).toEqual(PART_IDS)
    await inspect(page, 'live')
  })

  await test.step('rename the model that Live uses', async () => {
    await page.getByRole('tab', { name: 'Train' }).click()
    await button('Actions for refined').click()
    await page.getByRole('menuitem', { name: 'Rename…' }).click()
    await page.getByRole('dialog').getByLabel('Name').first().fill('ours')
    await page.keyboard.press('Enter')
    await expect(page.getByRole('dialog')).toBeHidden()
    await page.getByRole('tab', { name: 'Live' }).click()
    await expect(page.getByLabel('Model', { exact: true })).toHaveValue('ours')
  })
})
