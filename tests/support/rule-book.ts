import type { BookRule } from '../../src/shared/learn/ripper/distil'
import { holds } from '../../src/shared/learn/ripper/rules'
import { argmax, sum } from '../../src/shared/numbers'

/** What a person reading the book alone would answer: the class with the most points, if any rule holds. */
export function readBook(book: readonly BookRule[], values: Float32Array): number | undefined {
  const holding = book.filter((rule) => holds(rule, values))
  const totals = holding.map(({ label }) => sum(holding.map((rule) => (rule.label === label ? rule.points : 0))))
  return holding.at(argmax(totals))?.label
}
