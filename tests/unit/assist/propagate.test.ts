import { copyFileSync, readdirSync, writeFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { propagate, propagateToFolder } from '../../../src/main/assist/propagate'
import { proposeLabels } from '../../../src/main/assist/propose'
import { Session } from '../../../src/main/project/session'
import { loadSegmenter } from '../../../src/main/segment/models'
import { OPPOSITE_PART, Part } from '../../../src/shared/body/parts'
import { perform } from '../../../src/shared/body/simulator/motion'
import { Source } from '../../../src/shared/labels/work'
import { range } from '../../../src/shared/numbers'
import { ignoreProgress } from '../../../src/shared/progress'
import { agreement } from '../../support/agreement'
import { scratchFolder } from '../../support/folders'
import { encodePng } from '../../support/foreign-files'
import { AVERAGE_BUILD, writeSimulatedSession } from '../../support/simulated'

const record = async (options) =>
  Session.open(await writeSimulatedSession(scratchFolder(), { noise: 'kinect1', skeleton: false, ...options }))
/** Sides swapped, as no model would have them, so that only following the limb can reproduce it. */
const oddly = (labels) => labels.map((part) => OPPOSITE_PART[part])
const only = (part, labels, truth) => labels.map((label, pixel) => (truth[pixel] === part ? label : 0))

const segmenter = await loadSegmenter()
const waving = await record({ frames: 17, activities: ['wave'] })

async function travel(session, journey) {
  const steps = []
  for await (const step of propagate(session, journey, segmenter)) steps.push(step)
  return steps
}

describe('propagation', () => {
  it.each([
    ['forwards', range(17)],
    ['backwards', range(17).reverse()],
  ])('follows a moving arm %s, with the labels that it was given', async (_, [from, ...frames]) => {
    const labels = oddly(await waving.readLabels(from))
    const last = (await travel(waving, { from, labels, frames })).at(-1)
    const truth = await waving.readLabels(last.frame)
    const arm = only(Part.RightLowerArm, oddly(truth), truth)
    expect(agreement([labels, arm])).toBeLessThan(20)
    expect(agreement([last.labels, arm])).toBeGreaterThan(85)
    expect(agreement([last.labels, oddly(truth)])).toBeGreaterThan(95)
  })

  it('takes each frame from the nearer of two ends', async () => {
    const end = { frame: 7, labels: oddly(await waving.readLabels(7)) }
    const steps = await travel(waving, { from: 0, labels: await waving.readLabels(0), frames: [1, 2, 3, 4, 5, 6], end })
    const isOdd = ({ labels }) => agreement([labels, end.labels]) > 75
    expect(steps.sort((a, b) => a.frame - b.frame).map(isOdd)).toEqual([false, false, false, true, true, true])
  })

  it('follows two people at once', async () => {
    const actors = [
      ['squat', -0.6],
      ['swipe', 0.6],
    ].map(([name, x]) => ({ build: AVERAGE_BUILD, motion: perform([name]), x, z: 3 }))
    const session = await record({ frames: 11, actors })
    const steps = await travel(session, {
      from: 0,
      labels: await session.readLabels(0),
      frames: session.frames.slice(1),
    })
    expect(steps.some(({ afterJump }) => afterJump)).toBe(false)
    expect(agreement([steps[9].labels, await session.readLabels(10)])).toBeGreaterThan(93)
  })

  it('notices a jump, and reads no labels but the first', async () => {
    const session = await record({ frames: 5, activities: ['wave'] })
    const elsewhere = await record({ frames: 1, activities: ['box'], seed: 2 })
    copyFileSync(elsewhere.framePath('depth', 0), session.framePath('depth', 3))
    writeFileSync(session.framePath('labels', 1), 'damaged')
    const out = scratchFolder()
    const result = await propagateToFolder(session, { from: 0, count: 9, out }, segmenter, ignoreProgress)
    expect(result).toEqual({ frames: 4, jumpAt: 3 })
    expect(readdirSync(out)).toEqual(['000001.png', '000002.png', '000003.png', '000004.png'])
  })

  it('says what is wrong with the start', async () => {
    const session = await record({ frames: 2, labelled: (frame) => frame === 1 })
    const from = (frame) =>
      propagateToFolder(session, { from: frame, count: 1, out: scratchFolder() }, segmenter, ignoreProgress)
    await expect(from(0)).rejects.toThrow('000000.png: frame 0 has no accepted labels')
    await expect(from(1)).rejects.toThrow('no frame within 1 after frame 1')
    await expect(from(7)).rejects.toThrow('there is no frame 7')
  })
})

describe('a proposal', () => {
  it('is better for having joints where the model is lost, as on a turned back', async () => {
    const actors = [{ build: AVERAGE_BUILD, motion: perform(['wave'], 1), x: 0, z: 2.7, turnDegrees: 150 }]
    const bare = await record({ frames: 1, actors, labelled: false })
    const tracked = await record({ frames: 1, actors, skeleton: true })
    const [alone, joined] = [await proposeLabels(bare, 0, segmenter), await proposeLabels(tracked, 0, segmenter)]
    const truth = await tracked.readLabels(0)
    expect(agreement([joined.labels, truth])).toBeGreaterThan(Math.max(90, agreement([alone.labels, truth])))
    expect(new Set(alone.sources)).toEqual(new Set([Source.Unknown, Source.Model]))
    expect(joined.sources).toContain(Source.Blocks)
  })

  it('keeps to an accepted neighbour, unless that is locked', async () => {
    const session = await record({ frames: 5, activities: ['wave'], labelled: (frame) => frame === 0 })
    writeFileSync(session.framePath('labels', 0), encodePng(oddly(await session.readLabels(0)), session.camera))
    const truth = await waving.readLabels(4)
    const arm = only(Part.RightLowerArm, oddly(truth), truth)
    expect(agreement([(await proposeLabels(session, 4, segmenter)).labels, arm])).toBeGreaterThan(85)
    session.info.lockedFrames = [0]
    expect(agreement([(await proposeLabels(session, 4, segmenter)).labels, arm])).toBeLessThan(5)
  })
})
