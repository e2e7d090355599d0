import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { prefillSession } from '../../../src/main/assist/prefill'
import { frameFileName, readAs } from '../../../src/main/project/files'
import { decodeLabelPng } from '../../../src/main/project/png-decoder'
import { Session } from '../../../src/main/project/session'
import { Part } from '../../../src/shared/body/parts'
import { labelsFromJoints } from '../../../src/shared/body/prefill'
import { randomBuild } from '../../../src/shared/body/simulator/build'
import { hold } from '../../../src/shared/body/simulator/motion'
import { ignoreProgress } from '../../../src/shared/progress'
import { Random } from '../../../src/shared/random'
import { agreement } from '../../support/agreement'
import { realData, scratchFolder } from '../../support/folders'
import { AVERAGE_BUILD, simulatorOf, writeSimulatedSession } from '../../support/simulated'

const film = (...actors) =>
  simulatorOf({
    actors: actors.map((actor) => ({ build: AVERAGE_BUILD, motion: hold('standing'), x: 0, z: 2.8, ...actor })),
  }).frameAt(0)
const countOf = (labels, part) => labels.filter((label) => label === part).length

describe('labels from joints', () => {
  it('fit a child and a heavy adult standing side by side', () => {
    const child = { build: randomBuild(new Random(1), 1.2), x: -0.5 }
    const heavy = { build: { ...AVERAGE_BUILD, girth: 1.35, belly: 0.06 }, x: 0.4 }
    const { frame, mask, labels, bodies } = film(child, heavy)
    const prefilled = labelsFromJoints(frame, mask, bodies)
    for (const person of [1, 2]) {
      const own = labels.map((part, pixel) => (mask[pixel] === person ? part : 0))
      expect(agreement([prefilled, own])).toBeGreaterThan(93)
    }
  })

  it('leave an untracked arm unlabelled, and the rest as it was', () => {
    const { frame, mask, labels, bodies } = film({ motion: hold('arms out') })
    const { ElbowLeft, WristLeft, HandLeft, ...joints } = bodies[0].joints
    const prefilled = labelsFromJoints(frame, mask, [{ joints }])
    expect(countOf(prefilled, Part.LeftUpperArm)).toBe(0)
    expect(prefilled.some((part, pixel) => part && labels[pixel] === Part.LeftLowerArm)).toBe(false)
    const rest = labels.map((part) => (part === Part.LeftUpperArm || part === Part.LeftLowerArm ? 0 : part))
    expect(agreement([prefilled, rest])).toBeGreaterThan(95)
  })

  it('leave a person with no skeleton unlabelled', () => {
    const { frame, mask, bodies } = film({ x: -0.5 }, { x: 0.5 })
    const prefilled = labelsFromJoints(frame, mask, [bodies[0]])
    expect(prefilled.some((part, pixel) => part && mask[pixel] === 2)).toBe(false)
  })

  it('give more points to a limb made thicker', () => {
    const { frame, mask, bodies } = film({})
    const [thin, usual, thick] = [0.6, 1, 1.6].map((factor) => {
      const thickness = { [Part.RightUpperArm]: factor }
      return countOf(labelsFromJoints(frame, mask, [{ ...bodies[0], thickness }]), Part.RightUpperArm)
    })
    expect(thin).toBeLessThan(usual)
    expect(thick).toBeGreaterThan(usual)
  })

  it.skipIf(!realData)('agree with the labels of real people', async () => {
    const session = await Session.open(join(realData, 'people/s2'))
    const pairs = []
    for (const number of session.frames.filter((frame) => frame % 20 === 0)) {
      const [frame, truth] = [await session.readFrame(number), await session.readLabels(number)]
      pairs.push([labelsFromJoints(frame, truth, await session.readBodies(number)), truth])
    }
    expect(agreement(...pairs)).toBeGreaterThan(90)
  })
})

describe('prefilling a session', () => {
  it('writes an image for each frame, and never over another', async () => {
    const session = await Session.open(await writeSimulatedSession(scratchFolder(), { frames: 2 }))
    const out = scratchFolder()
    expect(await prefillSession(session, out, ignoreProgress)).toEqual({ frames: 2, withoutSkeleton: 0 })
    const written = await readAs(join(out, frameFileName(1)), (bytes) => decodeLabelPng(bytes, session.camera))
    expect(agreement([written, await session.readLabels(1)])).toBeGreaterThan(93)
    await expect(prefillSession(session, out, ignoreProgress)).rejects.toThrow('not empty')
  })

  it('names the missing skeleton', async () => {
    const session = await Session.open(await writeSimulatedSession(scratchFolder(), { frames: 1, skeleton: false }))
    const out = scratchFolder()
    await expect(prefillSession(session, out, ignoreProgress)).rejects.toThrow(/skeleton\.csv: no frame has a skeleton/)
    expect(readdirSync(out)).toEqual([])
  })
})
