// What a person can do to a frame. The window applies an edit at once, and main applies the same one to the file.
// An edit whose answer was lost is sent again, so applying one twice must do no more than applying it once.
import { z } from 'zod'
import { PART_COUNT, Part } from '../body/parts'
import { figureSchema, isPersons, Source, type Work, withProposal } from './work'

export const pixelsSchema = z.instanceof(Uint32Array<ArrayBufferLike>)
const labelsSchema = z
  .instanceof(Uint8Array<ArrayBufferLike>)
  .refine((labels) => !labels.some((part) => part > PART_COUNT), 'unknown part id')
const figures = z.array(figureSchema).max(50)

export const editSchema = z.discriminatedUnion('kind', [
  /** Part 0 erases. With `protect`, points that have a label keep it. */
  z.object({
    kind: z.literal('paint'),
    pixels: pixelsSchema,
    part: z.int().min(0).max(PART_COUNT),
    protect: z.boolean(),
  }),
  /** Corrected skeletons, and the blocks that follow from them. */
  z.object({ kind: z.literal('blocks'), figures, labels: labelsSchema }),
  /** The parts of `pixels`, and the skeletons, once left and right are swapped. */
  z.object({ kind: z.literal('swap'), pixels: pixelsSchema, parts: labelsSchema, figures }),
])

export type Edit = z.infer<typeof editSchema>

export function applyEdit(work: Work, edit: Edit): Work {
  if (edit.kind === 'blocks') {
    return { ...withProposal(work, { labels: edit.labels, sources: Source.Blocks }), figures: edit.figures }
  }
  const labels = work.labels.slice()
  if (edit.kind === 'swap') {
    for (const [index, pixel] of edit.pixels.entries()) labels[pixel] = edit.parts[index]
    return { ...work, labels, figures: edit.figures }
  }
  const sources = work.sources.slice()
  const { pixels, part, protect } = edit
  for (let index = 0; index < pixels.length; index++) {
    const pixel = pixels[index]
    if (protect && labels[pixel] !== Part.None) continue
    if (labels[pixel] !== part) sources[pixel] = Source.Person
    else if (part !== Part.None && !isPersons(sources[pixel])) sources[pixel] = Source.Confirmed
    labels[pixel] = part
  }
  return { ...work, labels, sources }
}

/** As it is named in "Undo …". */
export function nameOf(edit: Edit): string {
  if (edit.kind === 'paint') return edit.part === Part.None ? 'erasing' : 'painting'
  return edit.kind === 'swap' ? 'swapping left and right' : 'correcting the joints'
}

export const fitsFrame = (edit: Edit, { labels }: Work): boolean =>
  edit.kind === 'blocks' ? edit.labels.length === labels.length : edit.pixels.every((pixel) => pixel < labels.length)
