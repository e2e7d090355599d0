import { project } from '../../src/shared/depth/camera'
import { pointAt } from '../../src/shared/depth/frame'

/** The same labelled surface, `furtherM` further away, as another camera would see it. */
export function reshoot({ frame, labels }, camera, furtherM = 0) {
  const depthMm = new Uint16Array(camera.width * camera.height)
  const seen = new Uint8Array(depthMm.length)
  frame.depthMm.forEach((reading, pixel) => {
    if (!reading) return
    const [x, y, z] = pointAt(frame, pixel)
    const [u, v] = project(camera, [x, y, z + furtherM])
    const half = Math.max(0.5, (0.5 * camera.fx * z) / (frame.camera.fx * (z + furtherM)))
    const millimetres = Math.round(1000 * (z + furtherM))
    for (let row = Math.max(0, Math.ceil(v - half)); row < Math.min(camera.height, v + half); row++) {
      for (let column = Math.max(0, Math.ceil(u - half)); column < Math.min(camera.width, u + half); column++) {
        const at = row * camera.width + column
        if (depthMm[at] && depthMm[at] < millimetres) continue
        depthMm[at] = millimetres
        seen[at] = labels[pixel]
      }
    }
  })
  return { frame: { camera, depthMm }, labels: seen }
}

/** The same image with `factor` times as many pixels a side, by taking the nearest. */
export function resized({ frame: { camera, depthMm }, labels }, factor) {
  const [width, height, fx, fy, cx, cy] = ['width', 'height', 'fx', 'fy', 'cx', 'cy'].map((key) => camera[key] * factor)
  const pick = (pixels) =>
    new pixels.constructor(width * height).map(
      (_, at) => pixels[Math.floor(Math.floor(at / width) / factor) * camera.width + Math.floor((at % width) / factor)],
    )
  return {
    frame: { camera: { ...camera, width, height, fx, fy, cx, cy }, depthMm: pick(depthMm) },
    labels: pick(labels),
  }
}
