import readingsKernel from '../../../native/kernels/built/readings'
import { KernelMemory } from '../kernel'
import { MAX_IMAGE_SIDE } from './camera'
import type { DepthFrame } from './frame'
import { type People, personOf } from './person-mask'

interface Kernel {
  markReadings(depth: number, mask: number, width: number, height: number, totals: number): void
}

/** The kernel's last step may go past the end by this much. */
const OVERRUN = 8

function load() {
  const memory = new KernelMemory((3 * MAX_IMAGE_SIDE ** 2) / 2 ** 20 + 1)
  return { memory, kernel: memory.load<Kernel>(new WebAssembly.Module(readingsKernel)) }
}

let loaded: ReturnType<typeof load> | undefined

/** Every reading as one person. There must be one. */
export function solePerson({ camera, depthMm }: DepthFrame): People {
  loaded ??= load()
  const { memory, kernel } = loaded
  return memory.scoped(() => {
    const depth = memory.copy(Uint16Array, depthMm)
    const mask = memory.uninitialised(Uint8Array, depthMm.length + OVERRUN)
    const totals = memory.uninitialised(Uint8Array, 8 * Float64Array.BYTES_PER_ELEMENT)
    kernel.markReadings(depth.byteOffset, mask.byteOffset, camera.width, camera.height, totals.byteOffset)
    const [count, sumZ, sumUZ, sumVZ, left, top, right, bottom] = new Float64Array(totals.buffer, totals.byteOffset, 8)
    const person = personOf(1, camera, { count, sumZ, sumUZ, sumVZ, box: { left, top, right, bottom } })
    return { mask: mask.slice(0, depthMm.length), persons: [person] }
  })
}
