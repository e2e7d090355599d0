import { Group, NumberInput, SegmentedControl, Text } from '@mantine/core'
import { selectAll, WHOLE_SESSION } from './actions'
import { setSettings, useSettings } from './settings'

const USUAL_RANGE_FRAMES = 30

/** Which frames the buttons below it work on. */
export function Scope({ frames, frame }: { frames: number[]; frame: number }) {
  const range = useSettings(({ range }) => range)
  const [first, last] = [frames[0], frames[frames.length - 1]]
  const isWhole = range === WHOLE_SESSION
  const choose = (scope: string) => {
    if (scope === 'Session') return selectAll()
    setSettings({ range: scope === 'Range' ? [frame, Math.min(frame + USUAL_RANGE_FRAMES, last)] : undefined })
  }
  const end = (index: 0 | 1, name: string) => (
    <NumberInput
      aria-label={name}
      hideControls
      allowDecimal={false}
      min={first}
      max={last}
      value={range?.[index]}
      error={range && range[0] > range[1]}
      onChange={(value) =>
        range && value !== '' && setSettings({ range: index ? [range[0], +value] : [+value, range[1]] })
      }
    />
  )
  return (
    <>
      <SegmentedControl
        mt={4}
        aria-label="Frames to work on"
        data={['Frame', 'Range', 'Session']}
        value={range ? (isWhole ? 'Session' : 'Range') : 'Frame'}
        onChange={choose}
      />
      {range && !isWhole && (
        <Group gap={6} wrap="nowrap">
          {end(0, 'First frame of the range')}
          <Text size="xs" c="dimmed">
            to
          </Text>
          {end(1, 'Last frame of the range')}
        </Group>
      )}
    </>
  )
}
