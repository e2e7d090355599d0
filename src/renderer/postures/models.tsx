import { Stack, Text } from '@mantine/core'
import { PersonStanding, TriangleAlert } from 'lucide-react'
import type { ComponentType } from 'react'
import type { PostureModel } from '../../shared/posture/model'
import { ImportModelButton, ModelMenu } from '../train/model-menu'
import { EmptyState } from '../ui/empty-state'
import { ListRow } from '../ui/list-row'
import { Section } from '../ui/screen-layout'
import { choose, usePostureModel, usePostureModelNames } from './store'

export function ModelList() {
  const { names, name: chosen } = usePostureModelNames()
  const use = (model: string) => choose({ model })
  return (
    <Section title="Posture models" action={<ImportModelButton onImported={use} />}>
      {!names.length && (
        <Text size="xs" c="dimmed">
          None yet.
        </Text>
      )}
      <Stack gap={2} mx={-6}>
        {names.map((name) => (
          <ListRow
            key={name}
            name={name}
            detail={name === chosen ? 'Used on Live' : 'Click to use'}
            chosen={name === chosen}
            onChoose={() => use(name)}
          >
            <ModelMenu name={name} onRenamed={name === chosen ? use : undefined} />
          </ListRow>
        ))}
      </Stack>
    </Section>
  )
}

export interface ModelProps {
  name: string
  model: PostureModel
}

/** Shows `View` for the chosen model, or why there is none to show. */
export function ModelStage({ View }: { View: ComponentType<ModelProps> }) {
  const { name, model, error } = usePostureModel()
  if (!name) {
    return (
      <EmptyState icon={PersonStanding} title="No posture model yet">
        Tag or record at least two postures, then press Train.
      </EmptyState>
    )
  }
  if (error) {
    return (
      <EmptyState icon={TriangleAlert} title="This model cannot be read">
        {error}
      </EmptyState>
    )
  }
  return model && <View name={name} model={model} />
}
