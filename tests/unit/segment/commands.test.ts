import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, test } from 'vitest'
import { decodeLabelPng } from '../../../src/main/project/png-decoder'
import { Session } from '../../../src/main/project/session'
import { evaluateSessions } from '../../../src/main/segment/evaluate'
import { loadSegmentationModel } from '../../../src/main/segment/models'
import { trainOnSessions } from '../../../src/main/segment/train'
import { encodeModel } from '../../../src/shared/formats/model-file'
import { limn, limnJson } from '../../support/cli'
import { scratchFolder } from '../../support/folders'
import { encodePng } from '../../support/foreign-files'
import { writeSimulatedSession } from '../../support/simulated'

const settings = { offsets: 60, reducerPoints: 500, points: 4000, budget: 24, steps: 4 }
const quickly = ['--offsets', '60', '--reducer-points', '500', '--points', '4000', '--budget', '24', '--steps', '4']
const root = scratchFolder()
const [a, b] = ['a', 'b'].map((name) => join(root, name))
const train = (sessions, more = {}) => trainOnSessions({ sessions, scheme: 'biview', settings, ...more })

beforeAll(async () => {
  for (const [index, path] of [a, b].entries())
    await writeSimulatedSession(path, { frames: 6, framesPerSecond: 1, seed: index + 1 })
})

function copyOf(session, info = {}, folder = scratchFolder()) {
  const path = join(folder, 'copy')
  cpSync(session, path, { recursive: true })
  const file = join(path, 'session.json')
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), ...info }))
  return path
}

test('one seed gives one model file on any number of threads, and another seed another', async () => {
  const bytesOf = async (...options) => {
    const out = join(scratchFolder(), 'model.limn')
    await limnJson('train', a, '--out', out, ...quickly, ...options)
    return readFileSync(out)
  }
  const first = await bytesOf('--threads', '1')
  expect(first.equals(await bytesOf('--threads', '3'))).toBe(true)
  expect(first.equals(await bytesOf('--threads', '1', '--seed', '2'))).toBe(false)
})

test('train, segment and evaluate agree, and the model records its making', async () => {
  const [model, out] = ['model.limn', 'out'].map((name) => join(scratchFolder(), name))
  await limnJson('train', a, '--out', model, '--scheme', 'paper', ...quickly)
  expect((await loadSegmentationModel(model)).record).toMatchObject({
    scheme: 'paper',
    settings: { ...settings, d1: 1, d2: 2 },
    data: [{ session: 'a', subject: 'Simulated 1', frames: 6 }],
    scores: { on: 'training', frames: 6 },
  })
  expect(await limnJson('segment', b, '--model', model, '--out', out)).toMatchObject({
    frames: 6,
    people: [1, 1, 1, 1, 1, 1],
  })

  const session = await Session.open(b)
  let [right, labelled] = [0, 0]
  for (const [frame, name] of readdirSync(out).entries()) {
    const [predicted, truth] = [
      decodeLabelPng(readFileSync(join(out, name)), session.camera),
      await session.readLabels(frame),
    ]
    labelled += truth.filter(Boolean).length
    right += truth.filter((part, pixel) => part && part === predicted[pixel]).length
  }
  expect((await limnJson('evaluate', b, '--model', model)).accuracy).toBeCloseTo((100 * right) / labelled, 6)
  expect((await limn('segment', b, '--out', join(b, 'labels'))).stderr).toContain('not empty')
})

test('a labelled point that is not found on a person is wrong', async () => {
  const session = await Session.open(copyOf(a))
  const { depthMm, camera } = await session.readFrame(0)
  writeFileSync(session.framePath('depth', 0), encodePng(depthMm.fill(0), camera))
  const { worstFrames, confusion } = await evaluateSessions(await loadSegmentationModel(), [session.path])
  expect(worstFrames[0]).toEqual({ session: 'copy', frame: 0, accuracy: 0 })
  expect(confusion.reduce((total, row) => total + row[10], 0)).toBe(
    (await session.readLabels(0)).filter(Boolean).length,
  )
})

test('people are held out where there are several, else sessions, else a stretch; the model then learns from all', async () => {
  const recordOf = async (sessions) => (await train(sessions, { holdOut: true })).model.record
  expect(await recordOf([a, b])).toMatchObject({
    scores: { on: 'people', names: ['Simulated 2'], frames: 6 },
    data: [{ frames: 6 }, { frames: 6 }],
  })
  expect((await recordOf([a, copyOf(b, { subject: 'Simulated 1' }, root)])).scores).toMatchObject({
    on: 'sessions',
    names: ['copy'],
  })
  expect(await recordOf([a])).toMatchObject({ scores: { on: 'frames', frames: 2 }, data: [{ frames: 6 }] })
})

test('locked frames are scored and never trained on, and proposals only on request', async () => {
  const session = copyOf(a, { lockedFrames: [4, 5] })
  mkdirSync(join(session, 'drafts'))
  renameSync(join(session, 'labels/000000.png'), join(session, 'drafts/000000.png'))
  expect(await train([session], { holdOut: true })).toMatchObject({
    leftOut: { proposed: 1, locked: 2 },
    model: { record: { data: [{ frames: 3 }], scores: { on: 'locked', frames: 2 } } },
  })
  expect((await train([session], { includeProposed: true })).model.record.data[0].frames).toBe(4)
})

test('no more frames are read than the limit', async () => {
  expect((await train([a], { settings: { ...settings, frames: 2 } })).model.record.data[0].frames).toBe(2)
})

test('labels that cannot be learnt from are refused with the session and the cause', async () => {
  const session = await Session.open(copyOf(a))
  for (const frame of session.frames) {
    writeFileSync(
      session.framePath('labels', frame),
      encodePng(
        (await session.readLabels(frame)).map((part) => part && 2),
        session.camera,
      ),
    )
  }
  await expect(train([session.path])).rejects.toThrow(`${session.path}: only one part is labelled (torso)`)
  rmSync(join(session.path, 'labels'), { recursive: true })
  await expect(train([session.path])).rejects.toThrow(`${session.path}: no accepted labels`)
})

test('a failed training names the file and leaves the old model as it was', async () => {
  const [session, out] = [copyOf(a), join(scratchFolder(), 'model.limn')]
  cpSync('resources/starter.limn', out)
  rmSync(join(session, 'depth/000003.png'))
  const { code, stderr } = await limn('train', session, '--out', out)
  expect([code, stderr]).toEqual([1, `limn: ${join(session, 'depth/000003.png')}: no such file or folder\n`])
  expect(readFileSync(out).equals(readFileSync('resources/starter.limn'))).toBe(true)
})

test('a file that is not a model is neither read as one nor overwritten by one', async () => {
  const [file, cut] = [join(a, 'labels/000000.png'), join(scratchFolder(), 'cut.limn')]
  writeFileSync(cut, readFileSync('resources/starter.limn').subarray(0, 5000))
  for (const path of [file, cut]) await expect(loadSegmentationModel(path)).rejects.toThrow(`${path}: not a Limn model`)
  expect((await limn('train', a, '--out', file)).stderr).toContain(`${file}: this file is not a model`)
  writeFileSync(cut, encodeModel({ kind: 'posture', version: 1 }, {}))
  expect((await limn('train', a, '--out', cut)).stderr).toContain('not a model for segmentation')
})

test('the demo trains on simulated people and draws another', async () => {
  const { accuracy, model, overlays } = await limnJson('demo', '--out', scratchFolder())
  expect(accuracy).toBeGreaterThan(90)
  expect([existsSync(model), readdirSync(overlays).length]).toEqual([true, 8])
})

test("a locked person's other sessions are not trained on either", async () => {
  const { model } = await train([a, b, copyOf(b, { subject: 'simulated 2 ', locked: true })])
  expect(model.record.data.map(({ session }) => session)).toEqual(['a'])
})
