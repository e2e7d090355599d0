import { Checkbox, Menu, Text } from '@mantine/core'
import { MAIN_SCHEMES, SCHEME_FACTS, STUDY_SCHEMES, settingsFor } from '../../shared/segment/scheme-names'
import { heedsSetting } from '../../shared/segment/scheme-settings'
import { settingsSchema } from '../../shared/segment/settings'
import { useQuery } from '../app/use-query'
import { useProject } from '../project/store'
import { AdvancedSettings } from '../ui/advanced-settings'
import { MoreMenu } from '../ui/more-menu'
import { Problem } from '../ui/notices'
import { pickPaths } from '../ui/pick-path'
import { Section } from '../ui/screen-layout'
import { counted, listed } from '../ui/words'
import { choose, train, useChoices, useTicks } from './choices'
import { heededSettings } from './heeded-settings'
import { SchemePicker } from './scheme-picker'
import shortcuts from './shortcuts'
import { TrainButton } from './train-button'

export function TrainingPanel() {
  const project = useProject()
  const sessions = useTicks().names
  const { scheme, settings: changed, seed, includeProposed } = useChoices()
  const { schema, settings, withOthers } = heededSettings(settingsSchema, changed, (name) => heedsSetting(scheme, name))
  const { data: counts, error } = useQuery(() => train.countFrames(sessions), [project, sessions.join('/')])
  const { accepted = 0, proposed = 0, locked = 0 } = counts ?? {}
  const usable = accepted + (includeProposed ? proposed : 0)

  async function start() {
    const [saveAt] = project.readOnly
      ? await pickPaths({ kind: 'save', title: 'Save the model', name: `${scheme}.limn`, extensions: ['limn'] })
      : []
    if (saveAt || !project.readOnly) await train.start({ sessions, scheme, settings, seed, includeProposed, saveAt })
  }

  const leftOut = [
    !includeProposed && proposed > 0 && counted(proposed, 'proposed frame'),
    locked > 0 && `${counted(locked, 'frame')} of the locked test set`,
  ].filter((words) => words !== false)

  function whatIsMissing(): string {
    if (!project.sessions.length) return 'Record or import a session first.'
    if (!sessions.length) return 'Tick a session to train on.'
    return locked ? 'Accept a few frames outside the test set first.' : 'Accept a few frames on the Label screen first.'
  }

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
            {whatIsMissing()}
          </Text>
        )}
      </Section>
      <Section title="Scheme" action={<Baselines />}>
        <SchemePicker
          names={[...new Set([...MAIN_SCHEMES, scheme])]}
          describe={(name) => SCHEME_FACTS[name].summary}
          value={scheme}
          onChange={(scheme) => choose({ scheme })}
        />
        <TrainButton job="train" shortcuts={shortcuts} disabled={!usable} onTrain={start} />
      </Section>
      <AdvancedSettings
        schema={schema}
        defaults={settingsFor(scheme)}
        settings={settings}
        seed={seed}
        onChange={(change) => choose({ ...change, settings: withOthers(change.settings ?? settings) })}
      />
    </>
  )
}

function Baselines() {
  return (
    <MoreMenu name="the scheme">
      <Menu.Label>Train one of the study’s baselines</Menu.Label>
      {STUDY_SCHEMES.map((scheme) => (
        <Menu.Item key={scheme} onClick={() => choose({ scheme })}>
          {SCHEME_FACTS[scheme].label}
        </Menu.Item>
      ))}
    </MoreMenu>
  )
}
