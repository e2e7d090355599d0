import { create } from 'zustand'
import { posturesApi, type TaggedPosture } from '../../shared/api/postures'
import { postureKey } from '../../shared/posture/examples'
import type { PostureModel } from '../../shared/posture/model'
import { DEFAULT_POSTURE_SCHEME, type PostureScheme } from '../../shared/posture/settings'
import { connect, useEvent } from '../app/connection'
import { useQuery } from '../app/use-query'
import { isBusy, useCapture } from '../capture/store'
import { useProject } from '../project/store'
import type { SettingValues } from '../ui/settings-fields'

export const postures = connect(posturesApi)

export type Tab = 'tag' | 'record' | 'scores' | 'rules' | 'compare'

interface Choices {
  tab: Tab
  /** Postures named in this window, so that they are listed before they have a frame. */
  named: string[]
  /** The posture that is tagged, recorded or read about. */
  posture?: string
  model?: string
  /** The posture that Live coaches towards. */
  target?: string
  scheme: PostureScheme
  settings: SettingValues
  seed: number
  fromDepth: boolean
}

export const useChoices = create<Choices>(() => ({
  tab: 'tag',
  named: [],
  scheme: DEFAULT_POSTURE_SCHEME,
  settings: {},
  seed: 1,
  fromDepth: false,
}))

export const choose = (choices: Partial<Choices>): void => useChoices.setState(choices)

// A take that is under way keeps its picture.
postures.on('trained', (model) => choose({ model, ...(!isBusy(useCapture.getState()) && { tab: 'scores' }) }))

export const isPosture = (name: string) => (other: string) => postureKey(other) === postureKey(name)

const HUES = ['indigo', 'orange', 'teal', 'pink', 'yellow', 'cyan', 'grape', 'lime', 'red']

export interface ListedPosture extends TaggedPosture {
  colour: string
}

export interface PostureList {
  list: ListedPosture[]
  chosen?: ListedPosture
  problems: string[]
  canUndo: boolean
}

export function usePostureList(): PostureList {
  const { sessions } = useProject()
  const { named, posture } = useChoices()
  const { data, error, reload } = useQuery(() => postures.tagged(), [sessions])
  useEvent(postures, 'tagsChanged', reload)
  const { postures: tagged = [], problems = error ? [error] : [], canUndo = false } = data ?? {}
  // Those named here come last and in the order of naming, so that a posture keeps its colour.
  const names = [...tagged.map(({ name }) => name).filter((name) => !named.some(isPosture(name))), ...named]
  const list = names.map((name, place) => ({
    ...(tagged.find((each) => isPosture(name)(each.name)) ?? { frames: 0, people: 0 }),
    name,
    colour: `var(--mantine-color-${HUES[place % HUES.length]}-${Math.floor(place / HUES.length) % 2 ? 2 : 5})`,
  }))
  return { list, chosen: list.find(({ name }) => name === posture) ?? list.at(0), problems, canUndo }
}

/** The project's posture models, and the chosen one: by default the last by name, which is the latest trained. */
export function usePostureModelNames(): { names: string[]; name?: string } {
  const names = useProject().models.flatMap(({ name, kind }) => (kind === 'posture' ? [name] : []))
  const wanted = useChoices((choices) => choices.model)
  return { names, name: names.find((name) => name === wanted) ?? names.at(-1) }
}

export function usePostureModel(): { names: string[]; name?: string; model?: PostureModel; error?: string } {
  const { names, name } = usePostureModelNames()
  const { data, error, reload } = useQuery(
    async () => (name ? { name, model: await postures.model(name) } : undefined),
    [name],
  )
  useEvent(postures, 'scored', reload)
  // The answer for the model before stays until the new one comes.
  return { names, name, model: data && data.name === name ? data.model : undefined, error }
}
