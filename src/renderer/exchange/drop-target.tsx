import { Overlay } from '@mantine/core'
import { useWindowEvent } from '@mantine/hooks'
import { Import } from 'lucide-react'
import { useState } from 'react'
import { droppedPaths } from '../ui/dropped-paths'
import { EmptyState } from '../ui/empty-state'
import { takePaths } from './store'

/** Takes files that are dropped anywhere on the window. */
export function DropTarget({ canImport }: { canImport: boolean }) {
  const [isOver, setOver] = useState(false)
  useWindowEvent('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return
    event.preventDefault()
    setOver(true)
  })
  useWindowEvent('dragleave', (event) => event.relatedTarget || setOver(false))
  useWindowEvent('drop', (event) => {
    setOver(false)
    // Another part of the window may have taken them.
    if (event.defaultPrevented || !event.dataTransfer?.files.length) return
    event.preventDefault()
    if (canImport) droppedPaths(event.dataTransfer).then(takePaths)
  })
  if (!isOver) return null
  return (
    <Overlay fixed zIndex={1000} color="#0e1014" backgroundOpacity={0.98} style={{ pointerEvents: 'none' }}>
      <EmptyState icon={Import} title={canImport ? 'Drop to import' : 'Nothing can be added here'}>
        {canImport ? 'Depth files, a folder of them, or a Limn session.' : 'Open or create a writable project first.'}
      </EmptyState>
    </Overlay>
  )
}
