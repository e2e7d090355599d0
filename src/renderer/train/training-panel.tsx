import { Button, Checkbox, NativeSelect, NumberInput, Radio, Stack, Text, Tooltip } from '@mantine/core'
import { useDisclosure } from '@mantine/hooks'
import { ChevronDown, ChevronUp, Sparkles } from 'lucide-react'
import { useState } from 'react'
import {
  DEFAULT_SCHEME,
  MAIN_SCHEMES,
  SCHEME_FACTS,
  type SchemeName,
  STUDY_SCHEMES,
  settingsFor,
} from '../../shared/segment/scheme-names'
import { settingsSchema } from '../../shared/segment/settings'
import { useShortcuts } from '../app/shortcut-table'
import { useQuery } from '../app/use-query'
import { useProject } from '../project/store'
import { JobProgress, useJob } from '../ui/job-progress'
import { ShortcutHint } from '../ui/keys'
import { Problem } from '../ui/notices'
import { pickPaths } from '../ui/pick-path'
import { Section } from '../ui/screen-layout'
import { SettingsFields } from '../ui/settings-fields'
import { ToolButton } from '../ui/tool-button'
import { counted, listed } from '../ui/words'
import { choose, train, useChoices, useTickedSessions } from './choices'
import shortcuts from './shortcuts'

const NO_BASELINE = { value: DEFAULT_SCHEME, label: 'No' }

export function TrainingPanel() {
  const project = useProject()
  const sessions = useTickedSessions()
  const { scheme, settings, seed, includeProposed } = useChoices()
  const { data: counts, error } = useQuery(() => train.countFrames(sessions), [project, sessions.join('/')])
  const { accepted = 0, proposed = 0, locked = 0 } = counts ?? {}
  const usable = accepted + (includeProposed ? proposed : 0)
  const running = useJob('train')

  async function start() {
    const [saveAt] = project.readOnly
      ? await pickPaths({ kind: 'save', title: 'Save the model', name: `${scheme}.limn`, extensions: ['limn'] })
      : []
    if (saveAt || !project.readOnly) await train.start({ sessions, scheme, settings, seed, includeProposed, saveAt })
  }
  useShortcuts(shortcuts, { train: usable && !running ? start : undefined })

  const leftOut = [
    !includeProposed && proposed > 0 && counted(proposed, 'proposed frame'),
    locked > 0 && `${counted(locked, 'frame')} of the locked test set`,
  ].filter((words) => words !== false)

  return (
    <>
      <Section title="Frames">
        {error && <Problem>{error}</Problem>}
        <Text size="sm">{counted(accepted, 'accepted frame')}</Text>
        {proposed > 0 && (
          <Checkbox
            label={`Include ${counted(proposed, 'proposed frame')}`}
            checked={includeProposed}
            onChange={({ target }) => choose({ includeProposed: target.checked })}
          />
        )}
        {leftOut.length > 0 && (
          <Text size="xs" c="dimmed">
            Left out of training: {listed(leftOut)}.
          </Text>
        )}
        {counts && !usable && (
          <Text size="xs" c="yellow.4">
            {sessions.length ? 'Accept a few frames on the Label screen first.' : 'Tick a session to train on.'}
          </Text>
        )}
      </Section>
      <Section title="Scheme">
        <Radio.Group aria-label="Scheme" value={scheme} onChange={(name) => choose({ scheme: name as SchemeName })}>
          <Stack gap={10}>
            {[...new Set([...MAIN_SCHEMES, scheme])].map((name) => (
              <Radio key={name} value={name} label={name} description={SCHEME_FACTS[name].summary} />
            ))}
          </Stack>
        </Radio.Group>
        <Stack mt={6}>
          {running ? (
            <JobProgress kind="train" />
          ) : (
            <Tooltip position="bottom" label={<ShortcutHint {...shortcuts.train} />}>
              <Button size="sm" leftSection={<Sparkles size={15} />} disabled={!usable} onClick={start}>
                Train
              </Button>
            </Tooltip>
          )}
        </Stack>
      </Section>
      <AdvancedSettings />
    </>
  )
}

function AdvancedSettings() {
  const { scheme, settings, seed } = useChoices()
  const [opened, { toggle }] = useDisclosure()
  const [resets, setResets] = useState(0)
  const changes = Object.keys(settings).length
  const reset = () => {
    choose({ settings: {} })
    setResets(resets + 1)
  }
  const icon = opened ? ChevronUp : ChevronDown
  return (
    <Section
      title="Advanced"
      action={<ToolButton icon={icon} size={26} label="Advanced settings" aria-expanded={opened} onClick={toggle} />}
    >
      {changes > 0 && (
        <Button variant="default" onClick={reset}>
          Reset {counted(changes, 'changed setting')}
        </Button>
      )}
      {opened && (
        <>
          <NativeSelect
            label="Train a baseline instead"
            data={[NO_BASELINE, ...STUDY_SCHEMES.map((value) => ({ value, label: SCHEME_FACTS[value].label }))]}
            value={STUDY_SCHEMES.includes(scheme) ? scheme : NO_BASELINE.value}
            onChange={({ target }) => choose({ scheme: target.value as SchemeName })}
          />
          <SettingsFields
            key={resets}
            schema={settingsSchema}
            defaults={settingsFor(scheme)}
            changed={settings}
            onChange={(changed) => choose({ settings: changed })}
          />
          <NumberInput
            label="seed"
            description="the same seed gives the same model"
            allowDecimal={false}
            allowNegative={false}
            value={seed}
            onChange={(value) => choose({ seed: Number(value) })}
          />
        </>
      )}
    </Section>
  )
}
