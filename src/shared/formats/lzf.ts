// LZF, the compression of PCD files: runs of literal bytes, and copies of earlier output.

/** Three bytes stand for at most 264. */
const GREATEST_RATIO = 88

export function decompressLzf(packed: Uint8Array, size: number): Uint8Array {
  const damaged = () => new Error('the compressed data is cut short or damaged')
  if (size > packed.length * GREATEST_RATIO) throw damaged()
  const bytes = new Uint8Array(size)
  let from = 0
  let to = 0
  while (from < packed.length && to < size) {
    const control = packed[from++]
    if (control < 32) {
      for (let left = control + 1; left > 0; left--) bytes[to++] = packed[from++]
      continue
    }
    const length = 2 + (control >> 5 === 7 ? 7 + packed[from++] : control >> 5)
    const back = 1 + ((control & 31) << 8) + packed[from++]
    if (back > to) throw damaged()
    for (const end = to + length; to < end; to++) bytes[to] = bytes[to - back]
  }
  if (from !== packed.length || to !== size) throw damaged()
  return bytes
}
