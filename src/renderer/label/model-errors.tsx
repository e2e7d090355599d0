// A model's mistakes, marked for the Train screen.
import { Alert } from '@mantine/core'
import { useMemo } from 'react'
import { keyOf } from '../../shared/api/label'
import { useNavigation } from '../app/navigation'
import { useQuery } from '../app/use-query'
import { notifyError } from '../ui/notices'
import type { OpenFrame } from './desk'
import { label } from './workbench'

/** The labelled points that the model takes for another part. Nothing of the prediction is stored. */
export function useModelErrors({ place, work: { labels } }: OpenFrame): Uint8Array | undefined {
  const model = useNavigation(({ errorsOf }) => errorsOf)
  const key = `${model}/${keyOf(place)}`
  const { data } = useQuery(
    async () => (model ? { key, predicted: await label.predict({ ...place, model }).catch(notifyError) } : undefined),
    [key],
  )
  const predicted = data?.key === key ? data.predicted : undefined
  return useMemo(
    () => (predicted ? labels.map((part, pixel) => Number(part > 0 && part !== predicted[pixel])) : undefined),
    [labels, predicted],
  )
}

export function ErrorsNotice() {
  const model = useNavigation(({ errorsOf }) => errorsOf)
  const stop = () => useNavigation.setState({ errorsOf: undefined, frame: undefined })
  return (
    model && (
      <Alert
        color="dark.6"
        flex="none"
        radius={0}
        variant="filled"
        py={6}
        withCloseButton
        closeButtonLabel="Stop marking errors"
        onClose={stop}
      >
        Red points are where “{model}” disagrees with the labels.
      </Alert>
    )
  )
}
