// A frame's work as one PNG of part ids. Who made each label, and any corrected skeletons, ride in a text chunk that
// other programs pass over. One file is replaced in one step, so the two can never be found out of step.
import { promisify } from 'node:util'
import { deflate, inflateSync } from 'node:zlib'
import { z } from 'zod'
import { type ImageSize, labelsOfPng } from '../../shared/formats/png'
import { parseVersionedJson } from '../../shared/formats/versioned'
import { figureSchema, Source, type Work } from '../../shared/labels/work'
import { decodePng } from './png-decoder'
import { encodeGreyPng } from './png-encoder'

const VERSION = 1
const KEYWORD = 'limn'

const noteSchema = z.object({
  version: z.literal(VERSION),
  /** A byte a pixel, in zlib, in base64. */
  sources: z.base64(),
  figures: z.array(figureSchema).optional(),
})

export async function encodeLabelFile({ labels, sources, figures }: Work, size: ImageSize): Promise<Uint8Array> {
  const note = { version: VERSION, sources: (await promisify(deflate)(sources)).toString('base64'), figures }
  return encodeGreyPng(labels, size, { [KEYWORD]: inAscii(JSON.stringify(note)) })
}

/** PNG text is not Unicode. */
const inAscii = (json: string): string =>
  json.replace(/[^ -~]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`)

/** In a file that another program wrote, every label is taken to come from `foreign`. */
export function decodeLabelFile(bytes: Uint8Array, size: ImageSize, foreign: Source): Work {
  const png = decodePng(bytes, size)
  const labels = labelsOfPng(png)
  if (!png.text[KEYWORD]) {
    const sources = new Uint8Array(labels.length).fill(Source.Unknown)
    for (let pixel = 0; pixel < labels.length; pixel++) if (labels[pixel]) sources[pixel] = foreign
    return { labels, sources }
  }
  const note = parseVersionedJson(Buffer.from(png.text[KEYWORD]), noteSchema, VERSION)
  const sources = new Uint8Array(inflateSync(Buffer.from(note.sources, 'base64'), { maxOutputLength: labels.length }))
  if (sources.length !== labels.length) throw new Error('its note of who made each label is damaged')
  return { labels, sources, figures: note.figures }
}
