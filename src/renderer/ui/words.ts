// Numbers as the screens write them.

export { counted } from '../../shared/counted'

export const percent = (value: number | null | undefined): string =>
  Number.isFinite(value) ? `${value?.toFixed(1)}%` : '–'

export function duration(seconds: number): string {
  if (seconds < 90) return `${Number(seconds.toFixed(seconds < 10 ? 1 : 0))} s`
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`
}

export const listed = (names: string[]): string => new Intl.ListFormat('en-GB').format(names)
