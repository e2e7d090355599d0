import { Button, Menu } from '@mantine/core'
import { ChevronDown } from 'lucide-react'
import { useShortcuts } from '../app/shortcut-table'
import { Keys } from '../ui/keys'
import { inBulk } from './actions'
import { assist } from './queues'
import { useSettings } from './settings'
import shortcuts from './shortcuts'
import { desk, useDesk } from './workbench'

const FRAMES_AT_A_TIME = 15

/** Carries the labels of the frame in hand as far as frames `first` and `last`. */
async function propagate(first: number, last: number): Promise<void> {
  const { place } = desk.state
  if (place) await inBulk('Propagated to', () => assist.propagate({ ...place, first, last }))
}

export function PropagateButton() {
  const range = useSettings(({ range }) => range)
  const [place, timeline] = [useDesk(({ place }) => place), useDesk(({ timeline }) => timeline)]
  const [frames, frame] = [timeline?.frames ?? [], place?.frame ?? 0]
  const index = frames.indexOf(frame)
  const [first, last] = [
    frames[Math.max(0, index - FRAMES_AT_A_TIME)],
    frames[Math.min(index + FRAMES_AT_A_TIME, frames.length - 1)],
  ]
  const backwards = first < frame ? () => propagate(first, frame) : undefined
  const forwards = last > frame ? () => propagate(frame, last) : undefined
  useShortcuts(shortcuts, { backwards, forwards })

  const end = frames.find((each) => each > frame && timeline?.states.get(each) === 'accepted')
  const holdsFrame = range && range[0] <= frame && frame <= range[1]
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <Button
          variant="default"
          px={8}
          flex="none"
          rightSection={<ChevronDown size={13} />}
          styles={{ section: { marginLeft: 3 } }}
        >
          Propagate
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Label>Carry frame {frame}’s labels</Menu.Label>
        <Menu.Item disabled={!forwards} onClick={forwards} rightSection={<Keys keys={shortcuts.forwards.keys} />}>
          {FRAMES_AT_A_TIME} frames forwards
        </Menu.Item>
        <Menu.Item disabled={!backwards} onClick={backwards} rightSection={<Keys keys={shortcuts.backwards.keys} />}>
          {FRAMES_AT_A_TIME} frames backwards
        </Menu.Item>
        <Menu.Item
          disabled={end === undefined || end === frames[index + 1]}
          onClick={() => propagate(frame, end ?? frame)}
        >
          Up to the next accepted frame
        </Menu.Item>
        <Menu.Item
          disabled={!holdsFrame}
          onClick={() => range && propagate(range[0], Math.min(range[1], frames[frames.length - 1]))}
        >
          Through the range
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  )
}
