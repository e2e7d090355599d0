import { Canvas } from '../../src/shared/labels/canvas'
import { colourFrame } from '../../src/shared/view/colours'
import { DEFAULT_LOOK } from '../../src/shared/view/scene'
import { DIRECTIONS, framingOf, projectionOf, sampleOf } from '../../src/shared/view/viewpoint'

/** A scene as a view shows it once it has framed the people. */
export function canvasOf(scene, kind = 'image', direction = 'front', look = {}, size = { width: 600, height: 700 }) {
  const framing = framingOf(sampleOf(scene.frame, scene.people?.mask), kind)
  const projection = projectionOf({ ...framing, ...(DIRECTIONS[direction] ?? direction) }, { kind, ...size })
  return new Canvas(scene.frame, projection, colourFrame(scene, { ...DEFAULT_LOOK, ...look }), scene.people?.mask)
}

export const screenOf = ({ points }, pixel) => [points.x[pixel], points.y[pixel]]
