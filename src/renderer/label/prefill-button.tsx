import { Button, Menu, Tooltip } from '@mantine/core'
import { ChevronDown } from 'lucide-react'
import { useProject } from '../project/store'
import { Keys, ShortcutHint } from '../ui/keys'
import { prefill } from './actions'
import shortcuts from './shortcuts'

export function PrefillButton() {
  const models = useProject().models.filter(({ kind }) => kind === 'segmentation')
  const hint = <ShortcutHint label="From the joints or, with none, the model" keys={shortcuts.prefill.keys} />
  return (
    <Button.Group flex={1}>
      <Tooltip label={hint}>
        <Button flex={1} px={0} variant="default" onClick={() => prefill()}>
          Prefill
        </Button>
      </Tooltip>
      <Menu position="bottom-start">
        <Menu.Target>
          <Button variant="default" px={6} aria-label="Other ways to prefill">
            <ChevronDown size={13} />
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item rightSection={<Keys keys={shortcuts.propose.keys} />} onClick={() => prefill('best')}>
            Best of model, joints and neighbours
          </Menu.Item>
          {models.length > 0 && <Menu.Label>With a trained model</Menu.Label>}
          {models.map(({ name }) => (
            <Menu.Item key={name} onClick={() => prefill({ model: name })}>
              {name}
            </Menu.Item>
          ))}
        </Menu.Dropdown>
      </Menu>
    </Button.Group>
  )
}
