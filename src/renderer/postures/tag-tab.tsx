import { Button, Group, NativeSelect, Text, Tooltip } from '@mantine/core'
import { ChevronLeft, ChevronRight, Eraser, Tag, TriangleAlert, Video } from 'lucide-react'
import { useMemo, useState } from 'react'
import { labelApi } from '../../shared/api/label'
import type { PostureTag } from '../../shared/formats/posture-tags'
import { clamp } from '../../shared/numbers'
import { nearestBody } from '../../shared/posture/pose'
import { connect, useEvent } from '../app/connection'
import { useNavigation } from '../app/navigation'
import { useShortcuts } from '../app/shortcut-table'
import { useQuery } from '../app/use-query'
import { useProject } from '../project/store'
import { EmptyState } from '../ui/empty-state'
import { ShortcutHint } from '../ui/keys'
import { ToolButton } from '../ui/tool-button'
import { counted } from '../ui/words'
import { Viewer } from '../viewer/viewer'
import classes from './postures.module.css'
import shortcuts from './shortcuts'
import { choose, type PostureList, postures } from './store'
import { type Selection, TagTimeline } from './tag-timeline'

const label = connect(labelApi)
const LOOK = { colouring: 'people' } as const

const Fault = ({ error }: { error: string }) => (
  <EmptyState icon={TriangleAlert} title="This cannot be shown">
    {error}
  </EmptyState>
)

interface TaggerProps extends PostureList {
  session: string
  frames: number[]
  /** Those of `body`. */
  tags: PostureTag[]
  /** Absent for the nearest person. */
  body?: string
  onPick(body?: string): void
}

export function TagTab(list: PostureList) {
  const session = useNavigation((place) => place.session)
  const [picked, setPicked] = useState<{ session?: string; body?: string }>({})
  const body = picked.session === session ? picked.body : undefined
  const { data, error, reload } = useQuery(
    () => (session ? postures.tags({ session, body }).then((tags) => ({ ...tags, session })) : undefined),
    [session, body],
  )
  useEvent(postures, 'tagsChanged', reload)
  if (error) return <Fault error={error} />
  if (session && !data) return null
  if (data?.frames.length)
    return <Tagger key={data.session} {...data} {...list} body={body} onPick={(body) => setPicked({ session, body })} />
  return (
    <EmptyState
      icon={Video}
      title="No frames to tag"
      action={<Button onClick={() => choose({ tab: 'record' })}>Record postures</Button>}
    >
      Choose a session on the left, or record a few seconds of each posture.
    </EmptyState>
  )
}

function Tagger({ session, frames, tags, body, onPick, list, chosen }: TaggerProps) {
  const { readOnly } = useProject()
  const [selection, setSelection] = useState<Selection>({ anchor: 0, at: 0 })
  const frame = frames[selection.at]
  const { data: scene, error } = useQuery(() => label.recorded({ session, frame }), [frame])
  const bodies = [...new Set([...(scene?.bodies.map(({ id }) => id) ?? []), ...(body ? [body] : [])])]
  // Only the chosen person's skeleton is drawn, which shows who they are.
  const shown = useMemo(
    () =>
      scene && { ...scene, bodies: scene.bodies.filter(({ id }) => id === (body ?? nearestBody(scene.bodies)?.id)) },
    [scene, body],
  )

  const select = (place: number, extend = false) =>
    setSelection(({ anchor }) => {
      const at = clamp(place, 0, frames.length - 1)
      return { anchor: extend ? anchor : at, at }
    })
  const selected = frames.slice(Math.min(selection.anchor, selection.at), Math.max(selection.anchor, selection.at) + 1)
  const tagAs = (posture?: string) => postures.tag({ session, frames: selected, body, posture })
  const actions = {
    previous: () => select(selection.at - 1),
    next: () => select(selection.at + 1),
    extendBack: () => select(selection.at - 1, true),
    extend: () => select(selection.at + 1, true),
    tag: chosen && !readOnly ? () => tagAs(chosen.name) : undefined,
    untag: readOnly ? undefined : () => tagAs(),
  }
  useShortcuts(shortcuts, actions)
  const here = tags.filter((tag) => tag.frame === frame).map(({ posture }) => posture)

  return (
    <div className={classes.withBar}>
      {error ? <Fault error={error} /> : <div>{shown && <Viewer scene={shown} look={LOOK} />}</div>}
      <div className={classes.bar}>
        <Group gap={4} wrap="nowrap" mb={8}>
          <ToolButton size={26} icon={ChevronLeft} shortcut={shortcuts.previous} onClick={actions.previous} />
          <ToolButton size={26} icon={ChevronRight} shortcut={shortcuts.next} onClick={actions.next} />
          <Text size="xs" ml={4} mr="auto" truncate role="status">
            Frame {frame}: {here.join(', ') || 'no tag'}
          </Text>
          {(body || bodies.length > 1) && (
            <NativeSelect
              aria-label="Person"
              data={[
                { value: '', label: 'Nearest person' },
                ...bodies.map((id) => ({ value: id, label: `Body ${id}` })),
              ]}
              value={body ?? ''}
              onChange={({ target }) => onPick(target.value || undefined)}
            />
          )}
          <ToolButton
            size={26}
            icon={Eraser}
            shortcut={shortcuts.untag}
            disabled={!actions.untag}
            onClick={actions.untag}
          />
          <Tooltip label={<ShortcutHint {...shortcuts.tag} />}>
            <Button leftSection={<Tag size={13} />} disabled={!actions.tag} onClick={actions.tag}>
              <Text span inherit truncate maw={260}>
                {chosen ? `Tag ${counted(selected.length, 'frame')} as “${chosen.name}”` : 'Name a posture first'}
              </Text>
            </Button>
          </Tooltip>
        </Group>
        <TagTimeline {...{ frames, list, selection, tags }} onSelect={select} />
      </div>
    </div>
  )
}
