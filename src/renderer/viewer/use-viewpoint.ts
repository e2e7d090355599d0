import { useMemo, useState } from 'react'
import type { Scene } from '../../shared/view/scene'
import {
  DIRECTIONS,
  type Framing,
  framingOf,
  sampleOf,
  stillFrames,
  type Viewpoint,
  type Viewport,
} from '../../shared/view/viewpoint'

const AN_EMPTY_ROOM: Framing = { target: [0, 0, 2.5], span: [2.5, 2.5] }

/** A viewpoint that keeps the people in view by itself, until the user moves it; `reframe` hands it back. */
export function useViewpoint({ frame, people, bodies }: Scene, viewport: Viewport, wholeRoom: boolean) {
  const mask = !wholeRoom && people?.persons.length ? people.mask : undefined
  const framing = useMemo(() => {
    const joints = bodies?.flatMap(({ joints }) => Object.values(joints)) ?? []
    return framingOf(sampleOf(frame, mask), viewport.kind) ?? framingOf(joints, viewport.kind)
  }, [frame, mask, bodies, viewport.kind])
  const [state, setState] = useState({
    viewpoint: { ...DIRECTIONS.aslant, ...(framing ?? AN_EMPTY_ROOM) } as Viewpoint,
    following: true,
    framing,
  })
  const { viewpoint, following } = state
  if (following && framing && framing !== state.framing && !stillFrames(viewpoint, viewport, framing)) {
    setState({ viewpoint: { ...viewpoint, ...framing }, following, framing })
  }
  return {
    viewpoint,
    move: (change: (viewpoint: Viewpoint) => Viewpoint) =>
      setState((last) => {
        const moved = change(last.viewpoint)
        // Turning alone leaves the people in view, so it goes on following them.
        return { ...last, viewpoint: moved, following: last.following && moved.target === last.viewpoint.target }
      }),
    reframe: () => setState((last) => ({ viewpoint: { ...last.viewpoint, ...framing }, following: true, framing })),
  }
}
