// TIFF's own two compressions. Each stops at `size` bytes, and gives fewer only where its input runs out.

const [CLEAR, END, FIRST_FREE, TABLE_SIZE] = [256, 257, 258, 4096]

/** A code stands for a byte, or for a stretch of earlier output. Codes grow from 9 to 12 bits as the table fills. */
export function decompressLzw(packed: Uint8Array, size: number): Uint8Array {
  const bytes = new Uint8Array(size)
  // A code's stretch runs from its own start to the next code's, inclusive.
  const starts = new Int32Array(TABLE_SIZE + 1)
  let to = 0
  for (let bit = 0, next = FIRST_FREE; to < size; ) {
    const width = Math.min(12, 32 - Math.clz32(next))
    if (bit + width > 8 * packed.length) break
    const at = bit >>> 3
    const code = (((packed[at] << 24) | (packed[at + 1] << 16) | (packed[at + 2] << 8)) << (bit & 7)) >>> (32 - width)
    bit += width
    if (code === END || code >= next) break
    if (code === CLEAR) {
      next = FIRST_FREE
      continue
    }
    if (next <= TABLE_SIZE) starts[next++] = to
    if (code < CLEAR) bytes[to++] = code
    else for (let from = starts[code]; from <= starts[code + 1] && to < size; from++) bytes[to++] = bytes[from]
  }
  return bytes.subarray(0, to)
}

/** Runs of literal bytes, and of one byte repeated. */
export function decompressPackBits(packed: Uint8Array, size: number): Uint8Array {
  const bytes = new Uint8Array(size)
  let to = 0
  for (let from = 0; from < packed.length - 1 && to < size; ) {
    const control = packed[from++]
    if (control > 128) {
      bytes.fill(packed[from++], to, to + 257 - control)
      to += 257 - control
    } else if (control < 128) {
      for (let left = control + 1; left > 0 && from < packed.length; left--) bytes[to++] = packed[from++]
    }
  }
  return bytes.subarray(0, to)
}
