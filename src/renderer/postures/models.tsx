import { Stack, Text } from '@mantine/core'
import { FileDown, PersonStanding, TriangleAlert } from 'lucide-react'
import type { ComponentType } from 'react'
import type { PostureModel } from '../../shared/posture/model'
import { useProject } from '../project/store'
import { importModel, ModelMenu } from '../train/model-menu'
import { EmptyState } from '../ui/empty-state'
import { ListRow } from '../ui/list-row'
import { Section } from '../ui/screen-layout'
import { ToolButton } from '../ui/tool-button'
import { choose, usePostureModel, usePostureModelNames } from './store'

export function ModelList() {
  const { readOnly } = useProject()
  const { names, name: chosen } = usePostureModelNames()
  const importer = <ToolButton icon={FileDown} size={26} label="Import a model…" onClick={importModel} />
  return (
    <Section title="Posture models" action={!readOnly && importer}>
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
            onChoose={() => choose({ model: name })}
          >
            <ModelMenu name={name} />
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
