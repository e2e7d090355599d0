import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { LinkedMotion } from '../../../src/shared/assist/linked-motion'
import { PointGrid } from '../../../src/shared/assist/point-grid'
import { chooseVaried } from '../../../src/shared/assist/variety'
import { AXES, add, cross, distance, subtract } from '../../../src/shared/depth/vector'
import { range, sum } from '../../../src/shared/numbers'
import { Random } from '../../../src/shared/random'

const randomPoint = (random, spread) => range(3).map(() => Math.fround(random.uniform(-spread, spread)))

describe('the point grid', () => {
  it('finds what a search of every point finds', () => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const random = new Random(seed)
        const points = range(60).map(() => randomPoint(random, 0.2))
        const kinds = Uint16Array.from(points, () => random.pick([1, 2, 3]))
        const [query, reach, penalty] = [randomPoint(random, 0.25), random.uniform(0, 0.2), random.uniform(0, 0.05)]
        const costs = points.map((point, index) => distance(point, query) + (kinds[index] & 2 ? 0 : penalty))
        const least = Math.min(...costs)
        const found = new PointGrid(Float32Array.from(points.flat()), kinds).nearest(query, reach, 2, penalty)
        expect(found).toBe(least < reach ? costs.indexOf(least) : -1)
      }),
    )
  })
})

describe('linked motion', () => {
  it('recovers the twist of one piece, and drags along another that is linked to it', () => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const random = new Random(seed)
        const [centre, joint, turn, shift] = [1, 1, 0.1, 0.1].map((spread) => randomPoint(random, spread))
        const moveOf = (point) => add(shift, cross(turn, subtract(point, centre)))
        const motion = new LinkedMotion([centre, joint])
        for (const point of range(8).map(() => randomPoint(random, 1))) {
          for (const [index, axis] of AXES.entries()) motion.pull(0, point, axis, moveOf(point)[index], 1)
        }
        motion.link(0, joint, 1, joint, 1)
        const [pulled, dragged] = motion.solve(1e-8, 1e-8)
        expect(distance(pulled.turn, turn) + distance(pulled.shift, shift)).toBeLessThan(1e-5)
        expect(distance(dragged.shift, moveOf(joint))).toBeLessThan(1e-5)
      }),
    )
  })
})

describe('choosing varied items', () => {
  const itemsAt = (places, weight = () => 1) =>
    places.map((place) => ({ features: Float32Array.of(place), weight: weight(place) }))
  const clusters = [0, 0.1, 0.2, 0.3, 0.4, 10, 10.1, 10.2, 20, 20.1]
  const clustersOf = (chosen) => chosen.map((index) => Math.round(clusters[index] / 10))

  it('takes one of each cluster, and none of a covered one', () => {
    expect(clustersOf(chooseVaried(itemsAt(clusters), [], 3)).sort()).toEqual([0, 1, 2])
    expect(clustersOf(chooseVaried(itemsAt(clusters), [Float32Array.of(0.2)], 2)).sort()).toEqual([1, 2])
  })

  it('prefers what weighs more', () => {
    const covered = [Float32Array.of(10)]
    expect(clustersOf(chooseVaried(itemsAt(clusters), covered, 1))).toEqual([0])
    expect(
      clustersOf(
        chooseVaried(
          itemsAt(clusters, (place) => (place > 15 ? 5 : 1)),
          covered,
          1,
        ),
      ),
    ).toEqual([2])
  })

  it('turns from a doubted group once it has chosen from it', () => {
    const items = [0, 10, 20, 30, 40, 50].map((place) => ({
      features: Float32Array.of(place),
      ...(place < 40 ? { weight: 1.3, group: 'doubted' } : { weight: 1, group: 'other' }),
    }))
    const groups = chooseVaried(items, [], 4).map((index) => items[index].group)
    expect(groups).toEqual(['doubted', 'doubted', 'other', 'doubted'])
  })

  it('makes the best choice at each step, and never the same twice', () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: 0, max: 12 }), { minLength: 1, maxLength: 25 }), (places) => {
        const chosen = chooseVaried(itemsAt(places), [], 30)
        expect(new Set(chosen).size).toBe(places.length)
        const costOf = (picks) =>
          -sum(places.map((place) => Math.max(...picks.map((pick) => Math.exp(-Math.abs(place - places[pick]))))))
        chosen.forEach((pick, step) => {
          const costs = places.map((_, other) => costOf([...chosen.slice(0, step), other]))
          expect(costs[pick]).toBeCloseTo(Math.min(...costs), 5)
        })
      }),
    )
  })
})
