import { Button, Group, Progress, Text } from '@mantine/core'
import { Fragment } from 'react'
import type { TrainedModel } from '../../shared/api/train'
import { partColour } from '../../shared/body/parts'
import { sum } from '../../shared/numbers'
import type { Evaluation, FrameRef } from '../../shared/segment/evaluation'
import { scoredOnInWords } from '../../shared/segment/wording'
import { goTo } from '../app/navigation'
import { useProject } from '../project/store'
import cards from '../ui/cards.module.css'
import { ConfusionMatrix } from '../ui/confusion-matrix'
import { ModelHeading } from '../ui/model-heading'
import { notifyError } from '../ui/notices'
import { Stat } from '../ui/stat'
import { counted, percent } from '../ui/words'
import classes from './scores.module.css'

const WORST_FRAMES_SHOWN = 8

export const framesTrainedOn = ({ record }: TrainedModel): number => sum(record.data.map(({ frames }) => frames))

export function Scores({ model }: { model: TrainedModel }) {
  const { name, savedAt, record } = model
  const { scores } = record
  const { sessions } = useProject()
  const wasRefitted = scores && scores.on !== 'locked' && scores.on !== 'training'

  function openInLabel(at: FrameRef | null) {
    if (at && sessions.some((each) => each.name === at.session)) {
      goTo('label', { session: at.session, frame: at.frame, errorsOf: savedAt ? undefined : name })
    } else notifyError(`This project has no session “${at?.session}” any more`)
  }

  return (
    <div className={cards.page}>
      <section className={cards.card} aria-label="Scores">
        <ModelHeading
          name={name}
          detail={`Scheme ${record.scheme}, trained on ${counted(framesTrainedOn(model), 'frame')}`}
        >
          {scores && (
            <>
              <Stat label="Points right" value={percent(scores.accuracy)} />
              <Stat label="Mean IoU" value={scores.meanIoU.toFixed(1)} />
              <Stat label="Labels made by a model" value={percent(100 * scores.modelMadeShare)} />
            </>
          )}
        </ModelHeading>
        <Text size="xs" mt={8} c={scores?.on === 'training' ? 'yellow.4' : 'dark.1'}>
          {scores
            ? `Scored on ${scoredOnInWords(scores)}: ${counted(scores.frames, 'frame')}.`
            : 'It has no scores, since only accepted frames can be scored.'}
          {wasRefitted && ' The saved model was then refitted on everything.'}
          {savedAt && ` It is at ${savedAt}.`}
        </Text>
      </section>
      {scores && (
        <>
          <div className={cards.cards}>
            <section className={cards.card} style={{ flex: '1 1 200px' }}>
              <h2>IoU of each part</h2>
              <PartScores parts={scores.parts} />
            </section>
            <section className={cards.card} style={{ flex: '0 1 auto' }}>
              <h2>Confusion</h2>
              <ConfusionMatrix
                confusion={scores.confusion}
                names={[...scores.parts.map((part) => part.name), 'not found']}
                onPick={(truth, predicted) => openInLabel(scores.confusionFrames[truth][predicted])}
              />
            </section>
          </div>
          <section className={cards.card} aria-label="Worst frames">
            <h2>Worst frames</h2>
            <Group gap={6}>
              {scores.worstFrames.slice(0, WORST_FRAMES_SHOWN).map((at) => (
                <Button key={`${at.session}/${at.frame}`} variant="default" fw={400} onClick={() => openInLabel(at)}>
                  {at.session} · {at.frame}
                  <Text span inherit c="dimmed" ml={8}>
                    {percent(at.accuracy)}
                  </Text>
                </Button>
              ))}
            </Group>
            <Text size="xs" c="dimmed" mt={8}>
              A frame, or a mistake in the matrix, opens in Label with the saved model’s errors marked.
              {wasRefitted && ' It has trained on these frames since, so it may make fewer.'}
            </Text>
          </section>
        </>
      )}
    </div>
  )
}

function PartScores({ parts }: Pick<Evaluation, 'parts'>) {
  return (
    <div className={classes.parts}>
      {parts.map(({ id, name, iou }) => (
        <Fragment key={id}>
          <span>{name}</span>
          <Progress value={iou ?? 0} color={partColour(id)} aria-label={`IoU of the ${name}`} />
          <span>{iou?.toFixed(1) ?? '–'}</span>
        </Fragment>
      ))}
    </div>
  )
}
