// What the pointer is in the middle of. A gesture changes nothing itself: it only says what it amounts to so far.
import type { StoredJointName } from '../body/skeleton'
import type { Vec3 } from '../depth/vector'
import { fromScreen, type ScreenPoint, toScreen } from '../view/projection'
import { type Brush, Stroke } from './brush'
import type { Canvas } from './canvas'
import { completed, jointBehind } from './figures'
import { pixelsInside } from './regions'
import type { Figure } from './work'

export type PointerAction = 'down' | 'move' | 'up'

export interface Gesture<Change> {
  /** Returns whether the gesture is over. */
  follow(action: PointerAction, at: ScreenPoint, canvas: Canvas): boolean
  /** What to show while it goes on. */
  preview?(): Change | undefined
  /** What it comes to if it ends now. */
  result(): Change | undefined
  /** An outline to draw, in camera space so that it stays put when the view moves. */
  outline?: Vec3[]
}

type Paint<Change> = (pixels: Uint32Array) => Change

const painted = <Change>(paint: Paint<Change>, pixels: Uint32Array) => (pixels.length ? paint(pixels) : undefined)

export function brushGesture<Change>(
  canvas: Canvas,
  at: ScreenPoint,
  brush: Brush,
  paint: Paint<Change>,
): Gesture<Change> {
  const stroke = new Stroke(canvas, brush, at)
  return {
    follow(action, to) {
      stroke.moveTo(to)
      return action === 'up'
    },
    preview: () => painted(paint, stroke.pixels),
    result: () => painted(paint, stroke.pixels.slice()),
  }
}

/** A click this close to a polygon's first or last corner closes it. */
const CLOSING_PIXELS = 7

/** A lasso is drawn in one drag, and a polygon corner by corner. */
export function outlineGesture<Change>(
  kind: 'lasso' | 'polygon',
  first: Canvas,
  start: ScreenPoint,
  through: boolean,
  paint: Paint<Change>,
): Gesture<Change> {
  let canvas = first
  const inSpace = (at: ScreenPoint) => fromScreen(canvas.projection, at, canvas.projection.perspective ? 1 : 0)
  const onScreen = (corner: Vec3): ScreenPoint => {
    const [x, y] = toScreen(canvas.projection, corner)
    return [x, y]
  }
  const corners = [inSpace(start)]
  const isAt = ([x, y]: ScreenPoint, corner: Vec3) => {
    const [cornerX, cornerY] = onScreen(corner)
    return Math.hypot(x - cornerX, y - cornerY) <= CLOSING_PIXELS
  }
  return {
    outline: [...corners],
    follow(action, at, current) {
      canvas = current
      const isClick = kind === 'polygon' && action === 'down'
      if (isClick && [corners[0], corners[corners.length - 1]].some((end) => isAt(at, end))) return corners.length > 2
      if (kind === 'lasso' || isClick) corners.push(inSpace(at))
      this.outline = [...corners, inSpace(at)]
      return kind === 'lasso' && action === 'up'
    },
    result: () => painted(paint, pixelsInside(canvas, corners.map(onScreen), through)),
  }
}

interface JointHandle {
  figure: number
  name: StoredJointName
}

const GRAB_PIXELS = 11

export function jointAt(
  figures: readonly Figure[],
  { projection }: Canvas,
  [x, y]: ScreenPoint,
): JointHandle | undefined {
  const handles = figures.flatMap(({ joints }, figure) =>
    Object.entries(joints).map(([name, joint]) => {
      const [jointX, jointY] = toScreen(projection, joint)
      return { figure, name: name as StoredJointName, away: Math.hypot(jointX - x, jointY - y) }
    }),
  )
  return handles.filter(({ away }) => away <= GRAB_PIXELS).sort((a, b) => a.away - b.away)[0]
}

/**
 * Drags a joint, or places one that the figure lacks. In the depth image it goes under the skin at the pointer. In
 * the cloud it keeps its distance from the eye, so that a hidden joint can be put anywhere from two sides.
 */
export function jointGesture<Change>(
  figures: readonly Figure[],
  { figure, name }: JointHandle,
  canvas: Canvas,
  start: ScreenPoint,
  change: (figures: Figure[]) => Change,
): Gesture<Change> {
  const { projection } = canvas
  const original = figures[figure].joints[name]
  let joint = original
  function moveTo(at: ScreenPoint) {
    const pixel = projection.perspective || !joint ? canvas.pixelAt(at) : undefined
    if (pixel !== undefined) joint = jointBehind(canvas.frame, pixel, name)
    else joint &&= fromScreen(projection, at, toScreen(projection, joint)[2])
  }
  function result() {
    if (joint === original) return undefined
    const joints = { ...figures[figure].joints, [name]: joint }
    return change(figures.with(figure, { ...figures[figure], joints: original ? joints : completed(joints) }))
  }
  if (!original) moveTo(start)
  return {
    follow(action, at) {
      if (action === 'move') moveTo(at)
      return action === 'up'
    },
    preview: result,
    result,
  }
}
