import { Menu } from '@mantine/core'
import { Ellipsis } from 'lucide-react'
import { project } from '../project/store'
import { confirm } from '../ui/confirm'
import { ToolButton } from '../ui/tool-button'
import { counted } from '../ui/words'
import { chosenFrames, lock, mark, WHOLE_SESSION } from './actions'
import { useSettings } from './settings'
import { desk } from './workbench'

/** Undo lasts only until Limn is closed, so clearing accepted frames by the dozen is asked about first. */
async function clear(): Promise<void> {
  const stretch = chosenFrames()
  const accepted = stretch?.frames.filter((frame) => desk.state.timeline?.states.get(frame) === 'accepted').length ?? 0
  const title = `Clear ${counted(accepted, 'accepted frame')}?`
  const text = 'Their labels are removed. You can undo this until the project is closed.'
  if (accepted < 2 || (await confirm({ title, text, action: 'Clear' }))) await mark('empty', stretch)
}

export function FramesMenu({ session, personLocked }: { session: string; personLocked: boolean }) {
  const range = useSettings(({ range }) => range)
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <ToolButton icon={Ellipsis} size={24} label="More to do with these frames" />
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Label>
          {range === WHOLE_SESSION ? 'The whole session' : range ? `Frames ${range[0]} to ${range[1]}` : 'This frame'}
        </Menu.Label>
        <Menu.Item onClick={() => mark('accepted')}>Accept as proposed</Menu.Item>
        <Menu.Item onClick={() => mark('proposed')}>Reopen</Menu.Item>
        <Menu.Item onClick={() => mark('skipped')}>Skip</Menu.Item>
        <Menu.Item onClick={clear}>Clear all labels</Menu.Item>
        <Menu.Divider />
        <Menu.Label>Test set</Menu.Label>
        <Menu.Item disabled={personLocked} onClick={() => lock(true)}>
          Lock {range ? 'these frames' : 'this frame'}
        </Menu.Item>
        <Menu.Item disabled={personLocked} onClick={() => lock(false)}>
          Unlock {range ? 'these frames' : 'this frame'}
        </Menu.Item>
        <Menu.Item onClick={() => project.lockPerson({ session, locked: !personLocked })}>
          {personLocked ? 'Unlock' : 'Lock'} this person
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  )
}
