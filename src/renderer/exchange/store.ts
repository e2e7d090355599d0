import { create } from 'zustand'
import { exchangeApi, type ImportSource } from '../../shared/api/exchange'
import { connect } from '../app/connection'
import { selectSession } from '../app/navigation'
import { project } from '../project/store'

export const exchange = connect(exchangeApi)

interface Dialogs {
  shown?: 'import' | 'export'
  source: ImportSource
}

const CLOSED: Dialogs = { source: { inputs: [] } }

export const useDialogs = create<Dialogs>(() => CLOSED)

export const openImport = (): void => useDialogs.setState({ shown: 'import' })
export const openExport = (): void => useDialogs.setState({ shown: 'export' })
export const closeDialog = (): void => useDialogs.setState(CLOSED, true)

export const changeSource = (change: Partial<ImportSource>): void =>
  useDialogs.setState(({ source }) => ({ source: { ...source, ...change } }))

/** Takes whatever was dropped or picked. New depth starts afresh; labels or a skeleton alone join what is there. */
export async function takePaths(paths: string[]): Promise<void> {
  const { sessions, ...found } = await exchange.sort(paths)
  const { source } = useDialogs.getState()
  const { inputs, labels = source.labels, skeleton = source.skeleton } = found
  if (inputs.length) useDialogs.setState({ shown: 'import', source: found })
  else if (found.labels || found.skeleton)
    useDialogs.setState({ shown: 'import', source: { ...source, labels, skeleton } })
  else if (sessions.length) closeDialog()
  for (const path of sessions) selectSession((await project.addSessions(path))[0])
}

export const fileNameOf = (path: string): string => path.split(/[/\\]/).findLast(Boolean) ?? path
