// The colour of each point, for every view of a frame.
import { PART_COLOURS, Part } from '../body/parts'
import { range } from '../numbers'
import type { Look, Scene } from './scene'
import { shadingOf } from './shading'

type Rgb = readonly [red: number, green: number, blue: number]

const BARE = PART_COLOURS[Part.None]
const ROOM: Rgb = [66, 72, 86]
const UNLABELLED: Rgb = [255, 255, 255]
const MARKED: Rgb = [255, 45, 45]
const UNSURE: Rgb = [255, 214, 64]
const SURE: Rgb = [44, 72, 128]
const PERSON_COLOURS: readonly Rgb[] = [
  [94, 200, 255],
  [255, 170, 80],
  [150, 230, 140],
  [240, 140, 220],
  [245, 225, 95],
  [170, 150, 255],
]
/** A confidence below this is worth a second look. */
const DOUBTFUL = 200
/** The opacity left to everything else while some points stand out. */
const FADED = 0.4

/** Red, green, blue and alpha for each pixel. Alpha is 0 for a point that is not shown, and otherwise 255. */
export function colourFrame(scene: Scene, look: Look): Uint8ClampedArray<ArrayBuffer> {
  const { frame, labels, marked, people } = scene
  const [depthMm, mask] = [frame.depthMm, people?.mask]
  const { showRoom, showUnlabelled } = look
  const { values, colours } = colourScale(scene, look)
  const doubted = look.colouring === 'doubt' ? scene.confidence : undefined
  const opacity = look.opacity * (marked || doubted || showUnlabelled ? FADED : 1)
  const palette = colours.map((colour) => mix(BARE, colour, opacity))
  const hidden = PART_COLOURS.map((_, part) => look.hiddenParts.includes(part))
  const shading = shadingOf(frame)
  const rgba = new Uint8ClampedArray(4 * depthMm.length)
  for (let pixel = 0; pixel < depthMm.length; pixel++) {
    if (!depthMm[pixel]) continue
    const part = labels ? labels[pixel] : Part.None
    const isRoom = !part && mask !== undefined && !mask[pixel]
    if (hidden[part] || (isRoom && !showRoom)) continue
    let colour = values ? palette[values[pixel]] : BARE
    if (isRoom) colour = ROOM
    else if (marked?.[pixel]) colour = MARKED
    else if (showUnlabelled && !part) colour = UNLABELLED
    else if (doubted && doubted[pixel] < DOUBTFUL) colour = DOUBT_SCALE[doubted[pixel]]
    const light = shading[pixel] + 1
    rgba[4 * pixel] = (colour[0] * light) >> 8
    rgba[4 * pixel + 1] = (colour[1] * light) >> 8
    rgba[4 * pixel + 2] = (colour[2] * light) >> 8
    rgba[4 * pixel + 3] = 255
  }
  return rgba
}

/** The byte that decides each pixel's colour, and the colour of each of its values. */
function colourScale({ labels, confidence, people }: Scene, { colouring }: Look) {
  if (colouring === 'confidence' && confidence) return { values: confidence, colours: CONFIDENCE_SCALE }
  if (colouring === 'people') return { values: people?.mask, colours: PEOPLE_SCALE }
  return { values: labels, colours: PART_COLOURS }
}

const mix = (from: Rgb, to: Rgb, share: number): Rgb => {
  const channel = (index: number) => Math.round(from[index] + (to[index] - from[index]) * share)
  return [channel(0), channel(1), channel(2)]
}

const CONFIDENCE_SCALE = range(256).map((confidence) => mix(UNSURE, SURE, (confidence / 255) ** 2))
const DOUBT_SCALE = range(DOUBTFUL).map((confidence) => mix(MARKED, UNSURE, (confidence / DOUBTFUL) ** 3))
const PEOPLE_SCALE = range(256).map((id) => (id ? PERSON_COLOURS[(id - 1) % PERSON_COLOURS.length] : ROOM))

const css = (colour: Rgb): string => `rgb(${colour.join(' ')})`

/** CSS colours, for legends. */
export const LEGEND_COLOURS = { unsure: css(UNSURE), sure: css(SURE), marked: css(MARKED) }
export const personColour = (id: number): string => css(PEOPLE_SCALE[id])
