import { Button, Tooltip } from '@mantine/core'
import { Sparkles } from 'lucide-react'
import { type Shortcut, useShortcuts } from '../app/shortcut-table'
import { JobProgress, useJob } from '../ui/job-progress'
import { ShortcutHint } from '../ui/keys'

interface Props {
  job: string
  shortcuts: Record<'train', Shortcut>
  disabled: boolean
  onTrain(): unknown
}

/** It gives way to its job's progress. */
export function TrainButton({ job, shortcuts, disabled, onTrain }: Props) {
  const running = useJob(job)
  useShortcuts(shortcuts, { train: disabled || running ? undefined : onTrain })
  if (running) return <JobProgress kind={job} />
  return (
    <Tooltip position="left" label={<ShortcutHint {...shortcuts.train} />}>
      <Button size="sm" leftSection={<Sparkles size={15} />} disabled={disabled} onClick={onTrain}>
        Train
      </Button>
    </Tooltip>
  )
}
