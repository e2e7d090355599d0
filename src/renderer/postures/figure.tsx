import { BONES, JOINT_NAMES } from '../../shared/body/skeleton'
import { dot, subtract, type Vec3 } from '../../shared/depth/vector'
import { sum } from '../../shared/numbers'
import { guidesOf } from '../../shared/posture/guides'
import { bodyAxes, jointAt, type Pose, sizeOf } from '../../shared/posture/pose'
import type { Bound } from '../../shared/posture/wording'
import classes from './postures.module.css'

/** In metres of a person of standard size. */
const [LEAST_EXTENT, MARGIN] = [1.3, 0.2]

/** A condition drawn on a skeleton, from the front or the side, whichever shows it better. */
export function Figure({ bound, pose }: { bound: Bound; pose: Pose }) {
  const guides = guidesOf(bound, pose, 'var(--mantine-color-yellow-4)')
  const [right, up, forward] = bodyAxes(pose)
  const extent = (axis: Vec3) => sum(guides.map(({ from, to }) => Math.abs(dot(subtract(to, from), axis))))
  const direction = 'direction' in bound.feature && bound.feature.direction
  const fromSide =
    direction === 'forward' ||
    direction === 'z' ||
    (direction !== 'right' && direction !== 'x' && extent(forward) > 2 * extent(right) + 0.1)
  const [centre, size] = [jointAt(pose, 'HipCenter'), sizeOf(pose)]
  function place(point: Vec3): [number, number] {
    const offset = subtract(point, centre)
    return [(fromSide ? dot(offset, forward) : -dot(offset, right)) / size, -dot(offset, up) / size]
  }
  const pathOf = (from: Vec3, to: Vec3) => `M${place(from)}L${place(to)}`
  const [cx, cy] = place(jointAt(pose, 'Head'))
  const [across, down] = [0, 1].map((axis) => {
    const values = JOINT_NAMES.map((joint) => place(jointAt(pose, joint))[axis])
    return {
      middle: (Math.min(...values) + Math.max(...values)) / 2,
      extent: Math.max(...values) - Math.min(...values),
    }
  })
  const side = Math.max(across.extent, down.extent, LEAST_EXTENT) + 2 * MARGIN
  const viewBox = [across.middle - side / 2, down.middle - side / 2, side, side].join(' ')
  return (
    <div className={classes.figure}>
      <svg viewBox={viewBox} role="img" aria-label={fromSide ? 'From the side' : 'From the front'}>
        <path d={BONES.map(([from, to]) => pathOf(jointAt(pose, from), jointAt(pose, to))).join('')} />
        <circle cx={cx} cy={cy} r={0.1} />
        {guides.map(({ from, to, colour, dashed }, index) => (
          <path
            key={index}
            d={pathOf(from, to)}
            style={{ stroke: colour }}
            strokeDasharray={dashed ? '0.01 0.09' : undefined}
          />
        ))}
      </svg>
      <span aria-hidden>{fromSide ? 'side' : 'front'}</span>
    </div>
  )
}
