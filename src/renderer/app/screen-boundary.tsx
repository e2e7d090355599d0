import { Button } from '@mantine/core'
import { TriangleAlert } from 'lucide-react'
import { Component, type ReactNode } from 'react'
import { messageOf } from '../../shared/errors'
import { EmptyState } from '../ui/empty-state'

/** Keeps a fault in one screen from blanking the window. */
export class ScreenBoundary extends Component<{ children: ReactNode }, { fault?: string }> {
  override state: { fault?: string } = {}

  static getDerivedStateFromError = (error: unknown) => ({ fault: messageOf(error) })

  override render() {
    if (this.state.fault === undefined) return this.props.children
    const reload = <Button onClick={() => location.reload()}>Reload</Button>
    return (
      <EmptyState icon={TriangleAlert} title="This screen has stopped" action={reload}>
        {this.state.fault}
      </EmptyState>
    )
  }
}
