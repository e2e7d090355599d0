import { NativeSelect, UnstyledButton } from '@mantine/core'
import { memo } from 'react'
import { SENSOR_NAMES, type Source } from '../../shared/api/capture'
import { useNavigation } from '../app/navigation'
import { useQuery } from '../app/use-query'
import { useProject } from '../project/store'
import { Section } from '../ui/screen-layout'
import classes from './capture.module.css'
import { SimulationFields } from './simulation-fields'
import { SourceState } from './source-state'
import { capture, useCapture, useIsBusy } from './store'

const NAMES: Record<Source['kind'], string> = { ...SENSOR_NAMES, replay: 'Play a session' }

/** Asked once, since it starts a process for each driver. Opening a source finds out afresh. */
let asked: ReturnType<typeof capture.unavailable> | undefined

/** `people` is the number in the latest frame. */
export const SourcePicker = memo(function SourcePicker({ people }: { people?: number }) {
  const { source, state = 'closed' } = useCapture() ?? {}
  const busy = useIsBusy()
  const playable = useProject().sessions.flatMap(({ name, frames, problem }) => (frames && !problem ? [name] : []))
  const current = useNavigation((place) => place.session)
  const session = playable.find((name) => name === current) ?? playable[0]
  const unavailable = useQuery(() => (asked ??= capture.unavailable()), []).data ?? {}
  const kinds = (Object.keys(NAMES) as Source['kind'][]).filter((kind) => kind !== 'replay' || playable.length)

  function open(kind: Source['kind']) {
    if (source?.kind === kind) return capture.open(source)
    return capture.open(kind === 'replay' ? { kind, session } : { kind })
  }

  return (
    <Section title="Source">
      <fieldset className={classes.fields} disabled={busy}>
        <div className={classes.sources}>
          {kinds.map((kind) => (
            <UnstyledButton
              key={kind}
              className={classes.source}
              aria-pressed={kind === source?.kind}
              onClick={() => open(kind)}
            >
              {NAMES[kind]}
              {kind === source?.kind ? (
                <SourceState state={state} people={people} />
              ) : (
                unavailable[kind] && <SourceState state={unavailable[kind]} />
              )}
            </UnstyledButton>
          ))}
        </div>
        {source?.kind === 'simulated' && <SimulationFields simulation={source} />}
        {source?.kind === 'replay' && (
          <NativeSelect
            label="Session"
            data={playable}
            value={source.session}
            onChange={({ target }) => capture.open({ kind: 'replay', session: target.value })}
          />
        )}
      </fieldset>
    </Section>
  )
})
