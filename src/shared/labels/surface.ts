// Which neighbouring pixels of a depth image lie on one surface.
import type { DepthFrame } from '../depth/frame'

const SMALLEST_EDGE_MM = 35
/** A structured-light sensor's depth steps grow with the square of depth; this is a step and a half of Kinect v1's. */
const EDGE_MM_PER_SQUARE_MM = 4.3e-6
/** A limb's rim falls away steeply, so its last pixel may lie this many edges behind the one before. */
const RIM_EDGES = 2.5

const edgeMmAt = (depthMm: number): number => Math.max(SMALLEST_EDGE_MM, EDGE_MM_PER_SQUARE_MM * depthMm * depthMm)

export interface Patch {
  all: Uint32Array
  /** Without the rim, which may belong to either side of an edge. */
  inner: Uint32Array
}

/** Spreads over surfaces, stopping at depth edges and where one person ends. Its memory serves many spreads. */
export class Flood {
  private readonly visits: Uint32Array
  private readonly queue: Uint32Array
  private visit = 0

  constructor(
    private readonly frame: DepthFrame,
    private readonly personMask?: Uint8Array,
  ) {
    this.visits = new Uint32Array(frame.depthMm.length)
    this.queue = new Uint32Array(frame.depthMm.length)
  }

  /** The pixels reached from `seed` in at most `steps` steps over allowed pixels. The next spread overwrites them. */
  spread(seed: number, allows: (pixel: number) => boolean, steps = Infinity): Patch {
    const { visits, queue, personMask } = this
    const { depthMm } = this.frame
    const { width } = this.frame.camera
    const visit = ++this.visit
    const rim: number[] = []
    let [head, tail] = [0, 0]

    const reach = (from: number, to: number, edgeMm: number) => {
      if (visits[to] === visit || !depthMm[to] || (personMask && personMask[to] !== personMask[from])) return
      const stepMm = Math.abs(depthMm[to] - depthMm[from])
      if (stepMm <= edgeMm) {
        visits[to] = visit
        if (allows(to)) queue[tail++] = to
      } else if (stepMm <= RIM_EDGES * edgeMm && this.standsAlone(to, to - from, edgeMm)) rim.push(to)
    }

    visits[seed] = visit
    queue[tail++] = seed
    for (let step = 0; step < steps && head < tail; step++) {
      for (const end = tail; head < end; head++) {
        const pixel = queue[head]
        const column = pixel % width
        const edgeMm = edgeMmAt(depthMm[pixel])
        if (column > 0) reach(pixel, pixel - 1, edgeMm)
        if (column < width - 1) reach(pixel, pixel + 1, edgeMm)
        if (pixel >= width) reach(pixel, pixel - width, edgeMm)
        if (pixel + width < depthMm.length) reach(pixel, pixel + width, edgeMm)
      }
    }
    const inner = queue.subarray(0, tail)
    for (const pixel of rim) {
      if (visits[pixel] !== visit && allows(pixel)) queue[tail++] = pixel
      visits[pixel] = visit
    }
    return { inner, all: queue.subarray(0, tail) }
  }

  /** Whether no surface goes on beyond a pixel, as one would if it were the start of something behind. */
  private standsAlone(pixel: number, direction: number, edgeMm: number): boolean {
    const { depthMm } = this.frame
    const beyond = depthMm[pixel + direction]
    if (beyond && Math.abs(beyond - depthMm[pixel]) <= edgeMm) return false
    // A sliver of what lies behind, seen between two fingers, has nearer points on both sides and is no rim.
    return !beyond || Math.sign(beyond - depthMm[pixel]) === Math.sign(depthMm[pixel] - depthMm[pixel - direction])
  }
}
