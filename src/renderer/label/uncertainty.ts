import { keyOf } from '../../shared/api/label'
import { useQuery } from '../app/use-query'
import type { OpenFrame } from './desk'
import { label, useLearning } from './workbench'

/** The learning model's confidence in a frame. When the model changes, the old stays until the new has come. */
export function useConfidence({ place }: OpenFrame, wanted: boolean): Uint8Array | undefined {
  const version = useLearning(({ version }) => version)
  const key = keyOf(place)
  const { data } = useQuery(
    async () => (wanted ? { key, confidence: await label.confidence(place) } : undefined),
    [key, version, wanted],
  )
  return wanted && data?.key === key ? data.confidence : undefined
}
