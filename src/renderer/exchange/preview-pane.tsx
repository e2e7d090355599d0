import { Box, Center, Group, Loader, Stack, Text } from '@mantine/core'
import { Info } from 'lucide-react'
import type { ImportPreview } from '../../shared/exchange/reports'
import { Problem } from '../ui/notices'
import { Stat } from '../ui/stat'
import { counted } from '../ui/words'
import { Viewer } from '../viewer/viewer'

const EVERYTHING = { showRoom: true, showSkeleton: true }
/** The views undo the mirroring, so the check is the same for either setting. */
const SIDES_NOTE = 'Someone facing the sensor should have their left hand on your right. If not, change the mirroring.'
const HEIGHT = 'max(400px, 56vh)'

interface Props {
  preview?: ImportPreview
  error?: string
  /** False while the preview is of earlier choices. */
  isCurrent: boolean
}

export function PreviewPane({ preview, error, isCurrent }: Props) {
  if (!preview) {
    return (
      <Center flex={1} mih={HEIGHT} p="xl" bg="dark.9" bdrs="md">
        {error ? <Problem>{error}</Problem> : <Loader size="sm" aria-label="Reading" />}
      </Center>
    )
  }
  const { scene, metres, hiddenPoints, notes } = preview
  const { width, height, fx, mirrored } = scene.frame.camera
  const [across, tall, nearest, farthest] = [metres.width, metres.height, metres.nearest, metres.farthest].map(
    (length) => length.toFixed(2),
  )
  const hidden = hiddenPoints
    ? [`Hidden behind others or outside the picture: ${counted(hiddenPoints, 'point')} of this frame.`]
    : []
  return (
    <Stack flex={1} miw={0} mih={HEIGHT} gap="sm" opacity={isCurrent ? 1 : 0.6} aria-busy={!isCurrent}>
      <Box flex={1} mih={240} pos="relative" bdrs="md" style={{ overflow: 'hidden' }}>
        <Box pos="absolute" inset={0}>
          <Viewer key={`${across} ${farthest} ${mirrored}`} scene={scene} look={EVERYTHING} framing="room" />
        </Box>
      </Box>
      <Group justify="space-between" wrap="nowrap">
        <Stat label="Width × height" value={`${across} × ${tall} m`} />
        <Stat label="Distance" value={`${nearest} to ${farthest} m`} />
        <Stat label="Image" value={`${width} × ${height}`} />
        <Stat label="Focal length" value={`${Math.round(fx)} px`} />
      </Group>
      <Stack gap={4}>
        {[...notes, ...hidden].map((note) => (
          <Note key={note} text={note} colour="yellow.3" />
        ))}
        <Note text={SIDES_NOTE} colour="dimmed" />
      </Stack>
    </Stack>
  )
}

function Note({ text, colour }: { text: string; colour: string }) {
  return (
    <Group gap={6} wrap="nowrap" c={colour}>
      <Info size={13} style={{ flex: 'none' }} />
      <Text size="xs">{text}</Text>
    </Group>
  )
}
