import { Menu } from '@mantine/core'
import { ArrowLeftRight } from 'lucide-react'
import { useShortcuts } from '../app/shortcut-table'
import { useProject } from '../project/store'
import { ToolButton } from '../ui/tool-button'
import { swapSides } from './actions'
import { useHover } from './pointer'
import shortcuts from './shortcuts'
import { desk, useDesk } from './workbench'

/** Among several people, the key swaps the one under the pointer, and the button asks which. */
export function SwapButton() {
  const { readOnly } = useProject()
  const persons = useDesk(({ open }) => open?.people.persons) ?? []
  const pointedAt = () => desk.state.open?.people.mask[useHover.getState().pixel ?? -1]
  useShortcuts(shortcuts, {
    swap: readOnly ? undefined : () => swapSides(persons.length > 1 ? pointedAt() : undefined),
  })
  const button = { size: 26, icon: ArrowLeftRight, shortcut: shortcuts.swap, disabled: Boolean(readOnly) }
  if (persons.length < 2) return <ToolButton {...button} onClick={() => swapSides()} />

  const fromTheLeft = persons.toSorted((a, b) => b.centre[0] / b.centre[2] - a.centre[0] / a.centre[2])
  return (
    <Menu>
      <Menu.Target>
        <ToolButton {...button} />
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Label>Swap left and right of</Menu.Label>
        {fromTheLeft.map(({ id }, index) => (
          <Menu.Item key={id} onClick={() => swapSides(id)}>
            Person {index + 1} from the left
          </Menu.Item>
        ))}
        <Menu.Item onClick={() => swapSides()}>Everyone</Menu.Item>
      </Menu.Dropdown>
    </Menu>
  )
}
