import { Button, Checkbox, Radio, Stack, Text, Tooltip } from '@mantine/core'
import { Sparkles } from 'lucide-react'
import type { TaggedPosture } from '../../shared/api/postures'
import {
  POSTURE_SCHEME_NAMES,
  POSTURE_SCHEMES,
  type PostureScheme,
  postureSettings,
  postureSettingsSchema,
} from '../../shared/posture/settings'
import { useShortcuts } from '../app/shortcut-table'
import { useProject } from '../project/store'
import { AdvancedSettings } from '../ui/advanced-settings'
import { JobProgress, useJob } from '../ui/job-progress'
import { ShortcutHint } from '../ui/keys'
import { Section } from '../ui/screen-layout'
import shortcuts from './shortcuts'
import { choose, postures, useChoices } from './store'

export function TrainingPanel({ list }: { list: TaggedPosture[] }) {
  const { readOnly } = useProject()
  const { scheme, settings, seed, fromDepth } = useChoices()
  const running = useJob('postures')
  const tooFew = list.filter(({ frames }) => frames).length < 2
  const obstacle = readOnly ? `No model can be saved, as ${readOnly}.` : tooFew && 'Tag or record two postures first.'
  const start = () => postures.train({ scheme, settings, seed, fromDepth })
  useShortcuts(shortcuts, { train: obstacle || running ? undefined : start })

  return (
    <>
      <Section title="Training">
        <Radio.Group aria-label="Scheme" value={scheme} onChange={(name) => choose({ scheme: name as PostureScheme })}>
          <Stack gap={8}>
            {POSTURE_SCHEME_NAMES.map((name) => (
              <Radio key={name} value={name} label={name} description={POSTURE_SCHEMES[name].about} />
            ))}
          </Stack>
        </Radio.Group>
        <Checkbox
          label="Joints from depth alone"
          description="For use on a sensor with no skeleton"
          checked={fromDepth}
          onChange={({ target }) => choose({ fromDepth: target.checked })}
        />
        {running ? (
          <JobProgress kind="postures" />
        ) : (
          <Tooltip label={<ShortcutHint {...shortcuts.train} />}>
            <Button size="sm" leftSection={<Sparkles size={15} />} disabled={Boolean(obstacle)} onClick={start}>
              Train
            </Button>
          </Tooltip>
        )}
        {obstacle && (
          <Text size="xs" c="dimmed">
            {obstacle}
          </Text>
        )}
      </Section>
      <AdvancedSettings
        schema={postureSettingsSchema}
        defaults={postureSettings(scheme)}
        settings={settings}
        seed={seed}
        onChange={choose}
      />
    </>
  )
}
