// The bits needed to send a rule set and its mistakes (Quinlan 1995), by which RIPPER decides when to stop.

/** Bits to name `chosen` of `total` things, each expected with the given probability. */
function subsetBits(total: number, chosen: number, probability: number): number {
  const named = chosen && -chosen * Math.log2(probability)
  return total > chosen ? named - (total - chosen) * Math.log2(1 - Math.min(probability, 1)) : named
}

/** Halved, since many of the possible conditions say nearly the same. */
export function ruleBits(conditionCount: number, possibleConditions: number): number {
  if (!conditionCount) return 0
  const lengthBits = Math.log2(conditionCount)
  const prefixBits = conditionCount > 1 ? 2 * Math.log2(lengthBits) : 0
  return (
    (lengthBits + prefixBits + subsetBits(possibleConditions, conditionCount, conditionCount / possibleConditions)) / 2
  )
}

/** For rules that cover `covered` of `total` rows, and with them `hits` of the `positives`. */
export function mistakeBits(total: number, positives: number, covered: number, hits: number): number {
  const [uncovered, falseAlarms, misses] = [total - covered, covered - hits, positives - hits]
  const expectedFalseAlarms = (positives / total) * (falseAlarms + misses)
  const expectedMisses = falseAlarms + misses - expectedFalseAlarms
  return covered > uncovered
    ? subsetBits(covered, falseAlarms, expectedFalseAlarms / covered) +
        subsetBits(uncovered, misses, misses / uncovered)
    : subsetBits(covered, falseAlarms, falseAlarms / covered) +
        subsetBits(uncovered, misses, expectedMisses / uncovered)
}
