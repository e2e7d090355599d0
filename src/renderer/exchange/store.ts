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

/** Closes the dialog once its job is done, unless the user has moved on meanwhile. */
export async function closeAfter<Result>(job: Promise<Result>): Promise<Result> {
  const before = useDialogs.getState()
  const result = await job
  if (useDialogs.getState() === before) closeDialog()
  return result
}

/** Takes whatever was dropped or picked. New depth starts afresh; labels, a skeleton or a camera join what is there. */
export async function takePaths(paths: string[]): Promise<void> {
  const { sessions, inputs, ...extras } = await exchange.sort(paths)
  const found = Object.entries(extras).filter(([, value]) => value)
  const earlier = inputs.length ? { inputs } : useDialogs.getState().source
  if (inputs.length || found.length) {
    useDialogs.setState({ shown: 'import', source: { ...earlier, ...Object.fromEntries(found) } })
  } else if (sessions.length) closeDialog()
  for (const path of sessions) selectSession((await project.addSessions(path))[0])
}

export const fileNameOf = (path: string): string => path.split(/[/\\]/).findLast(Boolean) ?? path
