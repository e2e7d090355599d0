import { Button } from '@mantine/core'
import { Hourglass, PackageX, Unplug, Video } from 'lucide-react'
import type { ReactNode } from 'react'
import { EmptyState } from '../ui/empty-state'
import { Problem } from '../ui/notices'
import classes from './capture.module.css'
import { OtherCamera } from './other-camera'
import { capture, useCapture } from './store'

const FAULTS = {
  'no driver': { icon: PackageX, title: 'No driver' },
  'no frames': { icon: Unplug, title: 'No frames' },
  stopped: { icon: Unplug, title: 'No picture from this source' },
}

const COUNTDOWN_ADVICE = { recording: 'Step into view', 'empty room': 'Step out of view' }

/** Shows `children`, the picture, while there is one, and else why there is none. A stale picture would mislead. */
export function SourceStage({ error, children }: { error?: string; children?: ReactNode }) {
  const view = useCapture()
  if (!view) return null
  const { source, state, problem, countdown, recording } = view
  if (!source) {
    const action = <Button onClick={() => capture.open({ kind: 'simulated' })}>Try the simulated sensor</Button>
    return (
      <EmptyState icon={Video} title="Choose a source" action={action}>
        Pick your sensor on the left. The simulated one needs no hardware.
      </EmptyState>
    )
  }
  if (state === 'no command') return <OtherCamera />
  if (state === 'no driver' || state === 'no frames' || state === 'stopped') {
    const action = !recording && <Button onClick={() => capture.open(source)}>Try again</Button>
    return (
      <EmptyState {...FAULTS[state]} action={action}>
        {problem}
      </EmptyState>
    )
  }
  return (
    <div className={classes.stage} data-recording={recording && ''}>
      {error ? (
        <div className={classes.error}>
          <Problem>{error}</Problem>
        </div>
      ) : (
        (state !== 'starting' && children) || <EmptyState icon={Hourglass} title="Waiting for the first frame" />
      )}
      {countdown && (
        <div className={classes.countdown} role="timer">
          <strong>{countdown.secondsLeft}</strong>
          {COUNTDOWN_ADVICE[countdown.before]}
        </div>
      )}
    </div>
  )
}
