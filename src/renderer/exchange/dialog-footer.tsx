import { Button, Group } from '@mantine/core'
import type { ReactNode } from 'react'
import { JobProgress, useJob } from '../ui/job-progress'
import { closeDialog } from './store'

interface Props {
  /** While a job of this kind is under way, its progress stands in for the buttons. */
  job: string
  disabled: boolean
  onRun(): unknown
  children: ReactNode
}

export function DialogFooter({ job, disabled, onRun, children }: Props) {
  return (
    <Group justify="flex-end" gap="xs" mt="md">
      {useJob(job) ? (
        <JobProgress kind={job} />
      ) : (
        <>
          <Button variant="default" onClick={closeDialog}>
            Cancel
          </Button>
          <Button disabled={disabled} onClick={onRun}>
            {children}
          </Button>
        </>
      )}
    </Group>
  )
}
