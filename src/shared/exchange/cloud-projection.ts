import { type Camera, signedFx } from '../depth/camera'
import type { Cloud } from '../formats/source-frame'
import { isHole, type Placement, weighed, weightsOf } from './cloud-axes'
import type { ConvertedFrame } from './conversion'
import { storedDepth } from './units'

/** The pixel that a point falls on, or −1. */
export function pixelOf(camera: Camera, x: number, y: number, z: number): number {
  const u = camera.cx + (signedFx(camera) * x) / z + 0.5
  const v = camera.cy - (camera.fy * y) / z + 0.5
  return z > 0 && u >= 0 && u < camera.width && v >= 0 && v < camera.height ? (v | 0) * camera.width + (u | 0) : -1
}

/** The nearest point wins each pixel. `scale` is the millimetres in one of the cloud's units. */
export function projected(cloud: Cloud, placement: Placement, camera: Camera, scale: number): ConvertedFrame {
  const { x: xs, y: ys, z: zs, labels: ids } = cloud
  const [across, up, forward] = [0, 1, 2].map((axis) => weightsOf(cloud, placement, axis))
  const depth = new Uint16Array(camera.width * camera.height)
  const labels = ids?.some((id) => id) ? new Float32Array(depth.length) : undefined
  let hiddenPoints = 0
  for (let index = 0; index < zs.length; index++) {
    const x = xs[index]
    const y = ys[index]
    const z = zs[index]
    if (isHole(x, y, z)) continue
    const distance = weighed(forward, x, y, z)
    const pixel = pixelOf(camera, weighed(across, x, y, z), weighed(up, x, y, z), distance)
    const millimetres = storedDepth(distance, scale)
    const isSeen = pixel >= 0 && millimetres > 0
    if (!isSeen || depth[pixel]) hiddenPoints++
    if (!isSeen || (depth[pixel] && depth[pixel] <= millimetres)) continue
    depth[pixel] = millimetres
    if (labels && ids) labels[pixel] = ids[index]
  }
  return { depth, labels, hiddenPoints }
}
