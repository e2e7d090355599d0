// Carries one frame's labels into the frames next to it.
import { pointAt } from '../depth/frame'

import { JumpWatch } from './jump'
import { PUPPET_SPACING_METRES, Puppet } from './puppet'
import { pixelStep, type Sighting, sampleSurface } from './surface'

const FITTED_SPACING_METRES = 0.03
/** Surface further than this from the puppet was not in the labelled frame. */
const REACH_METRES = 0.04
/** How far a fully confident model can move a boundary. */
const MISMATCH_METRES = 0.012
/** A pixel this near in depth to the corner of its cell shares that corner's label. */
const SAME_SURFACE_MM = 20

export class Propagation {
  private readonly puppet: Puppet
  private readonly watch: JumpWatch

  constructor(key: Sighting, labels: Uint8Array) {
    this.puppet = new Puppet(key, labels)
    this.watch = new JumpWatch(sampleSurface(key.frame, key.people, FITTED_SPACING_METRES))
  }

  /** Labels for the next frame along, or undefined at a jump, which ends the propagation. */
  advance(sighting: Sighting): Uint8Array | undefined {
    const surface = sampleSurface(sighting.frame, sighting.people, FITTED_SPACING_METRES)
    this.puppet.follow(surface, sighting.guess)
    return this.watch.jumpsTo(surface, this.puppet.grid) ? undefined : this.labelsOf(sighting)
  }

  /** Surface that the first frame did not show gets the model's guess. */
  private labelsOf({ frame, people, guess }: Sighting): Uint8Array {
    const { puppet } = this
    const { depthMm, camera } = frame
    const labels = new Uint8Array(depthMm.length)
    const labelAt = (pixel: number) => {
      const penalty = (MISMATCH_METRES * guess.confidence[pixel]) / 255
      const match = puppet.grid.nearest(pointAt(frame, pixel), REACH_METRES, 1 << guess.labels[pixel], penalty)
      return match < 0 ? guess.labels[pixel] : puppet.labels[match]
    }
    for (const { id, box, centre } of people.persons) {
      const step = pixelStep(frame, centre[2], PUPPET_SPACING_METRES)
      for (let v = box.top; v < box.bottom; v++) {
        for (let u = box.left; u < box.right; u++) {
          const pixel = v * camera.width + u
          if (people.mask[pixel] !== id) continue
          const corner = pixel - ((v - box.top) % step) * camera.width - ((u - box.left) % step)
          const shares =
            corner !== pixel &&
            people.mask[corner] === id &&
            Math.abs(depthMm[corner] - depthMm[pixel]) < SAME_SURFACE_MM
          labels[pixel] = shares ? labels[corner] : labelAt(pixel)
        }
      }
    }
    return labels
  }
}
