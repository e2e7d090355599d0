import { Group, NumberInput, Text, Tooltip } from '@mantine/core'
import { ChevronLeft, ChevronRight, Pause, Play, SkipForward } from 'lucide-react'
import { useEffect, useMemo, useState } from 'react'
import type { Timeline as Frames } from '../../shared/api/label'
import { FRAME_STATES } from '../../shared/labels/work'
import { median } from '../../shared/numbers'
import { useShortcuts } from '../app/shortcut-table'
import { ToolButton } from '../ui/tool-button'
import { duration } from '../ui/words'
import { goToIndex, goToNextOpen, stepBy } from './actions'
import { Filmstrip } from './filmstrip'
import classes from './label.module.css'
import { play } from './playback'
import { setSettings, useSettings } from './settings'
import shortcuts from './shortcuts'
import { StateBar } from './state-bar'
import { STATE_COLOURS } from './states'
import { useDesk, useEfforts } from './workbench'

const LEAP_FRAMES = 10
/** The pace is that of the latest so many accepted frames. */
const PACE_FRAMES = 20

export function Timeline() {
  const [timeline, place] = [useDesk(({ timeline }) => timeline), useDesk(({ place }) => place)]
  const playing = useSettings(({ playing }) => playing)
  const togglePlaying = () => setSettings({ playing: !playing })
  useEffect(() => (playing ? play() : undefined), [playing])
  useShortcuts(shortcuts, {
    previous: () => stepBy(-1),
    next: () => stepBy(1),
    leapBack: () => stepBy(-LEAP_FRAMES),
    leap: () => stepBy(LEAP_FRAMES),
    first: () => goToIndex(0),
    last: () => goToIndex(Infinity),
    extendBack: () => stepBy(-1, { extend: true }),
    extend: () => stepBy(1, { extend: true }),
    nextOpen: goToNextOpen,
    play: togglePlaying,
  })
  if (!timeline || place?.session !== timeline.session) return <div className={classes.timeline} />

  const index = timeline.frames.indexOf(place.frame)
  return (
    <section className={classes.timeline} aria-label="Timeline">
      <Group gap={2} wrap="nowrap">
        <ToolButton size={26} icon={ChevronLeft} shortcut={shortcuts.previous} onClick={() => stepBy(-1)} />
        <ToolButton size={26} icon={playing ? Pause : Play} shortcut={shortcuts.play} onClick={togglePlaying} />
        <ToolButton size={26} icon={ChevronRight} shortcut={shortcuts.next} onClick={() => stepBy(1)} />
        <ToolButton size={26} icon={SkipForward} shortcut={shortcuts.nextOpen} onClick={goToNextOpen} />
        <FrameNumber frames={timeline.frames} frame={place.frame} />
        <Counts timeline={timeline} />
      </Group>
      <Filmstrip timeline={timeline} index={index} />
      <StateBar timeline={timeline} index={index} />
    </section>
  )
}

function FrameNumber({ frames, frame }: { frames: number[]; frame: number }) {
  const [typed, setTyped] = useState<number | string>()
  function go() {
    if (typeof typed === 'number') goToIndex(frames.findLastIndex((each) => each <= typed))
    setTyped(undefined)
  }
  return (
    <NumberInput
      aria-label="Go to frame"
      w={66}
      ml={6}
      classNames={{ input: classes.frameNumber }}
      hideControls
      allowDecimal={false}
      allowNegative={false}
      value={typed ?? frame}
      onChange={setTyped}
      onBlur={go}
      onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
    />
  )
}

function Counts({ timeline }: { timeline: Frames }) {
  const efforts = useEfforts()
  const counts = useMemo(() => {
    const counts = { empty: 0, proposed: 0, accepted: 0, skipped: 0 }
    for (const frame of timeline.frames) counts[timeline.states.get(frame) ?? 'empty']++
    return counts
  }, [timeline])
  return (
    <Group gap="sm" ml="auto" wrap="nowrap" fz="xs" c="dimmed" className={classes.counts}>
      {FRAME_STATES.map((state) => (
        <span key={state}>
          <span className={classes.dot} style={{ background: STATE_COLOURS[state] }} />
          {counts[state].toLocaleString('en')} {state}
        </span>
      ))}
      {efforts.length > 0 && (
        <Tooltip label={`The median of the last ${Math.min(efforts.length, PACE_FRAMES)} frames that you accepted`}>
          <Text span inherit c="dark.0">
            {duration(median(efforts.slice(-PACE_FRAMES).map(({ seconds }) => seconds)))} a frame
          </Text>
        </Tooltip>
      )}
    </Group>
  )
}
