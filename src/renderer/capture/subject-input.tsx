import { Autocomplete } from '@mantine/core'
import { memo } from 'react'
import { useProject } from '../project/store'
import { useSubject } from './store'

export const SubjectInput = memo(function SubjectInput({ disabled }: { disabled?: boolean }) {
  const known = new Set(useProject().sessions.flatMap(({ subject }) => subject || []))
  return (
    <Autocomplete
      label="Subject"
      placeholder="One name for each person"
      data={[...known]}
      maxLength={200}
      disabled={disabled}
      value={useSubject()}
      onChange={(subject) => useSubject.setState(subject, true)}
    />
  )
})
