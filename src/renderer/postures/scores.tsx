import { Text } from '@mantine/core'
import { sum } from '../../shared/numbers'
import { protocolInWords } from '../../shared/posture/score-wording'
import cards from '../ui/cards.module.css'
import { ConfusionMatrix } from '../ui/confusion-matrix'
import { useJob } from '../ui/job-progress'
import { ModelHeading } from '../ui/model-heading'
import { Stat } from '../ui/stat'
import { counted, percent } from '../ui/words'
import type { ModelProps } from './models'

const TITLES = {
  people: 'Held-out people',
  sessions: 'Held-out sessions',
  frames: 'Last frames (optimistic)',
  folds: '10 folds (optimistic)',
  'trained on': 'Training frames',
}

export function Scores({ name, model: { record, postures } }: ModelProps) {
  const { scheme, frames, lostJoints, scores } = record
  const isScoring = Boolean(useJob('postures'))
  return (
    <div className={cards.page}>
      <section className={cards.card} aria-label="Scores">
        <ModelHeading
          name={name}
          detail={`Scheme ${scheme}, trained on ${counted(sum(frames), 'frame')} of ${counted(postures.length, 'posture')}`}
        >
          {scores.map(({ protocol, accuracy }) => (
            <Stat key={protocol} label={TITLES[protocol]} value={percent(accuracy)} />
          ))}
        </ModelHeading>
        <Text size="xs" mt={8} c="dark.1">
          {scores.length
            ? 'The scores come from models that never saw the frames scored. This one learnt from them all.'
            : isScoring
              ? 'It is ready to read and to watch live. Its scores follow when the scoring is done.'
              : 'It has no scores. Train again, and let the scoring finish, to get them.'}
          {scores.length > 0 &&
            scores[0].protocol !== 'people' &&
            ' To score it on new people, have two people or more show every posture.'}
          {lostJoints > 0 && ` Skipped for lost joints: ${counted(lostJoints, 'frame')}.`}
        </Text>
      </section>
      <div className={cards.cards}>
        {scores.map((score) => (
          <section key={score.protocol} className={cards.card} style={{ flex: '1 1 280px' }}>
            <h2>{TITLES[score.protocol]}</h2>
            <ConfusionMatrix confusion={score.confusion} names={score.postures} />
            <Text size="xs" c="dimmed" mt={8}>
              Scored on {protocolInWords(score)}.
            </Text>
          </section>
        ))}
      </div>
    </div>
  )
}
