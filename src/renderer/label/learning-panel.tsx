import { Checkbox, Text, Tooltip } from '@mantine/core'
import { mean } from '../../shared/numbers'
import { useProject } from '../project/store'
import { Problem } from '../ui/notices'
import { Section } from '../ui/screen-layout'
import { counted, percent } from '../ui/words'
import classes from './label.module.css'
import { setSettings, useSettings } from './settings'
import { useEfforts, useLearning } from './workbench'

const PLOTTED_FRAMES = 40
const LATEST_FRAMES = 5
const [WIDTH, HEIGHT] = [200, 40]

export function LearningPanel() {
  const { readOnly } = useProject()
  const { frames, updating, problem } = useLearning()
  const proposes = useSettings(({ proposes }) => proposes)
  const efforts = useEfforts().slice(-PLOTTED_FRAMES)
  if (readOnly) return null
  const status = (
    <Text size="xs" c="dimmed" role="status" aria-label="Learning">
      {updating ? 'updating…' : frames ? `from ${counted(frames, 'frame')}` : 'starter model'}
    </Text>
  )
  return (
    <Section title="Learning" action={status}>
      {efforts.length ? (
        <CorrectionPlot shares={efforts.map(({ corrected }) => 100 * corrected)} />
      ) : (
        <Text size="xs" c="dimmed">
          Each frame that you accept improves the next proposals.
        </Text>
      )}
      <Checkbox
        label="Propose for the next frame"
        checked={proposes}
        onChange={() => setSettings({ proposes: !proposes })}
      />
      {problem && <Problem>{problem}</Problem>}
    </Section>
  )
}

/** A bar for each accepted frame: the percentage of its points that had to be corrected. */
function CorrectionPlot({ shares }: { shares: number[] }) {
  const top = Math.max(5, Math.ceil(Math.max(...shares) / 5) * 5)
  const step = WIDTH / Math.max(shares.length, PLOTTED_FRAMES / 2)
  const latest = shares.slice(-LATEST_FRAMES)
  return (
    <Tooltip label="How much of each frame you corrected. When it stays low, more labels add little." multiline w={220}>
      <div>
        <Text size="xs" c="dimmed" mb={4}>
          <Text span inherit c="dark.0" fw={600}>
            {percent(mean(latest))}
          </Text>{' '}
          corrected in the last {latest.length > 1 ? latest.length : 'frame'}
        </Text>
        <svg
          className={classes.plot}
          viewBox={`0 0 ${WIDTH + 28} ${HEIGHT + 4}`}
          role="img"
          aria-label="Share corrected in each accepted frame"
        >
          <path d={`M0 4H${WIDTH}M0 ${HEIGHT + 3.5}H${WIDTH}`} />
          <text x={WIDTH + 4} y={8}>
            {top}%
          </text>
          {shares.map((share, index) => {
            const height = Math.max(1.5, (HEIGHT * share) / top)
            return (
              <rect key={index} x={index * step} y={HEIGHT + 4 - height} width={step * 0.75} height={height} rx={1} />
            )
          })}
        </svg>
      </div>
    </Tooltip>
  )
}
