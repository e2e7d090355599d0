import { SegmentedControl, Stack, Text } from '@mantine/core'
import { Sparkles } from 'lucide-react'
import type { TrainedModel } from '../../shared/api/train'
import { useEvent } from '../app/connection'
import { useQuery } from '../app/use-query'
import { WatchButton } from '../live/watch-button'
import { SessionList } from '../project/session-list'
import { useProject } from '../project/store'
import { LearnedSpace } from '../study/learned-space'
import { StudyPanel } from '../study/panel'
import { EmptyState } from '../ui/empty-state'
import { useJob } from '../ui/job-progress'
import { ListRow } from '../ui/list-row'
import { Problem } from '../ui/notices'
import { ScreenLayout, Section } from '../ui/screen-layout'
import { percent } from '../ui/words'
import { choose, follow, showScores, train, useChoices, useTicks } from './choices'
import { ImportModelButton, ModelMenu } from './model-menu'
import { ModelTable } from './model-table'
import { Scores } from './scores'
import { TrainingPanel } from './training-panel'

const TABS = [
  { value: 'scores', label: 'Scores' },
  { value: 'models', label: 'Models side by side' },
  { value: 'space', label: 'Learned space' },
  { value: 'compare', label: 'Compare schemes' },
] as const

export default function TrainScreen() {
  const project = useProject()
  const ticks = useTicks()
  const { tab, shown } = useChoices()
  const { data, error, reload } = useQuery(() => train.models(), [JSON.stringify(project.models)])
  useEvent(train, 'trained', reload)
  const { models = [], problems = [] } = data ?? {}
  const model = models.find(({ name }) => name === shown) ?? models.at(0)

  function middle() {
    if (tab === 'compare') return <StudyPanel kind="segmentation" sessions={ticks.names} />
    if (!model) return data && <NoModel />
    if (tab === 'models') return <ModelTable models={models} />
    if (tab === 'space') return <LearnedSpace key={model.name} model={model.name} sessions={ticks.names} />
    return <Scores model={model} />
  }

  return (
    <ScreenLayout
      toolbar={
        <>
          <SegmentedControl
            aria-label="Show"
            data={TABS.map((each) => ({ ...each, disabled: each.value === 'space' && !!model?.savedAt }))}
            value={tab}
            onChange={(tab) => choose({ tab })}
          />
          {model && !model.savedAt && tab !== 'compare' && <WatchButton segmenter={model.name} />}
        </>
      }
      right={tab !== 'compare' && <TrainingPanel />}
      left={
        <>
          <SessionList ticks={ticks} />
          <Section title="Models" action={<ImportModelButton onImported={showScores} />}>
            {error && <Problem>{error}</Problem>}
            {data && !model && (
              <Text size="xs" c="dimmed">
                None yet. Until there is one, Limn uses its starter model.
              </Text>
            )}
            <Stack gap={2} mx={-6}>
              {models.map((each) => (
                <ListRow
                  key={each.name}
                  name={each.name}
                  detail={describe(each)}
                  chosen={each === model}
                  onChoose={() => (tab === 'space' ? choose({ shown: each.name }) : showScores(each.name))}
                >
                  {!each.savedAt && <ModelMenu name={each.name} onRenamed={follow} />}
                </ListRow>
              ))}
              {problems.map(({ name, problem }) => (
                <ListRow key={name} name={name} problem={problem}>
                  <ModelMenu name={name} />
                </ListRow>
              ))}
            </Stack>
          </Section>
        </>
      }
    >
      {middle()}
    </ScreenLayout>
  )
}

function describe({ record: { scores } }: TrainedModel): string {
  if (!scores || scores.on === 'training') return 'No held-out score'
  return `${percent(scores.accuracy)} right · ${Math.round(100 * scores.modelMadeShare)}% model-labelled`
}

function NoModel() {
  const running = useJob('train')
  return (
    <EmptyState icon={Sparkles} title={running ? 'Training your first model' : 'No model yet'}>
      {running
        ? 'Its scores will show here. You can go on labelling meanwhile.'
        : 'Tick the sessions to learn from, then press Train. Limn scores the model on frames that it has not seen.'}
    </EmptyState>
  )
}
