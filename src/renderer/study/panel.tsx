import { Button, Group } from '@mantine/core'
import { ChartLine, FileDown, Play } from 'lucide-react'
import { studyJob } from '../../shared/api/study'
import type { StudyKind } from '../../shared/study/study'
import { useEvent } from '../app/connection'
import { useQuery } from '../app/use-query'
import { download } from '../ui/download'
import { EmptyState } from '../ui/empty-state'
import { JobProgress, useJob } from '../ui/job-progress'
import { OFFERS, studies, studySettings, useStudyChoices } from './choices'
import { PlanBar } from './plan-bar'
import { Results } from './results'
import classes from './study.module.css'

/** Plans, runs and shows a study of these sessions. It fills its parent. */
export function StudyPanel({ kind, sessions }: { kind: StudyKind; sessions: string[] }) {
  const choices = useStudyChoices((all) => all[kind])
  const running = useJob(studyJob(kind))
  const { data: latest, reload } = useQuery(() => studies.latest(kind), [kind])
  useEvent(studies, 'changed', (changed) => changed === kind && reload())

  const subjects = choices.split === 'held-out' && choices.subjects.length ? choices.subjects : undefined
  const { settings } = studySettings(kind, choices)
  const start = () => studies.start({ kind, sessions, plan: { ...choices, subjects, settings } })
  const save = async () => download(`${kind}-study.html`, await studies.report(kind))

  return (
    <div className={classes.panel}>
      <Group className={classes.bar} gap="xs" justify="space-between">
        {running ? (
          <JobProgress kind={studyJob(kind)} />
        ) : (
          <>
            <PlanBar kind={kind} />
            <Group gap="xs">
              {latest && (
                <Button variant="default" leftSection={<FileDown size={14} />} onClick={save}>
                  Save report
                </Button>
              )}
              <Button
                leftSection={<Play size={14} />}
                disabled={!sessions.length || !choices.schemes.length}
                onClick={start}
              >
                Run study
              </Button>
            </Group>
          </>
        )}
      </Group>
      {latest ? (
        <Results {...latest} />
      ) : (
        <EmptyState
          icon={ChartLine}
          title={running ? 'The first results are on their way' : 'Which scheme is best on your data?'}
        >
          {OFFERS[kind].about}, and scores them on frames that they have not seen. Results show as they arrive, and save
          as one report with plots fit for a paper.
        </EmptyState>
      )}
    </div>
  )
}
