import { Text, UnstyledButton } from '@mantine/core'
import { TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { notifyError } from './notices'
import classes from './row.module.css'

interface Props {
  name: string
  detail?: string
  /** Why it cannot be chosen. */
  problem?: string
  chosen?: boolean
  onChoose?(): void
  onPointerEnter?(): void
  before?: ReactNode
  /** Follows the name, such as a menu. */
  children?: ReactNode
}

/** As the `ref` of the chosen row of a list that scrolls. */
export const keepInSight = (row: HTMLElement | null): void => void row?.scrollIntoView({ block: 'nearest' })

/** A session or a model in a side panel. */
export function ListRow({ name, detail, problem, chosen, onChoose, onPointerEnter, before, children }: Props) {
  return (
    <div
      ref={chosen ? keepInSight : undefined}
      className={classes.row}
      data-chosen={chosen}
      onPointerEnter={onPointerEnter}
    >
      {before}
      <UnstyledButton
        flex={1}
        miw={0}
        title={problem ?? `${name}: ${detail}`}
        aria-current={chosen}
        onClick={problem ? () => notifyError(problem) : onChoose}
      >
        <Text span display="block" size="sm" fw={500} pr={44} truncate>
          {name}
        </Text>
        <Text span display="block" fz={11.5} c={problem ? 'red.4' : 'dimmed'} truncate>
          {problem ? 'Damaged: click for the cause' : detail}
        </Text>
      </UnstyledButton>
      <div className={classes.corner}>
        {problem && <TriangleAlert size={14} color="var(--mantine-color-red-4)" />}
        {children}
      </div>
    </div>
  )
}
