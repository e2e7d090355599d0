// The expected figures were read from the same files with numpy and the Point Cloud Library.
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { project } from '../../../src/shared/depth/camera'
import { labelledPoints } from '../../../src/shared/formats/labelled-points'
import { quantile, range } from '../../../src/shared/numbers'
import { realData } from '../../support/folders'
import { importPaths } from '../../support/importing'

const imported = (file: string, options?) => importPaths([join(realData, file)], options)

describe.skipIf(!realData)('real files', () => {
  const optics = (focal: number, cx: number, cy: number) => ({ camera: { fx: focal, fy: focal, cx, cy } })

  test.each([
    ['formats/bun0.pcd', {}, 397, [0.1535, 0.1471, 0.1128]],
    ['formats/colored_cloud.pcd', {}, 1000, [1.3759, 0.2752, 0.65]],
    ['formats/milk_color.pcd', {}, 13704, [0.1539, 0.2521, 0.177]],
    ['rooms/five-people.pcd', {}, 239075, [4.9196, 5.0155, 7.998]],
    ['rooms/head-and-shoulders.pcd', {}, 242749, [3.0861, 2.7675, 3.172]],
    ['rooms/nobody.pcd', {}, 249647, [2.9463, 1.9762, 1.645]],
    ['rooms/one-person.npy', optics(285.71, 160, 120), 73480, [3.2218, 2.9757, 2.89]],
    ['formats/room.pgm', { camera: 'kinect1' }, 209236, [5.0522, 3.554, 8.877]],
    ['formats/tum.png', { ...optics(521, 325, 250), unitsPerMetre: 5000 }, 204859, [4.5523, 3.629, 7.5944]],
    ['formats/a1_s1_t1_depth.mat', {}, 6150, [0.5648, 1.6604, 0.471]],
  ])('%s has its points and its size in metres', async (file, options, count, extents) => {
    const { frame, report } = await imported(file, options)
    const { positions, parts } = labelledPoints(frame, new Uint8Array(frame.depthMm.length))
    expect(parts.length + report.hiddenPoints).toBe(count)
    for (const axis of range(3)) {
      const values = positions.filter((_, index) => index % 3 === axis)
      expect(Math.abs(quantile(values, 1) - quantile(values, 0) - extents[axis])).toBeLessThan(0.002)
    }
  })

  test("TUM's units are asked for, even with a preset", () =>
    expect(imported('formats/tum.png', { camera: 'kinect1' })).rejects.toThrow('the units are unclear'))

  test("UTD-MHAD's joints lie on the body, left on the image's left", async () => {
    const { session } = await imported('formats/a1_s1_t1_depth.mat')
    const [{ joints }] = await session.readBodies(20)
    const { camera, depthMm } = await session.readFrame(20)
    for (const joint of [joints.Head, joints.Spine, joints.KneeLeft, joints.ShoulderRight]) {
      const [u, v] = project(camera, joint).map(Math.round)
      expect(Math.abs(depthMm[v * camera.width + u] / 1000 - joint[2])).toBeLessThan(0.2)
    }
    expect(joints.Head[1]).toBeGreaterThan(joints.HipCenter[1])
    expect(project(camera, joints.ShoulderLeft)[0]).toBeLessThan(project(camera, joints.ShoulderRight)[0])
  })
})
