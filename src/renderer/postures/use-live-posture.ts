import { useMemo, useRef } from 'react'
import type { LiveFrame } from '../../shared/api/live'
import { guidesOf } from '../../shared/posture/guides'
import { nearestBody, poseOf } from '../../shared/posture/pose'
import { type Check, Recogniser } from '../../shared/posture/recogniser'
import { Steadier } from '../../shared/posture/steadier'
import { useChoices, usePostureModel } from './store'

export const colourOf = ({ met }: Check): string => `var(--mantine-color-${met ? 'cyan' : 'red'}-4)`

/** The posture of the person nearest the sensor, and the `lines` that draw its rule, or the target's, on them. */
export function useLivePosture(shown?: LiveFrame) {
  const chosen = usePostureModel()
  const { model } = chosen
  const wanted = useChoices((choices) => choices.target)
  const target = model?.postures.find((name) => name === wanted)
  const recogniser = useMemo(() => model && new Recogniser(model), [model])
  const following = useRef<{ recogniser: Recogniser; body: string; steadier: Steadier }>(undefined)

  const reading = useMemo(() => {
    const body = shown && nearestBody(shown.bodies)
    const pose = body && poseOf(body.joints)
    if (!recogniser || !pose) return { absence: body ? 'Some joints are out of view' : 'Nobody in view' }
    if (shown.jumped || following.current?.recogniser !== recogniser || following.current.body !== body.id) {
      following.current = { recogniser, body: body.id, steadier: new Steadier() }
    }
    const answer = following.current.steadier.next(recogniser.recognise(pose), shown.seconds)
    const coaching = target ? recogniser.coach(pose, target) : undefined
    const drawn = coaching ?? (answer.unknown ? [] : answer.reason)
    // What is not met is drawn last, so that it lies on top.
    const lines = drawn
      .toSorted((a, b) => Number(b.met) - Number(a.met))
      .flatMap((check) => guidesOf(check, pose, colourOf(check)))
    return { answer, coaching, lines, crowded: shown.bodies.length > 1 }
  }, [shown, recogniser, target])
  return { ...chosen, ...reading, target }
}

export type LivePosture = ReturnType<typeof useLivePosture>
