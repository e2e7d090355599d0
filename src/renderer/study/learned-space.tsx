import { Center, Loader, Text } from '@mantine/core'
import { useElementSize } from '@mantine/hooks'
import { ChartScatter } from 'lucide-react'
import { useEffect, useState } from 'react'
import { clamp } from '../../shared/numbers'
import type { LearnedSpace as Space } from '../../shared/study/learned-space'
import { useQuery } from '../app/use-query'
import { Legend } from '../live/legend'
import { EmptyState } from '../ui/empty-state'
import { counted } from '../ui/words'
import { studies } from './choices'
import { drawScatter } from './scatter'
import classes from './study.module.css'

const RADIANS_PER_PIXEL = 0.008
const ARROW_PIXELS: Record<string, [number, number]> = {
  ArrowLeft: [-16, 0],
  ArrowRight: [16, 0],
  ArrowUp: [0, -16],
  ArrowDown: [0, 16],
}

/** Labelled points of these sessions, where the model's classifier sees them. It fills its parent. */
export function LearnedSpace({ model, sessions }: { model: string; sessions: string[] }) {
  const { data, error } = useQuery(
    async () => ({ space: sessions.length ? await studies.learnedSpace({ model, sessions }) : undefined }),
    [model, sessions.join('/')],
  )
  if (data?.space) return <Scatter space={data.space} />
  if (!data && !error)
    return (
      <Center h="100%">
        <Loader size="sm" aria-label="Reading points" />
      </Center>
    )
  return (
    <EmptyState icon={ChartScatter} title="No points to show">
      {error ?? 'Tick a session that has accepted frames.'}
    </EmptyState>
  )
}

function Scatter({ space }: { space: Space }) {
  const { ref, width, height } = useElementSize()
  const [canvas, setCanvas] = useState<HTMLCanvasElement | null>(null)
  const [angles, setAngles] = useState({ yaw: 0.5, pitch: 0.3 })
  const turn = (across: number, down: number) =>
    setAngles(({ yaw, pitch }) => ({
      yaw: yaw + RADIANS_PER_PIXEL * across,
      pitch: clamp(pitch + RADIANS_PER_PIXEL * down, -Math.PI / 2, Math.PI / 2),
    }))
  useEffect(() => {
    if (canvas && width && height) drawScatter(canvas, space, angles)
  }, [canvas, space, angles, width, height])

  return (
    <div ref={ref} className={classes.space}>
      <canvas
        ref={setCanvas}
        aria-label="Learned space"
        tabIndex={0}
        width={width * devicePixelRatio}
        height={height * devicePixelRatio}
        onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
        onPointerMove={({ buttons, movementX, movementY }) => buttons && turn(movementX, movementY)}
        onKeyDown={({ key }) => ARROW_PIXELS[key] && turn(...ARROW_PIXELS[key])}
      />
      <div className={classes.legend}>
        <Legend confidence={false} />
      </div>
      <Text className={classes.explanation} size="xs" c="dimmed">
        {counted(space.parts.length, 'labelled point')} in the {counted(space.dimensions, 'dimension')} that the model’s
        first pass classifies.
        {space.dimensions > 3 &&
          ` The three widest, shown here, hold ${Math.round(100 * space.varianceShown)}% of the spread.`}{' '}
        Drag, or use the arrow keys, to turn.
      </Text>
    </div>
  )
}
