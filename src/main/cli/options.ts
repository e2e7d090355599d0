// Options that several commands share.
import { availableParallelism } from 'node:os'
import { InvalidArgumentError, Option } from 'commander'

export const wholeNumber =
  (least: number, most = 2 ** 31 - 1) =>
  (text: string): number => {
    const value = Number(text)
    if (text.trim() && Number.isInteger(value) && value >= least && value <= most) return value
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`)
  }

export function positiveNumber(text: string): number {
  const value = Number(text)
  if (Number.isFinite(value) && value > 0) return value
  throw new InvalidArgumentError('Give a number above 0.')
}

export const jsonOption = () => new Option('--json', 'print the result as one JSON value')

export const seedOption = () =>
  new Option('--seed <n>', 'the same seed gives the same result').argParser(wholeNumber(0)).default(1)

export const threadsOption = () =>
  new Option('--threads <n>', 'cores to use').argParser(wholeNumber(1, 256)).default(availableParallelism(), 'all')

export const modelOption = () => new Option('--model <file>', 'a segmentation model (default: the starter model)')
