import { Button, Group, NativeSelect, Progress, Text } from '@mantine/core'
import { Check as Tick, X } from 'lucide-react'
import { useMemo, useRef } from 'react'
import type { LiveFrame } from '../../shared/api/live'
import { guidesOf } from '../../shared/posture/guides'
import { nearestBody, poseOf } from '../../shared/posture/pose'
import { type Check, Recogniser } from '../../shared/posture/recogniser'
import { Steadier } from '../../shared/posture/steadier'
import { amountInWords, conditionInWords, percent } from '../../shared/posture/wording'
import { goTo } from '../app/navigation'
import { Problem } from '../ui/notices'
import { Section } from '../ui/screen-layout'
import classes from './postures.module.css'
import { choose, useChoices, usePostureModel } from './store'

const colourOf = ({ met }: Check): string => `var(--mantine-color-${met ? 'cyan' : 'red'}-4)`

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

type LivePosture = ReturnType<typeof useLivePosture>

/** Over the picture, large enough for the person in front of the sensor to read. The panel says the same. */
export function PostureBanner({ answer, target }: LivePosture) {
  if (!answer || answer.unknown) return null
  return (
    <div className={classes.banner} data-reached={answer.posture === target} aria-hidden>
      {answer.posture}
    </div>
  )
}

export function LivePosturePanel(props: LivePosture) {
  const { names, name, model, error, answer, absence, coaching, crowded, target } = props
  const votes = answer && !answer.unknown ? answer.votes : 0
  if (!name) {
    return (
      <Section title="Posture">
        <Button variant="default" onClick={() => goTo('postures')}>
          Teach postures
        </Button>
      </Section>
    )
  }
  return (
    <Section title="Posture">
      {names.length > 1 && (
        <NativeSelect
          aria-label="Posture model"
          data={names}
          value={name}
          onChange={({ target }) => choose({ model: target.value })}
        />
      )}
      {error && <Problem>{error}</Problem>}
      <Text
        role="status"
        aria-label="Posture now"
        size={answer ? 'xl' : 'sm'}
        lh="30px"
        fw={600}
        c={votes ? undefined : 'dimmed'}
        truncate
      >
        {answer ? (answer.unknown ? 'unknown' : answer.posture) : absence}
      </Text>
      <Group wrap="nowrap" gap="xs">
        <Progress flex={1} size="sm" aria-label="Share of the votes" value={100 * votes} transitionDuration={0} />
        <Text size="xs" c="dimmed" ta="right" w={86}>
          {votes > 0 && `${percent(votes)} of votes`}
        </Text>
      </Group>
      <NativeSelect
        label="Target"
        data={[{ value: '', label: 'None' }, ...(model?.postures ?? [])]}
        value={target ?? ''}
        onChange={({ target }) => choose({ target: target.value })}
      />
      <div className={classes.reason}>
        {coaching ? (
          <Checks checks={coaching} title={coachingTitle(coaching, answer?.posture === target && !answer?.unknown)} />
        ) : answer?.unknown ? (
          <Text size="xs" c="dimmed">
            Like none that was taught. The nearest is “{answer.posture}”.
          </Text>
        ) : (
          answer && <Checks checks={answer.reason} title="Because" />
        )}
      </div>
      {crowded && (
        <Text size="xs" c="dimmed">
          For the person nearest the sensor.
        </Text>
      )}
    </Section>
  )
}

function coachingTitle(checks: Check[], reached: boolean): string {
  const unmet = checks.filter(({ met }) => !met).length
  if (reached) return 'Target reached'
  if (!checks.length) return 'The book has no rule for this posture'
  return unmet ? `${unmet} of ${checks.length} not yet met` : 'The rule is met, but the rest of the body differs'
}

function Checks({ title, checks }: { title: string; checks: Check[] }) {
  return (
    <>
      <Text size="xs" fw={600} mb={6}>
        {title}
      </Text>
      <ul className={classes.checks} aria-label="Conditions">
        {checks.map((check, place) => {
          const Icon = check.met ? Tick : X
          const toGo = Math.ceil(Math.abs(check.value - check.threshold))
          return (
            <li key={place}>
              <Icon size={14} color={colourOf(check)} role="img" aria-label={check.met ? 'met' : 'not met'} />
              <span>
                {conditionInWords(check)}
                {!check.met && <b> ({amountInWords(check.feature, toGo)} to go)</b>}
              </span>
            </li>
          )
        })}
      </ul>
    </>
  )
}
