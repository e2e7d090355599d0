import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { writeJoints } from '../../../src/main/assist/joints'
import { reviewFrames } from '../../../src/main/assist/review'
import { suggestFrames } from '../../../src/main/assist/suggest'
import { Session } from '../../../src/main/project/session'
import { loadSegmentationModel } from '../../../src/main/segment/models'
import { OPPOSITE_PART, Part } from '../../../src/shared/body/parts'
import { hold } from '../../../src/shared/body/simulator/motion'
import { JOINT_NAMES } from '../../../src/shared/body/skeleton'
import { distance } from '../../../src/shared/depth/vector'
import { parseSkeletonCsv } from '../../../src/shared/formats/skeleton-csv'
import { median } from '../../../src/shared/numbers'
import { ignoreProgress } from '../../../src/shared/progress'
import { scratchFolder } from '../../support/folders'
import { encodePng } from '../../support/foreign-files'
import { AVERAGE_BUILD, writeSimulatedSession } from '../../support/simulated'

const record = async (options) => Session.open(await writeSimulatedSession(scratchFolder(), options))
const blank = (session, frame) =>
  writeFileSync(session.framePath('depth', frame), encodePng(new Uint16Array(320 * 240), session.camera))

const POSTURES = [...Array(8).fill('standing'), 'arms up', 'arms up', 'squat', 'squat']
const posturesIn = (suggested) => suggested.map(({ frame }) => POSTURES[frame]).sort()
function recordPostures(options) {
  const actors = [{ build: AVERAGE_BUILD, motion: (seconds) => hold(POSTURES[seconds])(seconds), x: 0, z: 3 }]
  return record({ actors, frames: POSTURES.length, framesPerSecond: 1, skeleton: false, labelled: false, ...options })
}

describe('suggested frames', () => {
  it('cover the poses, with no labels and no skeleton', async () => {
    const suggested = await suggestFrames([await recordPostures()], { count: 3 })
    expect(posturesIn(suggested)).toEqual(['arms up', 'squat', 'standing'])
  })

  it('pass over poses that are accepted already', async () => {
    const session = await recordPostures({ labelled: (frame) => frame === 0 || frame === 8 })
    expect(posturesIn(await suggestFrames([session], { count: 1 }))).toEqual(['squat'])
  })

  it('cover the people', async () => {
    const sessions = [
      await record({ frames: 4, labelled: false }),
      await record({ frames: 2, labelled: false, seed: 2 }),
    ]
    const suggested = await suggestFrames(sessions, { count: 2 })
    expect(new Set(suggested.map(({ session }) => session)).size).toBe(2)
  })

  it('are never accepted, locked or empty', async () => {
    const session = await record({ frames: 4, labelled: (frame) => frame === 0 })
    session.info.lockedFrames = [1]
    blank(session, 2)
    expect(await suggestFrames([session], { count: 4 })).toEqual([{ session: session.path, frame: 3 }])
  })
})

describe('review', () => {
  it('puts swapped sides first, then a slip', { timeout: 60_000 }, async () => {
    const session = await record({ frames: 12, framesPerSecond: 2 })
    const relabel = async (frame, change) =>
      writeFileSync(
        session.framePath('labels', frame),
        encodePng((await session.readLabels(frame)).map(change), session.camera),
      )
    await relabel(3, (part) => (part < Part.LeftUpperLeg ? OPPOSITE_PART[part] : part))
    await relabel(8, (part) => (part === Part.LeftUpperLeg ? Part.Torso : part))
    const reviewed = await reviewFrames([session])
    expect(reviewed).toHaveLength(12)
    expect(reviewed.slice(0, 2)).toMatchObject([
      { frame: 3, swapped: true },
      { frame: 8, swapped: false },
    ])
  })

  it('of nothing is empty', async () => {
    expect(await reviewFrames([await record({ frames: 1, labelled: false })])).toEqual([])
  })
})

describe('joints from depth alone', () => {
  it('are written as a skeleton file, with a row for every frame, and never over a file', async () => {
    const session = await record({ frames: 3, framesPerSecond: 1 })
    blank(session, 2)
    const [out, model] = [join(scratchFolder(), 'joints.csv'), await loadSegmentationModel()]
    expect(await writeJoints(session, out, model, ignoreProgress)).toEqual({ frames: 3, withoutPerson: 1 })
    const skeletons = parseSkeletonCsv(readFileSync(out))
    const [[found], [truth]] = [skeletons.get(1), await session.readBodies(1)]
    expect(median(JOINT_NAMES.map((name) => distance(found.joints[name], truth.joints[name])))).toBeLessThan(0.06)
    expect(skeletons.get(2)[0].joints).toEqual({})
    await expect(writeJoints(session, out, model, ignoreProgress)).rejects.toThrow('this file exists')
  })
})
