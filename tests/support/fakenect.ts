import { existsSync, linkSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

export const hasFakenect = existsSync('/usr/bin/fakenect')

const TICKS_PER_FRAME = 2_000_000
const NO_READING = 2047

/** What a Kinect v1 would send for this depth. */
export const disparityOf = (depthMm: Uint16Array) =>
  depthMm.map((depth) => (depth ? Math.round(1089.41 - 345489 / depth) : NO_READING))

/** A recording for fakenect that goes round `images` at 30 frames a second. `lost` frames are left out. */
export function writeFakenect(
  folder: string,
  images: Uint16Array[],
  { frames = images.length, firstTick = 0, lost = [] } = {},
) {
  mkdirSync(folder, { recursive: true })
  const names = Array.from({ length: frames }, (_, frame) => {
    const ticks = (firstTick + frame * TICKS_PER_FRAME) >>> 0
    return `d-${(1 + frame / 30).toFixed(6)}-${ticks}.pgm`
  })
  names.forEach((name, frame) => {
    if (frame >= images.length) linkSync(join(folder, names[frame % images.length]), join(folder, name))
    else
      writeFileSync(
        join(folder, name),
        Buffer.concat([Buffer.from('P5 640 480 65535\n'), Buffer.copyBytesFrom(images[frame])]),
      )
  })
  writeFileSync(join(folder, 'INDEX.txt'), `${names.filter((_, frame) => !lost.includes(frame)).join('\n')}\n`)
  return folder
}
