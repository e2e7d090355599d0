import { Button, NumberInput } from '@mantine/core'
import { useDisclosure } from '@mantine/hooks'
import { ChevronDown, ChevronUp } from 'lucide-react'
import { useState } from 'react'
import type { z } from 'zod'
import { Section } from './screen-layout'
import { SettingsFields, type SettingValues } from './settings-fields'
import { ToolButton } from './tool-button'
import { counted } from './words'

interface Props {
  schema: z.ZodObject
  defaults: SettingValues
  /** Only those that the user has set. */
  settings: SettingValues
  seed: number
  onChange(change: { settings?: SettingValues; seed?: number }): void
}

/** A method's settings and its seed, folded away. */
export function AdvancedSettings({ schema, defaults, settings, seed, onChange }: Props) {
  const [opened, { toggle }] = useDisclosure()
  const [resets, setResets] = useState(0)
  const changes = Object.keys(settings).length
  const reset = () => {
    onChange({ settings: {} })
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
          <SettingsFields
            key={resets}
            schema={schema}
            defaults={defaults}
            changed={settings}
            onChange={(changed) => onChange({ settings: changed })}
          />
          <NumberInput
            label="seed"
            description="the same seed gives the same model"
            allowDecimal={false}
            allowNegative={false}
            value={seed}
            onChange={(value) => onChange({ seed: Number(value) })}
          />
        </>
      )}
    </Section>
  )
}
