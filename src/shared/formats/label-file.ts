// A frame's work as one PNG of part ids. Who made each label, and any corrected skeletons, ride in a text chunk that
// other programs pass over. One file is replaced in one step, so the two can never be found out of step.
import { strFromU8, strToU8, unzlibSync, zlibSync } from 'fflate'
import { z } from 'zod'
import { figureSchema, Source, type Work } from '../labels/work'
import { decodePng, encodePng, type ImageSize, labelsOfPng } from './png'
import { parseVersionedJson } from './versioned'

const VERSION = 1
const KEYWORD = 'limn'

const noteSchema = z.object({
  version: z.literal(VERSION),
  /** A byte a pixel, in zlib, in base64. */
  sources: z.base64(),
  figures: z.array(figureSchema).optional(),
})

// PNG text and base64 both take bytes as Latin-1 characters.
const toLatin1 = (bytes: Uint8Array): string => strFromU8(bytes, true)
const fromLatin1 = (text: string): Uint8Array => strToU8(text, true)

export function encodeLabelFile({ labels, sources, figures }: Work, size: ImageSize): Uint8Array {
  const note = { version: VERSION, sources: btoa(toLatin1(zlibSync(sources, { level: 1 }))), figures }
  return encodePng(labels, size, { [KEYWORD]: toAscii(JSON.stringify(note)) })
}

const toAscii = (json: string): string =>
  json.replace(/[^ -~]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`)

/** In a file that another program wrote, every label is taken to come from `foreign`. */
export function decodeLabelFile(bytes: Uint8Array, size: ImageSize, foreign: Source): Work {
  const png = decodePng(bytes, size)
  const labels = labelsOfPng(png)
  if (!png.text[KEYWORD]) return { labels, sources: labels.map((part) => (part ? foreign : Source.Unknown)) }
  const note = parseVersionedJson(fromLatin1(png.text[KEYWORD]), noteSchema, VERSION)
  const sources = unzlibSync(fromLatin1(atob(note.sources)), { out: new Uint8Array(labels.length) })
  if (sources.length !== labels.length) throw new Error('its note of who made each label is damaged')
  return { labels, sources, figures: note.figures }
}
