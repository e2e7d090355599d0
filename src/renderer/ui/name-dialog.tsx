import { Autocomplete, Button, Group, Modal } from '@mantine/core'
import { type FormEvent, useState } from 'react'
import { messageOf } from '../../shared/errors'

interface Props {
  title: string
  label: string
  initial: string
  suggestions?: string[]
  /** A failure shows under the field, and the dialog stays. */
  onSave(name: string): Promise<unknown>
  onClose(): void
}

export function NameDialog({ title, label, initial, suggestions, onSave, onClose }: Props) {
  const [name, setName] = useState(initial)
  const [fault, setFault] = useState<string>()
  function submit(event: FormEvent) {
    event.preventDefault()
    onSave(name).then(onClose, (error) => setFault(messageOf(error)))
  }
  return (
    <Modal opened onClose={onClose} title={title} size="sm">
      <form onSubmit={submit}>
        <Autocomplete
          data-autofocus
          label={label}
          value={name}
          data={suggestions}
          error={fault}
          maxLength={200}
          openOnFocus={false}
          onChange={setName}
          onFocus={(event) => event.target.select()}
        />
        <Group justify="flex-end" gap="xs" mt="md">
          <Button variant="default" onClick={onClose}>
            Cancel
          </Button>
          <Button type="submit" disabled={!name.trim()}>
            Save
          </Button>
        </Group>
      </form>
    </Modal>
  )
}
