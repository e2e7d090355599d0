import { Button } from '@mantine/core'
import { FileWarning, Film } from 'lucide-react'
import { useEffect, useMemo, useRef } from 'react'
import { keyOf } from '../../shared/api/label'
import { PART_NAMES } from '../../shared/body/parts'
import { Source } from '../../shared/labels/work'
import type { Look, Scene } from '../../shared/view/scene'
import { useNavigation } from '../app/navigation'
import { useProject } from '../project/store'
import { EmptyState } from '../ui/empty-state'
import { Problem } from '../ui/notices'
import type { ViewHandle, ViewTool } from '../viewer/view'
import { Viewer } from '../viewer/viewer'
import { mark, settle } from './actions'
import type { OpenFrame } from './desk'
import { jointWords } from './joints-panel'
import classes from './label.module.css'
import { ErrorsNotice, useModelErrors } from './model-errors'
import { onPointer, ToolOverlay, useHover } from './pointer'
import { UnsavedNotice } from './save-status'
import { useSettings } from './settings'
import { expireThumbnails } from './thumbnail'
import { figuresOf } from './tools'
import { useConfidence } from './uncertainty'
import { desk, useDesk } from './workbench'

export function Stage() {
  const open = useDesk(({ open }) => open)
  return (
    <div className={classes.stage}>
      <ErrorsNotice />
      {open?.problem && (
        <Problem flex="none" radius={0} py={6}>
          {open.problem}
        </Problem>
      )}
      {open ? <Views open={open} /> : <NoFrame />}
      <div className={classes.notices}>
        <UnsavedNotice />
      </div>
    </div>
  )
}

function Views({ open }: { open: OpenFrame }) {
  const { readOnly } = useProject()
  const { look: chosen, views, layer, tool, showUnsure } = useSettings()
  const viewer = useRef<Pick<ViewHandle, 'reframe'>>(null)
  useEffect(() => viewer.current?.reframe(), [open.place.session, layer])

  const marked = useModelErrors(open)
  const confidence = useConfidence(open, showUnsure && layer === 'parts')
  const scene = useMemo((): Scene => {
    const { frame, people, shading, work } = open
    return layer === 'people'
      ? { frame, people, shading }
      : { frame, people, shading, labels: work.labels, bodies: figuresOf(open), marked, confidence }
  }, [open, layer, marked, confidence])
  const nobody = open.people.persons.length === 0
  const look = useMemo((): Look => {
    if (layer === 'people') return { ...chosen, colouring: 'people', showRoom: true, showUnlabelled: false }
    return {
      ...chosen,
      colouring: 'doubt',
      showRoom: chosen.showRoom || nobody,
      showSkeleton: chosen.showSkeleton || tool === 'joints',
    }
  }, [chosen, layer, tool, nobody])
  const isOnJoint = useHover(({ joint }) => joint !== undefined)
  const viewTool: ViewTool = {
    cursor: isOnJoint ? 'move' : 'crosshair',
    onPointer,
    overlay: ({ kind, projection }) => <ToolOverlay kind={kind} projection={projection} />,
  }
  return (
    <>
      <Viewer
        ref={viewer}
        framing={layer === 'people' ? 'room' : 'people'}
        tool={readOnly ? undefined : viewTool}
        {...{ scene, look, views }}
      />
      <div className={classes.caption} data-frame={keyOf(open.place)}>
        <Caption open={open} />
      </div>
    </>
  )
}

const MAKERS: Record<number, string> = {
  [Source.Unknown]: 'proposed',
  [Source.Person]: 'painted by hand',
  [Source.Confirmed]: 'confirmed by hand',
  [Source.Imported]: 'came with the session',
  [Source.Blocks]: 'from the joints',
  [Source.Model]: 'from a model',
  [Source.Propagation]: 'from another frame',
}

/** What is under the pointer or, failing that, how to move the views. */
function Caption({ open: { frame, work, people, state } }: { open: OpenFrame }) {
  const { pixel, joint } = useHover()
  const { showUnsure, layer } = useSettings()
  const { readOnly } = useProject()
  if (joint) return jointWords(joint)
  if (pixel === undefined || !frame.depthMm[pixel]) {
    if (!people.persons.length) return 'Nobody was found in this frame. Press M to point someone out, or S to skip it.'
    if (showUnsure) return 'The model is unsure of the yellow points, and most unsure of the red.'
    if (state === 'empty' && layer === 'parts' && !readOnly)
      return 'Press A to prefill this frame, or pick a part and paint.'
    return 'Right-drag turns the cloud · with Shift it slides · scroll zooms · ? lists the keys'
  }
  const [part, person] = [work.labels[pixel], people.mask[pixel]]
  let what = person ? 'unlabelled' : 'room'
  if (layer === 'parts' && part) what = `${PART_NAMES[part]}, ${MAKERS[work.sources[pixel]]}`
  if (layer === 'people' && person) what = `person ${person}`
  return `${what} · ${(frame.depthMm[pixel] / 1000).toFixed(2)} m`
}

function NoFrame() {
  const { problem, labelsDamaged, place, timeline } = useDesk((state) => state)
  const session = useNavigation(({ session }) => session)
  const { readOnly } = useProject()
  if (problem) {
    const only = place && { session: place.session, frames: [place.frame] }
    const retry = () => {
      expireThumbnails()
      desk.forget()
      if (!place && session) desk.openSession(session)
    }
    const canSkip = place && !labelsDamaged && timeline?.states.get(place.frame) !== 'skipped'
    const actions = (
      <>
        <Button variant="default" onClick={retry}>
          Try again
        </Button>
        {canSkip && !readOnly && <Button onClick={() => settle('skipped')}>Skip it</Button>}
        {labelsDamaged && !readOnly && <Button onClick={() => mark('empty', only)}>Clear its labels</Button>}
      </>
    )
    return (
      <EmptyState icon={FileWarning} title={`This ${place ? 'frame' : 'session'} cannot be shown`} action={actions}>
        {problem}
      </EmptyState>
    )
  }
  if (timeline?.session !== session || timeline?.frames.length) return null
  return (
    <EmptyState icon={Film} title="This session has no frames">
      Choose another session, or record one on the Capture screen.
    </EmptyState>
  )
}
