import { Button, Group, NativeSelect, Progress, Text } from '@mantine/core'
import { Check as Tick, X } from 'lucide-react'
import type { Check } from '../../shared/posture/recogniser'
import { amountInWords, conditionInWords, percent } from '../../shared/posture/wording'
import { goTo } from '../app/navigation'
import { Problem } from '../ui/notices'
import { Section } from '../ui/screen-layout'
import classes from './postures.module.css'
import { choose } from './store'
import { colourOf, type LivePosture } from './use-live-posture'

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
