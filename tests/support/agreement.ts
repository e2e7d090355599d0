/** The percentage of the labelled points of `truth` that `labels` has right, pooled over the pairs. */
export function agreement(...pairs: (readonly [labels: Uint8Array, truth: Uint8Array])[]): number {
  let [right, labelled] = [0, 0]
  for (const [labels, truth] of pairs) {
    for (let pixel = 0; pixel < truth.length; pixel++) {
      if (!truth[pixel]) continue
      labelled++
      if (labels[pixel] === truth[pixel]) right++
    }
  }
  return (100 * right) / labelled
}
