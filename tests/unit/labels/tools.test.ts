import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Part } from '../../../src/shared/body/parts'
import { CAMERA_PRESETS, unproject } from '../../../src/shared/depth/camera'
import { pointAt } from '../../../src/shared/depth/frame'
import { peopleOfMask } from '../../../src/shared/depth/person-mask'
import { distance } from '../../../src/shared/depth/vector'
import { Stroke } from '../../../src/shared/labels/brush'
import { applyEdit } from '../../../src/shared/labels/edits'
import { blocksEdit, PLACED_JOINTS, swapEdit } from '../../../src/shared/labels/figures'
import { jointAt, jointGesture, outlineGesture } from '../../../src/shared/labels/gestures'
import { pixelsAround, pixelsInside } from '../../../src/shared/labels/regions'
import { blankWork, Source, tally, withProposal } from '../../../src/shared/labels/work'
import { range } from '../../../src/shared/numbers'
import { Random } from '../../../src/shared/random'
import { fromScreen, pixelsPerMetre, toScreen } from '../../../src/shared/view/projection'
import { canvasOf, screenOf } from '../../support/painting'
import { simulatorOf } from '../../support/simulated'

const camera = CAMERA_PRESETS.kinect2
const CHEST_MM = 2000

/**
 * A hand 9 cm wide and 10 cm before a chest. Its forearm slopes back to meet the chest 30 cm to the side, so that
 * the two are one surface, and its outline has the in-between readings that a sensor gives.
 */
function handBeforeChest() {
  const random = new Random(1)
  const depthMm = new Uint16Array(camera.width * camera.height)
  const kinds = range(depthMm.length).map((pixel) => {
    const [x, y] = unproject(camera, pixel % camera.width, Math.floor(pixel / camera.width), 2)
    if (Math.abs(x) > 0.4 || Math.abs(y) > 0.4) return 'nothing'
    const outside = Math.min(Math.hypot(x, y) - 0.045, x > 0 && x < 0.3 ? Math.abs(y) - 0.03 : 1)
    const aheadMm = 100 * Math.min(1, (0.3 - x) / 0.1)
    const share = outside <= 0 ? 1 : outside < 0.004 ? 0.5 : 0
    depthMm[pixel] = CHEST_MM - share * aheadMm + random.normal(0, 2)
    return share === 0 ? 'chest' : share < 1 ? 'outline' : x < 0.045 ? 'hand' : 'forearm'
  })
  const pixelsOf = (kind) => range(kinds.length).filter((pixel) => kinds[pixel] === kind)
  return { frame: { camera, depthMm }, kinds, pixelsOf }
}

const { frame, kinds, pixelsOf } = handBeforeChest()
const kindsOf = (pixels) => new Set([...pixels].map((pixel) => kinds[pixel]))
const radiusOf = (canvas, metres) => metres * pixelsPerMetre(canvas.projection, 2)
const placeOf = (canvas, x, y, z = 1.9) => toScreen(canvas.projection, [x, y, z]).slice(0, 2)

describe.each([
  ['image', 'front'],
  ['cloud', 'front'],
  ['cloud', 'aslant'],
])('in the %s from the %s', (kind, direction) => {
  const canvas = canvasOf({ frame }, kind, direction)

  test.each([0.06, 0.1, 0.14])('a brush of radius %s m on the hand paints all the hand and no chest', (metres) => {
    const stroke = new Stroke(canvas, { radius: radiusOf(canvas, metres), through: false }, placeOf(canvas, 0, 0))
    for (const [x, y] of [
      [0.02, 0.02],
      [-0.03, 0],
      [-0.25, 0.2],
      [0, -0.3],
      [0, 0],
    ])
      stroke.moveTo(placeOf(canvas, x, y))
    const painted = new Set(stroke.pixels)
    expect(pixelsOf('hand').filter((pixel) => !painted.has(pixel))).toEqual([])
    expect(kindsOf(painted)).not.toContain('chest')
  })

  test('a stroke on the chest passes behind the hand', () => {
    const brush = { radius: radiusOf(canvas, 0.1), through: false }
    const stroke = new Stroke(canvas, brush, placeOf(canvas, -0.02, 0.3, 2))
    stroke.moveTo(placeOf(canvas, -0.02, -0.3, 2))
    expect(kindsOf(stroke.pixels)).not.toContain('hand')
    expect(stroke.pixels).toContain(canvas.pixelAt(placeOf(canvas, -0.02, -0.3, 2)))
  })

  test('painting through takes both', () => {
    const { pixels } = new Stroke(canvas, { radius: radiusOf(canvas, 0.1), through: true }, placeOf(canvas, 0, 0))
    expect([...kindsOf(pixels)]).toEqual(expect.arrayContaining(['hand', 'chest']))
  })

  test('a fast stroke leaves no gap, and paints nothing outside the brush', () => {
    const across = fc.double({ min: -0.35, max: 0.35, noNaN: true })
    const clearOfTheArm = fc.tuple(across, fc.double({ min: 0.2, max: 0.38, noNaN: true }))
    const property = fc.property(clearOfTheArm, clearOfTheArm, fc.integer({ min: 5, max: 60 }), (from, to, radius) => {
      const [held, through] = [false, true].map((through) => {
        const stroke = new Stroke(canvas, { radius, through }, placeOf(canvas, ...from, 2))
        stroke.moveTo(placeOf(canvas, ...to, 2))
        return stroke.pixels.toSorted()
      })
      expect(held.join()).toBe(through.join())
    })
    fc.assert(property, { numRuns: 25 })
  })

  test('the screen and camera space agree', () => {
    for (const pixel of new Random(2).sample(pixelsOf('chest'), 20)) {
      const point = pointAt(frame, pixel)
      expect(
        distance(fromScreen(canvas.projection, screenOf(canvas, pixel), canvas.points.depth[pixel]), point),
      ).toBeLessThan(1e-4)
    }
  })
})

test('a lasso in the cloud takes what is in sight, unless told to paint through', () => {
  const canvas = canvasOf({ frame }, 'cloud', { yaw: -0.9, pitch: 0 })
  const outline = [
    [-0.02, -0.02],
    [0.02, -0.02],
    [0.02, 0.02],
    [-0.02, 0.02],
  ].map(([x, y]) => placeOf(canvas, x, y))
  const [inSight, all] = [false, true].map((through) => [...pixelsInside(canvas, outline, through)])
  const onChest = (pixels) => pixels.filter((pixel) => kinds[pixel] === 'chest').length
  expect(onChest(all)).toBeGreaterThan(20)
  expect(onChest(inSight)).toBe(0)
  expect(inSight.filter((pixel) => kinds[pixel] === 'hand')).toEqual(all.filter((pixel) => kinds[pixel] === 'hand'))
})

test('a polygon closes on its first corner, and not before it has three', () => {
  const canvas = canvasOf({ frame })
  const corners = [
    [-0.3, 0.3],
    [-0.1, 0.3],
    [-0.1, 0.1],
  ].map(([x, y]) => placeOf(canvas, x, y, 2))
  const polygon = outlineGesture('polygon', canvas, corners[0], false, (pixels) => pixels)
  const clicks = [corners[0], corners[1], corners[2], corners[0]].map((at) => polygon.follow('down', at, canvas))
  expect(clicks).toEqual([false, false, false, true])
  const squareMetres = polygon.result().length * (2 / camera.fx) ** 2
  expect(squareMetres).toBeCloseTo(0.02, 2)
})

test('a fill stops at depth edges and at other labels, and no tool touches a hidden part', () => {
  const labels = Uint8Array.from(kinds, (kind) => (kind === 'forearm' ? Part.LeftLowerArm : Part.None))
  const canvas = canvasOf({ frame, labels }, 'image', 'front', { hiddenParts: [Part.LeftLowerArm] })
  const filled = pixelsAround(canvas, labels, canvas.pixelAt(placeOf(canvas, 0, 0)))
  expect(kindsOf(filled)).toEqual(new Set(['hand', 'outline']))
  const { pixels } = new Stroke(canvas, { radius: 500, through: true }, placeOf(canvas, 0, 0))
  expect(kindsOf(pixels)).toEqual(new Set(['hand', 'outline', 'chest']))
})

test('no proposal changes a point that a person painted or erased, and protection spares labelled ones', () => {
  const size = 40
  const labels = fc.uint8Array({ minLength: size, maxLength: size, max: 10 })
  const pixels = fc.uint32Array({ max: size - 1 })
  const property = fc.property(
    labels,
    pixels,
    fc.nat(10),
    fc.boolean(),
    labels,
    (first, pixels, part, protect, second) => {
      const proposed = withProposal(blankWork(size), { labels: first, sources: Source.Blocks })
      const painted = applyEdit(proposed, { kind: 'paint', pixels, part, protect })
      const after = withProposal(painted, { labels: second, sources: Source.Model })
      for (const pixel of range(size)) {
        const byHand = pixels.includes(pixel) && !(protect && first[pixel]) && Boolean(part || first[pixel])
        expect(painted.labels[pixel]).toBe(byHand ? part : first[pixel])
        expect(after.labels[pixel]).toBe(byHand ? part : second[pixel])
      }
    },
  )
  fc.assert(property)
})

test('painting over a right label counts as no correction', () => {
  const proposed = withProposal(blankWork(4), { labels: Uint8Array.of(1, 1, 2, 2), sources: Source.Model })
  const counts = tally(applyEdit(proposed, { kind: 'paint', pixels: Uint32Array.of(1, 2), part: 1, protect: false }))
  expect([counts.corrected, counts.sources[Source.Model]]).toEqual([0.25, 2])
})

describe('joints', () => {
  const { frame, labels, mask, bodies } = simulatorOf({ activities: ['stretch'] }).frameAt(0.4)
  const people = peopleOfMask(frame, mask)
  const canvas = canvasOf({ frame, people })
  const agreement = (made) =>
    labels.filter((part, pixel) => part && part === made[pixel]).length / labels.filter(Boolean).length
  const follow = (figures) => blocksEdit(frame, people, figures)
  const onScreen = (name) => toScreen(canvas.projection, bodies[0].joints[name]).slice(0, 2)

  test('thirteen clicks make the blocks of a person who has no skeleton', () => {
    let edit = { figures: [{ id: '0', joints: {} }] }
    for (const name of PLACED_JOINTS) {
      edit = jointGesture(edit.figures, { figure: 0, name }, canvas, onScreen(name), follow).result()
    }
    expect(agreement(edit.labels)).toBeGreaterThan(0.9)
  })

  test('dragging a stray joint back mends the blocks before the button is let go', () => {
    const [x, y, z] = bodies[0].joints.KneeLeft
    const figures = [{ id: '0', joints: { ...bodies[0].joints, KneeLeft: [x, y + 0.25, z] } }]
    const start = toScreen(canvas.projection, figures[0].joints.KneeLeft)
    const drag = jointGesture(figures, jointAt(figures, canvas, start), canvas, start, follow)
    drag.follow('move', onScreen('KneeLeft'), canvas)
    expect(agreement(drag.preview().labels)).toBeGreaterThan(agreement(follow(figures).labels) + 0.02)
  })

  test('swapping sides swaps the skeleton too, so that its blocks stay swapped', () => {
    const work = applyEdit(blankWork(labels.length), follow(bodies))
    const swapped = applyEdit(work, swapEdit(work, people, bodies))
    expect(agreement(swapped.labels)).toBeLessThan(0.5)
    expect(follow(swapped.figures).labels.join()).toBe(swapped.labels.join())
  })
})

test.each([true, false])(
  'with mirrored = %s, the left hand of someone facing the sensor is on the right',
  (mirrored) => {
    const { frame, labels } = simulatorOf({ camera: { ...camera, mirrored } }).frameAt(0)
    for (const kind of ['image', 'cloud']) {
      const { x } = canvasOf({ frame }, kind).points
      expect(x[labels.indexOf(Part.LeftLowerArm)]).toBeGreaterThan(x[labels.indexOf(Part.RightLowerArm)])
    }
  },
)
