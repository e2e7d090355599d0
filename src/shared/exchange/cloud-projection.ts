// From points to depth pixels. Every point of every frame passes through these loops, so they hold plain numbers only.
import { type Camera, signedFx } from '../depth/camera'
import { hasAny } from '../formats/binary'
import type { Cloud } from '../formats/source-frame'
import { isHole, type Placement, weightsOf } from './cloud-axes'
import type { ConvertedFrame } from './conversion'
import { storedDepth } from './units'

/** The nearest point wins each pixel. `scale` is the millimetres in one of the cloud's units. */
export function projected(cloud: Cloud, placement: Placement, camera: Camera, scale: number): ConvertedFrame {
  const { x: xs, y: ys, z: zs, labels: ids } = cloud
  const { width, height, cx, cy } = camera
  const [ux, uy, uz, u0] = weightsOf(cloud, placement, 0).map((weight) => weight * signedFx(camera))
  const [vx, vy, vz, v0] = weightsOf(cloud, placement, 1).map((weight) => weight * -camera.fy)
  const [zx, zy, zz, z0] = weightsOf(cloud, placement, 2)
  const [middleU, middleV] = [cx + 0.5, cy + 0.5]
  const depth = new Uint16Array(width * height)
  const labels = ids && hasAny(ids) ? new Float32Array(depth.length) : undefined
  let hiddenPoints = 0
  for (let index = 0; index < zs.length; index++) {
    const x = xs[index]
    const y = ys[index]
    const z = zs[index]
    const distance = zx * x + zy * y + zz * z + z0
    const shrink = 1 / distance
    const u = middleU + (ux * x + uy * y + uz * z + u0) * shrink
    const v = middleV + (vx * x + vy * y + vz * z + v0) * shrink
    const millimetres = storedDepth(distance, scale)
    // A hole of NaN or infinity falls on no pixel, which spares most points the test for one.
    const isSeen = millimetres > 0 && u >= 0 && u < width && v >= 0 && v < height
    if ((!isSeen || z === 0) && isHole(x, y, z)) continue
    const pixel = (v | 0) * width + (u | 0)
    if (!isSeen || depth[pixel]) {
      hiddenPoints++
      if (!isSeen || depth[pixel] <= millimetres) continue
    }
    depth[pixel] = millimetres
    if (labels && ids) labels[pixel] = ids[index]
  }
  return { depth, labels, hiddenPoints }
}

/** An organised cloud's depth, point for pixel. */
export function organisedDepth(cloud: Cloud, placement: Placement, scale: number): Uint16Array {
  const { x: xs, y: ys, z: zs } = cloud
  const [zx, zy, zz, z0] = weightsOf(cloud, placement, 2)
  const depth = new Uint16Array(zs.length)
  for (let pixel = 0; pixel < depth.length; pixel++) {
    const x = xs[pixel]
    const y = ys[pixel]
    const z = zs[pixel]
    if (z !== 0 || !isHole(x, y, z)) depth[pixel] = storedDepth(zx * x + zy * y + zz * z + z0, scale)
  }
  return depth
}
