// What each tool does when the pointer goes down.
import { Part } from '../../shared/body/parts'
import { type JointName, SOLE_BODY_ID } from '../../shared/body/skeleton'
import { Paint } from '../../shared/depth/hints'
import type { Canvas } from '../../shared/labels/canvas'
import { blocksEdit, PLACED_JOINTS } from '../../shared/labels/figures'
import { brushGesture, jointAt, jointGesture, outlineGesture } from '../../shared/labels/gestures'
import { pixelsAround } from '../../shared/labels/regions'
import type { Figure } from '../../shared/labels/work'
import { mean } from '../../shared/numbers'
import { type Projection, pixelsPerMetre, type ScreenPoint } from '../../shared/view/projection'
import type { Change, Desk, OpenFrame } from './desk'
import type { Settings } from './settings'

/** A click this many screen pixels beside a point still means it. */
export const CLICK_REACH = 4
const USUAL_DISTANCE_METRES = 2.5

export const figuresOf = ({ work, bodies }: OpenFrame): Figure[] => work.figures ?? bodies

/** With a skeleton to place joints in, if the chosen one is not there yet. */
function figuresFor(open: OpenFrame, figure: number): Figure[] {
  const figures = figuresOf(open)
  return figures[figure]
    ? figures
    : [...figures, { id: figures.length ? `placed ${figure}` : SOLE_BODY_ID, joints: {} }]
}

export const nextJoint = (open: OpenFrame, { figure, unseenJoints }: Settings): JointName | undefined =>
  PLACED_JOINTS.find((name) => !figuresOf(open)[figure]?.joints[name] && !unseenJoints.includes(name))

/** On the screen. The depth image is in perspective, so there it is measured at the people's distance. */
export function brushRadius({ people: { persons } }: OpenFrame, projection: Projection, brushCm: number): number {
  const metres = persons.length ? mean(persons.map(({ centre }) => centre[2])) : USUAL_DISTANCE_METRES
  return (brushCm / 200) * pixelsPerMetre(projection, metres)
}

/** Starts the chosen tool's gesture, or does its work at once. Returns the settings that it changes. */
export function press(desk: Desk, settings: Settings, canvas: Canvas, at: ScreenPoint): Partial<Settings> | undefined {
  const { open } = desk.state
  if (!open) return undefined
  const { tool, layer, through, brushCm } = settings
  const paint = (pixels: Uint32Array) => paintChange(settings, pixels)
  const values = layer === 'parts' ? open.work.labels : open.people.mask

  if (tool === 'brush' || tool === 'eraser') {
    desk.begin(brushGesture(canvas, at, { radius: brushRadius(open, canvas.projection, brushCm), through }, paint))
  } else if (tool === 'lasso' || tool === 'polygon') {
    desk.begin(outlineGesture(tool, canvas, at, through, paint))
  } else if (tool === 'joints') {
    const name = nextJoint(open, settings)
    const held = jointAt(figuresOf(open), canvas, at)
    const handle = held ?? (name && { figure: Math.min(settings.figure, figuresOf(open).length), name })
    if (!handle) return undefined
    const follow = (figures: Figure[]) => blocksEdit(open.frame, open.people, figures)
    desk.begin(jointGesture(figuresFor(open, handle.figure), handle, canvas, at, follow))
    return { figure: handle.figure }
  } else {
    const pixel = canvas.pixelAt(at, CLICK_REACH)
    if (pixel === undefined) return undefined
    if (tool === 'fill') desk.commit(paint(pixelsAround(canvas, values, pixel)))
    else if (layer === 'people') return { tool: 'brush', person: values[pixel] || Paint.NotPerson }
    else if (values[pixel] !== Part.None) return { tool: 'brush', part: values[pixel] }
  }
  return undefined
}

function paintChange({ tool, layer, part, person, protect }: Settings, pixels: Uint32Array): Change {
  const erases = tool === 'eraser'
  if (layer === 'people') return { kind: 'people', pixels, value: erases ? Paint.NotPerson : person }
  return { kind: 'paint', pixels, part: erases ? Part.None : part, protect: protect && !erases }
}
