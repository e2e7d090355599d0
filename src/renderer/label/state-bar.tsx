import { useElementSize } from '@mantine/hooks'
import { useEffect, useRef } from 'react'
import type { Timeline } from '../../shared/api/label'
import { FrameTrack } from '../ui/frame-track'
import { goToIndex } from './actions'
import classes from './label.module.css'
import { useSettings } from './settings'
import { STATE_COLOURS } from './states'

/** Where many frames share a pixel, the later state here is the one seen. */
const DRAWING_ORDER = ['skipped', 'proposed', 'accepted'] as const
const LOCK_COLOUR = '#e4e7ec'

/** The whole session, each frame in the colour of its state. Dragging scrubs, and with Shift it picks a range. */
export function StateBar({ timeline, index }: { timeline: Timeline; index: number }) {
  const { ref: bar, width } = useElementSize()
  const ref = useRef<HTMLCanvasElement>(null)
  const range = useSettings(({ range }) => range)
  const { frames } = timeline
  useEffect(() => {
    if (ref.current && width) draw(ref.current, Math.round(width * devicePixelRatio), timeline)
  }, [width, timeline])

  const share = (count: number) => `${(100 * count) / frames.length}%`
  const [from, to] = range
    ? [frames.findIndex((frame) => frame >= range[0]), frames.findLastIndex((frame) => frame <= range[1])]
    : []
  return (
    <FrameTrack
      ref={bar}
      className={classes.bar}
      frames={frames}
      index={index}
      onScrub={(to, { shiftKey }) => goToIndex(to, { extend: shiftKey })}
    >
      <canvas ref={ref} />
      {from !== undefined && to !== undefined && from >= 0 && to >= from && (
        <div className={classes.range} style={{ left: share(from), width: share(to - from + 1) }} />
      )}
      <div className={classes.playhead} style={{ left: share(index + 0.5) }} />
    </FrameTrack>
  )
}

function draw(canvas: HTMLCanvasElement, width: number, { frames, states, lockedFrames }: Timeline): void {
  Object.assign(canvas, { width, height: 5 })
  const context = canvas.getContext('2d')
  if (!context) return
  const fill = (colour: string, top: number, height: number, has: (frame: number) => boolean) => {
    context.fillStyle = colour
    let drawnTo = 0
    frames.forEach((frame, index) => {
      const right = Math.ceil(((index + 1) * width) / frames.length)
      if (right <= drawnTo || !has(frame)) return
      const left = Math.floor((index * width) / frames.length)
      context.fillRect(left, top, right - left, height)
      drawnTo = right
    })
  }
  const locked = new Set(lockedFrames)
  context.fillStyle = STATE_COLOURS.empty
  context.fillRect(0, 0, width, 4)
  for (const state of DRAWING_ORDER) fill(STATE_COLOURS[state], 0, 4, (frame) => states.get(frame) === state)
  if (locked.size) fill(LOCK_COLOUR, 4, 1, (frame) => locked.has(frame))
}
