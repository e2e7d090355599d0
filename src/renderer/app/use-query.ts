import { type DependencyList, useCallback, useEffect, useState } from 'react'
import { messageOf } from '../../shared/errors'
import { onReconnect } from './connection'

/** The answer to the latest asking. The one before stays until it comes. */
export function useQuery<Data>(ask: () => Promise<Data> | undefined, dependencies: DependencyList) {
  const [answer, setAnswer] = useState<{ data?: Data; error?: string }>({})
  const [round, setRound] = useState(0)
  const reload = useCallback(() => setRound((count) => count + 1), [])
  useEffect(() => onReconnect(reload), [reload])
  useEffect(() => {
    let latest = true
    Promise.resolve(ask()).then(
      (data) => latest && setAnswer({ data }),
      (error) => latest && setAnswer({ error: messageOf(error) }),
    )
    return () => {
      latest = false
    }
  }, [round, ...dependencies])
  return { ...answer, reload }
}
