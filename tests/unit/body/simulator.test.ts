import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { PART_IDS, Part } from '../../../src/shared/body/parts'
import { hold, perform } from '../../../src/shared/body/simulator/motion'
import { ACTIVITIES } from '../../../src/shared/body/simulator/repertoire'
import { randomRoom } from '../../../src/shared/body/simulator/room'
import { randomTrainingFrame, SMALL_CAMERA } from '../../../src/shared/body/simulator/training-frame'
import { BONES } from '../../../src/shared/body/skeleton'
import { project } from '../../../src/shared/depth/camera'
import { pointAt } from '../../../src/shared/depth/frame'
import { distance, dot } from '../../../src/shared/depth/vector'
import { mean, median, range } from '../../../src/shared/numbers'
import { Random } from '../../../src/shared/random'
import { AVERAGE_BUILD, simulatorOf } from '../../support/simulated'

const pixelsWhere = (image, value) => range(image.length).filter((pixel) => image[pixel] === value)
const actor = (motion, more = {}) => ({ build: AVERAGE_BUILD, motion, x: 0, z: 2.8, ...more })

describe('the simulator', () => {
  it.each([true, false])('puts the left arm on the proper side of an image with mirrored: %s', (mirrored) => {
    const camera = { ...SMALL_CAMERA, mirrored }
    const { frame, labels } = simulatorOf({ camera, actors: [actor(hold('arms out'))] }).frameAt(0)
    expect(new Set(labels)).toEqual(new Set([0, ...PART_IDS]))
    const arm = pixelsWhere(labels, Part.LeftLowerArm)
    expect(mean(arm.map((pixel) => pointAt(frame, pixel)[0]))).toBeLessThan(-0.5)
    expect(mean(arm.map((pixel) => pixel % camera.width)) < camera.cx).toBe(mirrored)
  })

  it.each([true, false])('shows the front of the body, with the joints inside it (mirrored: %s)', (mirrored) => {
    const camera = { ...SMALL_CAMERA, mirrored }
    const { frame, bodies } = simulatorOf({ camera, actors: [actor(hold('arms out'))] }).frameAt(0)
    for (const name of ['Head', 'Spine', 'ElbowRight', 'KneeLeft']) {
      const joint = bodies[0].joints[name]
      const [u, v] = project(camera, joint).map(Math.round)
      const inside = joint[2] - frame.depthMm[v * camera.width + u] / 1000
      expect(inside, name).toBeGreaterThan(0.02)
      expect(inside, name).toBeLessThan(0.2)
    }
  })

  it('moves without jumps, and keeps the length of the limbs', () => {
    const camera = { ...SMALL_CAMERA, width: 4, height: 4 }
    const simulator = simulatorOf({ camera, actors: [actor(perform(Object.keys(ACTIVITIES)))] })
    const skeletons = range(1200).map((frame) => simulator.frameAt(frame / 30).bodies[0].joints)
    const steps = skeletons.slice(1).map((joints, frame) => distance(joints.HandRight, skeletons[frame].HandRight))
    expect(Math.max(...steps)).toBeLessThan(0.2)
    expect(mean(steps)).toBeGreaterThan(0.01)
    for (const [from, to] of BONES.filter(([, end]) => /Elbow|Wrist|Knee|Ankle/.test(end))) {
      const lengths = skeletons.map((joints) => distance(joints[from], joints[to]))
      expect(Math.max(...lengths) - Math.min(...lengths)).toBeLessThan(1e-6)
    }
  })

  it.each(['kinect1', 'kinect2'])('stands two people on the floor of a room, before a tilted %s', (noise) => {
    const actors = [-0.6, 0.6].map((x) => actor(hold('standing'), { x }))
    const mount = { heightMetres: 1.6, tiltDegrees: 15, rollDegrees: 3 }
    const simulator = simulatorOf({ actors, mount, noise, room: randomRoom(new Random(1)) })
    const { frame, mask } = simulator.frameAt(0)
    const heightAt = (pixel) => dot(simulator.floor.normal, pointAt(frame, pixel)) + simulator.floor.offset
    for (const person of [1, 2]) {
      const heights = pixelsWhere(mask, person).map(heightAt)
      expect(Math.min(...heights)).toBeCloseTo(0, 1)
      expect(Math.max(...heights)).toBeCloseTo(1.76, 1)
    }
    const floor = range(100).map((step) => 236 * 320 + 110 + step)
    expect(median(floor.map((pixel) => Math.abs(heightAt(pixel))))).toBeLessThan(0.015)
    expect(frame.depthMm.includes(0)).toBe(true)
    expect(simulator.frameAt(0, []).mask.some(Boolean)).toBe(false)
  })

  it('makes the same training frame from the same seed, labelled wherever it has a reading', () => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const [{ frame, labels, mask }, again] = [randomTrainingFrame(seed), randomTrainingFrame(seed)]
        const { depthMm } = frame
        expect(depthMm.every((z, pixel) => z === again.frame.depthMm[pixel])).toBe(true)
        expect(depthMm.every((z, pixel) => !z === !labels[pixel] && !z === !mask[pixel])).toBe(true)
        expect(mask.includes(1)).toBe(true)
      }),
      { numRuns: 20 },
    )
  })
})
