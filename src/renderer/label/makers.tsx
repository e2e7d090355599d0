import { Text } from '@mantine/core'
import { useEffect, useState } from 'react'
import { Source, type Tally, tally } from '../../shared/labels/work'
import { counted } from '../ui/words'
import { useDesk } from './workbench'

const MAKERS = [
  { words: 'by hand', sources: [Source.Person, Source.Confirmed] },
  { words: 'imported', sources: [Source.Imported] },
  { words: 'by joints', sources: [Source.Blocks] },
  { words: 'by model', sources: [Source.Model] },
  { words: 'propagated', sources: [Source.Propagation] },
  { words: 'proposed', sources: [Source.Unknown] },
]

/** Rounding never makes it all or nothing. */
function shareInWords(part: number, whole: number): string {
  const share = Math.round((100 * part) / whole)
  return `${share === 100 && part < whole ? '>99' : share || '<1'}%`
}

/** Who made the frame's labels. */
export function Makers() {
  const work = useDesk(({ open, trying }) => (trying ? undefined : open?.work))
  const isShown = useDesk(({ open }) => open !== undefined)
  const [counts, setCounts] = useState<Tally>()
  // Counted when a stroke ends, not at each move of it.
  useEffect(() => work && setCounts(tally(work)), [work])
  const shares = MAKERS.flatMap(({ words, sources }) => {
    const points = sources.reduce<number>((total, source) => total + (counts?.sources[source] ?? 0), 0)
    return counts && points ? `${shareInWords(points, counts.labelled)} ${words}` : []
  })
  const words = counts?.labelled
    ? `${counted(counts.labelled, 'point')}: ${shares.map((share) => share.replaceAll(' ', '\u00a0')).join(', ')}`
    : 'No labels yet'
  return (
    <Text size="xs" c="dimmed" lineClamp={2} h="2.8em" lh={1.4} title={words} data-makers>
      {isShown && words}
    </Text>
  )
}
