import { describe, expect, it } from 'vitest'
import { bodiesFromParts } from '../../../src/shared/body/joints-from-parts'
import { Part } from '../../../src/shared/body/parts'
import { hold } from '../../../src/shared/body/simulator/motion'
import { POSTURES } from '../../../src/shared/body/simulator/repertoire'
import { hasAllJoints, JOINT_NAMES } from '../../../src/shared/body/skeleton'
import { CAMERA_PRESETS } from '../../../src/shared/depth/camera'
import { peopleOfMask } from '../../../src/shared/depth/person-mask'
import { distance } from '../../../src/shared/depth/vector'
import { median } from '../../../src/shared/numbers'
import { AVERAGE_BUILD, simulatorOf } from '../../support/simulated'

function find(actors, scene = {}, relabel = (part) => part) {
  const full = actors.map((actor) => ({ build: AVERAGE_BUILD, motion: hold('standing'), x: 0, z: 3, ...actor }))
  const { frame, labels, mask, bodies } = simulatorOf({ actors: full, ...scene }).frameAt(0)
  const found = bodiesFromParts(frame, labels.map(relabel), peopleOfMask(frame, mask))
  const errorsOf = (person) =>
    JOINT_NAMES.map((name) => distance(found[person].joints[name], bodies[person].joints[name]))
  return { found, errorsOf }
}

describe('joints from parts', () => {
  it.each(Object.keys(POSTURES))('are near the true ones: %s', (posture) => {
    const errors = find([{ motion: hold(posture), turnDegrees: 20 }]).errorsOf(0)
    expect(median(errors)).toBeLessThan(0.06)
    expect(Math.max(...errors)).toBeLessThan(0.16)
  })

  it('tell two people apart in an image that is not mirrored', () => {
    const { errorsOf } = find([{ x: -0.6 }, { x: 0.6, motion: hold('arms up') }], {
      camera: CAMERA_PRESETS.kinect1,
      noise: 'kinect1',
    })
    expect(Math.max(...errorsOf(0), ...errorsOf(1))).toBeLessThan(0.1)
  })

  it('let a hidden arm hang', () => {
    const hideArm = (part) => (part === Part.LeftUpperArm || part === Part.LeftLowerArm ? 0 : part)
    const { found, errorsOf } = find([{}], {}, hideArm)
    expect(hasAllJoints(found[0].joints)).toBe(true)
    expect(Math.max(...errorsOf(0))).toBeLessThan(0.2)
  })

  it('do not invent feet far below the picture, nor a body without a torso', () => {
    const [{ joints }] = find([{ z: 1.2 }], { mount: { heightMetres: 1.35, tiltDegrees: 0 } }).found
    expect(joints.Head).toBeDefined()
    expect(joints.FootLeft).toBeUndefined()
    expect(find([{}], {}, (part) => (part === Part.Torso ? 0 : part)).found).toEqual([])
  })
})
