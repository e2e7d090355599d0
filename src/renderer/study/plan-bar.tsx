import {
  Button,
  Checkbox,
  Group,
  MultiSelect,
  NativeSelect,
  NumberInput,
  Popover,
  ScrollArea,
  Stack,
} from '@mantine/core'
import { ChevronDown } from 'lucide-react'
import type { ReactNode } from 'react'
import { range } from '../../shared/numbers'
import { MOST_REPEATS, SPLIT_NAMES, SPLITS, type SplitName } from '../../shared/study/plan'
import { MOST_K } from '../../shared/study/segmentation-plan'
import type { StudyKind } from '../../shared/study/study'
import { useProject } from '../project/store'
import { SettingsFields, type SettingValues } from '../ui/settings-fields'
import { chooseFor, OFFERS, type StudyChoices, studySettings, useStudyChoices } from './choices'

/** What the next study will be. */
export function PlanBar({ kind }: { kind: StudyKind }) {
  const chosen = useStudyChoices((all) => all[kind])
  const { split, subjects, repeats, seed, schemes, ks } = chosen
  const { schema, settings, withOthers } = studySettings(kind, chosen)
  const changes = Object.keys(settings).length
  const choose = (choices: Partial<StudyChoices>) => chooseFor(kind, choices)
  const { labels } = OFFERS[kind]
  const all = Object.keys(labels)
  const people = [...new Set(useProject().sessions.flatMap(({ subject }) => subject || []))]
  const inDropdown = { withinPortal: false }

  return (
    <Group gap="xs" wrap="nowrap">
      <NativeSelect
        aria-label="Split"
        data={SPLIT_NAMES.map((value) => ({ value, label: SPLITS[value] }))}
        value={split}
        onChange={({ target }) => choose({ split: target.value as SplitName })}
      />
      <Dropdown label={`Schemes: ${schemes.length === all.length ? 'all' : schemes.length}`}>
        <Checkbox
          label="All"
          checked={schemes.length === all.length}
          indeterminate={schemes.length % all.length > 0}
          onChange={({ target }) => choose({ schemes: target.checked ? all : [] })}
        />
        <Checkbox.Group aria-label="Schemes" value={schemes} onChange={(schemes) => choose({ schemes })}>
          <Stack gap={8}>
            {all.map((scheme) => (
              <Checkbox key={scheme} value={scheme} label={labels[scheme]} />
            ))}
          </Stack>
        </Checkbox.Group>
      </Dropdown>
      <Dropdown label={changes ? `Advanced: ${changes} changed` : 'Advanced'}>
        {split === 'held-out' && (
          <MultiSelect
            size="xs"
            label="people held out"
            placeholder={subjects.length ? undefined : 'the last 30% by name'}
            comboboxProps={inDropdown}
            data={people}
            value={subjects}
            onChange={(subjects) => choose({ subjects })}
          />
        )}
        {kind === 'segmentation' && (
          <MultiSelect
            size="xs"
            label="values of k"
            comboboxProps={inDropdown}
            data={range(MOST_K).map((k) => String(k + 1))}
            value={ks.map(String)}
            onChange={(values) => values.length && choose({ ks: values.map(Number) })}
          />
        )}
        <Group grow gap="xs">
          <NumberInput
            label="repeats"
            allowDecimal={false}
            min={1}
            max={MOST_REPEATS}
            defaultValue={repeats}
            onChange={(value) => choose({ repeats: Number(value) || 1 })}
          />
          <NumberInput
            label="first seed"
            allowDecimal={false}
            allowNegative={false}
            defaultValue={seed}
            onChange={(value) => choose({ seed: Number(value) })}
          />
        </Group>
        <SettingsFields
          schema={schema}
          defaults={schema.parse({}) as SettingValues}
          changed={settings}
          onChange={(settings) => choose({ settings: withOthers(settings) })}
        />
      </Dropdown>
    </Group>
  )
}

function Dropdown({ label, children }: { label: string; children: ReactNode }) {
  return (
    <Popover position="bottom-start" width={290} shadow="md" trapFocus returnFocus>
      <Popover.Target>
        <Button variant="default" rightSection={<ChevronDown size={14} />}>
          {label}
        </Button>
      </Popover.Target>
      <Popover.Dropdown p={0}>
        <ScrollArea.Autosize mah="68vh" type="auto">
          <Stack gap={10} p="sm" pr="md">
            {children}
          </Stack>
        </ScrollArea.Autosize>
      </Popover.Dropdown>
    </Popover>
  )
}
