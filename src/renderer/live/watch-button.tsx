import { Button } from '@mantine/core'
import { Radio } from 'lucide-react'
import { goTo } from '../app/navigation'
import { chooseLiveModel } from './choices'

/** Goes to Live, with this segmenter if one is named. */
export function WatchButton({ segmenter }: { segmenter?: string }) {
  function watch() {
    if (segmenter) chooseLiveModel(segmenter)
    goTo('live')
  }
  return (
    <Button variant="default" ml="auto" leftSection={<Radio size={14} />} onClick={watch}>
      Watch it live
    </Button>
  )
}
