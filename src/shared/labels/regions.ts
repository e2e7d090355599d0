// The points that the lasso, the polygon and the fill take.
import type { ScreenPoint } from '../view/projection'
import type { Canvas } from './canvas'
import { Flood } from './surface'

/** The shown points inside a closed outline: all of them with `through`, and otherwise those in sight. */
export function pixelsInside(canvas: Canvas, outline: readonly ScreenPoint[], through: boolean): Uint32Array {
  const { x, y } = canvas.points
  const rows = crossingsByRow(outline)
  const inside: number[] = []
  for (const pixel of canvas.shown) {
    const crossings = rows.get(Math.round(y[pixel]))
    if (!crossings) continue
    let winding = 0
    for (const crossing of crossings) if (crossing.x < x[pixel]) winding += crossing.direction
    if (winding) inside.push(pixel)
  }
  return Uint32Array.from(through ? inside : canvas.inSight(inside))
}

/** Where the outline crosses each row of the screen. Counting directions keeps a lasso that overlaps itself whole. */
function crossingsByRow(outline: readonly ScreenPoint[]) {
  const rows = new Map<number, { x: number; direction: number }[]>()
  outline.forEach(([fromX, fromY], corner) => {
    const [toX, toY] = outline[(corner + 1) % outline.length]
    for (let row = Math.ceil(Math.min(fromY, toY)); row < Math.max(fromY, toY); row++) {
      const crossing = { x: fromX + ((toX - fromX) * (row - fromY)) / (toY - fromY), direction: Math.sign(toY - fromY) }
      rows.set(row, [...(rows.get(row) ?? []), crossing])
    }
  })
  return rows
}

/** The points around `seed` that have its label, as far as the depth edges. */
export function pixelsAround(canvas: Canvas, labels: Uint8Array, seed: number): Uint32Array {
  const alike = (pixel: number) => canvas.isShown[pixel] === 1 && labels[pixel] === labels[seed]
  return new Flood(canvas.frame, canvas.personMask).spread(seed, alike).all.slice()
}
