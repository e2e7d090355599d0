import { SegmentedControl } from '@mantine/core'
import { SourcePicker } from '../capture/source-picker'
import { SessionList } from '../project/session-list'
import { useProject } from '../project/store'
import { StudyPanel } from '../study/panel'
import { ScreenLayout } from '../ui/screen-layout'
import { ModelList, ModelStage } from './models'
import { PostureListPanel } from './posture-list'
import { RecordTab } from './record-tab'
import { RuleBook } from './rule-book'
import { Scores } from './scores'
import { choose, type Tab, useChoices, usePostureList } from './store'
import { TagTab } from './tag-tab'
import { TrainingPanel } from './training-panel'

const TABS: { value: Tab; label: string }[] = [
  { value: 'tag', label: 'Tag' },
  { value: 'record', label: 'Record' },
  { value: 'scores', label: 'Scores' },
  { value: 'rules', label: 'Rules' },
  { value: 'compare', label: 'Compare schemes' },
]

export default function PosturesScreen() {
  const tab = useChoices((choices) => choices.tab)
  const postures = usePostureList()
  const sessions = useProject().sessions.flatMap(({ name, problem }) => (problem ? [] : name))
  const { left, main } = {
    tag: { left: <SessionList />, main: <TagTab {...postures} /> },
    record: { left: <SourcePicker />, main: <RecordTab posture={postures.chosen?.name} /> },
    scores: { left: <ModelList />, main: <ModelStage View={Scores} /> },
    rules: { left: <ModelList />, main: <ModelStage View={RuleBook} /> },
    compare: { left: <SessionList />, main: <StudyPanel kind="posture" sessions={sessions} /> },
  }[tab]
  return (
    <ScreenLayout
      toolbar={<SegmentedControl data={TABS} value={tab} onChange={(value) => choose({ tab: value })} />}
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
