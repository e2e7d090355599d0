// The chosen tool, as the viewer's views meet it.
import { create } from 'zustand'
import { blocksOf } from '../../shared/body/blocks'
import { partColour } from '../../shared/body/parts'
import { pointAt } from '../../shared/depth/frame'
import { Paint } from '../../shared/depth/hints'
import { Canvas } from '../../shared/labels/canvas'
import { jointAt } from '../../shared/labels/gestures'
import { personColour } from '../../shared/view/colours'
import { type Projection, pixelsPerMetre, type ScreenPoint, toScreen } from '../../shared/view/projection'
import type { ViewKind } from '../../shared/view/viewpoint'
import type { Sight, ViewTool } from '../viewer/view'
import { togglePerson } from './actions'
import type { OpenFrame } from './desk'
import { type Settings, setSettings, useSettings } from './settings'
import { clock } from './stopwatch'
import { brushRadius, CLICK_REACH, figuresOf, press } from './tools'
import { desk, useDesk } from './workbench'

interface Hover {
  kind?: ViewKind
  at?: ScreenPoint
  /** The point under the pointer. */
  pixel?: number
  joint?: string
}

export const useHover = create<Hover>(() => ({}))

let last: { canvas: Canvas; sight: Sight } | undefined
let gestureView: ViewKind | undefined

/** Painting changes the colours with each move, but a gesture goes on with the points that were shown at its start. */
function canvasOf(open: OpenFrame, sight: Sight): Canvas {
  const isCurrent =
    last?.canvas.frame === open.frame &&
    last.sight.projection === sight.projection &&
    (last.sight.colours === sight.colours || desk.state.gesturing)
  if (!last || !isCurrent) {
    const personMask = useSettings.getState().layer === 'parts' ? open.people.mask : undefined
    last = { canvas: new Canvas(open.frame, sight.projection, sight.colours, personMask), sight }
  }
  return last.canvas
}

export const onPointer: ViewTool['onPointer'] = (action, at, sight) => {
  const { open, gesturing } = desk.state
  if (action === 'cancel') return void desk.cancelGesture()
  if (action === 'leave' || !open) return useHover.setState({}, true)
  clock(open.place)
  if (gesturing && sight.kind !== gestureView) {
    if (action !== 'down') return
    desk.cancelGesture()
  }
  const settings = useSettings.getState()
  const canvas = canvasOf(open, sight)
  const pixel = canvas.pixelAt(at, CLICK_REACH)
  const joint = settings.tool === 'joints' ? jointAt(figuresOf(open), canvas, at)?.name : undefined
  useHover.setState({ kind: sight.kind, at, pixel, joint })
  if (desk.follow(action, at, canvas) || action !== 'down') return

  gestureView = sight.kind
  if (settings.tool !== 'person') setSettings({ playing: false, ...press(desk, settings, canvas, at) })
  else if (pixel !== undefined) togglePerson(pixel)
}

/** Keeps a line in sight over points of its own colour. */
const HALO = 'rgb(0 0 0 / 0.7)'

function inkOf({ tool, layer, part, person }: Settings): string {
  if (tool === 'eraser' || (layer === 'people' && person === Paint.NotPerson)) return 'white'
  return layer === 'people' ? personColour(person) : partColour(part)
}

/** The brush's ring, the outline being drawn, and in the other view the point that the pointer is on. */
export function ToolOverlay({ kind, projection }: Pick<Sight, 'kind' | 'projection'>) {
  const settings = useSettings()
  const hover = useHover()
  const [open, outline] = [useDesk(({ open }) => open), useDesk(({ outline }) => outline)]
  if (!open) return null
  const ink = inkOf(settings)
  const hasRing = settings.tool === 'brush' || settings.tool === 'eraser'
  const isOnPoint = hover.pixel !== undefined && open.frame.depthMm[hover.pixel] > 0
  const linked = isOnPoint ? toScreen(projection, pointAt(open.frame, hover.pixel ?? 0)) : undefined
  const [cx, cy] = (hover.kind === kind ? hover.at : linked) ?? []
  const ring = hasRing ? brushRadius(open, projection, settings.brushCm) : hover.kind === kind ? 0 : 5
  const corners = kind === gestureView ? outline?.map((corner) => toScreen(projection, corner)) : undefined
  const points = corners?.map(([x, y]) => `${x},${y}`).join(' ')
  return (
    <>
      {settings.tool === 'joints' && <BlockOutlines {...{ open, projection, settings }} />}
      {corners && (
        <g stroke={ink} strokeWidth={1.5}>
          <polygon points={points} stroke={HALO} strokeWidth={3.5} strokeLinejoin="round" />
          <polygon points={points} fill={ink} fillOpacity={0.18} strokeLinejoin="round" />
          {settings.tool === 'polygon' && <circle cx={corners[0][0]} cy={corners[0][1]} r={5} fill="black" />}
        </g>
      )}
      {cx !== undefined && ring > 0 && (
        <g data-cursor opacity={hover.kind === kind ? 1 : 0.65}>
          <circle cx={cx} cy={cy} r={ring} stroke={HALO} strokeWidth={3.5} />
          <circle
            cx={cx}
            cy={cy}
            r={ring}
            stroke={ink}
            strokeWidth={1.5}
            strokeDasharray={settings.through ? '4 3' : ''}
          />
        </g>
      )}
    </>
  )
}

/** The blocks of the part whose thickness the slider sets. */
function BlockOutlines({
  open,
  projection,
  settings,
}: {
  open: OpenFrame
  projection: Projection
  settings: Settings
}) {
  const figure = figuresOf(open)[settings.figure]
  const blocks = figure ? blocksOf(figure.joints, figure.thickness).filter(({ part }) => part === settings.part) : []
  return blocks.map(({ from, to, radius }) => {
    const [[x1, y1, depth], [x2, y2]] = [toScreen(projection, from), toScreen(projection, to)]
    const r = radius * pixelsPerMetre(projection, depth)
    const length = Math.hypot(x2 - x1, y2 - y1)
    const transform = `translate(${x1} ${y1}) rotate(${(Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI})`
    const shape = { x: -r, y: -r, width: length + 2 * r, height: 2 * r, rx: r, transform }
    return <rect key={`${from} ${to}`} {...shape} stroke="white" strokeOpacity={0.7} strokeDasharray="3 3" />
  })
}
