import type { ComponentProps, PointerEvent } from 'react'

interface Props extends ComponentProps<'div'> {
  frames: readonly number[]
  /** Of the frame in hand. */
  index: number
  /** The index may lie beyond either end. */
  onScrub(index: number, event: PointerEvent): void
}

/** A bar that stands for a whole session, to click or drag along. */
export function FrameTrack({ frames, index, onScrub, ...bar }: Props) {
  function scrub(event: PointerEvent) {
    const { currentTarget, clientX, pointerId, type } = event
    if (type === 'pointerdown') currentTarget.setPointerCapture(pointerId)
    if (!currentTarget.hasPointerCapture(pointerId)) return
    const { left, width } = currentTarget.getBoundingClientRect()
    onScrub(Math.floor(((clientX - left) / width) * frames.length), event)
  }
  return (
    <div
      role="slider"
      tabIndex={-1}
      aria-label="Frames"
      aria-valuemin={frames[0]}
      aria-valuemax={frames.at(-1)}
      aria-valuenow={frames[index]}
      onPointerDown={scrub}
      onPointerMove={scrub}
      {...bar}
    />
  )
}
