// A frame's labels, with who made each one. Work is never changed in place.
import { z } from 'zod'
import { Part } from '../body/parts'
import { EXTRA_JOINT_NAMES, JOINT_NAMES } from '../body/skeleton'

/** Who made a point's label. These numbers are stored. */
export const Source = {
  /** Nobody yet, or a program that did not say which. */
  Unknown: 0,
  /** A person, changing what was there. That includes erasing it. */
  Person: 1,
  /** A person, painting over a proposal that was right. */
  Confirmed: 2,
  /** Accepted labels that came from outside Limn. */
  Imported: 3,
  Blocks: 4,
  Model: 5,
  Propagation: 6,
} as const

export type Source = (typeof Source)[keyof typeof Source]

/** No automatic step may change such a point. */
export const isPersons = (source: number): boolean => source >= Source.Person && source <= Source.Imported

/** A skeleton as a person has corrected or placed it. */
export const figureSchema = z.object({
  id: z.string().max(200),
  joints: z.partialRecord(
    z.enum([...JOINT_NAMES, ...EXTRA_JOINT_NAMES]),
    z.tuple([z.number(), z.number(), z.number()]).readonly(),
  ),
  /** By part id, a factor on the thickness of that part's blocks. */
  thickness: z.record(z.string().regex(/^\d+$/), z.number().positive()).optional(),
})

export type Figure = z.infer<typeof figureSchema>

export interface Work {
  labels: Uint8Array
  sources: Uint8Array
  /** They take the place of the sensor's skeletons in this frame. */
  figures?: Figure[]
}

export const FRAME_STATES = ['empty', 'proposed', 'accepted', 'skipped'] as const
export type FrameState = (typeof FRAME_STATES)[number]

/** Still to be accepted or skipped. */
export const isOpen = (state: FrameState = 'empty'): boolean => state === 'empty' || state === 'proposed'

export const blankWork = (pixels: number): Work => ({ labels: new Uint8Array(pixels), sources: new Uint8Array(pixels) })

/** What an automatic step would like a frame's labels to be. */
export interface Proposal {
  labels: Uint8Array
  /** Of all points, or of each. */
  sources: Source | Uint8Array
}

/** The only way that an automatic step changes labels: everywhere but at a person's points. */
export function withProposal(work: Work, proposal: Proposal): Work {
  const [labels, sources] = [work.labels.slice(), work.sources.slice()]
  for (let pixel = 0; pixel < labels.length; pixel++) {
    if (isPersons(sources[pixel])) continue
    labels[pixel] = proposal.labels[pixel]
    if (labels[pixel] === Part.None) sources[pixel] = Source.Unknown
    else sources[pixel] = typeof proposal.sources === 'number' ? proposal.sources : proposal.sources[pixel]
  }
  return { ...work, labels, sources }
}

export interface Tally {
  /** Labelled points by source. */
  sources: number[]
  labelled: number
  /** The share of the frame's points that a person had to change, from 0 to 1. */
  corrected: number
}

export function tally({ labels, sources }: Work): Tally {
  const bySource = Object.values(Source).map(() => 0)
  let [labelled, erased] = [0, 0]
  for (let pixel = 0; pixel < labels.length; pixel++) {
    if (labels[pixel] !== Part.None) {
      labelled++
      bySource[sources[pixel]]++
    } else if (sources[pixel] === Source.Person) erased++
  }
  const corrected = (bySource[Source.Person] + erased) / (labelled + erased || 1)
  return { sources: bySource, labelled, corrected }
}
