import { Button, Group, Menu, Modal, Text } from '@mantine/core'
import { Ellipsis } from 'lucide-react'
import { useState } from 'react'
import { project } from '../project/store'
import { ToolButton } from '../ui/tool-button'
import { counted } from '../ui/words'
import { chosenFrames, lock, mark, WHOLE_SESSION } from './actions'
import { useSettings } from './settings'
import { desk } from './workbench'

export function FramesMenu({ session, personLocked }: { session: string; personLocked: boolean }) {
  const range = useSettings(({ range }) => range)
  const [atStake, setAtStake] = useState(0)

  // Undo lasts only until Limn is closed, so clearing accepted frames by the dozen is asked about first.
  function clear() {
    const accepted =
      chosenFrames()?.frames.filter((frame) => desk.state.timeline?.states.get(frame) === 'accepted') ?? []
    if (accepted.length > 1) setAtStake(accepted.length)
    else mark('empty')
  }
  function clearAnyway() {
    setAtStake(0)
    mark('empty')
  }

  return (
    <>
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
      <Modal opened={atStake > 0} onClose={() => setAtStake(0)} title={`Clear ${counted(atStake, 'accepted frame')}?`}>
        <Text size="sm">Their labels are removed. You can undo this until the project is closed.</Text>
        <Group justify="flex-end" mt="md" gap="xs">
          <Button variant="default" data-autofocus onClick={() => setAtStake(0)}>
            Keep them
          </Button>
          <Button color="red.9" onClick={clearAnyway}>
            Clear
          </Button>
        </Group>
      </Modal>
    </>
  )
}
