// How the user has set up the Label screen. It lasts while other screens are shown.
import { create } from 'zustand'
import { PART_IDS, Part } from '../../shared/body/parts'
import type { JointName } from '../../shared/body/skeleton'
import { clamp } from '../../shared/numbers'
import { DEFAULT_LOOK, type Look } from '../../shared/view/scene'
import type { ViewKind } from '../../shared/view/viewpoint'

export type ToolName = 'brush' | 'eraser' | 'lasso' | 'polygon' | 'fill' | 'pick' | 'joints' | 'person'

export interface Settings {
  /** Whether the tools give points to a body part or to a person. */
  layer: 'parts' | 'people'
  tool: ToolName
  part: number
  /** A person's id, or `Paint.NotPerson`. */
  person: number
  /** Whether a click on a person holds for the whole session. */
  clickHolds: boolean
  /** The brush's width on the body. */
  brushCm: number
  through: boolean
  protect: boolean
  /** The skeleton that is being placed or thickened. */
  figure: number
  /** Joints that the user cannot see, and is not asked for again in this frame. */
  unseenJoints: JointName[]
  look: Look
  views: readonly ViewKind[]
  /** Tint the points that the learning model is unsure of. */
  showUnsure: boolean
  /** Whether the frame that follows an accepted one opens with a proposal. */
  proposes: boolean
  playing: boolean
  /** The first and last frame of what bulk actions work on; without it, the frame in hand. */
  range?: readonly [number, number]
}

export const BRUSH_CM = { min: 1, max: 40 }

export const useSettings = create<Settings>(() => ({
  layer: 'parts',
  tool: 'brush',
  part: Part.Head,
  person: 1,
  clickHolds: true,
  brushCm: 10,
  through: false,
  protect: false,
  figure: 0,
  unseenJoints: [],
  look: { ...DEFAULT_LOOK, showSkeleton: false },
  views: ['image', 'cloud'],
  showUnsure: false,
  proposes: true,
  playing: false,
}))

export const setSettings = useSettings.setState

export const setLook = (change: Partial<Look>): void => setSettings(({ look }) => ({ look: { ...look, ...change } }))

export const toggleLook = (name: 'showRoom' | 'showSkeleton' | 'showUnlabelled'): void =>
  setLook({ [name]: !useSettings.getState().look[name] })

export const resizeBrush = (direction: 1 | -1): void =>
  setSettings(({ brushCm }) => ({
    brushCm: clamp(brushCm + direction * Math.max(1, Math.round(brushCm / 5)), BRUSH_CM.min, BRUSH_CM.max),
  }))

/** Choosing a part means painting with it, so it is shown and a tool that paints is taken up. */
export function choosePart(part: number): void {
  setSettings(({ tool, look }) => ({
    part,
    layer: 'parts',
    tool: tool === 'eraser' || tool === 'pick' || tool === 'person' ? 'brush' : tool,
    look: { ...look, hiddenParts: look.hiddenParts.filter((hidden) => hidden !== part) },
  }))
}

export function toggleHidden(part: number): void {
  const { hiddenParts } = useSettings.getState().look
  setLook({
    hiddenParts: hiddenParts.includes(part) ? hiddenParts.filter((each) => each !== part) : [...hiddenParts, part],
  })
}

export const isSolo = ({ hiddenParts }: Look, part: number): boolean =>
  hiddenParts.length === PART_IDS.length - 1 && !hiddenParts.includes(part)

export const toggleSolo = (part: number): void =>
  setLook({ hiddenParts: isSolo(useSettings.getState().look, part) ? [] : PART_IDS.filter((each) => each !== part) })

export const chooseLayer = (layer: Settings['layer']): void =>
  setSettings({ layer, tool: layer === 'people' ? 'person' : 'brush' })
