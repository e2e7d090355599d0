// The colour of each point, for every view of a frame.
import { PART_COLOURS, Part } from '../body/parts'
import type { DepthFrame } from '../depth/frame'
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
  const { frame, labels = blankOf(frame), marked, people, shading = shadingOf(frame) } = scene
  const mask = people?.mask
  const { values = blankOf(frame), colours } = colourScale(scene, look)
  const doubted = look.colouring === 'doubt' ? scene.confidence : undefined
  const opacity = look.opacity * (marked || doubted || look.showUnlabelled ? FADED : 1)
  const palette = Int32Array.from(colours, (colour) => pack(mix(BARE, colour, opacity)))
  const hidden = Uint8Array.from(PART_COLOURS, (_, part) => Number(look.hiddenParts.includes(part)))
  const [room, unlabelled] = [look.showRoom ? pack(ROOM) : 0, look.showUnlabelled ? pack(UNLABELLED) : 0]
  const mark = pack(MARKED)
  const packed = new Int32Array(shading.length)
  for (let pixel = 0; pixel < shading.length; pixel++) {
    const light = shading[pixel]
    if (!light) continue
    const part = labels[pixel]
    let colour: number
    if (!part && mask !== undefined && !mask[pixel]) colour = room
    else if (hidden[part]) continue
    else if (marked?.[pixel]) colour = mark
    else if (unlabelled && !part) colour = unlabelled
    else if (doubted && doubted[pixel] < DOUBTFUL) colour = DOUBT_SCALE[doubted[pixel]]
    else colour = palette[values[pixel]]
    if (colour) packed[pixel] = dim(colour, light + 1)
  }
  return new Uint8ClampedArray(packed.buffer)
}

const blankOf = ({ depthMm }: DepthFrame) => new Uint8Array(depthMm.length)

const OPAQUE = 0xff << 24
const [RED_AND_BLUE, GREEN] = [0xff00ff, 0xff00]

/** The four bytes of a pixel, as a little-endian machine reads them. */
const pack = ([red, green, blue]: Rgb): number => OPAQUE | (blue << 16) | (green << 8) | red

/** By `light` 256ths. Red and blue lie far enough apart to share one multiplication. */
const dim = (colour: number, light: number): number =>
  OPAQUE |
  ((Math.imul(colour & RED_AND_BLUE, light) >>> 8) & RED_AND_BLUE) |
  ((((colour & GREEN) * light) >>> 8) & GREEN)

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
const DOUBT_SCALE = range(DOUBTFUL).map((confidence) => pack(mix(MARKED, UNSURE, (confidence / DOUBTFUL) ** 3)))
const PEOPLE_SCALE = range(256).map((id) => (id ? PERSON_COLOURS[(id - 1) % PERSON_COLOURS.length] : ROOM))

const css = (colour: Rgb): string => `rgb(${colour.join(' ')})`

/** CSS colours, for legends. */
export const LEGEND_COLOURS = { unsure: css(UNSURE), sure: css(SURE) }
export const personColour = (id: number): string => css(PEOPLE_SCALE[id])
