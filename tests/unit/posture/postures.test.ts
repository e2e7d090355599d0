import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { JOINT_NAMES } from '../../../src/shared/body/skeleton'
import { decodeModel, encodeModel } from '../../../src/shared/formats/model-file'
import { FEATURE_SETS } from '../../../src/shared/posture/feature-sets'
import { type Feature, measurer, usesSensorAxes } from '../../../src/shared/posture/features'
import { jittered } from '../../../src/shared/posture/jitter'
import { POSTURE_MODEL_FORMAT } from '../../../src/shared/posture/model'
import { jointAt, oppositeJoint, poseOf } from '../../../src/shared/posture/pose'
import { Recogniser } from '../../../src/shared/posture/recogniser'
import { honestSplit, scoreModel } from '../../../src/shared/posture/scores'
import { Steadier } from '../../../src/shared/posture/steadier'
import { trainPostureModel } from '../../../src/shared/posture/train'
import { conditionInWords } from '../../../src/shared/posture/wording'
import { Random } from '../../../src/shared/random'
import { simulatedExamples } from '../../support/poses'

const TAUGHT = ['arms out', 'arms up', 'hands on hips', 'right hand up'] as const
const taught = simulatedExamples([1, 2, 3], [...TAUGHT])
const newcomers = simulatedExamples([4, 5], [...TAUGHT])
const poseIn = (posture: string) => newcomers.find((example) => example.posture === posture).pose
const model = await trainPostureModel(taught, { settings: { bags: 40 } })
const recogniser = new Recogniser(model)

describe('features', () => {
  const featureName = (feature: Feature) => conditionInWords({ feature, above: true, threshold: 1 })
  const named = (words: string): Feature =>
    FEATURE_SETS.all.find(
      (feature) =>
        featureName(feature)
          .replace(/(is )?more than 1( cm|°) ?/, '')
          .trim() === `the ${words}`,
    )
  const measured = (name: string, posture: string) => measurer([named(name)])(poseIn(posture))[0]

  it("are the paper's 186 angles and 33 offsets, and each has a name of its own", () => {
    expect([FEATURE_SETS.angles.length, FEATURE_SETS.offsets.length, FEATURE_SETS.paper.length]).toEqual([186, 33, 219])
    for (const features of [FEATURE_SETS.paper, FEATURE_SETS.all]) {
      expect(new Set(features.map(featureName)).size).toBe(features.length)
      expect(features.map(featureName).join()).not.toContain('undefined')
    }
  })

  it('measure what their names say', () => {
    expect(measured('angle between left upper arm and left forearm', 'arms out')).toBeLessThan(30)
    expect(measured('angle between left upper arm and left forearm', 'hands on hips')).toBeGreaterThan(60)
    expect(measured('right hand above the head', 'right hand up')).toBeGreaterThan(10)
    expect(measured('left hand above the head', 'right hand up')).toBeLessThan(-50)
    expect(measured('right hand to the right of the pelvis', 'arms out')).toBeGreaterThan(60)
    expect(measured('left foot in front of the pelvis', 'arms out')).toBeGreaterThan(0)
    expect(measured('hand inward of the pelvis on at least one side', 'arms out')).toBeLessThan(-60)
  })

  it("in the body's frame do not change with place, size or heading, nor with the side where they take both", () => {
    const features = FEATURE_SETS.all.filter((feature) => !usesSensorAxes(feature))
    const sideless = features.filter(({ side }) => side)
    const expectAlike = (some: Feature[], a, b) => {
      const [first, second] = [a, b].map(measurer(some))
      expect(Math.max(...first.map((value, place) => Math.abs(value - second[place])))).toBeLessThan(0.1)
    }
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const random = new Random(seed)
        const pose = jittered(random.pick(taught).pose, { boneJitter: 20, turnJitter: 10 }, random)
        const [turn, size] = [random.uniform(0, 6), random.uniform(0.6, 1.3)]
        const moved = JOINT_NAMES.flatMap((joint) => {
          const [x, y, z] = jointAt(pose, joint).map((metres) => metres * size)
          return [x * Math.cos(turn) - z * Math.sin(turn) + 1, y, x * Math.sin(turn) + z * Math.cos(turn) + 3]
        })
        const mirrored = JOINT_NAMES.flatMap((joint) =>
          jointAt(pose, oppositeJoint(joint)).map((value, axis) => (axis ? value : -value)),
        )
        expectAlike(features, pose, Float32Array.from(moved))
        expectAlike(sideless, pose, Float32Array.from(mirrored))
      }),
      { numRuns: 20 },
    )
  })

  it.each([
    ['left hand above the head', true, 12, 'the left hand is more than 12 cm above the head'],
    ['left hand above the head', false, -12, 'the left hand is more than 12 cm below the head'],
    ['left hand above the head', true, -12, 'the left hand is at most 12 cm below the head'],
    ['right thigh points from straight up', true, 150, 'the right thigh points within 30° of straight down'],
    ['hand above the head on both sides', true, 0, 'the hand is above the head on both sides'],
    ['hand above the head on at least one side', true, 0, 'the hand is above the head on at least one side'],
  ])('read as sentences: %s, above %s, %d', (name, above, threshold, words) => {
    expect(conditionInWords({ feature: named(name), above, threshold })).toBe(words)
  })

  it('need every joint', () => {
    const joints = Object.fromEntries(JOINT_NAMES.map((name) => [name, jointAt(taught[0].pose, name)]))
    expect(poseOf(joints)).toEqual(taught[0].pose)
    expect(poseOf({ ...joints, KneeLeft: undefined })).toBeUndefined()
  })
})

describe('a model', () => {
  it('names the postures of new people, each by a rule that holds', () => {
    expect(scoreModel(model, newcomers)).toMatchObject({ protocol: 'people', accuracy: 100 })
    for (const { pose } of newcomers) {
      const { unknown, reason } = recogniser.recognise(pose)
      expect([unknown, reason.length > 0, reason.every(({ met }) => met)]).toEqual([false, true, true])
    }
  })

  it('calls a score on its own frames what it is', () => {
    expect(scoreModel(model, taught).protocol).toBe('trained on')
  })

  it('flags poses like none that was taught, and still names the nearest', () => {
    for (const { pose } of simulatedExamples([4], ['squat', 'sitting'])) {
      expect(recogniser.recognise(pose)).toMatchObject({ unknown: true, posture: expect.any(String) })
    }
  })

  it('says what is left to do for a target', () => {
    expect(recogniser.coach(poseIn('hands on hips'), 'arms up').some(({ met }) => !met)).toBe(true)
    expect(recogniser.coach(poseIn('arms up'), 'arms up').map(({ met }) => met)).not.toContain(false)
  })

  it('holds its answer through one odd frame, and follows a real change within half a second', () => {
    const steadier = new Steadier()
    const shown = ['arms up', 'arms up', 'arms out', 'arms up', ...new Array(15).fill('arms out')].map(
      (posture, frame) => steadier.next(recogniser.recognise(poseIn(posture)), frame / 30).posture,
    )
    expect([...shown.slice(0, 4), shown.at(-1)]).toEqual(['arms up', 'arms up', 'arms up', 'arms up', 'arms out'])
  })

  it('comes back from its file, and is refused when its parts do not fit', () => {
    const reread = (changed) => decodeModel(POSTURE_MODEL_FORMAT, encodeModel(POSTURE_MODEL_FORMAT, changed))
    expect(reread(model)).toEqual(model)
    expect(() => reread({ ...model, features: model.features.slice(0, 5) })).toThrow('do not fit together')
  })

  it('needs two postures', async () => {
    await expect(trainPostureModel(taught.slice(0, 5))).rejects.toThrow('only "arms out" has frames')
  })
})

it('holds out people where it can, and never a whole posture', () => {
  expect(honestSplit(taught)).toMatchObject({ protocol: 'people', names: ['3'] })
  const alone = simulatedExamples([1], [...TAUGHT])
  const { protocol, train, test } = honestSplit(alone)
  expect(protocol).toBe('frames')
  for (const places of [train, test]) expect(new Set(places.map((place) => alone[place].posture)).size).toBe(4)
})
