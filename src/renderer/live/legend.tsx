import { Box, ColorSwatch, Group, Text } from '@mantine/core'
import { memo } from 'react'
import { PART_IDS, PART_NAMES, partColour } from '../../shared/body/parts'
import { LEGEND_COLOURS } from '../../shared/view/colours'

const PARTS = PART_IDS.map((part) => [PART_NAMES[part], partColour(part)])
/** Head and torso, then each left part beside its right. */
const PAIRED_PARTS = [0, 1, 2, 4, 3, 5, 6, 8, 7, 9].map((index) => PARTS[index])
const CONFIDENCE = [
  ['unsure', LEGEND_COLOURS.unsure],
  ['sure', LEGEND_COLOURS.sure],
]

export const Legend = memo(function Legend({ confidence }: { confidence: boolean }) {
  return (
    <Box display="grid" style={{ gridTemplateColumns: 'auto auto', gap: '3px 6px' }}>
      {(confidence ? CONFIDENCE : PAIRED_PARTS).map(([name, colour]) => (
        <Group key={name} gap={5} wrap="nowrap">
          <ColorSwatch color={colour} size={9} radius={2} withShadow={false} />
          <Text size="xs">{name}</Text>
        </Group>
      ))}
    </Box>
  )
})
