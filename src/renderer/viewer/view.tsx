import { ActionIcon, Button, Tooltip } from '@mantine/core'
import { useElementSize } from '@mantine/hooks'
import { Scan } from 'lucide-react'
import {
  type PointerEvent,
  type ReactNode,
  type Ref,
  useEffect,
  useImperativeHandle,
  useMemo,
  useRef,
  useState,
} from 'react'
import { messageOf } from '../../shared/errors'
import type { Projection, ScreenPoint } from '../../shared/view/projection'
import type { Look, Scene } from '../../shared/view/scene'
import { DIRECTIONS, orbit, pan, projectionOf, type ViewKind, zoomAbout } from '../../shared/view/viewpoint'
import { CloudCanvas } from './cloud-canvas'
import { ImageCanvas } from './image-canvas'
import { Lines, Skeleton } from './overlays'
import type { Picture, PictureCanvas } from './picture'
import { useViewpoint } from './use-viewpoint'

/** A view as a tool sees it. */
export interface Sight {
  kind: ViewKind
  projection: Projection
  /** Points with an alpha of 0 are not shown, and no tool may touch them. */
  colours: Picture['colours']
}

/** Takes the left button from the view, which is then moved with the other buttons, or with Alt. */
export interface ViewTool {
  cursor: string
  onPointer(action: 'down' | 'move' | 'up' | 'leave' | 'cancel', at: ScreenPoint, sight: Sight): void
  /** SVG, in screen pixels. */
  overlay(sight: Sight): ReactNode
}

export interface ViewHandle {
  reframe(): void
  turnTo(direction: keyof typeof DIRECTIONS): void
}

interface Props {
  kind: ViewKind
  scene: Scene
  look: Look
  colours: Picture['colours']
  wholeRoom: boolean
  tool?: ViewTool
  ref: Ref<ViewHandle>
}

const TITLES = { cloud: 'Point cloud', image: 'Depth image' }
const ZOOM_PER_WHEEL_PIXEL = 1.0015

export function View({ kind, scene, look, colours, wholeRoom, tool, ref }: Props) {
  const { ref: surface, width, height } = useElementSize<HTMLDivElement>()
  const viewport = useMemo(() => ({ kind, width, height }), [kind, width, height])
  const { viewpoint, move, reframe } = useViewpoint(scene, viewport, wholeRoom)
  const projection = useMemo(() => projectionOf(viewpoint, viewport), [viewpoint, viewport])
  const turnTo: ViewHandle['turnTo'] = (direction) => move((last) => ({ ...last, ...DIRECTIONS[direction] }))
  useImperativeHandle(ref, () => ({ reframe, turnTo }))
  const { canvas, fault } = useDrawing({ frame: scene.frame, colours, projection, viewport, pointSize: look.pointSize })

  // React's own wheel handler cannot keep a pinch on a trackpad from zooming the whole page.
  useEffect(() => canvas.current?.addEventListener('wheel', (event) => event.preventDefault()), [canvas])

  const sight = { kind, projection, colours }
  const drag = useRef<{ gesture: 'tool' | 'orbit' | 'pan'; at: ScreenPoint }>(undefined)

  function onPointerDown(event: PointerEvent) {
    // The click that closes a menu is meant to do nothing else.
    if (drag.current || document.querySelector('[aria-haspopup][aria-expanded=true]')) return
    event.currentTarget.setPointerCapture(event.pointerId)
    const slides = kind === 'image' || event.shiftKey || event.button === 1
    const gesture = tool && event.button === 0 && !event.altKey ? 'tool' : slides ? 'pan' : 'orbit'
    drag.current = { gesture, at: placeOf(event) }
    if (gesture === 'tool') tool?.onPointer('down', placeOf(event), sight)
  }

  function onPointerMove(event: PointerEvent) {
    const [at, last] = [placeOf(event), drag.current]
    if (!last || last.gesture === 'tool') return tool?.onPointer('move', at, sight)
    const by = [at[0] - last.at[0], at[1] - last.at[1]] as const
    move((from) => (last.gesture === 'pan' ? pan(from, viewport, by) : orbit(from, by)))
    last.at = at
  }

  const endDrag = (action: 'up' | 'cancel') => (event: PointerEvent) => {
    if (drag.current?.gesture === 'tool') tool?.onPointer(action, placeOf(event), sight)
    drag.current = undefined
  }

  return (
    <section className="viewer-view" aria-label={TITLES[kind]}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a drawing surface; the buttons below serve the keyboard */}
      <div
        ref={surface}
        className="viewer-surface"
        data-view={kind}
        style={{ cursor: tool?.cursor ?? 'grab' }}
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onPointerUp={endDrag('up')}
        onPointerCancel={endDrag('cancel')}
        onPointerLeave={(event) => tool?.onPointer('leave', placeOf(event), sight)}
        onContextMenu={(event) => event.preventDefault()}
        onWheel={(event) => {
          const [at, factor] = [placeOf(event), ZOOM_PER_WHEEL_PIXEL ** -event.deltaY]
          if (!drag.current) move((from) => zoomAbout(from, viewport, at, factor))
        }}
      >
        <canvas ref={canvas} />
        {width > 0 && (
          <svg aria-hidden>
            {look.showSkeleton &&
              scene.bodies?.map((body) => <Skeleton key={body.id} body={body} projection={projection} />)}
            {scene.lines && <Lines lines={scene.lines} projection={projection} />}
            {tool?.overlay(sight)}
          </svg>
        )}
      </div>
      {fault && (
        <p className="viewer-fault" title={fault}>
          The point cloud needs WebGL, which is not available here.
        </p>
      )}
      <header>
        <span>{TITLES[kind]}</span>
        {kind === 'cloud' &&
          (['front', 'side', 'top'] as const).map((direction) => (
            <Button
              key={direction}
              size="compact-xs"
              variant="subtle"
              color="gray"
              tt="capitalize"
              onClick={() => turnTo(direction)}
            >
              {direction}
            </Button>
          ))}
        <Tooltip label="Frame the person">
          <ActionIcon size="sm" variant="subtle" color="gray" aria-label="Frame the person" onClick={reframe}>
            <Scan size={14} />
          </ActionIcon>
        </Tooltip>
      </header>
    </section>
  )
}

function placeOf({ clientX, clientY, currentTarget }: { clientX: number; clientY: number; currentTarget: Element }) {
  const { left, top } = currentTarget.getBoundingClientRect()
  return [clientX - left, clientY - top] as const
}

/** Draws at the next refresh after a change, so that changes which come faster than the screen cost nothing. */
function useDrawing({ frame, colours, projection, viewport, pointSize }: Picture) {
  const canvas = useRef<HTMLCanvasElement>(null)
  const drawer = useRef<PictureCanvas>(undefined)
  const [fault, setFault] = useState<string>()

  useEffect(() => {
    try {
      if (canvas.current) drawer.current = new (viewport.kind === 'cloud' ? CloudCanvas : ImageCanvas)(canvas.current)
    } catch (error) {
      setFault(messageOf(error))
    }
    return () => drawer.current?.dispose?.()
  }, [viewport.kind])

  useEffect(() => {
    if (!viewport.width || !viewport.height) return
    const request = requestAnimationFrame(() =>
      drawer.current?.draw({ frame, colours, projection, viewport, pointSize }),
    )
    return () => cancelAnimationFrame(request)
  }, [frame, colours, projection, viewport, pointSize])

  return { canvas, fault }
}
