import type { DepthFrame } from '../../shared/depth/frame'
import type { Projection } from '../../shared/view/projection'
import type { Viewport } from '../../shared/view/viewpoint'

/** Everything that one drawing of a view needs. */
export interface Picture {
  frame: DepthFrame
  colours: Uint8ClampedArray<ArrayBuffer>
  projection: Projection
  viewport: Viewport
  pointSize: number
}

export interface PictureCanvas {
  draw(picture: Picture): void
  dispose?(): void
}
