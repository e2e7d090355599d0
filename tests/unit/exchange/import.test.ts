import { readdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { readCameraFile } from '../../../src/main/exchange/camera-file'
import { importSession } from '../../../src/main/exchange/import'
import { sortPaths } from '../../../src/main/exchange/sort-paths'
import { range } from '../../../src/shared/numbers'
import { scratchFolder } from '../../support/folders'
import { encodePng, indexedPngOf, matOf, npyOf, pgmOf, tiffOf } from '../../support/foreign-files'
import { folderOf, importFiles, importPaths } from '../../support/importing'
import { writeSimulatedSession } from '../../support/simulated'

const SIZE = { width: 4, height: 3 }
const DEPTH_MM = [0, ...range(11).map((step) => 2000 + step)]
const METRES = DEPTH_MM.map((mm) => mm / 1000 || Number.NaN)

const png = (values = DEPTH_MM) => encodePng(Uint16Array.from(values), SIZE)
const flat = (mm: number) => png(DEPTH_MM.map(() => mm))
const mask = (id: number) => indexedPngOf(4, 4, new Array(12).fill(id))
const firstPixels = (session) => Promise.all(session.frames.map(async (n) => (await session.readFrame(n)).depthMm[0]))

describe('depth images', () => {
  test.each(
    Object.entries({
      PNG: { 'a.PNG': png() },
      PGM: { 'a.pgm': pgmOf(4, 3, DEPTH_MM) },
      TIFF: { 'a.tif': tiffOf('u2', 4, 3, DEPTH_MM) },
      'float metres in a TIFF': { 'a.tiff': tiffOf('f4', 4, 3, METRES) },
      'float metres in an array': { 'a.npy': npyOf('f8', [3, 4], METRES.with(0, Infinity)) },
      'float millimetres': { 'a.npy': npyOf('f4', [3, 4, 1], DEPTH_MM.with(0, -1)) },
      '65535 as no reading': { 'a.png': png(DEPTH_MM.with(0, 65535)) },
    }),
  )('%s', async (_, files) => {
    const { depthMm, report } = await importFiles(files)
    expect(depthMm).toEqual(DEPTH_MM)
    expect(report.notes.join(' ')).toMatch(/No camera was given.*No units were given/)
  })

  test('are taken in natural order, without the colour and hidden files beside them', async () => {
    const { session } = await importFiles({
      'x_Depth_10.png': flat(1010),
      'x_Depth_2.png': flat(1002),
      'x_Color_2.png': encodePng(new Uint8Array(36), SIZE),
      '._x_Depth_2.png': 'junk',
    })
    expect(session.frames).toEqual([0, 1])
    expect(await firstPixels(session)).toEqual([1002, 1010])
  })

  test("a TUM RGB-D folder needs its units, and keeps its frames' times", async () => {
    const files = {
      'rgb/1305031102.1.png': '',
      'depth/1305031102.3.png': flat(4005),
      'depth/1305031102.25.png': flat(4000),
    }
    await expect(importFiles(files)).rejects.toThrow('the units are unclear')
    const { session } = await importFiles(files, { unitsPerMetre: 5000 })
    expect(await firstPixels(session)).toEqual([800, 801])
    expect(await session.secondsAt(1)).toBe(0.05)
  })

  test('in a stack do not all take the time in its name', async () => {
    const stack = { 'depth_1305031102.25.npy': npyOf('u2', [2, 3, 4], [...DEPTH_MM, ...DEPTH_MM]) }
    const { session } = await importFiles(stack, { unitsPerMetre: 1000 })
    expect(await session.secondsAt(1)).toBe(1 / 30)
  })

  test.each([
    [{ 'a.png': png() }, 1],
    [{ 'a.npy': npyOf('f4', [3, 4], METRES) }, 1000],
  ])('are refused with units that put them all out of range, case %#', (files, unitsPerMetre) =>
    expect(importFiles(files, { unitsPerMetre })).rejects.toThrow('from 2 cm to 65 m away'),
  )

  test('what the user gives overrides what a preset says, and is not reported as assumed', async () => {
    const { report } = await importFiles({ 'a.png': png() }, { camera: 'kinect1', unitsPerMetre: 4000, mirrored: true })
    expect(report.camera).toEqual({ ...SIZE, fx: 3.6, fy: 3.6, cx: 2, cy: 1.5, unitsPerMetre: 4000, mirrored: true })
    expect(report.notes).toEqual([])
  })

  test("a camera file may spell its fields in other tools' ways", async () => {
    const read = (json) => readCameraFile(join(folderOf({ 'c.json': JSON.stringify(json) }), 'c.json'))
    const written = { camera: 'D435', FX: 1, fy: 2, ppx: 3, ppy: 4, units_per_meter: 4000, Mirrored: true }
    expect(await read(written)).toEqual({ fx: 1, fy: 2, cx: 3, cy: 4, unitsPerMetre: 4000, mirrored: true })
    await expect(read({ fx: 1, cx: 3, cy: 4 })).rejects.toThrow('fy: this is missing')
  })

  test('a fakenect recording is raw disparity, low byte first', async () => {
    const raw = new Array(640 * 480).fill(2047).with(0, 800).with(1, 900)
    const [first, second] = ['d-7.5-100.pgm', 'd-10.0-200.pgm']
    const { depthMm, session } = await importFiles({
      'INDEX.txt': `${first}\nr-8.0-150.ppm\n${second}\n`,
      'r-8.0-150.ppm': '',
      [first]: pgmOf(640, 480, raw, false),
      [second]: pgmOf(640, 480, raw.with(0, 600), false),
    })
    expect(depthMm.slice(0, 3)).toEqual([1194, 1824, 0])
    expect(await session.secondsAt(1)).toBe(2.5)
  })

  test.each([
    [{ 'a.png': encodePng(new Uint8Array(12).fill(9), SIZE) }, /a\.png: .*8-bit.*holds no distances/],
    [{ 'a.png': encodePng(new Uint8Array(36).fill(9), SIZE) }, /a\.png: .*colour picture.*holds no distances/],
    [{ 'a.png': mask(3) }, 'colour picture'],
    [{ 'a.pgm': 'P5 1 1 255\nx' }, '8-bit picture'],
    [{ 'a.tif': tiffOf('u1', 4, 3, range(12)) }, '8-bit picture'],
    [{ 'a.npy': npyOf('u1', [3, 4], range(12)) }, '8-bit picture'],
    [{ 'a.npy': npyOf('u1', [3, 4, 3], range(36)) }, 'colour picture'],
    [{ 'a.npy': npyOf('u2', [6, 8, 2], range(96)) }, 'frames on the wrong axis'],
    [{ 'a.png': flat(9000) }, 'the units are unclear'],
    [{ 'a.npy': npyOf('f4', [3, 4], new Array(12).fill(180.5)) }, 'the units are unclear'],
    [{ 'a.png': flat(0) }, 'no frame has any depth reading'],
    [{ 'a.pgm': pgmOf(12, 1, DEPTH_MM) }, 'no known sensor gives 12×1 images'],
    [{ 'a.png': png(), 'b.pgm': pgmOf(4, 3, DEPTH_MM) }, 'this folder mixes'],
    [{ 'a.mat': 'MATLAB 7.3 MAT-file' }, "'-v7'"],
    [{ 'notes.txt': '' }, 'no depth files in this folder'],
  ])('refusal %#', (files, message) => expect(importFiles(files)).rejects.toThrow(message))
})

test('an array of points may have more fields than x, y and z', async () => {
  const points = range(100).flatMap((step) => [step / 200, 0, 2.5, 255, 128, 0])
  const { depthMm } = await importFiles({ 'a.npy': npyOf('f4', [100, 6], points) }, { camera: 'kinect1' })
  expect(depthMm.filter(Boolean)).toEqual(new Array(100).fill(2500))
})

describe('labels', () => {
  const depth = { 'depth_1.png': png(), 'depth_2.png': png(), 'depth_3.png': png() }
  async function labelsFrom(files) {
    const { session } = await importFiles(depth, { labels: folderOf(files) })
    const frames = await session.acceptedFrames()
    return Object.fromEntries(await Promise.all(frames.map(async (n) => [n, (await session.readLabels(n))[5]])))
  }

  test('find their frame by name, by number, or counted from 0', async () => {
    expect(await labelsFrom({ 'depth_2.png': mask(4) })).toEqual({ 1: 4 })
    expect(await labelsFrom({ 'mask1.png': mask(4), 'mask03.png': mask(5) })).toEqual({ 0: 4, 2: 5 })
    expect(await labelsFrom({ '0.png': mask(4), '1.png': mask(5), '2.png': mask(6) })).toEqual({ 0: 4, 1: 5, 2: 6 })
    await expect(labelsFrom({ '8.png': mask(4), '9.png': mask(4) })).rejects.toThrow('no label image has the name')
  })

  test('whose class list is in another order are matched by name', async () => {
    const files = { 'classes.txt': 'background\nRight_Forearm\nhead\nprop\n', '1.png': mask(1), '2.png': mask(2) }
    expect(await labelsFrom(files)).toEqual({ 0: 6, 1: 1 })
    await expect(labelsFrom({ ...files, '3.png': mask(3) })).rejects.toThrow(/3\.png: the class "prop" is none of/)
  })

  test('within the files are kept when the first file has none', async () => {
    const array = (name: string, values: number[]) => ({ name, type: 'u2', shape: [3, 4], values })
    const [depths, labels] = [array('depth', DEPTH_MM), array('labels', new Array(12).fill(2))]
    const { session, report } = await importFiles({ '1.mat': matOf([depths]), '2.mat': matOf([depths, labels]) })
    expect(await session.acceptedFrames()).toEqual([1])
    expect(report.notes.join()).toContain('no class list')
  })

  test('may have their ids as text in a JSON map', async () => {
    const classes = '{"background": "0", "Upper left arm": "1"}'
    expect(await labelsFrom({ 'classes.json': classes, '1.png': mask(1) })).toEqual({ 0: 3 })
  })

  test.each([
    [{ '1.png': mask(1), 'classes.txt': '1 head\n1 torso\n' }, 'both "head" and "torso" have the id 1'],
    [{ '1.png': mask(1), 'classes.json': '{"head": null}' }, '"head" is not a class name with its id'],
    [{ '1.png': mask(12) }, 'unknown class id 12'],
    [{ '1.png': mask(1), 'classes.txt': 'head\ntorso\n' }, 'its first id is unclear'],
    [{ '1.png': mask(1), 'classes.txt': 'Parts\nnone\nhead\n' }, '"Parts" may be a title'],
    [{ '1.png': encodePng(new Uint8Array(36), SIZE) }, 'save it as grey or indexed'],
  ])('refusal %#', (files, message) => expect(labelsFrom(files)).rejects.toThrow(message))
})

describe('skeletons', () => {
  test('in a CSV file follow the numbers of the depth files', async () => {
    const csv = 'Trial\nFrame;Head_X;Head_Y;Head_Z;Neck_x;Neck_y;Neck_z\n10;0;0,5;2;0;0,4;2\n'
    const skeleton = join(folderOf({ 's.csv': csv }), 's.csv')
    const { session } = await importFiles({ '2.png': png(), '10.png': png() }, { skeleton })
    expect(await session.readBodies(0)).toEqual([])
    expect(await session.readBodies(1)).toEqual([{ id: '0', joints: { Head: [0, 0.5, 2], Neck: [0, 0.4, 2] } }])
  })

  test("in UTD-MHAD's files are found beside the depth, reordered, and two frames ahead", async () => {
    const folder = folderOf({
      'a1_depth.mat': matOf([
        { name: 'd_depth', type: 'u2', shape: [240, 320, 3], values: new Uint16Array(230400).fill(2500) },
      ]),
      'a1_skeleton.mat': matOf([
        { name: 'd_skel', type: 'f8', shape: [20, 3, 3], values: range(180).map((n) => n / 100) },
      ]),
    })
    const { session, report } = await importPaths([folder])
    expect(report).toMatchObject({ frames: 3, skeletonFrames: 1, camera: { fx: 285.63, mirrored: true }, notes: [] })
    expect((await importPaths([folder], { camera: 'kinect1' })).report.camera).toEqual(report.camera)
    const [{ joints }] = await session.readBodies(2)
    expect(joints).toMatchObject({
      Head: [0, 0.2, 0.4],
      HipCenter: [0.03, 0.23, 0.43],
      ShoulderLeft: [0.04, 0.24, 0.44],
    })
  })
})

describe('nothing is left behind or overwritten', () => {
  const good = { '1.png': png(), '2.png': png() }

  test('by a failure', async () => {
    const parent = scratchFolder()
    const files = { ...good, '3.png': png().subarray(0, 50) }
    await expect(importFiles(files, { out: join(parent, 's') })).rejects.toThrow(/3\.png: the PNG is cut short/)
    expect(readdirSync(parent)).toEqual([])
  })

  test('by a cancel, and no session shows meanwhile', async () => {
    const [parent, visible] = [scratchFolder(), []]
    const onProgress = () => {
      visible.push(...readdirSync(parent).filter((name) => !name.startsWith('.')))
      throw new Error('cancelled')
    }
    const importing = importSession({ inputs: [folderOf(good)], out: join(parent, 's') }, onProgress)
    await expect(importing).rejects.toThrow('cancelled')
    expect([...visible, ...readdirSync(parent)]).toEqual([])
  })

  test('in a folder that holds anything', async () => {
    const out = folderOf({ 'keep.txt': 'mine' })
    await expect(importFiles(good, { out })).rejects.toThrow('not empty')
    expect(readdirSync(out)).toEqual(['keep.txt'])
  })
})

test('a folder that is there is filled, even through a link', async () => {
  const [real, out] = [scratchFolder(), join(scratchFolder(), 'link')]
  writeFileSync(join(real, '.DS_Store'), '')
  symlinkSync(real, out, 'junction')
  const source = await writeSimulatedSession(scratchFolder(), { frames: 1 })
  await importSession({ inputs: [join(source, 'depth')], out })
  expect(readdirSync(real)).toEqual(['.DS_Store', 'depth', 'session.json'])
})

test('dropped files are sorted into depth, labels, a skeleton and a camera', async () => {
  const camera = { fx: 1, fy: 1, cx: 2, cy: 2 }
  const files = { 'a.png': png(), 'notes.txt': '', 'joints.csv': '', 'camera.json': JSON.stringify(camera) }
  const folder = folderOf({ ...files, 'masks/a.png': mask(1) })
  const [depth, notes, skeleton, json, labels] = [...Object.keys(files), 'masks'].map((name) => join(folder, name))
  const sorted = await sortPaths([depth, notes, skeleton, json, labels])
  expect(sorted).toEqual({ sessions: [], inputs: [depth], labels, skeleton, camera })
  expect((await sortPaths([notes])).inputs).toEqual([notes])
})
