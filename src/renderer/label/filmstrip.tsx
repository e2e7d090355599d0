import { useElementSize } from '@mantine/hooks'
import { Lock } from 'lucide-react'
import type { Timeline } from '../../shared/api/label'
import { clamp } from '../../shared/numbers'
import { goToIndex, stepBy } from './actions'
import classes from './label.module.css'
import { useSettings } from './settings'
import { STATE_COLOURS } from './states'
import { Thumbnail } from './thumbnail'

const SLOT_PIXELS = 56

/** The frames around the one in hand. Only those that fit are made, however long the session is. */
export function Filmstrip({ timeline, index }: { timeline: Timeline & { session: string }; index: number }) {
  const { ref, width } = useElementSize()
  const range = useSettings(({ range }) => range)
  const { session, frames, states, lockedFrames } = timeline
  const slots = Math.floor(width / SLOT_PIXELS)
  const start = clamp(index - Math.floor(slots / 2), 0, Math.max(0, frames.length - slots))
  return (
    <div
      ref={ref}
      className={classes.filmstrip}
      style={{ gridTemplateColumns: `repeat(${slots}, 1fr)` }}
      onWheel={({ deltaX, deltaY }) => stepBy(Math.sign(deltaX + deltaY))}
    >
      {frames.slice(start, start + slots).map((frame, slot) => {
        const state = states.get(frame) ?? 'empty'
        return (
          <button
            type="button"
            key={`${session}/${frame}`}
            className={classes.slot}
            style={{ borderBottomColor: STATE_COLOURS[state] }}
            tabIndex={-1}
            aria-label={`Frame ${frame}, ${state}`}
            aria-current={start + slot === index}
            data-in-range={range && frame >= range[0] && frame <= range[1]}
            data-state={state}
            onClick={({ shiftKey }) => goToIndex(start + slot, { extend: shiftKey })}
          >
            <Thumbnail session={session} frame={frame} />
            <span>{frame}</span>
            {lockedFrames.includes(frame) && <Lock size={10} />}
          </button>
        )
      })}
    </div>
  )
}
