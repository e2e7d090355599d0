import fc from 'fast-check'
import { Quaternion, Vector3 } from 'three'
import { describe, expect, test } from 'vitest'
import { range } from '../../../src/shared/numbers'
import { Random } from '../../../src/shared/random'
import { npyOf, pcdOf, plyOf } from '../../support/foreign-files'
import { importFiles } from '../../support/importing'

const CAMERA = { width: 16, height: 12, fx: 20, fy: 21, cx: 7.5, cy: 5.5, unitsPerMetre: 1000, mirrored: false }
const { width, height, fx, fy, cx, cy } = CAMERA
const DEPTH_MM = range(width * height).map((pixel) => (pixel % 7 === 3 ? 0 : 1500 + ((pixel * 37) % 400)))

/** As the Point Cloud Library and Open3D have them: x right, y down, z forward, and NaN for a hole. */
const OPTICAL = DEPTH_MM.map((mm, pixel) => {
  const z = mm / 1000 || Number.NaN
  return [(((pixel % width) - cx) * z) / fx, ((Math.floor(pixel / width) - cy) * z) / fy, z]
})
const SEEN = OPTICAL.filter(([, , z]) => z)

const columnsOf = (points: number[][], type = 'f4') =>
  ['x', 'y', 'z'].map((name, axis) => ({ name, type, values: points.map((point) => point[axis]) }))
const extra = (name: string, type: string, value: number, count = 1) => ({
  name,
  type,
  count,
  values: OPTICAL.map(() => value),
})
const times = (points: number[][], signs: number[]) =>
  points.map((point) => point.map((value, axis) => value * signs[axis]))

const ROTATION = new Quaternion().setFromAxisAngle(new Vector3(1, 2, 3).normalize(), 1.1)
const inWorld = (points: number[][]) =>
  points.map((point) =>
    new Vector3(...point)
      .applyQuaternion(ROTATION)
      .add(new Vector3(4, -2, 1))
      .toArray(),
  )
const VIEWPOINT = [4, -2, 1, ROTATION.w, ROTATION.x, ROTATION.y, ROTATION.z].join(' ')

describe('an organised cloud keeps its pixel order and gives up its camera', () => {
  const organised = (columns, options = {}) => ({ 'a.pcd': pcdOf(columns, { height, ...options }) })
  const [x, y, z] = columnsOf(OPTICAL)
  const withHoles = (hole: number) => OPTICAL.map((point) => (point[2] ? point : [hole, hole, hole]))
  const grid = [`obj_info num_cols ${width}`, `obj_info num_rows ${height}`]

  test.each(
    Object.entries({
      'NaN holes in text': organised([x, y, z], { encoding: 'ascii' }),
      'NaN holes, compressed': organised([x, y, z], { encoding: 'binary_compressed' }),
      'holes at the origin': organised(columnsOf(withHoles(0))),
      'colour packed in a float': organised([x, y, z, extra('rgb', 'f4', 4.2108e6)], { encoding: 'ascii' }),
      'colour that packs to NaN': organised([x, y, z, extra('rgb', 'f4', Number.NaN)]),
      'extra fields of mixed sizes': organised([
        extra('ring', 'u2', 9),
        x,
        extra('_', 'u1', 0, 3),
        y,
        z,
        extra('t', 'f8', 1),
      ]),
      '8-byte floats': organised(columnsOf(OPTICAL, 'f8')),
      'VERSION .7': organised([x, y, z], { header: { VERSION: '.7' } }),
      'a VIEWPOINT, with points as the sensor saw them': organised([x, y, z], { header: { VIEWPOINT } }),
      'a VIEWPOINT, with points in the world': organised(columnsOf(inWorld(OPTICAL)), { header: { VIEWPOINT } }),
      "OpenGL's axes": organised(columnsOf(times(OPTICAL, [1, -1, -1]))),
      millimetres: organised(columnsOf(times(OPTICAL, [1000, 1000, 1000]))),
      'PLY with obj_info and infinite values': { 'a.ply': plyOf(columnsOf(withHoles(Infinity)), { info: grid }) },
      'an array of height × width × 3': { 'a.npy': npyOf('f4', [height, width, 3], OPTICAL.flat()) },
    }),
  )('%s', async (_, files) => {
    const { depthMm, report } = await importFiles(files)
    expect(depthMm).toEqual(DEPTH_MM)
    expect(report.camera).toEqual(CAMERA)
  })

  test("in Microsoft's axes it is mirrored", async () => {
    const { report } = await importFiles(organised(columnsOf(times(OPTICAL, [1, -1, 1]))))
    expect(report.camera).toEqual({ ...CAMERA, mirrored: true })
  })

  test('a later frame of another camera is refused', async () => {
    const zoomed = pcdOf(columnsOf(times(OPTICAL, [2, 2, 1])), { height })
    await expect(importFiles({ ...organised([x, y, z]), 'b.pcd': zoomed })).rejects.toThrow(/b\.pcd: .*another camera/)
  })
})

describe('an unorganised cloud is projected', () => {
  const shuffled = (points: number[][]) => new Random(1).sample(points)

  test.each(
    Object.entries({
      'PLY with faces': { 'a.ply': plyOf(columnsOf(SEEN), { faces: 'after' }) },
      'PLY with doubles': { 'a.ply': plyOf(columnsOf(SEEN, 'f8'), { format: 'binary_big_endian', faces: 'before' }) },
      'PLY with infinite values': { 'a.ply': plyOf(columnsOf([[Infinity, 0, -Infinity], ...SEEN])) },
      'y up, known by the order of the rows': { 'a.pcd': pcdOf(columnsOf(times(SEEN, [-1, -1, 1]))) },
      "OpenGL's axes": { 'a.pcd': pcdOf(columnsOf(shuffled(times(SEEN, [1, -1, -1])))) },
      'a VIEWPOINT': { 'a.pcd': pcdOf(columnsOf(inWorld(SEEN)), { header: { VIEWPOINT } }) },
      'an array of points × 3': { 'a.npy': npyOf('f8', [SEEN.length, 3], shuffled(SEEN).flat()) },
    }),
  )('%s', async (_, files) => {
    const { depthMm, report } = await importFiles(files, { camera: CAMERA })
    expect(depthMm).toEqual(DEPTH_MM)
    expect(report.hiddenPoints).toBe(0)
  })

  test('the nearest point wins, and the others are counted', async () => {
    const behind = times(SEEN.slice(0, 5), [2, 2, 2])
    const points = [...behind, ...SEEN, ...behind, [50, 0, 1]]
    const { depthMm, report } = await importFiles({ 'a.ply': plyOf(columnsOf(points)) }, { camera: CAMERA, yUp: false })
    expect(depthMm).toEqual(DEPTH_MM)
    expect(report.hiddenPoints).toBe(11)
  })

  test('points in no order have their y axis assumed aloud, or given', async () => {
    const files = { 'a.ply': plyOf(columnsOf(shuffled(times(SEEN, [-1, -1, 1])))) }
    expect((await importFiles(files, { camera: CAMERA })).report.notes.join()).toContain('taken to point down')
    expect((await importFiles(files, { camera: CAMERA, yUp: true })).depthMm).toEqual(DEPTH_MM)
  })

  test('with no camera, its focal length is found from its spacing', () => {
    const property = fc.asyncProperty(fc.integer({ min: 200, max: 900 }), async (focal) => {
      const points = times(SEEN, [fx / focal, fy / focal, 1])
      const { report, depthMm } = await importFiles({ 'a.pcd': pcdOf(columnsOf(points)) })
      expect(report.camera.fx).toBeCloseTo(focal, 1)
      expect(depthMm.filter(Boolean)).toEqual(DEPTH_MM.filter(Boolean))
    })
    return fc.assert(property, { numRuns: 3 })
  })

  test('its labels are taken if they can be parts, and otherwise left out aloud', async () => {
    const labelled = (id: number) => ({
      'a.ply': plyOf([...columnsOf(SEEN), { name: 'scalar_label', type: 'f4', values: SEEN.map(() => id) }]),
    })
    const { session } = await importFiles(labelled(7), { camera: CAMERA })
    expect([...(await session.readLabels(0))]).toEqual(DEPTH_MM.map((mm) => (mm ? 7 : 0)))
    const { report } = await importFiles(labelled(40), { camera: CAMERA })
    expect(report).toMatchObject({ labelledFrames: 0, notes: [expect.stringContaining('left out')] })
  })

  test('one that the camera cannot see is refused', async () => {
    const files = { 'a.ply': plyOf(columnsOf(SEEN.map(([x, y, z]) => [x + 9, y, z]))) }
    await expect(importFiles(files, { camera: CAMERA })).rejects.toThrow('no point is in the picture')
  })
})
