import { Button, Loader, Popover, Stack } from '@mantine/core'
import { JobProgress, useJobs } from '../ui/job-progress'

/** Keeps long jobs in sight from every screen. */
export function RunningJobs() {
  const jobs = useJobs()
  if (!jobs.length) return null
  return (
    <Popover width={320} position="bottom-end" shadow="md">
      <Popover.Target>
        <Button variant="subtle" color="gray" fw={500} leftSection={<Loader size={12} />}>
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
