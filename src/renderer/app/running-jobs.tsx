import { Button, Popover, RingProgress, Stack } from '@mantine/core'
import { JobProgress, useJobs } from '../ui/job-progress'

/** Keeps long jobs in sight from every screen. */
export function RunningJobs() {
  const jobs = useJobs()
  if (!jobs.length) return null
  const ring = <RingProgress size={22} thickness={3} sections={[{ value: 100 * jobs[0].done, color: 'indigo.4' }]} />
  return (
    <Popover width={320} position="bottom-end" shadow="md">
      <Popover.Target>
        <Button variant="subtle" color="gray" fw={500} leftSection={ring}>
          {jobs.length > 1 ? `${jobs.length} jobs` : `${jobs[0].title} · ${Math.floor(jobs[0].done * 100)}%`}
        </Button>
      </Popover.Target>
      <Popover.Dropdown>
        <Stack>
          {jobs.map(({ kind }) => (
            <JobProgress key={kind} kind={kind} />
          ))}
        </Stack>
      </Popover.Dropdown>
    </Popover>
  )
}
