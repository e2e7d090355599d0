// Least squares for the small motions of rigid pieces that are linked at joints.
import { CholeskyDecomposition, Matrix } from 'ml-matrix'
import { AXES, cross, scale, subtract, type Vec3 } from '../depth/vector'

/** A turn about a piece's centre, as axis times radians, and a shift in metres. */
export interface Twist {
  turn: Vec3
  shift: Vec3
}

export class LinkedMotion {
  private readonly size: number
  private readonly normal: Float64Array
  private readonly target: Float64Array

  constructor(private readonly centres: readonly Vec3[]) {
    this.size = 6 * centres.length
    this.normal = new Float64Array(this.size * this.size)
    this.target = new Float64Array(this.size)
  }

  /** Asks that `point` of a piece move `metres` along a unit `direction`. It is free to slide across it. */
  pull(piece: number, point: Vec3, direction: Vec3, metres: number, weight: number): void {
    const row = this.rowOf(piece, point, direction)
    this.addProducts(piece, row, piece, row, weight)
    this.addTarget(piece, row, weight * metres)
  }

  /** Asks that a point of one piece and a point of another come together. */
  link(piece: number, point: Vec3, other: number, otherPoint: Vec3, weight: number): void {
    const gap = subtract(otherPoint, point)
    AXES.forEach((axis, index) => {
      const row = this.rowOf(piece, point, axis)
      const otherRow = this.rowOf(other, otherPoint, scale(axis, -1))
      this.addProducts(piece, row, piece, row, weight)
      this.addProducts(piece, row, other, otherRow, weight)
      this.addProducts(other, otherRow, piece, row, weight)
      this.addProducts(other, otherRow, other, otherRow, weight)
      this.addTarget(piece, row, weight * gap[index])
      this.addTarget(other, otherRow, weight * gap[index])
    })
  }

  /** The damping keeps a piece still where nothing asks it to move. */
  solve(turnDamping: number, shiftDamping: number): Twist[] {
    const { size, normal } = this
    const damped = (row: number, column: number) => (row !== column ? 0 : row % 6 < 3 ? turnDamping : shiftDamping)
    const matrix = new Matrix(size, size)
    for (let row = 0; row < size; row++) {
      for (let column = 0; column <= row; column++) {
        const value = normal[row * size + column] + damped(row, column)
        matrix.set(row, column, value).set(column, row, value)
      }
    }
    const solution = new CholeskyDecomposition(matrix).solve(Matrix.columnVector([...this.target])).to1DArray()
    const vectorAt = (at: number): Vec3 => [solution[at], solution[at + 1], solution[at + 2]]
    return this.centres.map((_, piece) => ({ turn: vectorAt(6 * piece), shift: vectorAt(6 * piece + 3) }))
  }

  /** How far `point` moves along `direction`, for each of the piece's six unknowns. */
  private rowOf(piece: number, point: Vec3, direction: Vec3): number[] {
    const moment = cross(subtract(point, this.centres[piece]), direction)
    return [moment[0], moment[1], moment[2], direction[0], direction[1], direction[2]]
  }

  private addProducts(piece: number, row: number[], other: number, otherRow: number[], weight: number): void {
    for (let i = 0; i < 6; i++) {
      const at = (6 * piece + i) * this.size + 6 * other
      for (let j = 0; j < 6; j++) this.normal[at + j] += weight * row[i] * otherRow[j]
    }
  }

  private addTarget(piece: number, row: number[], amount: number): void {
    for (let i = 0; i < 6; i++) this.target[6 * piece + i] += amount * row[i]
  }
}
