import { Button, Group, Progress, Stack, Text } from '@mantine/core'
import { create } from 'zustand'
import { jobsApi, type RunningJob } from '../../shared/api/jobs'
import { bridge, connect, onReconnect } from '../app/connection'
import { notifyError } from './notices'
import { duration } from './words'

const jobs = connect(jobsApi)

export const useJobs = create<RunningJob[]>(() => [])

const show = (running: RunningJob[]) => useJobs.setState(running, true)
jobs.on('changed', show)
jobs.on('failed', notifyError)
jobs.list().then(show)
onReconnect(() => jobs.list().then(show))

// Closing the desktop's window stops its jobs, whereas a browser's go on.
addEventListener('beforeunload', (event) => bridge && useJobs.getState().length > 0 && event.preventDefault())

export const useJob = (kind: string): RunningJob | undefined => useJobs((all) => all.find((job) => job.kind === kind))

/** Shows nothing unless a job of this kind is under way. */
export function JobProgress({ kind }: { kind: string }) {
  const job = useJob(kind)
  if (!job) return null
  return (
    <Stack gap={6} w="100%">
      <Text size="xs" fw={500} truncate>
        {job.stage}
      </Text>
      <Progress value={job.done * 100} size="sm" aria-label={job.title} />
      <Group justify="space-between" wrap="nowrap">
        <Text size="xs" c="dimmed">
          {Math.floor(job.done * 100)}%
          {job.secondsLeft !== undefined && ` · ${duration(Math.ceil(job.secondsLeft))} left`}
        </Text>
        <Button size="compact-xs" variant="default" onClick={() => jobs.cancel(kind)}>
          Cancel
        </Button>
      </Group>
    </Stack>
  )
}
