// Pointing at a frame's own pixels in the Label screen.
import { peopleIn } from '../../src/main/project/people'
import { canvasOf, screenOf } from '../support/painting'
import { expect } from './fixture'

/** Frames the person, and returns where on the page each pixel of the frame is. */
export async function locate(page, session, number, kind = 'image') {
  await expect(page.locator(`[data-frame="${session.name}/${number}"]`)).toBeVisible()
  await page.keyboard.press('f')
  const frame = await session.readFrame(number)
  const people = await peopleIn(session, number, frame, { useSkeleton: true })
  const { x, y, width, height } = await page.locator(`[data-view=${kind}]`).boundingBox()
  const canvas = canvasOf({ frame, people }, kind, 'aslant', {}, { width, height })
  return (pixel) => screenOf(canvas, pixel).map((place, axis) => place + [x, y][axis])
}

export const pixelsOf = (labels, part) => [...labels.keys()].filter((pixel) => labels[pixel] === part)

/** A pixel in the middle of a part's middle row. */
export function middleOf(labels, part, width) {
  const pixels = pixelsOf(labels, part)
  const rowOf = (pixel) => Math.floor(pixel / width)
  const row = pixels.filter((pixel) => rowOf(pixel) === rowOf(pixels[pixels.length >> 1]))
  return row[row.length >> 1]
}

export async function drag(page, [start, ...rest], beforeLettingGo = async () => {}) {
  await page.mouse.move(...start)
  await page.mouse.down()
  for (const place of rest) await page.mouse.move(...place)
  await beforeLettingGo()
  await page.mouse.up()
}

export const expectSaved = (page) => expect(page.getByRole('status', { name: 'Saving' })).toHaveText('Saved')
