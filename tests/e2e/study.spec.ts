import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createProject } from '../../src/main/project/project'
import { createSampleProject } from '../../src/main/sample/sample-project'
import { saveSegmentationModel } from '../../src/main/segment/models'
import { trainOnSessions } from '../../src/main/segment/train'
import { writeSimulatedSession } from '../support/simulated'
import { inspect } from './accessibility'
import { expect, onDesktop, test } from './fixture'

async function twoPeople(project: string) {
  await createProject(project)
  for (const seed of [1, 2])
    await writeSimulatedSession(join(project, `sessions/s${seed}`), {
      seed,
      frames: 6,
      framesPerSecond: 2,
      activities: ['wave'],
    })
  return project
}

test('a study shows results as they arrive, keeps them on Cancel and on reload, and saves a report', async ({
  launch,
}, testInfo) => {
  const project = await twoPeople(testInfo.outputPath('project'))
  const { page } = await launch(project)
  const button = (name: string) => page.getByRole('button', { name, exact: true })
  const rows = page.getByRole('table', { name: 'All results' }).getByRole('row')
  async function openStudy() {
    await page.getByRole('tab', { name: 'Train' }).click()
    await page.getByText('Compare schemes').click()
  }
  await openStudy()
  await button('Advanced').click()
  await page.getByLabel('offsets', { exact: true }).fill('60')
  await page.getByLabel('reducer points').fill('500')
  await inspect(page, 'plan')
  await button('Run study').click()

  await expect(rows.nth(2)).toContainText('PCA+SVM', { timeout: 60_000 })
  await button('Cancel').click()
  await expect(button('Run study')).toBeVisible()
  await page.reload()
  await openStudy()
  const results = page.getByRole('region', { name: 'Results' })
  await expect(results).toContainText('held-out people (Simulated 2)')
  await expect(results).toContainText('offsets = 60')
  const unfinished = `Unfinished: ${(await rows.count()) - 1} of 48 results`
  await expect(results).toContainText(unfinished)
  await expect(results.getByLabel('Reducers and classifiers')).toContainText('PCA+SVM')
  await inspect(page, 'results')
  expect(readFileSync(join(project, 'studies/Segmentation study.html'), 'utf8')).toContain(unfinished)

  // The desktop asks where to save in a native dialog.
  if (onDesktop) return
  const [download] = await Promise.all([page.waitForEvent('download'), button('Save report').click()])
  expect(readFileSync(await download.path(), 'utf8')).toContain(unfinished)
})

test("a model's learned space turns by keyboard", async ({ launch }, testInfo) => {
  const project = await twoPeople(testInfo.outputPath('project'))
  const settings = { offsets: 100, reducerPoints: 500, points: 1000, budget: 16 }
  const { model } = await trainOnSessions({ sessions: [project], scheme: 'biview', settings })
  await saveSegmentationModel(join(project, 'models/biview.limn'), model)
  const { page } = await launch(project)
  await page.getByRole('tab', { name: 'Train' }).click()
  await page.getByText('Learned space').click()
  await expect(page.getByText('5,000 labelled points in the 28 dimensions')).toBeVisible()
  await inspect(page, 'space')
  const canvas = page.locator('canvas[aria-label="Learned space"]')
  const picture = () => canvas.evaluate((element) => element.toDataURL())
  const before = await picture()
  await canvas.press('ArrowRight')
  await expect.poll(async () => (await picture()) === before).toBe(false)
})

test("the posture study runs the chosen schemes, and marks the paper's split as optimistic", async ({
  launch,
}, testInfo) => {
  const project = testInfo.outputPath('project')
  await createProject(project)
  await createSampleProject(project)
  const { page } = await launch(project)
  await page.getByRole('tab', { name: 'Postures' }).click()
  await page.getByText('Compare schemes').click()
  await page.getByLabel('Split').selectOption('70-30')
  await page.getByRole('button', { name: 'Schemes: all' }).click()
  for (const name of ['All', 'One RIPPER list', 'Naive Bayes'])
    await page.getByRole('checkbox', { name, exact: true }).click()
  await page.getByRole('button', { name: 'Advanced' }).click()
  await expect(page.getByLabel('frames', { exact: true })).toBeVisible()
  await expect(page.getByLabel('trees')).toBeHidden()
  await page.getByRole('button', { name: 'Run study' }).click()

  const results = page.getByRole('region', { name: 'Results' })
  await expect(results.getByRole('row')).toHaveText([/AUC/, /^One RIPPER list/, /^Naive Bayes/])
  await expect(results).toContainText('Optimistic')
  await expect(results.getByRole('img', { name: 'ROC curves' })).toContainText('Naive Bayes: AUC')
  await results.getByRole('table').scrollIntoViewIfNeeded()
  await inspect(page, 'postures')
})
