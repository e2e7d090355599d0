import type { FrameState } from '../../shared/labels/work'

/** They differ in brightness too, so that they tell apart whatever colours one sees. */
export const STATE_COLOURS: Record<FrameState, string> = {
  empty: '#3a414f',
  proposed: '#f5c451',
  accepted: '#1fa883',
  skipped: '#8a76c9',
}
