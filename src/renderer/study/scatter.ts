// A few thousand points and their three axes, in perspective on a plain canvas.
import { partColour } from '../../shared/body/parts'
import { range } from '../../shared/numbers'
import type { LearnedSpace } from '../../shared/study/learned-space'

/** In standard deviations of the widest axis. */
const [AXIS_REACH, VIEW_REACH, EYE_DISTANCE] = [2.6, 3.3, 14]
const POINT_RADIUS = 2

export function drawScatter(
  canvas: HTMLCanvasElement,
  { positions, parts }: LearnedSpace,
  { yaw, pitch }: { yaw: number; pitch: number },
): void {
  const context = canvas.getContext('2d')
  if (!context) return
  const { width, height } = canvas
  const scale = Math.min(width, height) / (2 * VIEW_REACH)
  function onScreen([x, y, z]: Iterable<number>) {
    const [right, towards] = [x * Math.cos(yaw) + z * Math.sin(yaw), z * Math.cos(yaw) - x * Math.sin(yaw)]
    const [up, near] = [
      y * Math.cos(pitch) - towards * Math.sin(pitch),
      towards * Math.cos(pitch) + y * Math.sin(pitch),
    ]
    const size = EYE_DISTANCE / Math.max(EYE_DISTANCE - near, 1)
    return { u: width / 2 + scale * size * right, v: height / 2 - scale * size * up, size }
  }

  context.reset()
  context.strokeStyle = context.fillStyle = partColour(0)
  context.font = `${12 * devicePixelRatio}px sans-serif`
  for (const axis of range(3)) {
    const [from, to] = [-AXIS_REACH, AXIS_REACH].map((end) =>
      onScreen(range(3).map((each) => (each === axis ? end : 0))),
    )
    context.stroke(new Path2D(`M${from.u} ${from.v}L${to.u} ${to.v}`))
    context.fillText(String(axis + 1), to.u + 4, to.v - 4)
  }
  const points = Array.from(parts, (part, point) => ({
    part,
    ...onScreen(positions.subarray(3 * point, 3 * point + 3)),
  }))
  for (const { part, u, v, size } of points.sort((a, b) => a.size - b.size)) {
    context.fillStyle = partColour(part)
    context.beginPath()
    context.arc(u, v, POINT_RADIUS * size * devicePixelRatio, 0, 2 * Math.PI)
    context.fill()
  }
}
