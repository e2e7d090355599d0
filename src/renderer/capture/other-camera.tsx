import { Code } from '@mantine/core'
import { Terminal } from 'lucide-react'
import { EmptyState } from '../ui/empty-state'

const EXAMPLE = 'npm start -- --camera azure --sensor-command ./frames'

/** The window may never name a command, so all that it can do is explain. */
export function OtherCamera() {
  return (
    <EmptyState icon={Terminal} title="Connect another camera">
      Limn reads an Azure Kinect, a RealSense or any other depth camera through a program of yours that writes raw
      16-bit frames. Name it when you start Limn:
      <Code block my="sm" ta="left" c="bright" style={{ whiteSpace: 'pre-wrap' }}>
        {EXAMPLE}
      </Code>
      The camera is kinect1, kinect2, azure or a JSON file. The manual’s Sensors page gives both formats.
    </EmptyState>
  )
}
