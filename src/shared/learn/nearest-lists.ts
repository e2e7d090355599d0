/** Each sample's `size` nearest so far, nearest first. */
export class NearestLists {
  readonly indices: Int32Array
  private readonly distances: Float32Array
  /** The distance that a newcomer has to beat, apart from the lists so that most offers touch little memory. */
  readonly bar: Float32Array

  constructor(
    count: number,
    readonly size: number,
  ) {
    this.indices = new Int32Array(count * size).fill(-1)
    this.distances = new Float32Array(count * size).fill(Number.POSITIVE_INFINITY)
    this.bar = new Float32Array(count).fill(Number.POSITIVE_INFINITY)
  }

  insert(sample: number, other: number, distance: number): void {
    const first = sample * this.size
    let place = first + this.size - 1
    for (; place > first && this.distances[place - 1] > distance; place--) {
      this.distances[place] = this.distances[place - 1]
      this.indices[place] = this.indices[place - 1]
    }
    this.distances[place] = distance
    this.indices[place] = other
    this.bar[sample] = this.distances[first + this.size - 1]
  }
}
