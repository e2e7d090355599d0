import { Autocomplete } from '@mantine/core'
import { useProject } from '../project/store'
import { useSubject } from './store'

export function SubjectInput({ disabled }: { disabled?: boolean }) {
  const known = new Set(useProject().sessions.flatMap(({ subject }) => subject || []))
  return (
    <Autocomplete
      label="Subject"
      description="Use one name for all of a person’s sessions."
      placeholder="Who is in view"
      data={[...known]}
      maxLength={200}
      disabled={disabled}
      value={useSubject()}
      onChange={(subject) => useSubject.setState(subject, true)}
    />
  )
}
