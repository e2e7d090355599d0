import { execFileSync, spawnSync } from 'node:child_process'
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, test } from 'vitest'
import { exportSessions } from '../../../src/main/exchange/export'
import { decodeLabelPng, decodePng } from '../../../src/main/project/png-decoder'
import { Session } from '../../../src/main/project/session'
import { SMALL_CAMERA } from '../../../src/shared/body/simulator/training-frame'
import { pointAt } from '../../../src/shared/depth/frame'
import { mean } from '../../../src/shared/numbers'
import { limn, limnJson } from '../../support/cli'
import { scratchFolder } from '../../support/folders'
import { importPaths } from '../../support/importing'
import { writeSimulatedSession } from '../../support/simulated'

const PYTHON = ['python3', '/usr/bin/python3'].find((python) => spawnSync(python, ['-c', 'import numpy']).status === 0)
const hasPcl = !spawnSync('pcl_ply2pcd').error

async function exported(sessions: string[], format, options = {}) {
  const out = join(scratchFolder(), 'à exporter')
  return { ...(await exportSessions({ sessions, format, out, ...options })), files: readdirSync(out) }
}

const same = (a: ArrayBufferView, b: ArrayBufferView) => Buffer.compare(new Uint8Array(a), new Uint8Array(b)) === 0

describe('a session', () => {
  let session: Session
  /** x, y, z and label of each reading of frame 2. */
  let truth: number[][]

  beforeAll(async () => {
    const options = { frames: 3, labelled: (frame) => frame !== 1, camera: { ...SMALL_CAMERA, mirrored: false } }
    session = await Session.open(await writeSimulatedSession(join(scratchFolder(), 's'), options))
    const [frame, labels] = [await session.readFrame(2), await session.readLabels(2)]
    truth = [...labels.keys()]
      .filter((pixel) => frame.depthMm[pixel])
      .map((pixel) => [...pointAt(frame, pixel), labels[pixel]])
  })

  function expectTruth(rows: number[][]) {
    expect(rows.length).toBe(truth.length)
    expect(
      rows.filter((row, index) => row.some((value, axis) => !(Math.abs(value - truth[index][axis]) < 1e-5))),
    ).toEqual([])
  }

  test.each(['ply', 'pcd', 'kitti', 'npz', 'png'])('comes back the same from %s', async (format) => {
    const { out, frames, framesLeftOut } = await exported([session.path], format)
    expect([frames, framesLeftOut]).toEqual([2, 1])
    const { session: back } = await (format === 'png'
      ? importPaths([join(session.path, 'depth')], { labels: out, camera: session.camera })
      : importPaths([out]))
    expect(back.camera).toEqual(session.camera)
    expect(await back.acceptedFrames()).toEqual([0, 2])
    expect(same(await back.readLabels(2), await session.readLabels(2))).toBe(true)
    expect((await back.readFrame(2)).depthMm.join()).toBe((await session.readFrame(2)).depthMm.join())
  })

  test.skipIf(!hasPcl).each(['pcd', 'ply'])('opens in the Point Cloud Library as %s', async (format) => {
    const { out } = await exported([session.path], format)
    const [file, text] = [join(out, `000002.${format}`), join(out, 'text.pcd')]
    if (format === 'pcd') execFileSync('pcl_convert_pcd_ascii_binary', [file, text, '0'], { stdio: 'ignore' })
    else execFileSync('pcl_ply2pcd', ['-format', '0', file, text])
    const [header, body] = readFileSync(text, 'utf8').split('DATA ascii\n')
    expect(header).toContain('FIELDS x y z rgba label')
    expectTruth(body.match(/.+/g).map((line) => line.split(' ').map(Number).toSpliced(3, 1)))
  })

  test.skipIf(!PYTHON).each([
    [
      'npz',
      "f = np.load(p + '.npz'); assert f['classes'][4] == 'left lower arm'; a, b = f['points'], f['point_labels']",
    ],
    ['npz', "f = np.load(p + '.npz'); a, b = f['points'], f['labels'][f['depth'] > 0]"],
    ['kitti', "a, b = np.fromfile(p + '.bin', 'f4').reshape(-1, 4)[:, :3], np.fromfile(p + '.label', 'u4')"],
  ])('opens in numpy as %s', async (format, reading) => {
    const { out } = await exported([session.path], format)
    const program = `import sys, numpy as np; p = sys.argv[1]; ${reading}; print(np.c_[a, b].tolist())`
    expectTruth(JSON.parse(execFileSync(PYTHON, ['-c', program, join(out, '000002')], { encoding: 'utf8' })))
  })
})

describe('a project', () => {
  const project = scratchFolder()
  const first = join(project, 'sessions', 'a')

  beforeAll(async () => {
    for (const [name, subject] of Object.entries({ a: '=Simulated 1', b: 'Simulated 2', c: 'Simulated 2' })) {
      await writeSimulatedSession(join(project, 'sessions', name), { frames: 2, subject, labelled: (frame) => !frame })
    }
  })

  test('is split by person, whose names stay text', async () => {
    const { out, testPeople } = await exported([project], 'png', { testPeople: [] })
    expect(testPeople).toEqual(['Simulated 2'])
    expect(readdirSync(join(out, 'test/c'))).toEqual(['000000.png', 'classes.txt'])
    expect(readFileSync(join(out, 'sessions.csv'), 'utf8')).toBe(
      `folder,subject,frames\ntrain/a,"'=Simulated 1",1\ntest/b,Simulated 2,1\ntest/c,Simulated 2,1\n`,
    )
    await expect(exported([project], 'png', { testPeople: ['Nobody'] })).rejects.toThrow('the people are')
    await expect(exported([first], 'png', { testPeople: [] })).rejects.toThrow('people on both sides')
  })

  test('keeps a person on one side however their name is typed, and tests on those who are locked', async () => {
    const study = scratchFolder()
    for (const [name, subject] of Object.entries({ a: 'Simulated 1', b: 'Simulated 2', c: 'simulated 2 ' })) {
      await writeSimulatedSession(join(study, 'sessions', name), { frames: 1, subject })
    }
    const tested = async (testPeople) => readdirSync(join((await exported([study], 'png', { testPeople })).out, 'test'))
    expect(await tested([])).toEqual(['b', 'c'])
    expect(await tested(['SIMULATED 2'])).toEqual(['b', 'c'])
    const { path, info } = await Session.open(join(study, 'sessions/a'))
    writeFileSync(join(path, 'session.json'), JSON.stringify({ ...info, locked: true }))
    expect(await tested([])).toEqual(['a'])
  })

  test('never has a locked frame or person in train/', async () => {
    const study = scratchFolder()
    for (const [name, lock] of Object.entries({ a: { lockedFrames: [1] }, b: { locked: true }, c: {} })) {
      const path = await writeSimulatedSession(join(study, 'sessions', name), { frames: 2, subject: name })
      writeFileSync(join(path, 'session.json'), JSON.stringify({ ...(await Session.open(path)).info, ...lock }))
    }
    const { out, notes, testPeople } = await exported([study], 'ply', { testPeople: ['c'] })
    expect(testPeople).toEqual(['b', 'c'])
    expect(readdirSync(join(out, 'train'))).toEqual(['a'])
    expect(readdirSync(join(out, 'train/a'))).toEqual(['000000.ply'])
    expect(readdirSync(join(out, 'locked/a'))).toEqual(['000001.ply'])
    expect(notes).toEqual([expect.stringMatching(/1\. They are in locked\//)])
    expect((await exported([study], 'ply')).notes).toEqual([expect.stringMatching(/3\. They are among the rest/)])
  })

  test("gives a model's predictions for every frame", async () => {
    const { out, files } = await exported([first], 'png', { predict: true })
    expect(files).toEqual(['000000.png', '000001.png', 'classes.txt'])
    const predicted = decodeLabelPng(readFileSync(join(out, files[0])), SMALL_CAMERA)
    const accepted = [...(await (await Session.open(first)).readLabels(0))]
    expect(mean(accepted.flatMap((part, pixel) => (part ? [Number(part === predicted[pixel])] : [])))).toBeGreaterThan(
      0.7,
    )
  })

  test('leaves nothing behind when a frame is damaged', async () => {
    const path = await writeSimulatedSession(join(scratchFolder(), 'damaged'), { frames: 2 })
    writeFileSync(join(path, 'depth/000001.png'), 'no picture')
    const parent = scratchFolder()
    for (const out of [parent, join(parent, 'new')]) {
      await expect(exportSessions({ sessions: [first, path], format: 'kitti', out })).rejects.toThrow('000001.png')
      expect(readdirSync(parent)).toEqual([])
    }
  })

  test('gives pictures that are coloured just where there are readings', async () => {
    const { out, files } = await exported([first], 'overlay')
    const { data } = decodePng(readFileSync(join(out, files[0])), SMALL_CAMERA)
    const { depthMm } = await (await Session.open(first)).readFrame(0)
    expect(depthMm.every((mm, pixel) => !mm === !data[3 * pixel + 1])).toBe(true)
  })

  test('goes out and comes back by the command line, which overwrites nothing', async () => {
    const [out, back] = [scratchFolder(), join(scratchFolder(), 'back')]
    expect(await limnJson('export', first, '--format', 'pcd', '--out', out)).toMatchObject({ frames: 1 })
    expect((await limn('export', first, '--format', 'pcd', '--out', out)).stderr).toContain('not empty')
    const report = await limnJson('import', out, '--out', back, '--camera', join(first, 'session.json'))
    expect(report).toMatchObject({ frames: 1, labelledFrames: 1, hiddenPoints: 0, camera: SMALL_CAMERA })
    expect(same(await (await Session.open(back)).readLabels(0), await (await Session.open(first)).readLabels(0))).toBe(
      true,
    )
    rmSync(join(back, 'labels'), { recursive: true })
    expect((await exported([back], 'ply')).notes.join()).toContain('No frame has accepted labels')
    await expect(exported([back], 'png')).rejects.toThrow('no frame has accepted labels')
  })
})
