import fc from 'fast-check'
import { expect, test } from 'vitest'
import { CAMERA_PRESETS } from '../../../src/shared/depth/camera'
import { Random } from '../../../src/shared/random'
import { canvasOf } from '../../support/painting'

test('looking near a place misses no point that is within reach of it', () => {
  const random = new Random(1)
  const camera = { ...CAMERA_PRESETS.kinect2, width: 50, height: 41, cx: 25, cy: 20, fx: 40, fy: 40 }
  const depthMm = Uint16Array.from({ length: 50 * 41 }, () => (random.chance(0.2) ? 0 : random.uniform(1500, 2500)))
  const canvases = ['image', 'cloud'].map((kind) => canvasOf({ frame: { camera, depthMm } }, kind, 'aslant'))
  const place = fc.tuple(fc.nat(600), fc.nat(700))
  fc.assert(
    fc.property(fc.constantFrom(...canvases), place, fc.nat(80), (canvas, at, reach) => {
      const { x, y } = canvas.points
      const isNear = (pixel) => Math.hypot(x[pixel] - at[0], y[pixel] - at[1]) <= Math.max(reach, canvas.sizeOf(pixel))
      const visited = []
      canvas.forEachNear(at, at, reach, (pixel) => visited.push(pixel))
      expect(visited.filter(isNear)).toEqual([...canvas.shown].filter(isNear))
    }),
    { seed: 1 },
  )
})
