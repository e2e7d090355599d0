// What is drawn in lines over a view.
import { Part, partColour } from '../../shared/body/parts'
import { BONES, type Body } from '../../shared/body/skeleton'
import type { Vec3 } from '../../shared/depth/vector'
import { type Projection, toScreen } from '../../shared/view/projection'
import type { Line } from '../../shared/view/scene'

function pathOf(projection: Projection, segments: (readonly [Vec3, Vec3])[]): string {
  const place = (point: Vec3) => toScreen(projection, point).slice(0, 2).join(' ')
  return segments.map(([from, to]) => `M${place(from)}L${place(to)}`).join('')
}

function jointColour(name: string): string {
  if (name.endsWith('Left')) return partColour(Part.LeftUpperArm)
  return name.endsWith('Right') ? partColour(Part.RightUpperArm) : 'white'
}

export function Skeleton({ body: { joints }, projection }: { body: Body; projection: Projection }) {
  const bones = BONES.flatMap(([from, to]) => (joints[from] && joints[to] ? [[joints[from], joints[to]] as const] : []))
  const path = pathOf(projection, bones)
  return (
    <g className="viewer-skeleton">
      <path d={path} className="viewer-halo" />
      <path d={path} />
      {Object.entries(joints).map(([name, joint]) => {
        const [x, y] = toScreen(projection, joint)
        return <circle key={name} data-joint={name} cx={x} cy={y} r={3.5} fill={jointColour(name)} />
      })}
    </g>
  )
}

export function Lines({ lines, projection }: { lines: readonly Line[]; projection: Projection }) {
  return lines.map(({ from, to, colour, dashed }, index) => (
    <path
      key={index}
      d={pathOf(projection, [[from, to]])}
      stroke={colour}
      strokeWidth={3}
      strokeLinecap="round"
      strokeDasharray={dashed ? '2 7' : undefined}
    />
  ))
}
