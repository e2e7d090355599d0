import { useEffect, useEffectEvent, useState } from 'react'
import { type LiveFrame, liveApi, type Segmenting } from '../../shared/api/live'
import { messageOf } from '../../shared/errors'
import { connect } from '../app/connection'
import { useCapture } from '../capture/store'

export const live = connect(liveApi)

export interface ShownFrame extends LiveFrame {
  /** By `performance.now()`. */
  receivedAt: number
}

const RETRY_MS = 1000

const nextPaint = () => new Promise(requestAnimationFrame)

/**
 * The shared source's newest frame, for as long as the component is shown. The next is asked for only when the page
 * can draw, so a slow or hidden page gets fewer frames and never older ones. While `frozen`, the last one stays.
 */
export function useLiveFrames(segmenting?: Segmenting, frozen = false): { shown?: ShownFrame; error?: string } {
  const source = useCapture((view) => JSON.stringify(view?.source))
  const [latest, setLatest] = useState<{ source?: string; shown?: ShownFrame; error?: string }>({})
  const next = useEffectEvent(() => live.next({ segmenting }))

  useEffect(() => {
    let watching = source !== undefined && !frozen
    async function watch() {
      while (watching) {
        try {
          const frame = await next()
          if (frame && watching) setLatest({ source, shown: { ...frame, receivedAt: performance.now() } })
          await nextPaint()
        } catch (error) {
          if (watching) setLatest({ source, error: messageOf(error) })
          await new Promise((resolve) => setTimeout(resolve, RETRY_MS))
        }
      }
    }
    watch()
    return () => {
      watching = false
    }
  }, [source, frozen])

  return latest.source === source ? latest : {}
}
