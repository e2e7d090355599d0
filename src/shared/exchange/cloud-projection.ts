// From points to depth pixels. Every point of every frame passes through these loops, so they hold plain numbers only.
import { type Camera, signedFx } from '../depth/camera'
import { hasAny } from '../formats/binary'
import type { Cloud } from '../formats/source-frame'
import { isHole, type Placement, weightsOf } from './cloud-axes'
import type { ConvertedFrame } from './conversion'
import { storedDepth } from './units'

/** The nearest point wins each pixel. `scale` is the millimetres in one of the cloud's units. */
export function projected(cloud: Cloud, placement: Placement, camera: Camera, scale: number): ConvertedFrame {
  const { width, height, cx, cy, fy } = camera
  const forward = weightsOf(cloud, placement, 2)
  const pixelWeights = (axis: number, focal: number, centre: number) =>
    weightsOf(cloud, placement, axis).map((weight, term) => focal * weight + (centre + 0.5) * forward[term])
  const matrix = Float64Array.of(
    ...pixelWeights(0, signedFx(camera), cx),
    ...pixelWeights(1, -fy, cy),
    ...forward,
    scale,
  )
  const depth = new Uint16Array(width * height)
  const labels = cloud.labels && hasAny(cloud.labels) ? new Float32Array(depth.length) : undefined
  return { depth, labels, hiddenPoints: drawPoints(cloud, matrix, width, depth, labels) }
}

/**
 * `matrix` has three rows of four, and then the scale. Returns how many points were hidden.
 * Its numbers come by index from a typed array, as V8 would otherwise keep them boxed and take twice as long.
 */
function drawPoints(cloud: Cloud, matrix: Float64Array, width: number, depth: Uint16Array, labels?: Float32Array) {
  const { x: xs, y: ys, z: zs, labels: ids } = cloud
  const { 0: ux, 1: uy, 2: uz, 3: u0, 4: vx, 5: vy, 6: vz, 7: v0, 8: zx, 9: zy, 10: zz, 11: z0, 12: scale } = matrix
  const height = depth.length / width
  let hiddenPoints = 0
  for (let index = 0; index < zs.length; index++) {
    const x = xs[index]
    const y = ys[index]
    const z = zs[index]
    const distance = zx * x + zy * y + zz * z + z0
    const shrink = 1 / distance
    const u = (ux * x + uy * y + uz * z + u0) * shrink
    const v = (vx * x + vy * y + vz * z + v0) * shrink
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
  return hiddenPoints
}

/** An organised cloud's depth, point for pixel. */
export function organisedDepth(cloud: Cloud, placement: Placement, scale: number): Uint16Array {
  const { x: xs, y: ys, z: zs } = cloud
  const { 0: zx, 1: zy, 2: zz, 3: z0 } = weightsOf(cloud, placement, 2)
  const depth = new Uint16Array(zs.length)
  for (let pixel = 0; pixel < depth.length; pixel++) {
    const x = xs[pixel]
    const y = ys[pixel]
    const z = zs[pixel]
    if (z !== 0 || !isHole(x, y, z)) depth[pixel] = storedDepth(zx * x + zy * y + zz * z + z0, scale)
  }
  return depth
}
