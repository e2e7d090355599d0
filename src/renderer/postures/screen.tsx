import { SegmentedControl } from '@mantine/core'
import { SourcePicker } from '../capture/source-picker'
import { WatchButton } from '../live/watch-button'
import { SessionList } from '../project/session-list'
import { createTicks } from '../project/ticks'
import { StudyPanel } from '../study/panel'
import { ScreenLayout } from '../ui/screen-layout'
import { ModelList, ModelStage } from './models'
import { PostureListPanel } from './posture-list'
import { RecordTab } from './record-tab'
import { RuleBook } from './rule-book'
import { Scores } from './scores'
import { choose, type Tab, useChoices, usePostureList, usePostureModelNames } from './store'
import { TagTab } from './tag-tab'
import { TrainingPanel } from './training-panel'

const TABS: { value: Tab; label: string }[] = [
  { value: 'tag', label: 'Tag' },
  { value: 'record', label: 'Record' },
  { value: 'scores', label: 'Scores' },
  { value: 'rules', label: 'Rules' },
  { value: 'compare', label: 'Compare schemes' },
]

const useTicks = createTicks()

export default function PosturesScreen() {
  const tab = useChoices((choices) => choices.tab)
  const postures = usePostureList()
  const { name: model } = usePostureModelNames()
  const ticks = useTicks()
  const { left, main } = {
    tag: { left: <SessionList counting="frames" />, main: <TagTab {...postures} /> },
    record: { left: <SourcePicker />, main: <RecordTab posture={postures.chosen?.name} /> },
    scores: { left: <ModelList />, main: <ModelStage View={Scores} /> },
    rules: { left: <ModelList />, main: <ModelStage View={RuleBook} /> },
    compare: {
      left: <SessionList counting="frames" ticks={ticks} />,
      main: <StudyPanel kind="posture" sessions={ticks.names} />,
    },
  }[tab]
  return (
    <ScreenLayout
      toolbar={
        <>
          <SegmentedControl aria-label="Show" data={TABS} value={tab} onChange={(value) => choose({ tab: value })} />
          {model && tab !== 'compare' && <WatchButton />}
        </>
      }
      left={left}
      right={
        tab !== 'compare' && (
          <>
            <PostureListPanel {...postures} />
            <TrainingPanel list={postures.list} />
          </>
        )
      }
    >
      {main}
    </ScreenLayout>
  )
}
