import { Text } from '@mantine/core'
import { memo } from 'react'
import type { PostureTag } from '../../shared/formats/posture-tags'
import { FrameTrack } from '../ui/frame-track'
import classes from './postures.module.css'
import { isPosture, type ListedPosture } from './store'

/** Places in the session's list of frames. `at` is the frame shown. */
export interface Selection {
  anchor: number
  at: number
}

interface Props {
  frames: number[]
  tags: PostureTag[]
  list: ListedPosture[]
  selection: Selection
  onSelect(place: number, extend: boolean): void
}

/** A shorter run has no room for a name. */
const LEAST_NAMED_SHARE = 0.03

/** Stretches of frames that have one posture. */
function runsOf(frames: number[], tags: PostureTag[]) {
  const postureAt = new Map(tags.map(({ frame, posture }) => [frame, posture]))
  const runs: { posture: string; start: number; length: number }[] = []
  frames.forEach((frame, place) => {
    const [posture, last] = [postureAt.get(frame), runs.at(-1)]
    if (last && last.posture === posture && last.start + last.length === place) last.length++
    else if (posture) runs.push({ posture, start: place, length: 1 })
  })
  return runs
}

const span = (frames: number[], start: number, length: number) => ({
  left: `${(100 * start) / frames.length}%`,
  width: `${(100 * length) / frames.length}%`,
})

/** A long session has thousands, which scrubbing leaves as they are. */
const Runs = memo(({ frames, tags, list }: Pick<Props, 'frames' | 'tags' | 'list'>) =>
  runsOf(frames, tags).map(({ posture, start, length }) => (
    <div
      key={start}
      className={classes.run}
      style={{ ...span(frames, start, length), background: list.find(({ name }) => isPosture(posture)(name))?.colour }}
    >
      {length > LEAST_NAMED_SHARE * frames.length && posture}
    </div>
  )),
)

export function TagTimeline({ frames, tags, list, selection: { anchor, at }, onSelect }: Props) {
  return (
    <>
      <FrameTrack
        className={classes.track}
        frames={frames}
        index={at}
        onScrub={(place, { shiftKey, type }) => onSelect(place, shiftKey || type === 'pointermove')}
      >
        <Runs {...{ frames, tags, list }} />
        <div className={classes.selection} style={span(frames, Math.min(anchor, at), Math.abs(at - anchor) + 1)} />
      </FrameTrack>
      <Text fz={11} c="dimmed" mt={6}>
        Click a frame, or drag over the frames in which the posture is held.
      </Text>
    </>
  )
}
