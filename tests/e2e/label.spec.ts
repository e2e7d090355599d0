import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { readPeopleSettings } from '../../src/main/project/people'
import { Session } from '../../src/main/project/session'
import { PART_IDS, Part } from '../../src/shared/body/parts'
import { project as project2d } from '../../src/shared/depth/camera'
import { PLACED_JOINTS } from '../../src/shared/labels/figures'
import { range } from '../../src/shared/numbers'
import { simulatorOf, writeSimulatedSession } from '../support/simulated'
import { inspect } from './accessibility'
import { expect, test } from './fixture'
import { drag, expectSaved, locate, middleOf, pixelsOf } from './labelling'

test('each tool, with real pointer events', async ({ launch }, testInfo) => {
  const project = testInfo.outputPath('study')
  const session = await Session.open(
    await writeSimulatedSession(join(project, 'sessions/one'), { frames: 6, labelled: false }),
  )
  const truth = simulatorOf().frameAt(0).labels
  const { page } = await launch(project)
  const press = (key) => page.keyboard.press(key)
  const middle = (part) => middleOf(truth, part, session.camera.width)
  const work = () => expectSaved(page).then(() => session.readWork(0))
  const labelAt = async (part) => (await work()).labels[middle(part)]
  const [inImage, inCloud] = [await locate(page, session, 0), await locate(page, session, 0, 'cloud')]
  const [x, y] = inImage(middle(Part.Torso))
  const around = [
    [-15, -15],
    [15, -15],
    [15, 15],
    [-15, 15],
  ].map(([dx, dy]) => [x + dx, y + dy])

  await test.step('a stroke that cannot be saved says so, and is saved later', async () => {
    writeFileSync(join(session.path, 'drafts'), '')
    await drag(page, [inImage(middle(Part.Head))])
    await expect(page.getByRole('alert').filter({ hasText: '1 edit not saved' })).toContainText('000000.png')
    rmSync(join(session.path, 'drafts'))
    expect(await labelAt(Part.Head)).toBe(Part.Head)
  })

  await test.step('the click that closes a menu paints nothing', async () => {
    await page.getByRole('button', { name: 'View', exact: true }).click()
    await expect(page.getByLabel('Uncertainty')).toBeVisible()
    await page.mouse.click(x, y)
    await expect(page.getByLabel('Uncertainty')).toBeHidden()
    expect(await labelAt(Part.Torso)).toBe(Part.None)
  })

  await test.step('brush in the cloud, Esc, lasso, polygon, pick, fill, swap', async () => {
    await press('7')
    await drag(page, [inCloud(middle(Part.LeftUpperLeg)), inCloud(middle(Part.LeftLowerLeg))])
    expect([await labelAt(Part.LeftLowerLeg), await labelAt(Part.RightLowerLeg)]).toEqual([Part.LeftUpperLeg, 0])
    await drag(page, [[x, y], around[0]], () => press('Escape'))
    expect(await labelAt(Part.Torso)).toBe(Part.None)

    await press('l')
    await drag(page, around)
    expect(await labelAt(Part.Torso)).toBe(Part.LeftUpperLeg)
    await page.keyboard.type('p2')
    for (const corner of around) await page.mouse.click(...corner)
    await press('Enter')
    expect([await labelAt(Part.Torso), session.stateOf(0)]).toEqual([Part.Torso, 'proposed'])

    await press('i')
    await page.mouse.click(...inImage(middle(Part.LeftLowerLeg)))
    await press('g')
    await page.mouse.click(x, y)
    await press('x')
    expect(await labelAt(Part.Torso)).toBe(Part.RightUpperLeg)
  })

  await test.step('blocks follow a dragged joint, under the strokes', async () => {
    await press('a')
    await expect.poll(() => labelAt(Part.RightLowerLeg)).toBe(Part.RightLowerLeg)
    const before = pixelsOf((await work()).labels, Part.LeftUpperArm).length
    await press('j')
    const elbow = await page.locator('[data-view=image] [data-joint=ElbowLeft]').boundingBox()
    await drag(page, [[elbow.x + 4, elbow.y + 4], inImage(middle(Part.LeftLowerArm))])
    expect(pixelsOf((await work()).labels, Part.LeftUpperArm).length).not.toBe(before)
    expect(await labelAt(Part.Torso)).toBe(Part.RightUpperLeg)
    await inspect(page, 'joints')
  })

  await test.step('a click takes a person out, and undo brings them back', async () => {
    await press('m')
    await page.mouse.click(x, y)
    await expect(page.getByText(/^room · /)).toBeVisible()
    expect((await readPeopleSettings(session)).picks).toMatchObject([{ person: false }])
    await inspect(page, 'people')
    await press('ControlOrMeta+z')
    await expect(page.getByRole('button', { name: /Person 1/ })).toBeVisible()
    await press('m')
  })

  await test.step('propagate, play to the end, and undo from there', async () => {
    await press('.')
    await expect(page.getByText('6 proposed')).toBeVisible()
    await page.getByRole('slider', { name: 'Frames' }).click({ position: { x: 300, y: 8 } })
    await expect(page.getByLabel('Go to frame')).toHaveValue('2')
    await press('Space')
    await expect(page.getByLabel('Go to frame')).toHaveValue('5')
    await press('ControlOrMeta+z')
    await expect(page.getByLabel('Go to frame')).toHaveValue('0')
    expect(await session.proposedFrames()).toEqual([0])
  })
})

test('move the views, place joints, limit the depth, and clear', async ({ launch }, testInfo) => {
  const project = testInfo.outputPath('study')
  const session = await Session.open(await writeSimulatedSession(join(project, 'sessions/one'), { frames: 3 }))
  const bare = await Session.open(
    await writeSimulatedSession(join(project, 'sessions/bare'), { frames: 1, labelled: false, skeleton: false }),
  )
  const { labels, bodies } = simulatorOf().frameAt(0)
  const { page } = await launch(project)
  const inImage = await locate(page, bare, 0)
  const jointIn = (kind, name) => page.locator(`[data-view=${kind}] [data-joint=${name}]`).boundingBox()

  await test.step('a skeleton placed by clicking labels the body', async () => {
    await page.keyboard.press('j')
    for (const name of PLACED_JOINTS) {
      const [u, v] = project2d(bare.camera, bodies[0].joints[name]).map(Math.round)
      await page.mouse.click(...inImage(v * bare.camera.width + u))
    }
    await expect(page.getByText('Drag a joint, and the blocks follow.')).toBeVisible()
    await expectSaved(page)
    const placed = (await bare.readWork(0)).labels
    const middles = PART_IDS.map((part) => placed[middleOf(labels, part, bare.camera.width)])
    expect(middles).toEqual(PART_IDS)
  })

  await test.step('turn, slide and zoom, then frame again', async () => {
    const [hand, head] = [await jointIn('cloud', 'WristLeft'), await jointIn('image', 'Head')]
    await page.keyboard.down('Alt')
    await drag(page, [
      [hand.x, hand.y],
      [hand.x + 80, hand.y],
    ])
    await drag(page, [
      [head.x, head.y],
      [head.x + 40, head.y + 20],
    ])
    await page.keyboard.up('Alt')
    await expect.poll(async () => (await jointIn('cloud', 'WristLeft')).x).not.toBeCloseTo(hand.x, 0)
    await expect.poll(async () => (await jointIn('image', 'Head')).x).toBeCloseTo(head.x + 40, 0)
    const knee = await jointIn('image', 'KneeLeft')
    await page.mouse.wheel(0, 300)
    await expect.poll(async () => (await jointIn('image', 'KneeLeft')).y).toBeLessThan(knee.y - 50)
    await page.keyboard.press('f')
    await expect.poll(async () => (await jointIn('image', 'Head')).x).toBeCloseTo(head.x, 0)
  })

  await test.step('the depth range moves by keyboard', async () => {
    await page.keyboard.press('m')
    await page.getByLabel('Clicks hold for every frame').press('Tab')
    for (const near of [0.1, 0.2]) {
      await page.keyboard.press('ArrowRight')
      await expect.poll(async () => (await readPeopleSettings(bare)).depthRange?.near).toBe(near)
    }
  })

  await test.step('clearing accepted frames asks first', async () => {
    await page.getByRole('button', { name: /^one / }).click()
    await expect(page.getByText('3 accepted', { exact: true })).toBeVisible()
    await page.keyboard.press('Shift+A')
    for (const [answer, left] of Object.entries({ Cancel: 3, Clear: 0 })) {
      await page.getByRole('button', { name: 'More to do with these frames' }).click()
      await page.getByRole('menuitem', { name: 'Clear all labels' }).click()
      await page.getByRole('dialog', { name: 'Clear 3 accepted frames?' }).getByRole('button', { name: answer }).click()
      await expect.poll(() => session.acceptedFrames()).toHaveLength(left)
    }
  })
})

test('suggest, correct, accept, and get a better proposal', async ({ launch }, testInfo) => {
  // Frames two seconds apart and no skeleton, so that only the model can carry a correction to the next frame.
  const scene = { activities: ['wave', 'box'], frames: 10, framesPerSecond: 0.5, labelled: false, skeleton: false }
  const project = testInfo.outputPath('study')
  const session = await Session.open(await writeSimulatedSession(join(project, 'sessions/one'), scene))
  const { page } = await launch(project)
  await page.getByLabel('How many frames').fill('4')
  await page.getByRole('button', { name: 'Suggest frames' }).click()
  await expect(page.getByText('0 of 4 done')).toBeVisible()

  // This labeller counts the head as torso, which the starter model cannot know.
  const [visited, headShares] = [[], []]
  for (const round of range(3)) {
    await expect(page.locator('[data-makers]')).toContainText('model')
    const number = Number(await page.getByLabel('Go to frame').inputValue())
    if (round) {
      await expect(page.getByRole('status', { name: 'Learning' })).toContainText(`from ${round} frame`)
      await page.keyboard.press('q')
    }
    const place = await locate(page, session, number)
    await expectSaved(page)
    const { labels } = await session.readWork(number)
    const head = pixelsOf(simulatorOf(scene).frameAt(2 * number).labels, Part.Head)
    headShares.push(head.filter((pixel) => labels[pixel] === Part.Head).length / head.length)
    visited.push(number)

    await page.keyboard.type('l2')
    const [xs, ys] = [0, 1].map((axis) => head.map((pixel) => place(pixel)[axis]))
    const [left, right, top, bottom] = [
      Math.min(...xs) - 4,
      Math.max(...xs) + 4,
      Math.min(...ys) - 4,
      Math.max(...ys) + 8,
    ]
    await drag(page, [
      [left, top],
      [right, top],
      [right, bottom],
      [left, bottom],
    ])
    await page.keyboard.press('Enter')
    await expect(page.getByText(`${round + 1} of 4 done`)).toBeVisible()
    await expect(page.getByRole('button', { name: 'Accept and next' })).toBeEnabled()
  }
  expect(await session.acceptedFrames()).toEqual(visited.toSorted((a, b) => a - b))
  expect(headShares[0]).toBeGreaterThan(0.8)
  expect(headShares[2]).toBeLessThan(headShares[0] / 2)
  await expect(page.getByRole('img', { name: 'Share corrected' }).locator('rect')).toHaveCount(3)

  await page.keyboard.press('c')
  await page.getByText('Review', { exact: true }).click()
  await page.getByRole('button', { name: 'Review accepted frames' }).click()
  await expect(page.getByRole('button', { name: /^one, frame/ })).toHaveCount(3)
  await inspect(page, 'review')
})
