import type { z } from 'zod'
import { create } from 'zustand'
import { studyApi } from '../../shared/api/study'
import { SCHEME_FACTS } from '../../shared/segment/scheme-names'
import { heedsSetting } from '../../shared/segment/scheme-settings'
import type { SplitName } from '../../shared/study/plan'
import { heedsStudySetting, POSTURE_LABELS, postureStudySettingsSchema } from '../../shared/study/posture-plan'
import { SEGMENTATION_SCHEMES, studySettingsSchema, USUAL_KS } from '../../shared/study/segmentation-plan'
import type { StudyKind } from '../../shared/study/study'
import { connect } from '../app/connection'
import { heededSettings } from '../train/heeded-settings'
import type { SettingValues } from '../ui/settings-fields'

export const studies = connect(studyApi)

interface Offer {
  /** By scheme. */
  labels: Record<string, string>
  settings: z.ZodObject
  heeds(scheme: string, setting: string): boolean
  about: string
}

export const OFFERS: Record<StudyKind, Offer> = {
  segmentation: {
    labels: Object.fromEntries(SEGMENTATION_SCHEMES.map((scheme) => [scheme, SCHEME_FACTS[scheme].label])),
    settings: studySettingsSchema,
    heeds: heedsSetting,
    about: 'Trains every scheme on the accepted frames of the ticked sessions',
  },
  posture: {
    labels: POSTURE_LABELS,
    settings: postureStudySettingsSchema,
    heeds: heedsStudySetting,
    about: 'Trains the rule ensembles and five common classifiers on your tagged frames',
  },
}

export interface StudyChoices {
  split: SplitName
  /** Who is held out; the last people by name when empty. */
  subjects: string[]
  repeats: number
  seed: number
  schemes: string[]
  ks: number[]
  settings: SettingValues
}

const usualChoices = (kind: StudyKind): StudyChoices => ({
  split: 'held-out',
  subjects: [],
  repeats: 1,
  seed: 1,
  schemes: Object.keys(OFFERS[kind].labels),
  ks: USUAL_KS,
  settings: {},
})

/** They last while the user works on another screen. */
export const useStudyChoices = create(() => ({
  segmentation: usualChoices('segmentation'),
  posture: usualChoices('posture'),
}))

/** The settings that some chosen scheme heeds. */
export function studySettings(kind: StudyKind, { schemes, settings }: StudyChoices) {
  const { settings: schema, heeds } = OFFERS[kind]
  return heededSettings(schema, settings, (name) => schemes.some((scheme) => heeds(scheme, name)))
}

export const chooseFor = (kind: StudyKind, choices: Partial<StudyChoices>): void =>
  useStudyChoices.setState((all) => ({ [kind]: { ...all[kind], ...choices } }))
