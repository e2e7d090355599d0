import { expect, test } from 'vitest'
import { pointAt } from '../../../src/shared/depth/frame'
import { peopleOfMask } from '../../../src/shared/depth/person-mask'
import { subtract } from '../../../src/shared/depth/vector'
import { Algebra } from '../../../src/shared/learn/algebra'
import { rowOf } from '../../../src/shared/learn/rows'
import { argmax, clamp, mean, range, sum } from '../../../src/shared/numbers'
import { Random } from '../../../src/shared/random'
import { Blender, SCORE_WIDTH } from '../../../src/shared/segment/blend'
import { Cells } from '../../../src/shared/segment/cells'
import { FeatureReader, randomOffsets } from '../../../src/shared/segment/features'
import { GRID_CENTRE, GRID_SIDE, Grid, LONGEST_PROBE, pixelMapping } from '../../../src/shared/segment/grid'
import { sinkIslands } from '../../../src/shared/segment/islands'
import { agreement } from '../../support/agreement'
import { expectClose, randomRows } from '../../support/matrices'
import { resized } from '../../support/reshoot'
import { simulatorOf } from '../../support/simulated'

const random = new Random(1)
const { frame, mask, labels } = simulatorOf({ activities: ['box'] }).frameAt(0.7)
const figure = { frame, mask, labels, person: peopleOfMask(frame, mask).persons[0] }
const { u0, v0, uPerPoint, vPerPoint } = pixelMapping(frame.camera, figure.person)
const algebra = new Algebra(32)
const [grid, cells] = [new Grid(algebra), new Cells(algebra, 4)]
const blender = new Blender(algebra, cells)
grid.show(figure)
cells.cover(grid)
const places = algebra.copy(Int32Array, random.sample(grid.labelledPlaces(), 60))
const coordinatesOf = (place) => [place % GRID_SIDE, Math.floor(place / GRID_SIDE)]

test.each([true, false])('depth differences (signed: %s) and positions agree with plain probing', (signed) => {
  const offsets = randomOffsets(43, 0.06, 0.5, random)
  const features = new FeatureReader(algebra, { offsets, capMm: 300, signed }).read(grid, places)
  places.forEach((place, row) => {
    const [x, y] = coordinatesOf(place)
    const points = (metres) => clamp(Math.round(100 * metres), -LONGEST_PROBE, LONGEST_PROBE)
    const probe = (at) => grid.depthMm[(y - points(offsets[at + 1])) * GRID_SIDE + x + points(offsets[at])]
    const differences = range(43).map((feature) => clamp(probe(4 * feature) - probe(4 * feature + 2), -300, 300) / 300)
    expectClose(rowOf(features, row).subarray(0, 43), signed ? differences : differences.map(Math.abs), 1e-6)

    const [u, v] = [u0 + (x - GRID_CENTRE) * uPerPoint, v0 + (y - GRID_CENTRE) * vPerPoint].map(Math.round)
    const position = subtract(pointAt(frame, v * frame.camera.width + u), figure.person.centre)
    expectClose(rowOf(features, row).subarray(43, 46), position, 0.006)
  })
})

function plainChances(scores, gridX, gridY, depthMm) {
  const [x, y] = [gridX, gridY].map((point) => cells.slotCoordinate(point))
  const corners = [0, 1]
    .flatMap((down) => [0, 1].map((across) => [Math.floor(x) + across, Math.floor(y) + down]))
    .map(([column, row]) => ({
      cell: cells.cellAt[row * cells.side + column],
      nearness: (1 - Math.abs(x - column)) * (1 - Math.abs(y - row)),
    }))
    .filter(({ cell }) => cell >= 0)
  const weights = corners.map(
    ({ cell, nearness }) => (nearness + 0.002) / (1 + ((cells.depthsMm[cell] - depthMm) / 60) ** 2) ** 2,
  )
  const odds = range(10).map((part) =>
    Math.exp(sum(corners.map(({ cell }, at) => weights[at] * rowOf(scores, cell)[part])) / sum(weights)),
  )
  return odds.map((value) => value / sum(odds))
}

const randomScores = () => ({ ...algebra.padded(randomRows(cells.count, SCORE_WIDTH, random)), count: cells.count })

const truth = Array.from(cells.places, (place) => grid.labels[place] - 1)

function trueScores() {
  const scores = algebra.zeros(cells.count, SCORE_WIDTH)
  for (const [cell, column] of truth.entries()) rowOf(scores, cell)[column] = 5
  return scores
}

test.each([0, 12])('every pixel of the person, and no other, gets a plain blend (true parts lead by %i)', (lead) => {
  const scores = randomScores()
  algebra.combine(scores.values, lead / 5, trueScores().values)
  const result = { labels: new Uint8Array(mask.length), confidence: new Uint8Array(mask.length) }
  blender.paint(scores, figure, result)
  expect(result.labels.every((part, pixel) => Boolean(part) === Boolean(mask[pixel]))).toBe(true)
  for (const pixel of random.sample(
    range(mask.length).filter((pixel) => mask[pixel]),
    300,
  )) {
    const [u, v] = [pixel % frame.camera.width, Math.floor(pixel / frame.camera.width)]
    const depthMm = frame.depthMm[pixel] - Math.round(1000 * figure.person.centre[2])
    const chances = plainChances(
      scores,
      GRID_CENTRE + (u - u0) / uPerPoint,
      GRID_CENTRE + (v - v0) / vPerPoint,
      depthMm,
    )
    expect(chances[result.labels[pixel] - 1]).toBeCloseTo(Math.max(...chances), 3)
    expect(result.confidence[pixel] / 255).toBeCloseTo(Math.max(...chances), 2)
  }
})

test('in a fine image, where answers are shared, every pixel of the person still gets its part', () => {
  const fine = resized(figure, 4)
  const fineMask = fine.labels.map((part) => Number(part > 0))
  const result = { labels: new Uint8Array(fineMask.length), confidence: new Uint8Array(fineMask.length) }
  blender.paint(
    trueScores(),
    { ...fine, mask: fineMask, person: peopleOfMask(fine.frame, fineMask).persons[0] },
    result,
  )
  expect(result.labels.every((part, pixel) => Boolean(part) === Boolean(fineMask[pixel]))).toBe(true)
  expect(agreement([result.labels, fine.labels])).toBeGreaterThan(93)
})

test('chances are the softmax of the ten scores', () => {
  const scores = randomScores()
  const odds = rowOf(scores, 5).subarray(0, 10).map(Math.exp)
  expectClose(rowOf(blender.chances(scores), 5), [...odds.map((value) => value / sum(odds)), 0, 0, 0, 0, 0, 0], 1e-5)
})

test("the loss's slopes are those of the plain cross-entropy", () => {
  const scores = randomScores()
  const loss = () =>
    -mean(
      Array.from(places, (place) =>
        Math.log(plainChances(scores, ...coordinatesOf(place), grid.depthMm[place])[grid.labels[place] - 1]),
      ),
    )
  const slopes = blender.lossSlopes(scores, grid, places).values
  const direction = randomScores().values
  const before = loss()
  algebra.combine(scores.values, 1e-3, direction)
  expect((loss() - before) / 1e-3).toBeCloseTo(sum(slopes.map((slope, at) => slope * direction[at])), 2)
})

test('a stray patch takes its next part, and true parts stay', () => {
  const scores = trueScores()
  const shin = truth.flatMap((column, cell) => (column === 7 ? [cell] : []))
  for (const cell of shin.slice(10, 13)) rowOf(scores, cell)[0] = 9
  sinkIslands(cells, scores)
  expect(range(cells.count).map((cell) => argmax(rowOf(scores, cell)))).toEqual(truth)
})

test('a close-up of a head has no legs', () => {
  const top = figure.person.box.top
  const bust = mask.map((owner, pixel) => (pixel < (top + 40) * frame.camera.width && labels[pixel] <= 2 ? owner : 0))
  const [closeGrid, closeCells] = [new Grid(algebra), new Cells(algebra, 4)]
  closeGrid.show({ ...figure, mask: bust, person: peopleOfMask(frame, bust).persons[0] })
  closeCells.cover(closeGrid)
  const scores = algebra.zeros(closeCells.count, SCORE_WIDTH)
  closeCells.places.forEach((place, cell) => {
    rowOf(scores, cell).set(closeGrid.labels[place] === 1 ? [9] : [0, 3, 0, 0, 0, 0, 5, 4])
  })
  sinkIslands(closeCells, scores)
  expect(new Set(range(scores.count).map((cell) => argmax(rowOf(scores, cell)) + 1))).toEqual(new Set([1, 2]))
})
