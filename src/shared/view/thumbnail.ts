import type { Thumbnail } from '../api/label'
import { colourFrame } from './colours'
import { DEFAULT_LOOK, type Scene } from './scene'

export const THUMBNAIL_SIZE = { width: 96, height: 112 }
const MARGIN = 1.08

/** A small picture of a frame's people, or of the room where there is nobody. Like the views, it is no mirror image. */
export function thumbnailOf(scene: Scene): Thumbnail {
  const { camera } = scene.frame
  const found = scene.people?.persons.map(({ box }) => box) ?? []
  const boxes = found.length ? found : [{ left: 0, top: 0, right: camera.width, bottom: camera.height }]
  const [left, top] = [Math.min(...boxes.map((box) => box.left)), Math.min(...boxes.map((box) => box.top))]
  const [right, bottom] = [Math.max(...boxes.map((box) => box.right)), Math.max(...boxes.map((box) => box.bottom))]
  const { width, height } = THUMBNAIL_SIZE
  const step = MARGIN * Math.max((right - left) / width, (bottom - top) / height)
  const source = new Uint32Array(colourFrame(scene, { ...DEFAULT_LOOK, showRoom: !found.length }).buffer)
  const target = new Uint32Array(width * height)
  for (let row = 0; row < height; row++) {
    const v = Math.floor((top + bottom) / 2 + (row - height / 2) * step)
    for (let column = 0; column < width; column++) {
      const u = Math.floor((left + right) / 2 + (column - width / 2) * (camera.mirrored ? -step : step))
      if (u >= 0 && u < camera.width && v >= 0 && v < camera.height)
        target[row * width + column] = source[v * camera.width + u]
    }
  }
  return { width, height, rgba: new Uint8ClampedArray(target.buffer) }
}
