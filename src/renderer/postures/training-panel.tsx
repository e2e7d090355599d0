import { Checkbox, Text } from '@mantine/core'
import type { TaggedPosture } from '../../shared/api/postures'
import {
  POSTURE_SCHEME_NAMES,
  POSTURE_SCHEMES,
  postureSettings,
  postureSettingsSchema,
} from '../../shared/posture/settings'
import { useProject } from '../project/store'
import { heededSettings } from '../train/heeded-settings'
import { SchemePicker } from '../train/scheme-picker'
import { TrainButton } from '../train/train-button'
import { AdvancedSettings } from '../ui/advanced-settings'
import { Section } from '../ui/screen-layout'
import shortcuts from './shortcuts'
import { choose, postures, useChoices } from './store'

export function TrainingPanel({ list }: { list: TaggedPosture[] }) {
  const { readOnly, sessions } = useProject()
  const { scheme, settings: changed, seed, fromDepth } = useChoices()
  const defaults = postureSettings(scheme)
  const isHeeded = (name: string) => !name.endsWith('Jitter') || Boolean(changed.copies ?? defaults.copies)
  const { schema, settings, withOthers } = heededSettings(postureSettingsSchema, changed, isHeeded)
  const tooFew = list.filter(({ frames }) => frames).length < 2
  const obstacle = readOnly ? `No model can be saved, as ${readOnly}.` : tooFew && 'Tag or record two postures first.'
  const start = () => postures.train({ scheme, settings, seed, fromDepth })

  return (
    <>
      <Section title="Scheme">
        <SchemePicker
          names={POSTURE_SCHEME_NAMES}
          describe={(name) => POSTURE_SCHEMES[name].about}
          value={scheme}
          onChange={(scheme) => choose({ scheme })}
        />
        <Checkbox
          label="Joints from depth alone"
          description="For a sensor with no skeleton"
          mb={6}
          checked={fromDepth}
          onChange={({ target }) => choose({ fromDepth: target.checked })}
        />
        <TrainButton job="postures" shortcuts={shortcuts} disabled={Boolean(obstacle)} onTrain={start} />
        {sessions.some(({ locked }) => locked) && (
          <Text size="xs" c="dimmed">
            Left out of training: the locked test set.
          </Text>
        )}
        {obstacle && (
          <Text size="xs" c="yellow.4">
            {obstacle}
          </Text>
        )}
      </Section>
      <AdvancedSettings
        schema={schema}
        defaults={defaults}
        settings={settings}
        seed={seed}
        onChange={(change) => choose({ ...change, settings: withOthers(change.settings ?? settings) })}
      />
    </>
  )
}
