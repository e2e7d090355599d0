// Options that several commands share.
import { availableParallelism } from 'node:os'
import { InvalidArgumentError, Option } from 'commander'

const LARGEST = 2 ** 31 - 1

export const wholeNumber =
  (least: number, most = LARGEST) =>
  (text: string): number => {
    const value = Number(text)
    if (text.trim() && Number.isInteger(value) && value >= least && value <= most) return value
    const isBounded = most < LARGEST || value > most
    throw new InvalidArgumentError(
      `Give a whole number ${isBounded ? `from ${least} to ${most}` : `of ${least} or more`}.`,
    )
  }

export function positiveNumber(text: string): number {
  const value = Number(text)
  if (Number.isFinite(value) && value > 0) return value
  throw new InvalidArgumentError('Give a number above 0.')
}

export const commaList = (text: string): string[] => text.split(',').map((item) => item.trim())

/** A script's unset variable gives an empty path. */
export function folderPath(text: string): string {
  if (text) return text
  throw new InvalidArgumentError('Name a folder.')
}

/** Checked here, as the file is written only after the long work. */
export function filePath(text: string): string {
  if (/[^/\\]$/.test(text)) return text
  throw new InvalidArgumentError('Name a file, not a folder.')
}

export const jsonOption = () => new Option('--json', 'print the result as one JSON value')

export const seedOption = () =>
  new Option('--seed <n>', 'the same seed gives the same result').argParser(wholeNumber(0)).default(1)

export const threadsOption = () =>
  new Option('--threads <n>', 'cores to use').argParser(wholeNumber(1, 256)).default(availableParallelism(), 'all')

export const sensorCommandOption = () =>
  new Option('--sensor-command <command>', 'for another camera: a command that writes raw 16-bit frames to stdout')

export const sensorCameraOption = () =>
  new Option('--camera <preset>', "that command's camera: kinect1, kinect2, azure, or a JSON file of camera fields")

export const modelOption = () => new Option('--model <file>', 'a segmentation model (default: the starter model)')
