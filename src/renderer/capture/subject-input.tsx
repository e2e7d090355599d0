import { Autocomplete } from '@mantine/core'
import { memo } from 'react'
import { useProject } from '../project/store'
import { useCapture, useSubject } from './store'

export const SubjectInput = memo(function SubjectInput({ disabled }: { disabled?: boolean }) {
  const { sessions } = useProject()
  const known = new Set(sessions.flatMap(({ subject }) => subject || []))
  const played = useCapture((view) => view?.source?.kind === 'replay' && view.source.session)
  const typed = useSubject()
  return (
    <Autocomplete
      label="Subject"
      placeholder="One name for each person"
      data={[...known]}
      maxLength={200}
      disabled={disabled || Boolean(played)}
      value={played ? (sessions.find(({ name }) => name === played)?.subject ?? '') : typed}
      onChange={(subject) => useSubject.setState(subject, true)}
    />
  )
})
