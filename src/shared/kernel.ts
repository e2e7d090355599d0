/** WASM reports bytes by the page. */
const PAGE_BYTES = 65536
/** The first page holds a module's constants. */
const FIRST_FREE_BYTE = PAGE_BYTES

type TypedArray = Float32Array | Int32Array | Int16Array | Uint16Array | Uint8Array
interface TypedArrayKind<T> {
  new (buffer: ArrayBufferLike, byteOffset: number, length: number): T
  readonly BYTES_PER_ELEMENT: number
}

/**
 * Memory that TypeScript and the SIMD kernels both see. An array's `byteOffset` is its address in a kernel.
 * The size is fixed so that arrays never move; pages cost nothing until they are touched.
 */
export class KernelMemory {
  private readonly memory: WebAssembly.Memory
  private used = FIRST_FREE_BYTE

  constructor(megabytes: number) {
    this.memory = new WebAssembly.Memory({ initial: Math.ceil(megabytes * 16) + 2 })
  }

  /** The functions of a module from `native/kernels/built`, working on this memory. */
  load<Functions>(module: WebAssembly.Module): Functions {
    return new WebAssembly.Instance(module, { env: { memory: this.memory } }).exports as Functions
  }

  /** A zeroed array, aligned to a cache line. */
  array<T extends TypedArray>(kind: TypedArrayKind<T>, length: number): T {
    const array = this.uninitialised(kind, length)
    array.fill(0)
    return array
  }

  uninitialised<T extends TypedArray>(kind: TypedArrayKind<T>, length: number): T {
    const array = new kind(this.memory.buffer, this.used, length)
    this.used += Math.ceil(array.byteLength / 64) * 64
    return array
  }

  copy<T extends TypedArray>(kind: TypedArrayKind<T>, values: ArrayLike<number>): T {
    const array = this.uninitialised(kind, values.length)
    array.set(values)
    return array
  }

  /** Runs `work`, then frees every array that it took. */
  scoped<Result>(work: () => Result): Result {
    const mark = this.used
    try {
      return work()
    } finally {
      this.used = mark
    }
  }
}
