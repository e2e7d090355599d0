import { Radio, Stack } from '@mantine/core'

interface Props<Name> {
  names: readonly Name[]
  describe(name: Name): string
  value: Name
  onChange(name: Name): void
}

export function SchemePicker<Name extends string>({ names, describe, value, onChange }: Props<Name>) {
  return (
    <Radio.Group aria-label="Scheme" mb={6} value={value} onChange={(name) => onChange(name as Name)}>
      <Stack gap={10}>
        {names.map((name) => (
          <Radio key={name} value={name} label={name} description={describe(name)} />
        ))}
      </Stack>
    </Radio.Group>
  )
}
