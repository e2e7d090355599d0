import { Group, Text } from '@mantine/core'
import { useEffect, useRef, useState } from 'react'
import { median, sum } from '../../shared/numbers'
import type { ShownFrame } from './use-live-frames'

const WINDOW_MS = 1000

interface Sample {
  drawnAt: number
  workMs: number
  latencyMs: number
  skipped: number
}

function paceOf(samples: Sample[], sinceMs: number): Record<string, string> {
  const skipped = sum(samples.map((each) => each.skipped))
  return {
    'Frames a second': ((1000 * samples.length) / sinceMs).toFixed(1),
    Latency: `${median(samples.map((each) => each.latencyMs)).toFixed(0)} ms`,
    Segmenting: `${median(samples.map((each) => each.workMs)).toFixed(1)} ms`,
    'Late frames dropped': `${Math.round((100 * skipped) / (skipped + samples.length))}%`,
  }
}

/** Figures over the last second. Latency runs from a frame's arrival in the workstation until the page has drawn it. */
export function Pace({ shown, frozen }: { shown: ShownFrame; frozen: boolean }) {
  const [pace, setPace] = useState<Record<string, string>>({})
  const samples = useRef<Sample[]>([])
  useEffect(() => {
    const drawnAt = performance.now()
    const { workMs, skipped, ageMs, receivedAt } = shown
    samples.current.push({ drawnAt, workMs, skipped, latencyMs: ageMs + drawnAt - receivedAt })
    const [first, ...rest] = samples.current
    if (drawnAt - first.drawnAt < WINDOW_MS) return
    setPace(paceOf(rest, drawnAt - first.drawnAt))
    samples.current = rest.slice(-1)
  }, [shown])
  return (
    <Group gap="lg" px={12} h={30} wrap="nowrap" style={{ overflow: 'hidden' }}>
      {frozen && <Text size="xs">Frozen. The source runs on; press Space to catch up.</Text>}
      {Object.entries(pace).map(([label, value]) => (
        <Text key={label} size="xs" c="dimmed" flex="none">
          {label}{' '}
          <Text span inherit c="bright" fw={600} style={{ fontVariantNumeric: 'tabular-nums' }}>
            {value}
          </Text>
        </Text>
      ))}
    </Group>
  )
}
