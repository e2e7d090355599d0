import { Button, Group, NativeSelect, Text } from '@mantine/core'
import { Share } from 'lucide-react'
import { useMemo } from 'react'
import type { BookRule } from '../../shared/learn/ripper/distil'
import { Recogniser } from '../../shared/posture/recogniser'
import { bookAsText, conditionInWords, HOW_TO_READ, ruleRecordInWords } from '../../shared/posture/wording'
import cards from '../ui/cards.module.css'
import { download } from '../ui/download'
import { Figure } from './figure'
import type { ModelProps } from './models'
import classes from './postures.module.css'
import { choose, useChoices } from './store'

export function RuleBook({ name, model }: ModelProps) {
  const recogniser = useMemo(() => new Recogniser(model), [model])
  const label = Math.max(0, model.postures.indexOf(useChoices((choices) => choices.posture) ?? ''))
  const rules = model.book.filter((rule) => rule.label === label)
  return (
    <div className={cards.page}>
      <Group justify="space-between" wrap="nowrap">
        <NativeSelect
          aria-label="Posture"
          data={model.postures}
          value={model.postures[label]}
          onChange={({ target }) => choose({ posture: target.value })}
        />
        <Text size="xs" c="dimmed" flex={1}>
          {HOW_TO_READ}
        </Text>
        <Button
          variant="default"
          leftSection={<Share size={14} />}
          onClick={() => download(`${name} rules.txt`, bookAsText(model))}
        >
          Export the book
        </Button>
      </Group>
      {!rules.length && (
        <Text size="sm">No short rule tells this posture from the others. More frames of it may help.</Text>
      )}
      <div className={classes.rules}>
        {rules.map((rule, place) => (
          <RuleCard key={model.book.indexOf(rule)} title={`Rule ${place + 1}`} {...{ rule, recogniser }} />
        ))}
      </div>
    </div>
  )
}

function RuleCard({ title, rule, recogniser }: { title: string; rule: BookRule; recogniser: Recogniser }) {
  const { postures, known } = recogniser.model
  const { poses } = known[rule.label]
  const pose = useMemo(
    () => poses.find((each) => recogniser.check(rule, each).every(({ met }) => met)) ?? poses[0],
    [poses, rule, recogniser],
  )
  return (
    <section
      className={cards.card}
      style={{ flex: `${rule.conditions.length} 1 ${60 + 160 * rule.conditions.length}px` }}
      aria-label={title}
    >
      <Text size="sm" fw={600}>
        {title}: {postures[rule.label]}
      </Text>
      <Text size="xs" c="dimmed" mb={8}>
        {ruleRecordInWords(rule)}
      </Text>
      <div className={classes.conditions}>
        {recogniser.check(rule, pose).map((check, place) => (
          <figure key={place}>
            <Figure bound={check} pose={pose} />
            <figcaption>
              <b>{place ? 'and' : 'If'}</b> {conditionInWords(check)}
            </figcaption>
          </figure>
        ))}
      </div>
    </section>
  )
}
