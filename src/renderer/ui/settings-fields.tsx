import { Group, NativeSelect, NumberInput, Stack, Text } from '@mantine/core'
import { useId } from 'react'
import { z } from 'zod'

export type SettingValues = Record<string, number | string>

interface Props {
  /** An object of described numbers and enums. */
  schema: z.ZodObject
  defaults: SettingValues
  /** Only those that the user has set. */
  changed: SettingValues
  onChange(changed: SettingValues): void
}

/** "kernelWidth" as "kernel width". A symbol such as C stays as it is. */
export const settingName = (key: string): string => key.replace(/\B[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)

/** A field for every setting of a schema. An empty one shows its default. */
export function SettingsFields({ schema, defaults, changed, onChange }: Props) {
  const id = useId()
  const fields = z.toJSONSchema(schema).properties as Record<string, z.core.JSONSchema.JSONSchema>

  function set(key: string, value: number | string) {
    const { [key]: _, ...others } = changed
    onChange(value === '' ? others : { ...others, [key]: value })
  }

  return (
    <Stack gap={10}>
      {Object.entries(fields).map(([key, { description, enum: options, type, minimum, maximum }]) => (
        <div key={key}>
          <Group justify="space-between" wrap="nowrap" gap="xs">
            <Text component="label" htmlFor={id + key} size="xs" fw={500}>
              {settingName(key)}
            </Text>
            {options ? (
              <NativeSelect
                id={id + key}
                w={96}
                data={options.map(String)}
                value={changed[key] ?? defaults[key]}
                onChange={({ target: { value } }) => set(key, value === defaults[key] ? '' : value)}
              />
            ) : (
              <NumberInput
                id={id + key}
                w={96}
                hideControls
                allowDecimal={type !== 'integer'}
                min={minimum}
                max={maximum}
                placeholder={String(defaults[key])}
                defaultValue={changed[key]}
                onValueChange={({ floatValue }) => set(key, floatValue ?? '')}
              />
            )}
          </Group>
          <Text fz={11} lh={1.35} c="dimmed" mt={2}>
            {description}
          </Text>
        </div>
      ))}
    </Stack>
  )
}
