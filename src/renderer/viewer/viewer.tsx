import { type Ref, useImperativeHandle, useMemo, useRef } from 'react'
import { colourFrame } from '../../shared/view/colours'
import { DEFAULT_LOOK, type Look, type Scene } from '../../shared/view/scene'
import type { ViewKind } from '../../shared/view/viewpoint'
import { useShortcuts } from '../app/shortcut-table'
import shortcuts from './shortcuts'
import { View, type ViewHandle, type ViewTool } from './view'
import './viewer.css'

interface Props {
  /** It is coloured again when this object changes, so pass a new one after changing an array in place. */
  scene: Scene
  look?: Partial<Look>
  views?: readonly ViewKind[]
  /** What the views keep in sight. */
  framing?: 'people' | 'room'
  tool?: ViewTool
  ref?: Ref<Pick<ViewHandle, 'reframe'>>
}

/** A frame as a depth image and a point cloud, side by side. It fills its parent. A new `key` frames it afresh. */
export function Viewer({ scene, look: changes, views = ['image', 'cloud'], framing = 'people', tool, ref }: Props) {
  const look = useMemo(() => ({ ...DEFAULT_LOOK, ...changes }), [changes])
  const colours = useMemo(() => colourFrame(scene, look), [scene, look])
  const handles = { image: useRef<ViewHandle>(null), cloud: useRef<ViewHandle>(null) }
  function reframe() {
    for (const kind of views) handles[kind].current?.reframe()
  }
  useImperativeHandle(ref, () => ({ reframe }))
  useShortcuts(shortcuts, {
    frame: reframe,
    front: () => handles.cloud.current?.turnTo('front'),
    side: () => handles.cloud.current?.turnTo('side'),
    top: () => handles.cloud.current?.turnTo('top'),
  })
  return (
    <div className="viewer">
      {views.map((kind) => (
        <View key={kind} ref={handles[kind]} wholeRoom={framing === 'room'} {...{ kind, scene, look, colours, tool }} />
      ))}
    </div>
  )
}
